"""How long the default game is watched for, and how soon it offers a choice.

Seeded games are timed by their effects. A game in Chromium then shows what the page adds to that.
"""

import json
from statistics import median, quantiles

from parchis.tools.build import site
from tests import chromium
from tests.app.stopwatch import is_a_roll, length, time_default_game
from tests.trials.hosting import hosted
from tests.trials.smoothness import NEXT, start_on_a_phone

GAMES = 20
OPENINGS = 201
ROLLS_IN_CHROMIUM = 150

# Every answer from Python is read by JSON.parse.
PROBE = """
  window.probe = { effects: [], rolls: 0 };
  const { parse } = JSON;
  JSON.parse = (text, ...more) => {
    const effects = parse(text, ...more);
    if (Array.isArray(effects) && effects[0]?.do) {
      probe.effects.push(text);
      probe.rolls += effects.some((effect) => effect.tumble);
    }
    return effects;
  };"""

# The player answers at once, so the clock runs only while there is nothing for them to do.
WATCH = f"""(rolls) => new Promise((resolve) => {{
  let began;
  const act = () => {{
    const next = document.querySelector("{NEXT}");
    if (!next) return;
    if (!began) [began, probe.effects, probe.rolls] = [performance.now(), [], 0];
    if (next.id !== "results" && probe.rolls < rolls) return next.click();
    watcher.disconnect();
    resolve([performance.now() - began, probe.effects.splice(0)]);
  }};
  const watcher = new MutationObserver(() => setTimeout(act));
  watcher.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
  act();
}})"""


def in_chromium(playwright):
    """The rolls of a sample, and its milliseconds by the clock and by its effects."""
    browser = playwright.chromium.launch(**chromium.options())
    with hosted(site.built()) as host:
        page = start_on_a_phone(browser, host, script=PROBE)
        elapsed, answers = page.evaluate(WATCH, ROLLS_IN_CHROMIUM)
    browser.close()
    effects = [effect for answer in answers for effect in json.loads(answer)]
    return sum(map(is_a_roll, effects)), elapsed, length(effects)


def measure(playwright, _runs):
    print(f"{ROLLS_IN_CHROMIUM} rolls in Chromium", flush=True)
    rolls, elapsed, planned = in_chromium(playwright)
    overhead = (elapsed - planned) / rolls

    print(f"{GAMES} games and {OPENINGS} openings", flush=True)
    games = [time_default_game(seed) for seed in range(GAMES)]
    watching = sum(game.watching for game in games) / sum(game.rolls for game in games)
    openings = [time_default_game(seed, whole=False) for seed in range(OPENINGS)]
    first = median(each.first_choice for each in openings)
    early, middle, late = quantiles(
        each.first_choice + overhead * each.rolls_before_choice for each in openings
    )
    return {
        f"A roll in Chromium, over {rolls}": f"{elapsed / rolls:.0f} ms by the clock, "
        f"{planned / rolls:.0f} by its effects: the page adds {overhead:.0f}",
        f"Watching a roll, mean of {GAMES} games": f"{watching + overhead:.0f} ms "
        f"({watching:.0f} by the effects)",
        f"First choice, median of {OPENINGS} games": f"{middle / 1000:.1f} s "
        f"({first / 1000:.1f} by the effects); quartiles {early / 1000:.0f}, {late / 1000:.0f} s",
    }

"""How long Expert takes over a decision in the browser, and how long it leaves others waiting."""

from statistics import median, quantiles

from parchis.engine.rules import PRESETS
from parchis.tools.build import site
from tests import chromium
from tests.browser.friends import play_on, rematch, settings
from tests.browser.visitor import Visitor
from tests.trials.hosting import hosted

GAMES = (("one-die", 2), ("one-die", 4), ("two-dice", 2), ("two-dice", 4))

# Every message to Python is written by JSON.stringify, and every answer read by JSON.parse.
PROBE = """
  window.probe = { decisions: [], slices: [] };
  let sent, began, isExperts;
  const { parse, stringify } = JSON;
  JSON.stringify = (value, ...more) => {
    if (value?.type === "wake" && !value.do) {
      sent = performance.now();
      began ??= sent;
    }
    return stringify(value, ...more);
  };
  JSON.parse = (text, ...more) => {
    const effects = parse(text, ...more);
    if (!Array.isArray(effects) || !effects[0]?.do) return effects;
    const last = effects.at(-1);
    if (isExperts && began) probe.slices.push(performance.now() - sent);
    if (["again", "fetch"].includes(last.do)) return effects;
    if (isExperts && began) probe.decisions.push(performance.now() - began);
    // At any speed but the instant one, only a choice of Expert's is begun with no pause.
    isExperts = last.do === "set_timer" && last.after === 0;
    began = undefined;
    if (last.do === "set_timer") last.after = 0;
    return effects.filter((effect) => effect.do !== "animate");
  };"""


def measure(playwright, runs):
    browser = playwright.chromium.launch(**chromium.options())
    figures = {}
    with hosted(site.built()) as host:
        for preset, players in GAMES:
            print(f"{preset}, {players} players", flush=True)
            seats = {f"seat{n}": "expert" for n in (2, 3, 4)}
            table = {"preset": preset, **PRESETS[preset].values(), "players": players, **seats}
            context = browser.new_context(locale="en-GB")
            context.add_init_script(settings(speed="fast", **table) + PROBE)
            you = Visitor(context, host.url)
            you.sees("Ready to play offline")
            you.press("Play vs computer")
            while you.page.evaluate("probe.decisions.length") < 40 * runs:
                play_on(you)
                rematch(you)
            probe = you.page.evaluate("probe")
            context.close()
            times = probe["decisions"]
            figures[f"Expert, {preset}, {players} players"] = (
                f"{len(times)} decisions: median {median(times):.0f} ms, "
                f"95% under {quantiles(times, n=20)[-1]:.0f} ms; "
                f"95% of slices under {quantiles(probe['slices'], n=20)[-1]:.0f} ms"
            )
    browser.close()
    return figures

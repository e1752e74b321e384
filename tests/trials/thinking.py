"""How long Expert takes over a decision in the browser, and how long it leaves others waiting."""

from itertools import count
from random import Random
from statistics import median, quantiles

from parchis.engine import Rules, opening, write_position
from parchis.engine.board import COLOURS
from parchis.tools.build import site
from parchis.tools.commands.arena import seating
from parchis.tools.commands.whole_games import play
from tests import chromium
from tests.browser.friends import AUTOPLAY
from tests.browser.visitor import Visitor
from tests.support import match_at
from tests.trials.hosting import hosted

GAMES = (
    *((preset, players) for preset in ("one-die", "two-dice") for players in (2, 4, 8)),
    *(("sprint", players) for players in (2, 4, 6, 8)),
    *(("parques", players) for players in (2, 4, 6)),
)
QUARTERS = 4
HAS_DECIDED = "(goal) => probe.decisions.length >= goal || document.querySelector('#results[open]')"
GO_HOME = "document.querySelector('#menu [data-text=new-game]').click()"

# Added to the worker's program, this makes Expert think as it does online.
FIXED_DEPTH = """
_install = install


def install(name, data):
    _install(name, data)
    if name == downloads.CODE:
        from parchis.ai.expert import search

        think = search.think
        search.think = lambda state, clock, _: think(state, clock, float("inf"), search.FIXED_DEPTH)
"""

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
    for name, change in (("Expert", ""), ("Expert at the online depth", FIXED_DEPTH)):
        with hosted(site.built()) as host:
            [program] = host.site.glob("*/worker.py")
            program.write_text(program.read_text("utf-8") + change, "utf-8")
            for preset, players in GAMES:
                label = f"{name}, {preset}, {players} players"
                figures[label] = _timed(browser, host.url, preset, players, 40 * runs)
                print(label, figures[label], sep=": ", flush=True)
    browser.close()
    return figures


def _positions(preset, players):
    """From each quarter of seeded games between Medium players. Whole games of eight take long."""
    rules = Rules.preset(preset, {"board": max(4, players)})
    colours = seating(rules, players)
    for seed in count():
        start = opening(rules, colours, colours[0])
        states, _ = play(start, dict.fromkeys(colours, "medium"), Random(seed))
        at_rest = [state for state in states if state.turn is not None and not state.counts]
        for quarter in range(QUARTERS):
            yield write_position(at_rest[len(at_rest) * (2 * quarter + 1) // (2 * QUARTERS)])


def _timed(browser, url, preset, players, decisions):
    """Stretches of games against Experts, until they have made so many decisions."""
    experts = {str(colour): "expert" for colour in COLOURS} | {"yellow": None}
    # The service worker would refuse an edited program.
    context = browser.new_context(locale="en-GB", service_workers="block")
    context.add_init_script(PROBE)
    you = Visitor(context, url).ready()
    positions = _positions(preset, players)
    while (made := you.page.evaluate("probe.decisions.length")) < decisions:
        you.load(match_at(next(positions), levels=experts), "Quick")
        you.page.evaluate(AUTOPLAY)
        you.page.wait_for_function(HAS_DECIDED, arg=made + decisions / QUARTERS, timeout=600_000)
        you.page.evaluate("player.disconnect()")
        you.page.evaluate(GO_HOME)
    probe = you.page.evaluate("probe")
    context.close()
    times = probe["decisions"]
    return (
        f"{len(times)} decisions: median {median(times):.0f} ms, "
        f"95% under {quantiles(times, n=20)[-1]:.0f} ms; "
        f"95% of slices under {quantiles(probe['slices'], n=20)[-1]:.0f} ms"
    )

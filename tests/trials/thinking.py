"""How long Expert takes over a decision in the browser, and how long it leaves others waiting."""

from statistics import median, quantiles

from parchis.engine.rules import PRESETS
from parchis.tools.build import site
from tests import chromium
from tests.browser.friends import play_on, rematch, settings
from tests.browser.visitor import Visitor
from tests.trials.hosting import hosted

GAMES = (
    *((preset, players) for preset in ("one-die", "two-dice") for players in (2, 4, 8)),
    *(("sprint", players) for players in (2, 4, 6, 8)),
    *(("parques", players) for players in (2, 4, 6)),
)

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
                print(label, flush=True)
                figures[label] = _timed(browser, host.url, preset, players, 40 * runs)
    browser.close()
    return figures


def _timed(browser, url, preset, players, decisions):
    """Whole games against Experts, until they have made so many decisions."""
    seats = {f"seat{n}": "expert" for n in range(2, players + 1)}
    table = {"preset": preset, **PRESETS[preset].values(), "players": players, **seats}
    # The service worker would refuse an edited program.
    context = browser.new_context(locale="en-GB", service_workers="block")
    context.add_init_script(settings(speed="fast", **table) + PROBE)
    you = Visitor(context, url).ready()
    you.press("Play vs computer")
    while you.page.evaluate("probe.decisions.length") < decisions:
        play_on(you)
        rematch(you)
    probe = you.page.evaluate("probe")
    context.close()
    times = probe["decisions"]
    return (
        f"{len(times)} decisions: median {median(times):.0f} ms, "
        f"95% under {quantiles(times, n=20)[-1]:.0f} ms; "
        f"95% of slices under {quantiles(probe['slices'], n=20)[-1]:.0f} ms"
    )

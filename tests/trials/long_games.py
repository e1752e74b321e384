"""Eight people on the board for eight: an action at roll 4,000 against one at roll 40, and
reopening the game."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from parchis.net.wire import room_code
from parchis.tools.build import site
from tests import chromium, servers
from tests.browser.friends import settings
from tests.browser.visitor import Visitor
from tests.long_games import OnlineTable, local_game
from tests.trials.hosting import hosted

SHORT, LONG = 40, 4000
ACTIONS = 15
"""For each run."""
PATIENCE = 600_000

PROBES = """
  window.saves = [];
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const { transaction } = this;
    if (!transaction.size) {
      const began = performance.now();
      const note = () => saves.push({ began, done: performance.now(), size: transaction.size });
      transaction.addEventListener("complete", note);
    }
    transaction.size = (transaction.size ?? 0) + JSON.stringify(value).length;
    return put.call(this, value, key);
  };
  window.lastLine = () => document.getElementById("log")?.lastElementChild?.lastElementChild;
  window.painted = async (isDone) => {
    for (const end = performance.now() + 600_000; !isDone(); ) {
      if (performance.now() > end) throw new Error(`The page never got to ${isDone}`);
      await new Promise((done) => setTimeout(done, 1));
    }
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now();
  };
  window.opened = () => painted(() => lastLine() && document.querySelector("#log[aria-busy=false]")
    && !document.querySelector("#long-game[open]"));
  if (performance.getEntriesByType("navigation")[0]?.type === "reload") window.reloaded = opened();
"""
CONTINUE = """async () => {
  const began = performance.now();
  document.querySelector("#continue").click();
  return (await opened()) - began;
}"""
FORGET_PLACE = """() => {
  sessionStorage[`parchis:${location.pathname}playing`] = "";
  history.replaceState(null, "", ".");
}"""
ACT = """async () => {
  const button = document.querySelector("#roll:enabled, #moves:not(:has(:disabled)) button");
  if (!button) return null;
  const [count, line, tapped] = [saves.length, lastLine(), performance.now()];
  button.click();
  const shown = await painted(() => lastLine() !== line && saves.length > count);
  const { began, done, size } = saves[count];
  return [done - tapped, done - began, size, shown - tapped];
}"""
MEASURES = (
    "from the tap until it is saved, ms",
    "of which in IndexedDB, ms",
    "characters stored",
    "from the tap until it is shown, ms",
)


def new_device(browser, host):
    you = Visitor(browser.new_context(locale="en-GB"), "about:blank")
    you.context.set_default_timeout(PATIENCE)
    you.context.add_init_script(settings(forced_moves=False) + PROBES)
    you.page.goto(host.url)
    you.sees("Ready to play offline")
    return you


def device_with(browser, host, match, room=None):
    """A browser whose first screen offers to continue that game."""
    you = new_device(browser, host)
    you.add(match)
    you.press("Close replay")
    you.button("Continue your game").wait_for()
    if room:
        you.page.evaluate("([name, room]) => localStorage[name] = room", room)
    return you


def seat_at(browser, host, table, colour):
    code = room_code.draw(Random(len(table.match.log)).randbytes)
    seat = {"key": table.devices[colour].jwk, "memory": table.memory(colour)}
    room = json.dumps({"version": 1, "game": table.match.id, **seat})
    return device_with(browser, host, table.match, [f"parchis:{host.base}room:{code}", room])


def reopening(you, runs):
    """Each time in a page that has just loaded, so that no code is warm."""
    continued, reloaded = [], []
    for _ in range(runs):
        you.page.evaluate(FORGET_PLACE)
        you.page.reload()
        you.ready().page.wait_for_timeout(500)
        continued.append(you.page.evaluate(CONTINUE))
        you.page.wait_for_timeout(500)
        you.page.reload()
        reloaded.append(you.page.evaluate("reloaded"))
    you.context.close()
    return {
        f"reopening at roll {LONG}, {name}": f"median {median(each) / 1000:.2f} s, "
        f"worst {max(each) / 1000:.2f} s"
        for name, each in (("from Continue", continued), ("by a reload", reloaded))
    }


def acting(tables, runs):
    """`tables` has the browsers of the short game and of the long one, which act by turns."""
    samples = [], []
    for you in (you for table in tables for you in table):
        you.page.evaluate(CONTINUE)
    while min(map(len, samples)) < runs * ACTIONS:
        for table, taken in zip(tables, samples, strict=True):
            sample = None
            while not sample:
                table[0].page.wait_for_timeout(100)
                sample = next(filter(None, (you.page.evaluate(ACT) for you in table)), None)
            taken.append(sample)
    for you in (you for table in tables for you in table):
        you.context.close()
    short, long = (map(median, zip(*taken, strict=True)) for taken in samples)
    return {
        f"an action, {name}": f"{late / early:.2f} "
        f"({late:.1f} at roll {LONG}, {early:.1f} at roll {SHORT})"
        for name, early, late in zip(MEASURES, short, long, strict=True)
    }


def on_one_device(browser, host, runs):
    games = [local_game(rolls) for rolls in (SHORT, LONG)]
    figures = reopening(device_with(browser, host, games[1]), runs)
    return figures | acting([[device_with(browser, host, game)] for game in games], runs)


def online(browser, host, runs):
    """It is reopened with eight devices' proofs. Two browsers play, with four people on each."""
    table = OnlineTable().play(LONG)
    figures = reopening(seat_at(browser, host, table, table.ledger.members[0]), runs)
    tables = [OnlineTable(devices=2, seed=5).play(rolls) for rolls in (SHORT, LONG)]
    assert not any(each.match.is_over for each in (table, *tables))
    pairs = [[seat_at(browser, host, each, colour) for colour in each.devices] for each in tables]
    return figures | acting(pairs, runs)


@contextmanager
def browser_and_host(playwright):
    with (
        playwright.chromium.launch(**chromium.options()) as browser,
        TemporaryDirectory() as work,
        servers.relay(Path(work)) as relay,
        hosted(site.built(), [relay]) as host,
    ):
        yield browser, host


def measure(playwright, runs):
    figures = {}
    with browser_and_host(playwright) as (browser, host):
        for name, part in (("On one device", on_one_device), ("Online", online)):
            print(name.lower(), flush=True)
            figures |= {f"{name}: {label}": it for label, it in part(browser, host, runs).items()}
    return figures

"""Eight pages meet by one link, talk, chat and play a game of Sprint, which is verified."""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from parchis.match import record
from parchis.tools.commands import verify
from tests import chromium
from tests.browser.friends import NAMES, SPY, begin, gather, play_on, settings
from tests.browser.test_voice import hears
from tests.relays import most_within
from tests.trials.relays import real_relays, visits

LINKED = "(n) => connections.filter((each) => each.connectionState === 'connected').length >= n"
PATIENCE = 180_000
"""Nine pages take turns at one machine's processors."""


def trial(visit, lines, voices):
    scripts = dict.fromkeys(range(len(NAMES)), SPY)
    eight = gather(visit, len(NAMES), scripts=scripts, preset="sprint", players=4)
    for friend in eight:
        friend.context.set_default_timeout(PATIENCE)
        friend.page.wait_for_function(LINKED, arg=len(eight) - 1)
    ninth = visit(script=settings(), url=eight[0].page.url)
    ninth.sees("This table is full")
    ninth.context.close()
    yield "Eight are seated and linked, and a ninth is told that the table is full"

    play_on(*begin(eight), lines=30)
    for name, friend in zip(NAMES, eight, strict=True):
        friend.say(f"Soy {name}")
    for friend in eight:
        expect(friend.chat.locator("p")).to_have_count(len(eight))
    yield "In mid-game, each has read eight lines of chat"

    play_on(*eight, lines=lines)
    for friend in eight if eight[0].results.is_visible() else ():
        friend.press("Close")
    games = [friend.exported() for friend in eight]
    shared = min(len(game.log) for game in games)
    assert all(game.log[:shared] == games[0].log[:shared] for game in games)
    with TemporaryDirectory() as work:
        Path(work, "game.json").write_text(record.write(games[0]))
        yield verify.report(Path(work, "game.json"))
    sent = [times for friend in eight for times in friend.page.evaluate("events").values()]
    most = max(most_within(times, 60) for times in sent)
    yield f"The most events from a device to a relay in a minute: {most}"

    for friend in eight[-voices:]:
        friend.press("Turn voice on")
    for friend in eight[-voices:]:
        hears(friend, voices - 1)
    yield f"{voices} have voice on, and each hears the rest"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="tests/run.py eight", description=__doc__)
    parser.add_argument("--relays", type=int, default=4)
    parser.add_argument("--lines", type=int, help="stop after so many more lines of the log")
    parser.add_argument("--voices", type=int, default=len(NAMES), help="how many turn voice on")
    arguments = parser.parse_args()
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, real_relays(arguments.relays) as urls:
        browser = playwright.chromium.launch(**chromium.options(*chromium.CHEAP))
        with visits(browser, urls) as visit:
            began = time.monotonic()
            for line in trial(visit, arguments.lines, arguments.voices):
                print(f"{time.monotonic() - began:4.0f} s  {line}", flush=True)
        browser.close()

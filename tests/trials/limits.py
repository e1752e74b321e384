"""A game at the limit: 50,000 rolls by eight people online, under rules that hardly end."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from parchis.app.saved import saved_games
from parchis.match import record
from parchis.match.record.limits import MAX_ROLLS
from parchis.tools.commands import verify
from tests.long_games import OnlineTable
from tests.trials.long_games import CONTINUE, browser_and_host, new_device, seat_at

ENDLESS = (
    "two-dice,board=8,compulsory_capture=true,capture_bonus=false,goal_bonus=false,"
    "safe_squares=false,safe_starts=false,penalty=most-advanced"
)


def timed(name, work):
    print(name, flush=True)
    began = time.perf_counter()
    work()
    return {name: f"{time.perf_counter() - began:.0f} s"}


def megabytes(path):
    return f"{path.stat().st_size / 1e6:.1f} MB"


def measure(playwright, _runs):
    print("playing", flush=True)
    table = OnlineTable(ENDLESS, seed=3).play(MAX_ROLLS)
    match, link = table.match, saved_games.share(table.match).fragment
    assert not match.is_over
    with TemporaryDirectory() as work, browser_and_host(playwright) as (browser, host):
        file, backup = Path(work, "game.json"), Path(work, "backup.json")
        file.write_text(record.write(match))
        figures = {
            "Entries to a roll": f"{len(match.log) / MAX_ROLLS:.2f}",
            "File": megabytes(file),
            "Link": f"{len(link)} characters",
        }
        figures |= timed("parchis verify", lambda: verify.report(file))

        you = seat_at(browser, host, table, table.ledger.members[0])
        you.press("My games")
        with you.page.expect_download() as download:
            you.press("Back up everything")
        download.value.save_as(backup)
        figures["Backup"] = megabytes(backup)
        you.press("Close")
        figures |= timed("Reopening it in its room", lambda: you.page.evaluate(CONTINUE))
        assert you.page.locator("#long-game progress").evaluate("(bar) => bar.value") > 0
        you.context.close()

        friend = new_device(browser, host)
        friend.page.locator("#import-file").set_input_files(backup)
        figures |= timed("Restoring the backup", friend.button("Continue your game").wait_for)
        friend.page.goto(f"{host.url}#{link}")
        figures |= timed("Opening the link", friend.button("Close replay").wait_for)
    return figures

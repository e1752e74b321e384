"""An action costs the same late in a game as early. Calls are counted, since times would vary."""

import sys
from functools import cache
from random import Random
from statistics import median

import pytest

from parchis.match import record
from parchis.net.wire import room_code
from tests.app.online.bridge import Internet
from tests.app.page import Page, saved
from tests.long_games import OnlineTable, SimulatedDevice, local_game
from tests.support import played, ticking

CODE = room_code.draw(Random(0).randbytes)
EARLY, LATE = 100, 1000


def metered(page):
    """A list that gains the calls made and the characters sent, for each answer that saves."""
    costs, exchange = [], page.app.exchange

    def counting(message):
        calls = []
        sys.setprofile(lambda *_: calls.append(None))
        try:
            answer = exchange(message)
        finally:
            sys.setprofile(None)
        if '"summary"' in answer:
            costs.append((len(calls), len(answer)))
        return answer

    page.app.exchange = counting
    return costs


def assert_alike(early, late):
    """One call for each roll of the log would be 900 more. A whole record is 20 times as long."""
    (calls, sizes), (late_calls, late_sizes) = zip(*early, strict=True), zip(*late, strict=True)
    assert median(late_calls) < median(calls) + 900
    assert max(late_sizes) < 2 * max(sizes)


def test_an_action_on_one_device_costs_no_more_late_in_a_game():
    def costs(rolls):
        page = Page(speed="instant").resume(local_game(rolls))
        costs = metered(page)
        for _ in range(30):
            page.step()
        assert [game["text"] for game in page.saved.values()] == [page.send("export")[0]["text"]]
        return costs

    assert_alike(costs(EARLY), costs(LATE))


@cache
def table_after(rolls):
    return OnlineTable(device=SimulatedDevice).play(rolls)


def seated(internet, table, colour, text=None):
    """That colour's device, with the game and its room saved."""
    page, key = internet.page(table.devices[colour].name), table.match.id
    page.saved[key] = saved(key, text or record.write(table.match))
    page.rooms[CODE] = table.memory(colour), key
    page.send("resume", game=page.saved[key], room=CODE)
    return page


def test_an_action_of_eight_people_online_costs_no_more_late_in_a_game():
    def costs(rolls):
        internet, table = Internet(), table_after(rolls)
        pages = [seated(internet, table, colour) for colour in table.devices]
        internet.run(1)
        costs = metered(pages[1])
        internet.play(lambda: len(costs) > 8)
        assert {page.saved[table.match.id]["text"] for page in pages} == {
            record.write(pages[0].game)
        }
        assert len(pages[1].rooms[CODE][0]) < 5000  # It goes into localStorage.
        return costs

    assert_alike(costs(EARLY), costs(LATE))


def reopening():
    """A slow device that has begun to check its saved game."""
    table = table_after(LATE)
    page = seated(Internet(), table, table.ledger.members[0])
    page.world.clock = ticking(0.15)
    for _ in range(2):
        page.report()
    return page, table


def test_a_long_online_game_is_reopened_with_progress():
    (page, table), shares = reopening(), []
    while progress := page.last.pop("progress", None):
        shares.append(progress["share"])
        page.send("load")
    assert (len(shares) > 4, shares[-1] > 0.6, shares) == (True, True, sorted(shares))
    assert (page.screen, page.game.log) == ("game", table.match.log)
    assert len(page.log) == len(Page().resume(table.match).log)


@pytest.mark.parametrize("share", [0, 0.6], ids=["checking", "wording"])
def test_cancelling_that_goes_to_the_first_screen_and_keeps_the_seat(share):
    page, table = reopening()
    while page.last["progress"]["share"] < share:
        page.send("load")
    page.send("cancel")
    page.report()
    assert (page.screen, page.is_online) == ("home", False)
    game = page.saved[table.match.id]
    assert (game["text"], game["finished"]) == (record.write(table.match), False)


def test_a_game_that_is_asked_for_meanwhile_waits_its_turn():
    page, _ = reopening()
    other = played(entries=20)
    page.send("return", place={"key": "a", "step": 3}, game=saved("a", record.write(other)))
    while page.last.pop("progress", None):
        page.send("load")
    assert page.app.context.activities.room.game
    assert page.frame["replay"]["step"] == 3


def test_a_saved_game_with_a_false_share_is_left_as_it_is_and_fetched_again():
    internet, table = Internet(), table_after(20)
    text, (first, second, *_) = record.write(table.match), table.devices
    share = table.ledger.rolls[9].entry.proof[5]
    damaged = text.replace(share, share[::-1])
    seated(internet, table, first)
    page = seated(internet, table, second, damaged)
    internet.run(5)
    assert [game["text"] for game in page.saved.values()] == [damaged, text]


def test_a_record_that_is_laid_out_otherwise_is_replaced_whole():
    match, page = local_game(20), Page(speed="instant")
    page.send("resume", game=saved("a", record.write(match).replace("\n    ", "")))
    page.step()
    assert record.read(page.saved["a"]["text"]).log[:-1] == match.log


def test_the_summary_names_the_board():
    page = Page(speed="instant").resume(local_game(3))
    page.step()
    assert [game["summary"]["board"] for game in page.saved.values()] == [8]


@pytest.mark.parametrize("rules", ["fast", "sprint", "sprint,board=6"])
def test_a_replay_goes_to_its_end_and_offers_a_review(rules):
    match, page = local_game(10_000, rules), Page()
    page.send("replay", game=saved("a", record.write(match)))
    page.send("seek", to=len(match.log) - 3)
    for _ in range(3):
        page.send("skip", by=1)
    assert (" wins!" in page.log[-1], page.frame["replay"]["reviewable"]) == (True, True)

import json

import pytest

from parchis.match import record
from parchis.match.log import Play, Roll, SeatChange
from parchis.match.record.faults import RecordError
from parchis.tools.commands import verify
from tests.app.page import Page, saved
from tests.formats.released import BEA, room_of, saved_games, text_of
from tests.support import CAPTURE, match_at, played

LAST_MOVE = "one-die yellow=70,72,72,72 red=0,0,0,44 turn=yellow"


def suggested(page, step):
    page.send("seek", to=step)
    page.send("offer_play_on")
    return {seat["colour"]: seat["player"] for seat in page.last["choose_seats"]["seats"]}


def play_on(page, step, **changes):
    page.send("play_on", step=step, players=suggested(page, step) | changes)
    return page.last["save_game"]["game"]


def replaying(match):
    page = Page(speed="instant")
    page.send("replay", game=saved(match.id, record.write(match)))
    return page


@pytest.mark.parametrize("rules", ["two-dice", "parques"])
def test_every_step_goes_on_from_its_very_position_as_a_game_of_its_own(rules):
    original = played(rules, entries=40)
    for step, state in enumerate([*original.states, original.state]):
        page = replaying(original)
        game = play_on(page, step)
        copy = record.read(game["text"])
        assert (copy.state, copy.log, copy.copied) == (state, original.log[:step], step)
        assert list(page.saved) == [copy.id] != [original.id]
        assert not page.frame["undo"]
        page.reload().step()
        assert record.read(page.saved[copy.id]["text"]).log[:-1] == copy.log


def test_a_game_in_progress_is_left_as_it_was_and_the_dice_in_hand_stay():
    page = Page(speed="instant").resume(match_at(CAPTURE, "roll 4"))
    page.act("move", step=30, count=4)
    [original] = page.saved.values()
    page.send("watch_again")
    game = play_on(page, 2)
    page.act("move", step=6, count=4)
    assert page.saved[original["key"]] == original
    assert record.read(page.saved[game["key"]]["text"]).log[1:] == [Roll((4,)), Play(6, 4)]
    page.send("undo")
    assert (page.frame["undo"], len(page.frame["choices"])) == (False, 2)


def test_the_end_of_a_game_and_a_late_answer_start_nothing():
    page = replaying(match_at(LAST_MOVE, "roll 2", "move 70 2"))
    players = suggested(page, 2)
    page.send("seek", to=3)
    assert not page.frame["replay"]["playable"]
    assert page.send("offer_play_on") == page.send("play_on", step=2, players=players) == []


def test_those_who_played_here_keep_their_seats_and_in_anothers_game_one_is_taken():
    match = match_at(CAPTURE, "roll 1", "move 6 1", levels={"red": None})
    assert suggested(replaying(match), 1) == {"yellow": "person", "red": "medium"}
    assert suggested(replaying(match), 3) == {"yellow": "medium", "red": "person"}

    page = Page().resume(match)
    page.roll(1)
    page.send("replay", game=page.saved[match.id])
    assert suggested(page, 1) == {"yellow": "person", "red": "person"}


def test_any_seat_can_be_taken_and_the_board_faces_it():
    page = replaying(match_at(CAPTURE, "roll 4"))
    copy = record.read(play_on(page, 2, yellow="hard", red="person")["text"])
    assert [(str(s.colour), s.level) for s in copy.table.seats] == [
        ("red", None),
        ("yellow", "hard"),
    ]
    page.wake()
    assert record.read(page.saved[copy.id]["text"]).log[-1] == Play(6, 4)


def test_the_computer_can_be_left_to_finish_it():
    page = replaying(match_at(LAST_MOVE, "roll 2"))
    key = play_on(page, 2, yellow="easy")["key"]
    page.wake()
    assert page.saved[key]["finished"]


def test_a_turn_whose_time_ran_out_is_the_persons_again():
    match = match_at(CAPTURE, timer=15)
    match.append(Roll((4,), timed_out=True))
    page = replaying(match)
    play_on(page, 2)
    assert page.frame["tappable"]
    assert page.reload().frame["tappable"]
    assert "set_timer" not in page.last


def test_an_online_game_goes_on_in_ones_own_seat_and_claims_no_shared_dice(tmp_path):
    game = saved_games(BEA)[room_of("room", BEA)["game"]]
    original, page = record.read(game["text"]), Page(speed="instant")
    page.send("replay", game=game)
    text = play_on(page, len(original.log))["text"]
    copy = record.read(text)
    assert [seat.name for seat in copy.table.people] == ["Bea"]
    assert copy.log == [entry for entry in original.log if not isinstance(entry, SeatChange)]

    (tmp_path / "game.json").write_text(text)
    report = verify.report(tmp_path / "game.json")
    assert f"entries 1 to {len(copy.log)} were copied" in report
    assert "cannot prove where the dice came from" in report


def test_it_is_marked_in_my_games_and_counts_for_nothing_even_once_imported():
    page = replaying(match_at(LAST_MOVE, "roll 1", "move 70 1", "roll 1", "move 44 1"))
    key = play_on(page, 5)["key"]
    page.roll(1)
    page.wake()
    assert page.saved[key]["finished"]
    page.send("ask_score", games=[page.saved[key]])
    assert page.last["score"]["rows"] == []

    friend = Page()
    friend.import_file(page.saved[key]["text"])
    for device in (page, friend):
        device.send("list_games", games=[device.saved[key]])
        assert device.last["games"]["rows"][0]["rules"] == "One die · Played on from a replay"
        device.send("statistics", games=[device.saved[key]])
        assert device.last["statistics"] == Page().send("statistics", games=[])[0]


@pytest.mark.parametrize(
    ("text", "change"),
    [
        (record.write(played(entries=5)), {"copied": 2}),
        *((record.write(played(entries=5)), {"copied": n, "version": 6}) for n in (6, -1, "2")),
        (text_of("online finished"), {"copied": 2, "version": 6}),
    ],
    ids=["version", "too many", "negative", "text", "online"],
)
def test_a_record_that_cannot_have_been_copied_so_is_refused(text, change):
    with pytest.raises(RecordError, match=r"copied|needs version 6"):
        record.read(json.dumps(json.loads(text) | change))

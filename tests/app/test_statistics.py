import json

import pytest

from parchis.app.saved import saved_games
from parchis.app.saved.statistics import unevenness
from parchis.engine import Colour
from parchis.match import record
from parchis.match.log import Roll
from tests.app.page import Page
from tests.support import CAPTURE, match_at, played


def stored(match):
    return json.loads(json.dumps(saved_games.of(match, match.id, Colour.YELLOW)))


def test_results_and_dice_add_up_over_old_new_and_damaged_games():
    matches = [played(seed=seed) for seed in range(3)]
    games = [stored(match) for match in matches]
    games[0]["summary"] = {"started": "2026-01-06T17:30:00Z"}
    games += [{"summary": {"tally": 1}}, {"summary": None}, {"summary": {}, "text": "{"}]
    renewed, shown = Page().send("statistics", games=games)
    assert renewed["games"] == [{"key": matches[0].id, "summary": stored(matches[0])["summary"]}]

    won = sum(match.state.places[0] == Colour.YELLOW for match in matches)
    assert shown["results"] == [["Medium", "One die", "3", str(won)]]
    players = {player["name"]: player for player in shown["players"]}
    assert players.keys() == {"You", "The computer"}
    dice = [entry.dice[0] for match in matches for entry in match.log if isinstance(entry, Roll)]
    for face in range(1, 7):
        assert sum(player["faces"][face - 1] for player in players.values()) == dice.count(face)


def test_captures_are_counted_for_both_sides():
    match = match_at(CAPTURE, "roll 4", "move 6 4")
    you, computer = Page().send("statistics", games=[stored(match)])[0]["players"]
    assert you["captures"] == "Captures made: 1. Pieces lost: 0."
    assert computer["captures"] == "Captures made: 0. Pieces lost: 1."
    assert you["verdict"].startswith("Too few")


def test_a_partner_on_a_larger_board_is_no_rival():
    others = " ".join(f"{colour}=0,0,0,0" for colour in ("red", "purple"))
    match = match_at(
        f"sprint,board=6,teams=true yellow=9,9,105,106 green=0,0,106,106 {others} turn=yellow",
        *("roll 1 2", "move 105 1"),
        levels={"green": "hard", "red": "easy", "purple": "easy"},
    )
    [shown] = Page().send("statistics", games=[stored(match)])
    assert shown["results"] == [["Easy", "Sprint", "1", "1"]]


LAST_MOVE = ("roll 1", "move 71 1")
TEAMS = match_at(
    "one-die,teams=true yellow=71,72,72,72 blue=0,0,0,0 red=72,72,72,72 green=0,0,0,0 turn=yellow",
    *LAST_MOVE,
    levels={"red": "expert", "blue": "easy", "green": "easy"},
)
PLACES = match_at(
    "one-die,play_for_places=true yellow=71,72,72,72 blue=0,0,0,0 red=0,0,0,0 turn=yellow",
    *LAST_MOVE,
)
TWO_DICE = match_at(
    "one-die,dice=2 yellow=71,72,72,72 red=0,0,0,0 turn=yellow", "roll 1 2", "move 71 1"
)


@pytest.mark.parametrize("is_released", [False, True], ids=["today's", "summary without version"])
@pytest.mark.parametrize(
    ("match", "row"),
    [
        (TEAMS, ["Easy", "One die", "1", "1"]),
        (PLACES, ["Medium", "One die, with house rules", "1", "1"]),
        (TWO_DICE, ["Medium", "Two dice, with house rules", "1", "1"]),
    ],
    ids=["partner", "first place", "dice"],
)
def test_a_result_counts_against_the_real_rival_under_the_real_rules(match, row, is_released):
    game = stored(match)
    if is_released:
        for newer in ("version", "teams", "first"):
            del game["summary"][newer]
        game["summary"] |= {"preset": "one-die", "house": True}
    assert Page().send("statistics", games=[game])[-1]["results"] == [row]


def test_an_imported_game_becomes_ones_own_by_playing_in_it_and_not_by_watching():
    page = Page()
    page.import_file(record.write(match_at("one-die yellow=0,0,0,0 red=0,0,0,0 turn=red")))
    page.reload()
    for own in (None, "yellow"):
        page.dice.append(1)
        page.step()
        assert [game["summary"]["own"] for game in page.saved.values()] == [own]


def test_an_imported_game_is_someone_elses():
    page = Page()
    page.import_file(record.write(match_at(CAPTURE, "roll 4", names={"yellow": "Ana"})))
    page.import_file(record.write(TEAMS))
    [shown] = page.send("statistics", games=[*page.saved.values()])
    assert shown["results"] == []
    assert {player["name"] for player in shown["players"]} == {"Ana", "Yellow", "The computer"}


@pytest.mark.parametrize(
    ("faces", "chance"),
    [([10] * 6, 1), ([5, 8, 9, 8, 10, 20], 0.0199), ([15, 5, 10, 10, 10, 10], 0.4159)],
)
def test_unevenness_is_the_tail_of_chi_square(faces, chance):
    assert unevenness(faces) == pytest.approx(chance, abs=1e-4)

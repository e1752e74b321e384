import json

import pytest

from parchis.app import library
from parchis.app.statistics import unevenness
from parchis.engine import Colour
from parchis.match.log import Roll
from tests.app.page import Page
from tests.support import CAPTURE, match_at, played


def stored(match):
    return json.loads(json.dumps(library.stored(match, match.id)))


def test_results_and_dice_add_up_over_old_new_and_damaged_games():
    matches = [played(seed=seed) for seed in range(3)]
    games = [stored(match) for match in matches]
    games[0]["summary"] = {"started": "2026-01-06T17:30:00Z"}
    games += [{"summary": {"tally": 1}}, {"summary": None}, {"summary": {}, "text": "{"}]
    [shown] = Page().send("statistics", games=games)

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


@pytest.mark.parametrize(
    ("faces", "chance"),
    [([10] * 6, 1), ([5, 8, 9, 8, 10, 20], 0.0199), ([15, 5, 10, 10, 10, 10], 0.4159)],
)
def test_unevenness_is_the_tail_of_chi_square(faces, chance):
    assert unevenness(faces) == pytest.approx(chance, abs=1e-4)

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parchis.ai.hard import classic, planner
from parchis.ai.hard.evaluation import Evaluation
from parchis.ai.levels import best_move
from parchis.engine import InputError, Rules
from parchis.engine.notation import parse_rules
from parchis.tools.commands.arena import play_series, wilson
from tests.support import after, openings, random_game, seeds


def choices(level, position):
    """The moves that a level makes across many draws of its noise."""
    state = after(position)
    moves = (best_move(level, state, Random(seed)) for seed in range(30))
    return {(move.step, move.spent) for move in moves}


@settings(max_examples=30)
@given(openings(), seeds, st.sampled_from(["easy", "medium", "hard"]))
def test_every_heuristic_level_finishes_a_game_under_any_switches(start, seed, level):
    *_, (_, (end, _)) = random_game(start, seed, lambda state, rng: best_move(level, state, rng))
    assert end.places


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_captures_with_a_die_and_with_a_bonus(level):
    assert choices(level, "one-die yellow=0,0,6,30 red=0,0,0,44 turn=yellow counts=4") == {(6, 4)}
    assert choices(level, "one-die yellow=0,0,6,30 red=0,0,0,60 turn=yellow counts=20") == {(6, 20)}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_does_not_land_just_ahead_of_a_rival(level):
    assert choices(level, "one-die yellow=0,0,2,20 red=0,0,0,55 turn=yellow counts=3") == {(2, 3)}


def test_hard_rescues_a_threatened_piece():
    assert choices("hard", "one-die yellow=0,0,22,50 red=0,0,0,53 turn=yellow counts=4") == {
        (22, 4)
    }


def test_hard_uses_both_dice_to_capture():
    position = "two-dice yellow=0,0,4,40 red=0,0,0,45 turn=yellow counts=3,4"
    assert choices("hard", position) <= {(4, 3), (4, 4)}


def test_hard_builds_a_barrier_in_front_of_rivals():
    position = "two-dice yellow=19,21,72,72 red=0,0,49,50 turn=yellow counts=2"
    assert choices("hard", position) == {(19, 2)}


def usual_choice(level, position):
    state = after(position)
    moves = Counter(best_move(level, state, Random(seed))[:2] for seed in range(60))
    return moves.most_common(1)[0][0]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("position", "sensible"),
    [
        # Push a piece that counts, which in a team is one of the four in front.
        ("sprint yellow=2,10,40,72 red=0,0,0,66 counts=4", (40, 4)),
        (
            "sprint,board=6,teams=true yellow=0,0,40,61 green=0,70,80,90 blue=0,0,0,1 "
            "orange=0,0,0,1 counts=3",
            (61, 3),
        ),
        # A safe square shelters, and a pair does not.
        ("parques yellow=0,22,28,31 red=0,0,0,50 counts=3", (22, 3)),
        # Take the whole stack.
        ("parques yellow=0,0,6,16 red=0,44,54,54 counts=4", (16, 4)),
        # Use the double to come out.
        ("parques,compulsory_exit=false yellow=0,0,0,20 red=0,0,0,0 counts=1,1 repeats=1", (0, 1)),
        # Crown the piece with furthest to go.
        ("parques yellow=0,3,40,68 red=0,0,0,0 counts=0", (3, 0)),
        ("one-die,board=8 yellow=0,0,30,100 cyan=0,0,0,2 counts=4", (100, 4)),
    ],
)
def test_the_levels_follow_the_switches(level, position, sensible):
    assert usual_choice(level, f"{position} turn=yellow") == sensible


def test_hard_wins_at_once_rather_than_capture():
    position = "sprint yellow=0,4,65,72 red=0,0,0,45 turn=yellow counts=3,4"
    assert choices("hard", position) <= {(65, 3), (65, 4)}


def test_hard_leaves_a_rivals_start_unless_that_rival_has_finished():
    table = "sprint,play_for_places=true yellow=0,0,18,40 red=0,0,0,66 turn=yellow counts=2"
    assert choices("hard", f"{table} blue=0,0,0,72") == {(18, 2)}
    assert choices("hard", f"{table} blue=0,0,72,72") == {(40, 2)}


def test_hard_keeps_its_leader_from_the_third_double():
    table = "yellow=0,0,20,61 red=0,0,0,66 turn=yellow counts=4 repeats=2"
    assert choices("hard", f"two-dice,penalty=most-advanced {table}") == {(61, 4)}


def test_hard_weighs_a_bounded_number_of_ways_to_spend_many_bonuses(monkeypatch):
    weighed = []
    monkeypatch.setattr(Evaluation, "of", lambda _, end: weighed.append(end) or 0)
    table = "two-dice,board=8,stacking=true yellow=2,5,9,16 red=0,0,0,0 turn=yellow"
    best_move("hard", after(f"{table} counts=3,20,20,20,20,20,20,20,20"), Random(0))
    assert 0 < len(weighed) <= planner.MOST_WAYS


def test_the_classic_hard_plays_only_where_no_later_switch_has_an_effect():
    assert classic.covers(parse_rules("one-die,exit_roll=doubles,roll_again=false,penalty=crown"))
    for house in ("board=6", "pieces_to_win=3", "stacking=true", "penalty=most-advanced"):
        assert not classic.covers(parse_rules(f"two-dice,{house}"))


def test_easy_is_noisy():
    assert len(choices("easy", "one-die yellow=0,2,20,40 red=0,0,0,0 turn=yellow counts=3")) == 3


def test_there_is_no_best_move_before_a_roll():
    with pytest.raises(InputError, match="must roll"):
        best_move("hard", after("one-die yellow=0,0,0,0 red=0,0,0,0 turn=red"), Random(0))


def clearly_wins(preset, levels, rate, games):
    """Whether the whole 95% interval is above a rate. Fewer games make that harder, not easier."""
    series = play_series(Rules.preset(preset), levels, games, seed=7)
    low, _ = wilson(sum(winners == [levels[0]] for winners in series), games)
    return low > rate


@pytest.mark.parametrize("preset", ["one-die", "two-dice", "sprint", "parques"])
@pytest.mark.parametrize("levels", [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_clearly_beats_the_one_below(preset, levels):
    games = {"parques": 120, "one-die": 500 if "hard" in levels else 100}.get(preset, 100)
    assert clearly_wins(preset, levels, 0.55, games)


@pytest.mark.parametrize(("preset", "rate"), [("one-die", 0.91), ("two-dice", 0.96)])
def test_hard_beats_random_play(preset, rate):
    assert clearly_wins(preset, ("hard", "random"), rate, 500)

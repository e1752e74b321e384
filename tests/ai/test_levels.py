from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parchis.ai.levels import best_move
from parchis.engine import InputError, Rules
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


def test_easy_is_noisy():
    assert len(choices("easy", "one-die yellow=0,2,20,40 red=0,0,0,0 turn=yellow counts=3")) == 3


def test_there_is_no_best_move_before_a_roll():
    with pytest.raises(InputError, match="must roll"):
        best_move("hard", after("one-die yellow=0,0,0,0 red=0,0,0,0 turn=red"), Random(0))


def wins(preset, levels, games):
    series = play_series(Rules.preset(preset), levels, games, seed=7, jobs=2)
    return sum(winners == [levels[0]] for winners in series)


@pytest.mark.parametrize("preset", ["one-die", "two-dice"])
@pytest.mark.parametrize("levels", [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_clearly_beats_the_one_below(preset, levels):
    low, _ = wilson(wins(preset, levels, 500), 500)
    assert low > 0.55


@pytest.mark.parametrize(("preset", "rate"), [("one-die", 0.91), ("two-dice", 0.96)])
def test_hard_beats_random_play(preset, rate):
    assert wins(preset, ("hard", "random"), 2000) >= rate * 2000

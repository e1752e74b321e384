"""Edge cases of the larger boards, the short game and the switches of Parqués."""

import pickle

import pytest

from parchis.engine import (
    Colour,
    IllegalActionError,
    InputError,
    Reason,
    Rules,
    events,
    opening,
    parse_position,
    write_position,
)
from parchis.engine.board import BOARDS, board_for
from parchis.engine.notation import act, parse_rules, write_rules
from tests.support import after

NOBODY = "red=0,0,0,0 turn=yellow"
RIVALS = "blue=0,0,0,0 green=0,0,0,0 turn=yellow"
DOUBLES = "two-dice,exit_roll=doubles"
TWO_SIXES = "repeats=2 turn=yellow"


def test_colour_still_lists_the_board_for_four():
    assert [str(colour) for colour in Colour] == ["yellow", "blue", "red", "green"]
    assert (len(Colour), next(reversed(Colour)), Colour.RED.partner) == (4, 3, Colour.YELLOW)
    assert len(opening(Rules(), list(Colour), Colour.RED).pieces) == 4
    large = Rules(board=8)
    assert opening(large, large.colours, Colour.PINK).colours == large.colours
    assert pickle.loads(pickle.dumps(large)).gameboard is large.gameboard


@pytest.mark.parametrize(("arms", "last", "goal"), [(4, 64, 72), (6, 98, 106), (8, 132, 140)])
def test_every_route_goes_round_its_board_and_has_a_column_of_its_own(arms, last, goal):
    board = BOARDS[arms]
    assert (board.last_on_circuit, board.goal, len(board.stars)) == (last, goal, 2 * arms)
    for colour, route in enumerate(board.square):
        assert (route[1], route[last] % (17 * arms)) == (5 + 17 * colour, 17 * colour)
    squares = {square for route in board.square for square in route if square}
    assert len(squares) == 17 * arms + 7 * arms


def test_players_are_spread_so_that_an_even_number_can_make_teams():
    assert [board_for(players).arms for players in range(2, 9)] == [4, 4, 4, 6, 6, 8, 8]
    for board in BOARDS.values():
        for players in range(2, board.arms + 1, 2):
            seated = board.spread(players)
            assert set(map(board.opposite, seated)) == set(seated)
    with pytest.raises(InputError, match="8 is the most"):
        board_for(9)


@pytest.mark.parametrize(
    ("position", "actions", "expected"),
    [
        # A shorter game.
        (
            f"sprint yellow=9,66,70,72 {NOBODY}",
            ["roll 2 3", "move 70 2"],
            "yellow=9,66,72,72 red=0,0,0,0 places=yellow",
        ),
        (
            f"sprint,play_for_places=true yellow=9,66,70,72 {NOBODY}",
            ["roll 2 3", "move 70 2"],
            "yellow=9,66,72,72 red=0,0,0,0 places=yellow,red",
        ),
        (
            f"sprint,teams=true yellow=9,70,72,72 red=0,0,0,0 {RIVALS}",
            ["roll 2 3", "move 70 2"],
            "turn=yellow counts=3,10 moved=72",
        ),
        (
            f"one-die,teams=true,pieces_to_win=3 yellow=72,72,72,72 red=0,0,70,72 {RIVALS}",
            ["roll 2", "move 70 2"],
            "places=yellow,red",
        ),
        # Three tries.
        (f"parques yellow=0,0,0,0 {NOBODY}", ["roll 1 2", "roll 5 6"], "turn=yellow tries=2"),
        (f"parques yellow=0,0,0,0 {NOBODY} tries=2", ["roll 1 2"], "turn=red"),
        (
            f"one-die,three_tries=true yellow=0,0,0,71 {NOBODY}",
            ["roll 1", "move 71 1"],
            "turn=red",
        ),
        (
            f"one-die,three_tries=true,roll_again=false yellow=0,0,0,0 {NOBODY}",
            ["roll 6", "roll 6"],
            "turn=yellow tries=2",
        ),
        (
            f"one-die,three_tries=true,penalty=crown yellow=0,0,0,0 {NOBODY}",
            ["roll 6", "roll 6", "roll 6"],
            "turn=red",
        ),
        (
            f"parques,teams=true yellow=72,72,72,72 red=0,0,0,0 {RIVALS}",
            ["roll 1 2"],
            "turn=yellow tries=1",
        ),
        # Leaving on doubles.
        (
            f"parques yellow=0,0,0,9 {NOBODY}",
            ["roll 1 1", "move 0 1"],
            "yellow=1,1,1,9 red=0,0,0,0 turn=yellow repeats=1 moved=1,1,1",
        ),
        (
            f"parques,compulsory_exit=false yellow=0,0,0,9 {NOBODY}",
            ["roll 6 6", "move 9 6", "move 0 6"],
            "yellow=0,0,1,15 red=0,0,0,0 turn=yellow repeats=1 moved=15,1",
        ),
        (
            "parques,capture_bonus=true yellow=0,0,0,0 red=0,0,35,35 turn=yellow",
            ["roll 6 6", "move 0 6"],
            "yellow=1,1,1,1 red=0,0,0,0 turn=yellow counts=20,20 repeats=1 moved=1,1,1,1",
        ),
        # Stacking.
        (
            f"parques,teams=true yellow=0,0,0,8 red=0,0,44,44 {RIVALS}",
            ["roll 2 1", "move 8 2"],
            "red=0,0,44,44 green=0,0,0,0 turn=yellow counts=1 moved=10",
        ),
        (
            "parques yellow=0,0,0,6 red=0,42,42,42 turn=yellow",
            ["roll 2 1", "move 6 2"],
            "red=0,42,42,42 turn=yellow counts=1 moved=8",
        ),
        # The third repeat roll.
        (
            f"one-die,penalty=crown yellow=0,0,0,2 red=0,0,40,40 {TWO_SIXES}",
            ["roll 6", "move 2 0"],
            "yellow=0,0,0,72 red=0,0,40,40 turn=red",
        ),
        (
            f"parques yellow=3,72,72,72 red=0,0,0,0 {TWO_SIXES}",
            ["roll 4 4", "move 3 0"],
            "places=yellow",
        ),
        (
            f"one-die,penalty=most-advanced yellow=0,0,66,72 red=0,0,0,0 {TWO_SIXES}",
            ["roll 6"],
            "yellow=0,0,66,72 red=0,0,0,0 turn=red",
        ),
        # The single die of the finish ends a run of doubles.
        (f"parques yellow=68,72,72,72 red=0,0,0,0 {TWO_SIXES}", ["roll 6"], "turn=red"),
    ],
)
def test_what_follows(position, actions, expected):
    written = write_position(after(position, *actions))
    assert written.endswith(expected), written
    assert write_position(parse_position(written)) == written


@pytest.mark.parametrize(
    ("position", "actions", "moves"),
    [
        (f"{DOUBLES},sum_exit=true yellow=0,0,0,9 {NOBODY}", ["roll 1 4"], [(9, 1), (9, 4)]),
        (f"{DOUBLES} yellow=0,0,9,9 {NOBODY}", ["roll 3 3"], [(9, 3)]),
        (f"{DOUBLES} yellow=0,0,9,9 {NOBODY}", ["roll 3 3", "move 9 3"], [(0, 3)]),
        (
            f"{DOUBLES} yellow=0,0,0,0 red=0,0,0,35 turn=yellow",
            ["roll 3 3", "move 0 3"],
            [(0, 3), (1, 20)],
        ),
        (f"one-die,exit_roll=doubles yellow=0,0,0,0 {NOBODY}", ["roll 5"], [(0, 5)]),
    ],
)
def test_what_is_legal(position, actions, moves):
    assert [(move.step, move.spent) for move in after(position, *actions).legal] == moves


@pytest.mark.parametrize(
    ("position", "dice"),
    [
        (f"parques yellow=66,72,72,72 {NOBODY}", 1),
        (f"parques yellow=65,72,72,72 {NOBODY}", 2),
        (f"parques yellow=70,70,72,72 {NOBODY}", 2),
        (f"parques,board=8 yellow=134,140,140,140 {NOBODY}", 1),
        (f"parques,teams=true yellow=72,72,72,72 red=71,72,72,72 {RIVALS}", 1),
        (f"parques yellow=66,72,72,72 {NOBODY} counts=2", 0),
    ],
)
def test_how_many_dice_the_next_roll_takes(position, dice):
    assert parse_position(position).dice == dice


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        (f"parques yellow=0,0,0,9 {NOBODY} counts=2,5", "move 0 5", Reason.NEEDS_DOUBLES),
        (f"parques yellow=0,0,0,9 {NOBODY} counts=2,2 repeats=1", "move 9 2", Reason.MUST_EXIT),
        (f"parques yellow=0,0,9,72 {NOBODY} counts=0", "move 0 0", Reason.CROWN_IN_NEST),
        (f"parques yellow=0,0,9,72 {NOBODY} counts=0", "move 72 0", Reason.AT_GOAL),
        (f"parques yellow=0,0,9,72 {NOBODY} counts=2", "move 9 0", Reason.NO_SUCH_COUNT),
    ],
)
def test_a_refusal_has_its_reason(position, action, reason):
    with pytest.raises(IllegalActionError) as refused:
        after(position, action)
    assert refused.value.reason is reason


def test_rules_that_use_nothing_new_are_written_from_an_old_preset():
    nearest = "two-dice,penalty=none,compulsory_capture=true,capture_bonus=false,barriers=false"
    assert write_rules(parse_rules(f"{nearest},goal_bonus=false")).startswith("two-dice,")


def test_a_finisher_leaves_no_latecomer_behind():
    start = "sprint,play_for_places=true yellow=0,18,70,72 blue=0,0,0,1 red=0,0,0,0 turn=yellow"
    state, happened = act(after(f"{start} late=yellow:18", "roll 2 4"), "move 70 2")
    assert events.Withdrawn(Colour.YELLOW, (18,)) in happened
    assert (state.latecomers, state.turn) == (frozenset(), Colour.BLUE)


def test_three_teams_are_ranked_in_pairs():
    state = after(
        "sprint,board=6,teams=true yellow=0,0,0,0 green=0,0,0,106 blue=0,0,0,9 orange=0,0,106,106 "
        "red=0,104,106,106 purple=0,0,0,106 turn=red",
        *("roll 2 1", "move 104 2"),
    )
    assert " ".join(map(str, state.standings())) == "red purple orange blue green yellow"


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (f"one-die,board=6 cyan=0,0,0,0 {NOBODY}", "the board for 6 has no cyan"),
        ("one-die yellow=0,0,0,0 red=0,0,0,0 turn=orange", "the board for 4 has no orange"),
        (f"one-die,board=6 yellow=0,0,0,107 {NOBODY}", "0 to 106"),
        (f"one-die,board=5 yellow=0,0,0,0 {NOBODY}", "use one of 4, 6, 8"),
        (
            f"one-die,board=6,teams=true yellow=0,0,0,0 red=0,0,0,0 {RIVALS}",
            "red is without purple",
        ),
        ("one-die,board=6,teams=true yellow=0,0,0,0 green=0,0,0,0 turn=yellow", "only one pair"),
        (f"sprint yellow=0,0,72,72 {NOBODY}", "already over"),
        (f"sprint,teams=true yellow=0,72,72,72 red=0,0,0,72 {RIVALS}", "already over"),
        (f"sprint,play_for_places=true yellow=0,0,72,72 {RIVALS}", "yellow has finished"),
        (
            f"sprint,play_for_places=true yellow=0,0,0,0 red=0,9,72,72 {RIVALS}",
            "belong in its nest",
        ),
        ("parques yellow=0,0,10,10 red=0,0,0,44 turn=yellow", "not safe"),
        (f"two-dice yellow=0,0,0,9 {NOBODY} counts=0", "cannot give"),
        (f"parques yellow=0,0,0,9 {NOBODY} counts=3,4 repeats=1", "doubles exactly when"),
        (f"parques yellow=0,0,0,9 {NOBODY} counts=3,3", "doubles exactly when"),
        (f"parques yellow=68,72,72,72 {NOBODY} counts=1,2", "cannot give"),
        (f"parques yellow=0,0,0,9 {NOBODY} counts=3 barred=9,3", "no meaning"),
        (f"one-die yellow=0,0,0,0 {NOBODY} tries=1", "goes with three_tries"),
        (f"parques yellow=0,0,0,9 {NOBODY} tries=1", "a piece out"),
        (f"parques yellow=0,0,0,0 {NOBODY} tries=3", "more than"),
        (f"parques yellow=0,0,0,9 {NOBODY} late=pink:1", "has no pink"),
    ],
)
def test_an_impossible_position_names_its_fault(position, cause):
    with pytest.raises(InputError, match=cause):
        parse_position(position)

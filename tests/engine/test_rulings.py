"""Edge cases, each as a position, some actions, and what follows."""

import pytest

from parchis.engine import Colour, IllegalActionError, InputError, Reason, events, write_position
from parchis.engine.notation import act
from tests.support import after

NOBODY = "red=0,0,0,0 turn=yellow"
TEAMS = "blue=0,0,0,0 green=0,0,0,0 turn=yellow"


def legal(state):
    return [(move.step, move.spent) for move in state.legal]


# Yellow's start is step 52 for blue, 35 for red and 18 for green.
STARTS = {
    "empty": "yellow=0,0,0,0 red=0,0,0,0",
    "own": "yellow=0,0,0,1 red=0,0,0,0",
    "own pair": "yellow=0,0,1,1 red=0,0,0,0",
    "their pair": "yellow=0,0,0,0 red=0,0,35,35",
    "one rival": "yellow=0,0,0,0 red=0,0,0,35",
    "own and rival": "yellow=0,0,0,1 red=0,0,0,35",
    "two rivals": "yellow=0,0,0,0 blue=0,0,0,52 red=0,0,0,35",
}
EXITS = {
    #                 none   squash   crowded    always
    "empty":         ("",    "",      "",        ""),
    "own":           ("",    "",      "",        ""),
    "own pair":      (None,  None,    None,      None),
    "their pair":    (None,  None,    None,      None),
    "one rival":     ("",    "",      "",        "red 20"),
    "own and rival": (None,  "red",   "red 20",  "red 20"),
    "two rivals":    (None,  None,    "red 20",  "blue red 20 20"),
}  # fmt: skip


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(
    ("column", "mode"), list(enumerate(["none", "squash", "crowded", "always"]))
)
def test_leaving_the_nest(start, column, mode):
    state = after(f"one-die,exit_capture={mode} {STARTS[start]} turn=yellow", "roll 5")
    exits = [
        " ".join(map(str, [*(victim.colour for victim in move.captures), *move.bonuses]))
        for move in state.legal
        if move.step == 0
    ]
    assert (exits or [None]) == [EXITS[start][column]]


@pytest.mark.parametrize(
    ("position", "actions", "moves"),
    [
        pytest.param(
            f"fast yellow=0,0,0,10 {NOBODY}", ["roll 2 3"], [(0, 5)],
            id="a compulsory exit by sum is the only move",
        ),
        pytest.param(
            f"fast,compulsory_exit=false yellow=0,0,0,10 {NOBODY}", ["roll 2 3"],
            [(0, 5), (10, 2), (10, 3)],
            id="a free exit by sum is one move among others",
        ),
        pytest.param(
            f"fast yellow=0,0,1,1 {NOBODY}", ["roll 1 4", "move 1 1"], [(1, 4), (2, 4)],
            id="the sum is gone once a die is spent",
        ),
        pytest.param(
            f"one-die,roll_again=false yellow=0,8,8,20 {NOBODY}", ["roll 6"], [(8, 6)],
            id="a 6 opens a barrier without rolling again too",
        ),
        pytest.param(
            f"one-die,six_counts=12 yellow=8,8,20,30 {NOBODY}", ["roll 6"], [(8, 12)],
            id="a 6 that counts 12 still opens a barrier",
        ),
        pytest.param(
            f"one-die yellow=0,20,65,65 {NOBODY}", ["roll 6"], [(65, 6)],
            id="a barrier in the home column must open",
        ),
        pytest.param(
            "one-die yellow=3,3,30,30 red=0,0,0,44 turn=yellow", ["roll 6", "move 3 7"],
            [(3, 20), (30, 20)],
            id="the 20 after opening one barrier need not open the other",
        ),
        pytest.param(
            f"fast yellow=0,0,70,70 {NOBODY}", ["roll 2 2", "move 70 2"], [(70, 2)],
            id="the second piece may follow into the goal",
        ),
        pytest.param(
            f"fast,open_barriers=false yellow=0,0,8,8 {NOBODY}", ["roll 2 2", "move 8 2"],
            [(8, 2), (10, 2)],
            id="a barrier opened freely may form again",
        ),
        pytest.param(
            f"fast yellow=0,0,8,8 {NOBODY}", ["roll 2 2", "move 8 2", "move 10 2", "roll 2 1"],
            [(8, 1), (8, 2), (12, 1), (12, 2)],
            id="the bar lasts for one roll",
        ),
        pytest.param(
            "traditional,compulsory_capture=true yellow=0,0,0,6 red=0,0,0,45 turn=yellow",
            ["roll 5"], [(0, 5)],
            id="the exit comes before the capture",
        ),
        pytest.param(
            "one-die,compulsory_capture=true yellow=0,3,20,20 red=0,0,0,43 turn=yellow",
            ["roll 6"], [(20, 6)],
            id="opening comes before the capture",
        ),
        pytest.param(
            "one-die,compulsory_capture=true yellow=0,0,1,20 red=0,0,0,35 turn=yellow",
            ["roll 5"], [(0, 5)],
            id="a squash is a capture",
        ),
        pytest.param(
            "one-die,barriers=false,mixed_pairs_block=true yellow=0,0,6,20 blue=0,0,0,59 "
            "red=0,0,0,42 turn=yellow", ["roll 3"], [(20, 3)],
            id="a bridge blocks without barriers",
        ),
        pytest.param(
            f"one-die,teams=true yellow=0,0,10,20 red=0,0,0,44 {TEAMS}", ["roll 6"], [(10, 6)],
            id="a barrier with a partner must open",
        ),
        pytest.param(
            f"fast,teams=true yellow=0,0,8,10 red=0,0,0,44 {TEAMS}",
            ["roll 2 2", "move 10 2"], [(8, 2), (12, 2)],
            id="opening a barrier with a partner bars nothing",
        ),
        pytest.param(
            f"one-die,teams=true yellow=0,0,1,20 red=0,0,0,35 {TEAMS}", ["roll 5"],
            [(1, 5), (20, 5)],
            id="partners fill a start as a pair",
        ),
        pytest.param(
            f"one-die,teams=true yellow=72,72,72,72 red=0,0,0,9 {TEAMS}", ["roll 6"], [(9, 6)],
            id="a 6 looks at the nest of the pieces being moved",
        ),
    ],
)  # fmt: skip
def test_legal_moves(position, actions, moves):
    assert legal(after(position, *actions)) == moves


@pytest.mark.parametrize(
    ("position", "actions", "result"),
    [
        pytest.param(
            "one-die,safe_starts=false yellow=0,0,0,0 red=0,0,0,35 turn=yellow",
            ["roll 5", "move 0 5"], "yellow=0,0,0,1 red=0,0,0,0 turn=yellow counts=20 moved=1",
            id="an unsafe start is never shared",
        ),
        pytest.param(
            f"one-die yellow=0,0,10,16 {NOBODY}",
            ["roll 6", "move 10 6", "roll 6", "move 16 6", "roll 6"],
            "yellow=0,0,0,16 red=0,0,0,0 turn=red",
            id="the penalty follows the piece that came last",
        ),
        pytest.param(
            f"one-die yellow=0,0,54,60 {NOBODY}",
            ["roll 6", "move 54 6", "roll 6", "move 60 6", "roll 6"],
            "yellow=0,0,60,66 red=0,0,0,0 turn=red",
            id="the piece that stayed behind never moved, and does not pay",
        ),
        pytest.param(
            f"one-die,third_repeat_ends_turn=false yellow=0,0,0,0 {NOBODY}", ["roll 6"] * 4,
            "yellow=0,0,0,0 red=0,0,0,0 turn=yellow repeats=4",
            id="repeats can go on",
        ),
        pytest.param(
            "traditional yellow=0,0,0,0 blue=0,0,0,52 red=0,0,0,35 turn=yellow late=blue:52",
            ["roll 5", "move 0 5"],
            "yellow=0,0,0,1 blue=0,0,0,0 red=0,0,0,35 turn=yellow counts=20 moved=1 late=yellow:1",
            id="a crowded start remembers who came last",
        ),
        pytest.param(
            "one-die,play_for_places=true yellow=71,72,72,72 blue=0,0,0,0 red=72,72,72,72 "
            "turn=yellow", ["roll 1", "move 71 1"],
            "yellow=72,72,72,72 blue=0,0,0,0 red=72,72,72,72 places=red,yellow,blue",
            id="the one left takes the last place",
        ),
    ],
)  # fmt: skip
def test_resulting_position(position, actions, result):
    assert write_position(after(position, *actions)).split(" ", 1)[1] == result


@pytest.mark.parametrize(
    ("position", "action", "reason"),
    [
        ("one-die yellow=72,72,72,72 red=0,0,0,0 places=yellow", "roll 1", Reason.GAME_OVER),
        (f"one-die yellow=0,0,0,9 {NOBODY}", "move 9 1", Reason.MUST_ROLL),
        (f"one-die yellow=0,0,0,9 {NOBODY} counts=1", "roll 1", Reason.MUST_MOVE),
        (f"one-die yellow=0,0,0,9 {NOBODY} counts=1", "move 9 2", Reason.NO_SUCH_COUNT),
        (f"one-die yellow=0,0,0,9 {NOBODY} counts=1", "move 8 1", Reason.NO_SUCH_PIECE),
        (f"one-die yellow=0,0,9,72 {NOBODY} counts=1", "move 72 1", Reason.AT_GOAL),
        (f"one-die yellow=0,0,0,9 {NOBODY} counts=1", "move 0 1", Reason.NEEDS_FIVE),
        (f"one-die yellow=0,0,1,1 {NOBODY} counts=5", "move 0 5", Reason.START_FULL),
        (f"one-die yellow=0,0,9,70 {NOBODY} counts=3", "move 70 3", Reason.OVERSHOOT),
        (f"one-die yellow=0,8,9,9 {NOBODY} counts=3", "move 8 3", Reason.BARRIER),
        (
            "one-die,mixed_pairs_block=true yellow=0,0,7,8 red=0,0,0,42 turn=yellow counts=3",
            "move 7 3", Reason.BRIDGE,
        ),
        (
            "one-die yellow=0,0,7,8 red=0,0,0,42 turn=yellow counts=1",
            "move 7 1", Reason.SQUARE_FULL,
        ),
        (f"fast yellow=0,0,8,10 {NOBODY} counts=2 barred=8,2", "move 8 2", Reason.REFORMS_BARRIER),
        (f"one-die yellow=0,8,8,20 {NOBODY} counts=6 repeats=1", "move 20 6", Reason.MUST_OPEN),
        (f"traditional yellow=0,0,0,9 {NOBODY} counts=5", "move 9 5", Reason.MUST_EXIT),
        (
            "one-die,compulsory_capture=true yellow=0,0,6,30 red=0,0,0,44 turn=yellow counts=4",
            "move 30 4", Reason.MUST_CAPTURE,
        ),
    ],
)  # fmt: skip
def test_each_refusal_has_its_reason(position, action, reason):
    with pytest.raises(IllegalActionError) as refused:
        after(position, action)
    assert refused.value.reason is reason


def test_a_capture_is_reported_in_the_order_it_is_seen():
    state = after("one-die yellow=0,0,0,6 red=0,41,50,50 turn=yellow", "roll 1")
    assert [type(event) for event in act(state, "move 6 1").events] == [
        events.Moved,
        events.Captured,
        events.BonusEarned,
        events.CountsLost,
        events.TurnPassed,
    ]


def test_those_who_did_not_finish_rank_by_pieces_home_then_steps():
    state = after(
        "one-die yellow=0,0,0,72 blue=60,61,62,63 red=72,72,72,72 green=0,0,5,72 places=red"
    )
    assert state.standings() == (Colour.RED, Colour.GREEN, Colour.YELLOW, Colour.BLUE)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("", "unknown preset"),
        (f"one-die,dice=3 yellow=0,0,0,0 {NOBODY}", "dice cannot be"),
        (f"one-die,luck=true yellow=0,0,0,0 {NOBODY}", "unknown switch"),
        (f"one-die black=0,0,0,0 {NOBODY}", "unknown colour"),
        (f"one-die pink=0,0,0,0 {NOBODY}", "the board for 4 has no pink"),
        (f"one-die yellow=0,0,0 {NOBODY}", "exactly 4"),
        (f"one-die yellow=0,0,0,73 {NOBODY}", "0 to 72"),
        (f"one-die yellow=0,66,66,66 {NOBODY}", "two is the most"),
        ("one-die yellow=0,0,0,10 red=0,0,0,44 turn=yellow", "not safe"),
        (f"one-die {NOBODY}", "at least two"),
        (f"one-die,teams=true yellow=0,0,0,0 {NOBODY}", "at least four colours"),
        (f"one-die yellow=72,72,72,72 {NOBODY}", "already over"),
        ("one-die yellow=0,0,0,0 red=0,0,0,0", "needs turn"),
        (f"one-die yellow=0,0,0,0 {NOBODY} turn=red", "twice"),
        (f"one-die yellow=0,0,0,0 {NOBODY} counts=3", "would have been lost"),
        (f"one-die yellow=0,0,0,9 {NOBODY} counts=3,4", "cannot give"),
        (f"one-die yellow=0,0,0,9 {NOBODY} repeats=3", "repeats"),
        (f"one-die yellow=0,0,0,9 {NOBODY} moved=8", "no such piece"),
        (f"one-die yellow=0,0,0,9 {NOBODY} late=yellow:9", "not a piece on a start"),
        (f"one-die yellow=0,0,0,9 {NOBODY} places=red", "places"),
    ],
)
def test_an_impossible_position_names_its_fault(position, cause):
    with pytest.raises(InputError, match=cause):
        after(position)

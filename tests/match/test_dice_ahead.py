"""Dice that an undo took back, when another choice changes how many a roll takes."""

import pytest

from parchis.engine import InputError
from parchis.match import record
from parchis.match.dice import Dice
from parchis.match.log import Play, Roll
from tests.support import match_at

LAST_PIECE = (
    "two-dice,goal_bonus=false,one_die_finish=true yellow=60,70,72,72 red=0,0,0,10 turn=yellow"
)
"""With 2 and 6, yellow can bring a piece home and leave the last within one die, or not."""
ONE_DIE_NEXT = ("move 70 2", "move 60 6")
TWO_DICE_NEXT = ("move 60 2", "move 62 6")


def rewound(*actions):
    """Back at yellow's first choice, after a reload."""
    match = match_at(LAST_PIECE, "roll 2 6", *actions)
    while match.last_choice() is not None:
        match.undo()
    return record.read(record.write(match))


def play(match, *moves):
    for move in moves:
        match.append(Play(*map(int, move.split()[1:])))


def roll(match, fresh=1):
    """The next roll, in which any die that was not taken back shows `fresh`."""
    match.append(Roll(match.next_roll(Dice(lambda _: bytes([fresh - 1])))))
    while match.state.legal:
        match.append(Play(*match.state.legal[0][:2]))
    return next(entry.dice for entry in reversed(match.log) if isinstance(entry, Roll))


def test_a_single_die_that_was_taken_back_comes_again():
    match = rewound(*ONE_DIE_NEXT, "roll 1 2", "move 10 1", "move 11 2", "roll 4")
    assert match.ahead == [(1, 2), (4,)]
    play(match, *ONE_DIE_NEXT)
    assert [roll(match), roll(match), match.ahead] == [(1, 2), (4,), []]


def test_a_single_die_begins_a_roll_that_now_takes_two():
    match = rewound(*ONE_DIE_NEXT, "roll 1 2", "move 10 1", "move 11 2", "roll 4")
    play(match, *TWO_DICE_NEXT)
    roll(match)
    with pytest.raises(InputError, match="has to come again"):
        match.append(Roll((3, 4)))
    assert (roll(match, fresh=3), match.ahead) == ((4, 3), [])


def test_the_die_that_a_roll_no_longer_takes_goes_to_the_next():
    match = rewound(*TWO_DICE_NEXT, "roll 1 2", "move 10 1", "move 11 2", "roll 3 6")
    play(match, *ONE_DIE_NEXT)
    assert [roll(match), roll(match)] == [(1, 2), (3,)]
    match = record.read(record.write(match))
    assert (match.ahead, roll(match, fresh=1)) == ([(6,)], (6, 1))

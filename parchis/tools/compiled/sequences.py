"""The whole ways to play the counts in hand, in the order that `ai.sequences` finds them."""

from typing import NamedTuple

import numpy as np

from parchis.engine.board import PIECES

from .jit import inner
from .records import EARNS_BONUS, POSITION, Array, Record
from .turn import play_move

_MOST_POSITIONS = 1 << 14
_MIXER = 0x2545F4914F6CDD1D


class Tree(NamedTuple):
    """Room for the positions that one roll can lead to. The first is where they start from."""

    states: Array
    identities: Array
    waiting: Array
    ends: Array
    """Indexes into `states`."""


def empty_tree() -> Tree:
    numbers = np.zeros((3, _MOST_POSITIONS), np.int64)
    return Tree(np.zeros(_MOST_POSITIONS, POSITION), *numbers)


@inner
def identity(game: Record, state: Record) -> int:
    """A hash of what tells apart two positions that were reached with the same roll."""
    mixed = _mix(_mix(state.turn, state.repeats), state.barred_step * 32 + state.barred_count)
    for colour in range(game.board):
        steps = state.latecomers[colour]
        for rank in range(PIECES):
            steps = steps * 256 + state.pieces[colour, rank]
        mixed = _mix(mixed, steps)
    for index in range(state.counts[0] + 1):
        mixed = _mix(mixed, state.counts[index])
    for index in range(state.moved[0] + 1 if state.repeats == 2 else 0):
        mixed = _mix(mixed, state.moved[index])
    return mixed


@inner
def _mix(mixed: int, number: int) -> int:
    mixed = (mixed + 1) * _MIXER
    return (mixed ^ mixed >> 29) + number


@inner
def is_among(number: int, numbers: Array) -> bool:
    found = False
    for index in range(len(numbers)):
        found |= numbers[index] == number
    return found


@inner
def sequences(game: Record, tree: Tree, most: int) -> int:
    """Fill in up to `most` of the tree's ends, and say how many there are."""
    states, identities, waiting, ends = tree
    waiting[0], depth, used, found = 0, 1, 1, 0
    while depth and found < most:
        depth -= 1
        parent, quiet = waiting[depth], depth
        legal = states[parent].legal
        if not legal[0]:
            ends[found] = parent
            found += 1
        for index in range(1, legal[0] + 1):
            if used == _MOST_POSITIONS:
                raise MemoryError("a roll can be played in too many ways")
            states[used] = states[parent]
            play_move(game, states[used], legal[index])
            identities[used] = identity(game, states[used])
            if is_among(identities[used], identities[1:used]):
                continue
            place = depth if legal[index] & EARNS_BONUS else quiet
            for later in range(depth, place, -1):
                waiting[later] = waiting[later - 1]
            waiting[place] = used
            depth += 1
            used += 1
    return found

"""The rolls that can come up, and the whole ways to play the counts that one gives."""

from collections.abc import Iterator

from parchis.engine.board import Colour
from parchis.engine.errors import InputError
from parchis.engine.state import Move, State
from parchis.engine.turn import after_move

ROLLS: dict[int, tuple[tuple[tuple[int, ...], int], ...]] = {
    1: tuple(((die,), 6) for die in range(1, 7)),
    2: tuple(((a, b), 1 if a == b else 2) for a in range(1, 7) for b in range(a, 7)),
}
"""By the number of dice: each distinct roll, and how often it comes up in 36."""

Line = tuple[Move, ...]


def player_to_move(state: State) -> Colour:
    if state.turn is None:
        raise InputError("there is no move to make: the game is over")
    if not state.legal:
        raise InputError(f"there is no move to make: {state.turn} must roll first")
    return state.turn


def identity(state: State) -> object:
    """What tells apart two positions reached with the same roll."""
    _, pieces, turn, counts, repeats, moved, barred, latecomers, _, _, _ = state
    # The order of the moves matters only to the penalty for a third repeat roll.
    return (pieces, turn, counts, repeats, moved if repeats == 2 else (), barred, latecomers)


def sequences(state: State, most: int) -> Iterator[tuple[State, Line]]:
    """Up to `most` positions in which the counts in hand can end, each with moves that lead there.

    A chain of bonuses can be played in thousands of ways. Moves that earn a bonus are tried
    first, so that what is cut off is the least promising.
    """
    seen = set()
    waiting: list[tuple[State, Line]] = [(state, ())]
    while waiting and most:
        state, line = waiting.pop()
        if not state.legal:
            most -= 1
            yield state, line
            continue
        quiet = len(waiting)
        for move in state.legal:
            after = after_move(state, move)
            key = identity(after)
            if key not in seen:
                seen.add(key)
                waiting.insert(len(waiting) if move.bonuses else quiet, (after, (*line, move)))

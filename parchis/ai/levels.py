"""The computer levels, by name."""

from collections.abc import Callable
from functools import partial
from random import Random

from parchis.engine.errors import InputError, shown
from parchis.engine.state import Move, State

from . import heuristic, planner

Bot = Callable[[State, Random], Move]


def _hard(state: State, rng: Random) -> Move:
    if state.rules.dice == 2:
        return planner.choose(state, rng)
    return heuristic.choose(heuristic.HARD, state, rng)


LEVELS: dict[str, Bot] = {
    "easy": partial(heuristic.choose, heuristic.EASY),
    "medium": partial(heuristic.choose, heuristic.MEDIUM),
    "hard": _hard,
}


def best_move(level: object, state: State, rng: Random) -> Move:
    """The move that a level would play. `rng` is for its noise, and must not be the dice's."""
    if not isinstance(level, str) or level not in LEVELS:
        raise InputError(f"unknown level {shown(level)}: use one of {', '.join(LEVELS)}")
    if not state.legal:
        why = "the game is over" if state.turn is None else f"{state.turn} must roll first"
        raise InputError(f"there is no move to make: {why}")
    return state.legal[0] if len(state.legal) == 1 else LEVELS[level](state, rng)

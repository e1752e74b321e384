"""The computer levels, by name."""

from collections.abc import Callable
from functools import partial
from random import Random

from parchis.engine.errors import InputError, shown
from parchis.engine.state import Move, State

from . import heuristic
from .hard import classic, planner
from .sequences import player_to_move

Bot = Callable[[State, Random], Move]


def _hard(state: State, rng: Random) -> Move:
    choose = classic.choose if classic.covers(state.rules) else planner.choose
    return choose(state, rng)


def _expert(state: State, rng: Random, depth: int | None = None) -> Move:
    # The page starts without Expert, and fetches it when it is first wanted.
    from .expert import search

    return search.choose(state, depth)


LEVELS: dict[str, Bot] = {
    "easy": partial(heuristic.choose, heuristic.EASY),
    "medium": partial(heuristic.choose, heuristic.MEDIUM),
    "hard": _hard,
    "expert": _expert,
}

VERSIONS = {"easy": 1, "medium": 1, "hard": 1, "expert": 2}
"""The version of each level that is shipped. Raise it with any change to a move that it makes:
online games name it on their seats, and are checked against it. See docs/protocol.md."""

EXPERTS_STAND_IN = "hard"
"""The level that plays for Expert while that cannot be downloaded."""


def best_move(level: object, state: State, rng: Random, depth: int | None = None) -> Move:
    """The move that a level would play.

    `rng` is for its noise, and must not be the dice's. Expert has no noise, and only Expert has
    a `depth`.
    """
    if not isinstance(level, str) or level not in LEVELS:
        raise InputError(f"unknown level {shown(level)}: use one of {', '.join(LEVELS)}")
    player_to_move(state)
    if level == "expert" and depth is not None:
        return _expert(state, rng, depth)
    # A forced move needs no level, so the page plays it without downloading Expert.
    return state.legal[0] if len(state.legal) == 1 else LEVELS[level](state, rng)

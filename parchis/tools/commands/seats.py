"""Who can sit in the arena. A seat is anything that chooses a move."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from random import Random
from typing import NamedTuple

from parchis.ai.expert.search import FIXED_DEPTH
from parchis.ai.levels import LEVELS, best_move
from parchis.engine import InputError, Move, State
from parchis.engine.errors import shown
from parchis.tools.build.node import SetupError

from .packages import needed
from .program import Action, Program

BUILT_IN = ("random", *LEVELS)
USUAL_LEVEL = "expert"
"""What a program is asked for when its seat names no level."""
_WORTH_COMPILING = 100
"""Games. Compiling takes half a minute the first time."""


class Game(NamedTuple):
    """What a seat may know besides the position."""

    start: State
    history: list[Action]
    noise: Random
    depth: int | None


Seat = Callable[[State, Game], Move]


class Programs(NamedTuple):
    commands: Mapping[str, str] = {}
    """Each program's shell command, by its name."""
    timeout: float = 60
    """The seconds that one has for each reply."""


def check(entrants: Sequence[str], programs: Programs) -> None:
    for name in programs.commands:
        if name in BUILT_IN:
            raise InputError(f"{name} is a level, so a program needs another name")
    for entrant in entrants:
        if entrant not in BUILT_IN and entrant.partition(":")[0] not in programs.commands:
            known = ", ".join([*BUILT_IN, *programs.commands])
            raise InputError(
                f"unknown level {shown(entrant)}: use one of {known}, or name a --program"
            )


@contextmanager
def seated(entrants: Sequence[str], programs: Programs, games: int) -> Iterator[dict[str, Seat]]:
    """Each entrant's seat. All the seats of a program share one process, which ends with them."""
    seats: dict[str, Seat] = {}
    running: dict[str, Program] = {}
    with ExitStack() as stack:
        for entrant in entrants:
            if entrant == "expert" and games >= _WORTH_COMPILING:
                seats[entrant] = _compiled_expert()
                continue
            if entrant in BUILT_IN:
                seats[entrant] = _random if entrant == "random" else partial(_level, entrant)
                continue
            name, _, level = entrant.partition(":")
            if name not in running:
                program = Program(name, programs.commands[name], programs.timeout)
                running[name] = stack.enter_context(closing(program))
            seats[entrant] = partial(_program, running[name], level or USUAL_LEVEL)
        yield seats


def _random(state: State, game: Game) -> Move:
    return game.noise.choice(state.legal)


def _level(level: str, state: State, game: Game) -> Move:
    return best_move(level, state, game.noise, game.depth)


def _compiled_expert() -> Seat:
    """It makes the same moves as the level, which is seated instead if Numba is missing."""
    try:
        with needed("a fast Expert", "NumPy and Numba", "'.[train]'"):
            from parchis.tools.compiled import player, search
    except SetupError as error:
        print(f"This will be slow, since {error}", file=sys.stderr)
        return partial(_level, "expert")

    def choose(state: State, game: Game) -> Move:
        depth = FIXED_DEPTH if game.depth is None else game.depth
        is_compiled = depth <= search.DEEPEST
        return player.choose(state, depth) if is_compiled else _level("expert", state, game)

    return choose


def _program(program: Program, level: str, state: State, game: Game) -> Move:
    if len(state.legal) == 1:
        return state.legal[0]
    return program.best(level, game.depth, game.start, game.history, state)

"""The coach's advice on the move to be made."""

from typing import NamedTuple

from parchis.ai.sequences import Line
from parchis.engine.state import Move, State

from .lookahead import Work
from .motives import Why, explain
from .search import Clock, Search, page_depth


class Hint(NamedTuple):
    best: Move
    line: Line
    """The best move and those that should follow it, until the counts in hand are spent."""
    chances: dict[Move, float]
    """The player's chance after each legal move and its best sequel, best first."""
    why: Why
    """It is true of the whole line, which with two dice or a bonus is more than the best move."""


def hint(state: State, clock: Clock, budget: float) -> Work[Hint]:
    """A hint within a budget of time."""
    search = Search(state, compared=state.legal)
    yield from search.within(page_depth(state), clock, budget)
    chances: dict[Move, float] = {}
    for candidate in search.candidates:
        for line in candidate.lines:
            chances.setdefault(line[0], candidate.chance)
    best, *others = [candidate.lines[0] for candidate in search.candidates]
    return Hint(best[0], best, chances, explain(state, best, others[0] if others else None))

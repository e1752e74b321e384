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
    """The player's winning chance after each legal move and its best sequel, best first."""
    why: Why
    """It is true of the whole line, which with two dice or a bonus is more than the best move."""


def hint(state: State, clock: Clock, budget: float) -> Work[Hint]:
    """A hint within a budget of time. In a game for places, to win is to take the next place."""
    search = Search(state, compared=state.legal)
    yield from search.within(page_depth(state), clock, budget)
    chances: dict[Move, float] = {}
    for way in search.ways:
        for line in way.lines:
            chances.setdefault(line[0], way.chance)
    best, *others = [way.lines[0] for way in search.ways]
    return Hint(best[0], best, chances, explain(state, best, others[0] if others else None))

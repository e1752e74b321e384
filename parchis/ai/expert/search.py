"""Choosing a move: every whole way to play the counts is scored, and the best few looked into.

Depth 1 is the network's view of where each way ends. Each further level looks one roll ahead.
"""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

from parchis.ai.sequences import Line, identity, player_to_move, sequences
from parchis.engine.errors import InputError
from parchis.engine.state import Move, State
from parchis.engine.turn import after_move

from .lookahead import Work, contenders, finish, lookahead

FIXED_DEPTH = 2
"""The depth at which every machine agrees on Expert's move, whatever its speed."""
DEEPEST = {1: 5, 2: 3}
"""By the number of dice. One level more would take about a minute a move."""

MOST_SEQUENCES = 80
MARGIN = 0.2

Clock = Callable[[], float]


class Candidate(NamedTuple):
    """One way to play all the counts in hand."""

    chance: float
    end: State
    lines: list[Line]
    """Moves that lead to that end: one line for each first move that can."""


def page_depth(state: State) -> int:
    """The deepest search that a browser nearly always finishes in 300 ms."""
    return 3 if state.rules.dice == 1 and len(state.colours) == 2 else 2


def breadth(state: State) -> int:
    """How many ways are looked into. With two dice and a crowd, a third would take too long."""
    return 2 if state.rules.dice == 2 and len(state.colours) > 2 else 3


class Search:
    """A search that can be paused or dropped at any point. The results are of the last full depth.

    The ways that begin with one of the `compared` moves are never all pruned, so that those moves'
    chances come from the same depth as the best one's.
    """

    def __init__(self, state: State, compared: Sequence[Move] = ()) -> None:
        self._player = player_to_move(state)
        self._state = state
        self._compared = compared
        self._lookahead = lookahead(state)
        self._breadth = breadth(state)
        self.depth = 0
        self.candidates: list[Candidate] = []
        """Those still in the running, best first."""

    @property
    def best(self) -> Move:
        return self.candidates[0].lines[0][0] if self.candidates else self._state.legal[0]

    def best_candidate(self, first: Move) -> tuple[Candidate, Line]:
        """The best way that begins with the best move or a compared one, and its moves."""
        lines = ((each, line) for each in self.candidates for line in each.lines)
        return next((each, line) for each, line in lines if line[0] == first)

    def deepen(self, depth: int) -> Work[None]:
        """Go on to a depth, one level at a time."""
        if not self.depth:
            yield from self._list_candidates()
        while self.depth < depth:
            shortlist = self._shortlist()
            if len(shortlist) == 1 and not self._compared:
                return
            yield
            deeper = []
            for candidate in shortlist:
                chances = yield from self._lookahead.before_roll(candidate.end, self.depth)
                deeper.append(candidate._replace(chance=chances[self._player]))
            self._rank(deeper)

    def decide(self, depth: int) -> Work[Move]:
        yield from self.deepen(depth)
        return self.best

    def within(self, depth: int, clock: Clock, budget: float) -> Work[None]:
        """Deepen until the budget, in the clock's units, is spent. Depth 1 is always finished."""
        deadline = clock() + budget
        for _ in self.deepen(depth):
            if self.depth and clock() >= deadline:
                return
            yield

    def _list_candidates(self) -> Work[None]:
        found: dict[object, Candidate] = {}
        for first in self._state.legal:
            for end, rest in sequences(after_move(self._state, first), MOST_SEQUENCES):
                key = identity(end)
                if key not in found:
                    found[key] = Candidate(self._lookahead.evaluate(end)[self._player], end, [])
                found[key].lines.append((first, *rest))
                yield
        self._rank(list(found.values()))

    def _rank(self, scored: list[Candidate]) -> None:
        # The sort is stable, so a shallower search decides between equal chances.
        self.candidates = sorted(scored, key=lambda candidate: -candidate.chance)
        self.depth += 1

    def _shortlist(self) -> list[Candidate]:
        near = contenders([each.chance for each in self.candidates], self._breadth, MARGIN)
        kept = [self.best_candidate(move)[0] for move in self._compared]
        return [each for rank, each in enumerate(self.candidates) if rank < near or each in kept]


def choose(state: State, depth: int | None = None) -> Move:
    """Expert's move. It depends on the position and the depth alone, on every platform."""
    depth = FIXED_DEPTH if depth is None else depth
    dice = state.rules.dice
    if not 1 <= depth <= DEEPEST[dice]:
        played_with = "one die" if dice == 1 else "two dice"
        raise InputError(f"with {played_with}, Expert's depth is from 1 to {DEEPEST[dice]}")
    if len(state.legal) == 1:
        return state.legal[0]
    return finish(Search(state).decide(depth))


def think(
    state: State, clock: Clock, budget: float, depth: int | None = None
) -> Generator[Move, None, Move]:
    """Expert's move within a budget of time. It yields the best so far every few milliseconds."""
    search = Search(state)
    if len(state.legal) > 1:
        for _ in search.within(depth or page_depth(state), clock, budget):
            yield search.best
    return search.best

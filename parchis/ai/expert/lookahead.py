"""Expectimax over the dice: each roller makes the most of its own chance."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from parchis.ai.sequences import ROLLS, sequences
from parchis.engine.state import State
from parchis.engine.turn import after_roll

from .evaluator import Chances, Evaluator
from .promise import promise
from .tables import tables_for

Result = TypeVar("Result")
Work = Generator[None, None, Result]
"""A computation that pauses every few milliseconds, and returns its result at the end."""

MOST_REPLIES = 30
"""The ways to play one roll that are listed."""
_REPLIES, _REPLY_MARGIN = 2, 0.04
_CACHE_SIZE = 10_000


def finish(work: Generator[object, None, Result]) -> Result:
    """Run some work to its end without pausing."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result


def replies_scored(state: State) -> int:
    """How many ways to play a roll the network scores. Each costs more with more colours."""
    return 5 if len(state.colours) == 2 else 4 if len(state.colours) <= 4 else 3


def contenders(ranked: Sequence[float], most: int, margin: float) -> int:
    """How many of some chances, best first, are near enough to the best to be looked into.

    The margin is in log-odds, so that it narrows with the stakes when the game is nearly decided.
    """
    best = ranked[0]
    floor = best - margin * best * (1 - best)
    return len([chance for chance in ranked[:most] if chance >= floor])


class Lookahead:
    """The chances in the positions of one game. What it caches never changes an answer."""

    def __init__(self, state: State) -> None:
        self._evaluator = Evaluator(state)
        self._scored = replies_scored(state)
        self._tables = tables_for(state.rules, len(state.colours))
        self._seated = sum(1 << colour for colour in state.colours)
        self._known: dict[object, Chances] = {}

    def evaluate(self, state: State) -> Chances:
        """The network's own view of a position with no counts in hand."""
        key = state[1:]
        return self._known.get(key) or self._cache(key, self._evaluator.chances(state))

    def before_roll(self, state: State, rolls: int) -> Work[Chances]:
        """The chances in a position with no counts in hand, looking so many rolls ahead."""
        if not rolls or state.turn is None:
            return self.evaluate(state)
        key = (state[1:], rolls)
        if known := self._known.get(key):
            return known
        totals = [0.0] * len(state.pieces)
        for dice, often in ROLLS[state.dice]:
            chances = yield from self.after_roll(state, dice, rolls - 1)
            totals = [total + often * each for total, each in zip(totals, chances, strict=True)]
        return self._cache(key, tuple([total / 36 for total in totals]))

    def after_roll(self, state: State, dice: tuple[int, ...], rolls: int) -> Work[Chances]:
        """The chances once a roll has been played as well as it can be."""
        roller = state.turn
        assert roller is not None
        ends = [end for end, _ in sequences(after_roll(state, dice), MOST_REPLIES)]
        if len(ends) > self._scored:
            tables, seated, mover = self._tables, self._seated, int(state.mover)
            ends.sort(key=lambda end: -promise(tables, end.pieces, seated, mover))
            del ends[self._scored :]
        if len(ends) > 1:
            ends.sort(key=lambda end: -self.evaluate(end)[roller])
        yield
        if not rolls:
            return self.evaluate(ends[0])
        if len(ends) > 1:
            ranked = [self.evaluate(end)[roller] for end in ends[:_REPLIES]]
            del ends[contenders(ranked, _REPLIES, _REPLY_MARGIN) :]
        replies = []
        for end in ends:
            replies.append((yield from self.before_roll(end, rolls)))
        return max(replies, key=lambda chances: chances[roller])

    def _cache(self, key: object, chances: Chances) -> Chances:
        if len(self._known) >= _CACHE_SIZE:
            self._known.clear()
        self._known[key] = chances
        return chances


_latest: dict[object, Lookahead] = {}


def lookahead(state: State) -> Lookahead:
    """The same one while a game lasts, since one move of a turn sees much that the last did."""
    game = (state.rules, state.colours)
    if game not in _latest:
        _latest.clear()
        _latest[game] = Lookahead(state)
    return _latest[game]

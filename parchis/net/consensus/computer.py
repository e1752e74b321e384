"""The computer's moves in an online game. Every peer works out the same ones."""

from collections.abc import Generator
from random import Random

from parchis.ai.levels import best_move
from parchis.engine.state import Move, State


class Decision:
    """One move that is due. Expert's takes long, so it can be worked out a little at a time."""

    def __init__(self, level: str, state: State, seed: str) -> None:
        self._level, self._state, self._seed = level, state, seed
        self._work: Generator[None, None, Move] | None = None
        self._move: Move | None = None

    @property
    def is_pending(self) -> bool:
        return self._move is None and self._level == "expert" and len(self._state.legal) > 1

    def think(self) -> None:
        """Work for a few milliseconds."""
        from parchis.ai.expert.search import FIXED_DEPTH, Search

        self._work = self._work or Search(self._state).decide(FIXED_DEPTH)
        try:
            next(self._work)
        except StopIteration as done:
            self._move = done.value

    def move(self) -> Move:
        if self._move is None:
            self._move = best_move(self._level, self._state, Random(self._seed))
        return self._move

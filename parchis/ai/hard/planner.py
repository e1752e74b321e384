"""Weigh the position after each whole way to spend the counts."""

from functools import cache
from random import Random

from parchis.ai.sequences import sequences
from parchis.engine.state import Move, State
from parchis.engine.turn import after_move

from .evaluation import Evaluation

MOST_WAYS = 160
"""Shared among the first moves. Only a chain of bonuses has more, and each move searches anew."""
NOISE = 0.05


def choose(state: State, rng: Random) -> Move:
    evaluate = cache(Evaluation(state).of)
    most = MOST_WAYS // len(state.legal)

    def best_after(made: Move) -> float:
        ends = [end for end, _ in sequences(after_move(state, made), most)]
        return max(map(evaluate, ends))

    return max(state.legal, key=lambda made: best_after(made) + NOISE * rng.random())

"""The compiled Expert, for callers that have the engine's states."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

import numpy as np
from numba import float64, uint64

from parchis.ai.expert.evaluator import network_name
from parchis.ai.expert.facts import SEATS
from parchis.ai.expert.lookahead import MOST_REPLIES
from parchis.ai.expert.network import inflated
from parchis.engine import Colour, Move, Rules, State, opening

from . import search
from .dice import throw
from .evaluator import evaluate, network_of
from .jit import entry, scratch
from .records import COUNT, NOBODY, STEP, Array, Record, game_of, position_of
from .search import Workspace, after_roll

_workspace = cache(search.workspace)


@lru_cache(maxsize=4)
def _prepared(rules: Rules, colours: tuple[Colour, ...]) -> tuple[Record, Record]:
    start = opening(rules, colours, colours[0])
    return game_of(start), network_of(inflated(network_name(start)))


def choose(state: State, depth: int) -> Move:
    """The move that Expert plays at a depth of 1 or 2."""
    if len(state.legal) == 1:
        return state.legal[0]
    game, network = _prepared(state.rules, state.colours)
    return engines_move(
        state, search.choose(game, network, position_of(state), depth, _workspace())
    )


def engines_move(state: State, move: int) -> Move:
    """The one of `state.legal` that a compiled move stands for."""
    return next(m for m in state.legal if (m.step, m.spent) == (move // STEP, move & COUNT))


def rollouts(states: Sequence[State], colour: Colour, games: int, seed: int) -> Array:
    """By position and game: a colour's result, from 0 to 1, with every seat played at depth 1.

    The positions are of one game and have no counts in hand. Each gets the same dice.
    """
    game, network = _prepared(states[0].rules, states[0].colours)
    seeds = np.frombuffer(Random(f"rollouts {seed}").randbytes(8 * games), "<u8")
    results = np.zeros((len(states), games))
    for state, row in zip(states, results, strict=True):
        _roll_out(game, network, position_of(state), int(colour), seeds, _workspace(), row)
    return results


@entry
def _roll_out(
    game: Record,
    network: Record,
    start: Record,
    colour: int,
    seeds: Array,
    work: Workspace,
    results: Array,
) -> None:
    states, chances, generator = work.candidates, scratch(SEATS, float64), scratch(1, uint64)
    for index in range(len(seeds)):
        states[0], generator[0] = start, seeds[index]
        evaluate(game, network, start, work.facts, chances)
        while states[0].turn != NOBODY:
            dice = throw(game, states[0], generator)
            end, _ = after_roll(game, network, states[0], dice, MOST_REPLIES, work, chances)
            states[0] = work.tree.states[end]
        results[index] = chances[colour]

"""The search of release 26fd481's Expert at depth 2, compiled."""

import numpy as np
from numba import float64, int64

from parchis.tools.compiled.jit import entry, inner, scratch
from parchis.tools.compiled.sequences import identity, is_among, sequences
from parchis.tools.compiled.turn import play_move, play_roll

from .evaluator import evaluate


@inner
def _one_roll_ahead(game, net, state, player, tree):
    chances, total = scratch(4, float64), 0.0
    if state.turn < 0:
        evaluate(game, net, state, chances)
        return chances[player]
    for first in range(1, 7):
        for second in range(1) if game.dice == 1 else range(first, 7):
            tree.states[0], best, ours = state, -1.0, 0.0
            play_roll(game, tree.states[0], first, second)
            for end in tree.ends[: sequences(game, tree, 30)]:
                evaluate(game, net, tree.states[end], chances)
                if chances[state.turn] > best:
                    best, ours = chances[state.turn], chances[player]
            total += (6 if game.dice == 1 else 1 if first == second else 2) * ours
    return total / 36


@entry
def choose(game, net, state, work):
    if state.legal[0] == 1:
        return state.legal[1]
    tree, found, chances = work.tree, 0, scratch(4, float64)
    for first in state.legal[1 : state.legal[0] + 1]:
        tree.states[0] = state
        play_move(game, tree.states[0], first)
        for end in tree.ends[: sequences(game, tree, 80)]:
            work.identities[found] = identity(game, tree.states[end])
            if not is_among(work.identities[found], work.identities[:found]):
                evaluate(game, net, tree.states[end], chances)
                work.candidates[found] = tree.states[end]
                work.first_moves[found], work.chances[found] = first, chances[state.turn]
                found += 1

    scored, shortlist, length = work.chances[:found], scratch(3, int64), 0
    best = scored.argmax()
    floor = scored[best] - 0.3 * scored[best] * (1 - scored[best])
    breadth = 2 if game.dice == 2 and game.seated.bit_count() > 2 else 3
    while length < breadth and scored[best] >= floor:
        shortlist[length], scored[best] = best, -np.inf
        length += 1
        best = scored.argmax()
    best = shortlist[0]
    for each in shortlist[: length if length > 1 else 0]:
        scored[each] = _one_roll_ahead(game, net, work.candidates[each], state.turn, tree)
        best = each if scored[each] > scored[best] else best
    return work.first_moves[best]

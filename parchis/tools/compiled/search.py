"""Expert's move at depth 1 or 2, as `expert.search` and `expert.lookahead` choose it."""

from typing import NamedTuple

import numpy as np
from numba import float64, int64

from parchis.ai.expert.facts import ALL_PARTS, SEATS
from parchis.ai.expert.lookahead import MOST_REPLIES
from parchis.ai.expert.promise import promise
from parchis.ai.expert.search import MARGIN, MOST_SEQUENCES

from .evaluator import MOST_FACTS, evaluate
from .jit import entry, inner, scratch
from .moves import mover
from .records import MOST_MOVES, NOBODY, POSITION, Array, Record
from .sequences import Tree, empty_tree, identity, is_among, sequences
from .turn import dice_due, play_move, play_roll

DEEPEST = 2
_MOST_CANDIDATES = MOST_MOVES * MOST_SEQUENCES


class Workspace(NamedTuple):
    """The memory that a search needs, made once."""

    tree: Tree
    facts: Array
    candidates: Array
    identities: Array
    first_moves: Array
    chances: Array


def workspace() -> Workspace:
    return Workspace(
        empty_tree(),
        np.zeros((ALL_PARTS, MOST_FACTS), np.int16),
        np.zeros(_MOST_CANDIDATES, POSITION),
        np.zeros(_MOST_CANDIDATES, np.int64),
        np.zeros(_MOST_CANDIDATES, np.int64),
        np.zeros(_MOST_CANDIDATES),
    )


@inner
def after_roll(
    game: Record,
    network: Record,
    state: Record,
    dice: tuple[int, int],
    most: int,
    work: Workspace,
    best: Array,
) -> tuple[int, int]:
    """Fill in the chances after the best of the `most` promising ways to play a roll.

    It returns the index of that way's end in the tree, and how many ways were scored.
    """
    tree, roller, chances = work.tree, state.turn, scratch(SEATS, float64)
    tree.states[0] = state
    play_roll(game, tree.states[0], dice[0], dice[1])
    chosen, ways = NOBODY, sequences(game, tree, MOST_REPLIES)
    if ways > most:
        _sort_by_promise(game, tree, ways, mover(game, state))
        ways = most
    for end in tree.ends[:ways]:
        evaluate(game, network, tree.states[end], work.facts, chances)
        if chosen == NOBODY or chances[roller] > best[roller]:
            chosen = end
            for colour in range(SEATS):
                best[colour] = chances[colour]
    return chosen, ways


@inner
def _sort_by_promise(game: Record, tree: Tree, ways: int, colour: int) -> None:
    ends, keys = tree.ends, scratch(MOST_REPLIES, int64)
    for index in range(ways):
        end, place = ends[index], index
        key = promise(game, tree.states[end].pieces, game.seated, colour)
        while place and keys[place - 1] < key:
            ends[place], keys[place] = ends[place - 1], keys[place - 1]
            place -= 1
        ends[place], keys[place] = end, key


@inner
def before_roll(
    game: Record, network: Record, state: Record, most: int, work: Workspace, totals: Array
) -> None:
    """Fill in the chances of a position with no counts in hand, looking one roll ahead."""
    if state.turn == NOBODY:
        evaluate(game, network, state, work.facts, totals)
        return
    is_single, chances = dice_due(game, state) == 1, scratch(SEATS, float64)
    for colour in range(SEATS):
        totals[colour] = 0
    for first in range(1, 7):
        for second in range(1) if is_single else range(first, 7):
            after_roll(game, network, state, (first, second), most, work, chances)
            often = 6 if is_single else 1 if first == second else 2
            for colour in range(SEATS):
                totals[colour] += often * chances[colour]
    for colour in range(SEATS):
        totals[colour] /= 36


@entry
def choose(game: Record, network: Record, state: Record, depth: int, work: Workspace) -> int:
    """The best of `state.legal`."""
    if state.legal[0] == 1:
        return int(state.legal[1])
    scored = work.chances[: _list_candidates(game, network, state, work)]
    best = scored.argmax()
    floor = scored[best] - MARGIN * scored[best] * (1 - scored[best])
    if depth == 1:
        return int(work.first_moves[best])

    shortlist, length = scratch(SEATS, int64), 0
    while length < game.breadth and scored[best] >= floor:
        shortlist[length], scored[best] = best, -np.inf
        length += 1
        best = scored.argmax()
    best, chances = shortlist[0], scratch(SEATS, float64)
    for each in shortlist[: length if length > 1 else 0]:
        before_roll(game, network, work.candidates[each], game.replies_scored, work, chances)
        scored[each] = chances[state.turn]
        if scored[each] > scored[best]:
            best = each
    return int(work.first_moves[best])


@inner
def _list_candidates(game: Record, network: Record, state: Record, work: Workspace) -> int:
    tree, found, chances = work.tree, 0, scratch(SEATS, float64)
    for first in state.legal[1 : state.legal[0] + 1]:
        tree.states[0] = state
        play_move(game, tree.states[0], first)
        for end in tree.ends[: sequences(game, tree, MOST_SEQUENCES)]:
            work.identities[found] = identity(game, tree.states[end])
            if not is_among(work.identities[found], work.identities[:found]):
                evaluate(game, network, tree.states[end], work.facts, chances)
                work.candidates[found] = tree.states[end]
                work.first_moves[found], work.chances[found] = first, chances[state.turn]
                found += 1
    return found

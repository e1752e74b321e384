"""The games that a network learns from, in which it plays every colour.

Many go on side by side, a few rolls at a time, so that a round's positions are not all alike and
long games get no more than their share.
"""

from typing import NamedTuple

import numpy as np
from numba import float64

from parchis.ai.expert.facts import SEATS
from parchis.ai.expert.lookahead import MOST_REPLIES
from parchis.tools.compiled.dice import below, throw
from parchis.tools.compiled.evaluator import evaluate
from parchis.tools.compiled.jit import entry, inner, scratch
from parchis.tools.compiled.records import NOBODY, POSITION, Array, Record
from parchis.tools.compiled.search import Workspace, after_roll, before_roll

_EXPLORES = 4
"""So many rolls in 100 are played at random, so that the network also learns what follows."""


class Openings(NamedTuple):
    """The games that can be played, by kind and then by variant."""

    games: Array
    states: Array


class Matches(NamedTuple):
    """The games in progress. When one ends, another of the same kind takes its place."""

    kind: Array
    variant: Array
    states: Array
    generators: Array


class Lessons(NamedTuple):
    """By match and roll: the position before the roll, and the chances that it should be given."""

    kind: Array
    variant: Array
    states: Array
    targets: Array


def empty_lessons(matches: int, rolls: int) -> Lessons:
    kind, variant = np.zeros((2, matches, rolls), np.int64)
    states, targets = np.zeros((matches, rolls), POSITION), np.zeros((matches, rolls, SEATS))
    return Lessons(kind, variant, states, targets)


@entry
def play(
    openings: Openings,
    matches: Matches,
    network: Record,
    decay: float,
    replies: int,
    work: Workspace,
    lessons: Lessons,
) -> int:
    """Play a round, and say how many games ended in it.

    A target is a position's own chances, plus the errors that the rolls after it showed, each
    `decay` times the weight of the last: TD(λ). Given some `replies`, an error is measured against
    every roll that could have come, and so has no luck in it. Only so many ways to play each are
    scored. What that misses in the roll that was thrown is added back, so it leaves no bias.
    """
    ended = 0
    for match in range(len(matches.states)):
        begun, rolls = 0, lessons.states.shape[1]
        while begun < rolls:
            if matches.states[match].turn == NOBODY:
                _begin_game(openings, matches, match)
                ended += 1
            begun = _play_on(
                openings, matches, match, network, decay, replies, work, lessons, begun
            )
    return ended


@inner
def _begin_game(openings: Openings, matches: Matches, match: int) -> None:
    kind, generator = matches.kind[match], matches.generators[match]
    matches.variant[match] = variant = below(generator, openings.games.shape[1])
    matches.states[match] = openings.states[kind, variant]


@inner
def _play_on(
    openings: Openings,
    matches: Matches,
    match: int,
    network: Record,
    decay: float,
    replies: int,
    work: Workspace,
    lessons: Lessons,
    first: int,
) -> int:
    """Play one game until it or the round ends, and say how many of the round's rolls are used."""
    kind, variant, generator = (
        matches.kind[match],
        matches.variant[match],
        matches.generators[match],
    )
    game, state = openings.games[kind, variant], matches.states[match]
    targets, errors = lessons.targets[match], work.chances
    chances, average = scratch(SEATS, float64), scratch(SEATS, float64)
    pruned = scratch(SEATS, float64)
    evaluate(game, network, state, work.facts, chances)
    roll = first
    while roll < len(targets) and state.turn != NOBODY:
        lessons.kind[match, roll], lessons.variant[match, roll] = kind, variant
        lessons.states[match, roll] = state
        for colour in range(SEATS):
            targets[roll, colour] = chances[colour]
        dice = throw(game, state, generator)
        if replies:
            before_roll(game, network, state, replies, work, average)
            after_roll(game, network, state, dice, replies, work, pruned)
        end, ways = after_roll(game, network, state, dice, MOST_REPLIES, work, chances)
        for colour in range(SEATS):
            seen = average[colour] + (chances[colour] - pruned[colour])
            errors[roll * SEATS + colour] = seen - targets[roll, colour]
        if ways > 1 and below(generator, 100) < _EXPLORES:
            end = work.tree.ends[below(generator, ways)]
            evaluate(game, network, work.tree.states[end], work.facts, chances)
        matches.states[match] = work.tree.states[end]
        roll += 1

    for colour in range(SEATS):
        total = 0.0
        for earlier in range(roll - 1, first - 1, -1):
            total = errors[earlier * SEATS + colour] + decay * total
            targets[earlier, colour] += total
    return roll

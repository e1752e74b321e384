"""Each colour's chances, as `expert.evaluator` and `expert.network` work them out."""

import numpy as np
from numba import float64, int16, int32, int64

from parchis.ai.expert import odds
from parchis.ai.expert.facts import SEATS, Turn, describe
from parchis.ai.expert.inputs import INPUTS, PARTS
from parchis.ai.expert.network import FILE_ZERO, GATES, SCORE_ONE, SIZE, TRAITS, UNITS

from .jit import inner, scratch
from .moves import mover
from .records import NOBODY, Array, Record
from .turn import liable_step, racing

MOST_FACTS = 96
"""Of one part. It has at most two for each other piece, and a dozen of its own."""
_ALL_TRAITS = SEATS * TRAITS


def layers(kind: str) -> np.dtype[np.void]:
    """A network as one record, whose numbers are in the order of its file."""
    return np.dtype([("rows", kind, (INPUTS, UNITS)), ("dense", kind, (UNITS, TRAITS))])


def as_layers(numbers: Array) -> Record:
    """A view of a network's numbers by layer."""
    return numbers.view(layers(numbers.dtype.str))[0]


def aligned(size: int, kind: str) -> Array:
    """Zeros that begin on a cache line, which makes adding rows about twice as fast."""
    spare = np.zeros(size * np.dtype(kind).itemsize + 64, np.uint8)
    start = -spare.ctypes.data % 64
    return spare[start : start + len(spare) - 64].view(kind)


def whole_numbers(weights: bytes) -> Array:
    """`weights` is a file's content, inflated."""
    low, high = np.frombuffer(weights, np.uint8).reshape(2, SIZE).astype(np.int32)
    numbers = aligned(SIZE, "i2")
    numbers[:] = 256 * high + low - FILE_ZERO
    return numbers


def network_of(weights: bytes) -> Record:
    return as_layers(whole_numbers(weights))


@inner
def list_facts(game: Record, state: Record, facts: Array) -> None:
    at_stake = state.repeats == 2 and game.third_repeat_ends_turn
    turn = Turn(
        racing(game, state),
        int64(state.turn),
        int64(mover(game, state)),
        int64(state.repeats),
        int64(state.tries),
        liable_step(game, state) if at_stake else 0,
    )
    for part in range(game.board * PARTS):
        facts[part, 0] = 0
    describe(game, state.pieces, turn, facts)


@inner
def list_sides(game: Record, state: Record, sides: Array) -> int:
    """Fill in a bit for each colour of each side that is racing, and say how many those are."""
    left, number = racing(game, state), 0
    for colour in range(game.board):
        if left >> colour & 1:
            sides[number] = game.allies[colour]
            left &= ~game.allies[colour]
            number += 1
    return number


@inner
def share_out(game: Record, scores: Array, shares: Array) -> None:
    if game.for_places:
        odds.share_places(scores, game.seated.bit_count() - 1, shares)
    else:
        odds.share_first_place(scores, shares)


@inner
def evaluate(game: Record, network: Record, state: Record, facts: Array, chances: Array) -> None:
    """Fill in the chances of a position with no counts in hand. `facts` is room to work in."""
    rivals = game.seated.bit_count() - 1
    for colour in range(SEATS):
        chances[colour] = 0
    for ahead in range(state.places[0]):
        if game.for_places:
            chances[state.places[1 + ahead]] = (rivals - ahead) / rivals
        elif game.teams or not ahead:
            chances[state.places[1 + ahead]] = 1
    if state.turn == NOBODY:
        return

    list_facts(game, state, facts)
    sides, traits = scratch(SEATS, int64), scratch(_ALL_TRAITS, int32)
    number = list_sides(game, state, sides)
    of_game = scratch(UNITS, int16)
    _weigh(network, game.facts, of_game)
    for side in range(number):
        _find_traits(game, network, of_game, facts, sides[side], traits[side * TRAITS :])
    scores, shares = scratch(SEATS, float64), scratch(SEATS, float64)
    _score(traits, scores[:number])
    share_out(game, scores[:number], shares)
    for side in range(number):
        for colour in range(game.board):
            if sides[side] >> colour & 1:
                chances[colour] = shares[side]


@inner
def _weigh(network: Record, facts: Array, units: Array) -> None:
    for index in range(1, facts[0] + 1):
        row = network.rows[facts[index]]
        for unit in range(UNITS):
            units[unit] += row[unit]


@inner
def _find_traits(
    game: Record, network: Record, of_game: Array, facts: Array, side: int, traits: Array
) -> None:
    pooled = scratch(UNITS, int32)
    for colour in range(game.board):
        if not side >> colour & 1:
            continue
        for part in range(colour * PARTS, (colour + 1) * PARTS):
            if facts[part, 0]:
                units = scratch(UNITS, int16)
                for index in range(1, facts[part, 0] + 1):
                    row = network.rows[facts[part, index]]
                    for unit in range(UNITS):
                        units[unit] += row[unit]
                for unit in range(UNITS):
                    pooled[unit] += max(int16(units[unit] + of_game[unit]), int16(0))
    # Listing the active units first spares the processor a branch that it cannot foresee.
    active, number = scratch(UNITS, int16), 0
    for unit in range(UNITS):
        active[number] = unit
        number += pooled[unit] > 0
    totals = scratch(TRAITS, int32)
    for unit in active[:number]:
        amount, row = pooled[unit], network.dense[unit]
        for trait in range(TRAITS):
            totals[trait] += amount * row[trait]
    for trait in range(TRAITS):
        traits[trait] = totals[trait]


_HALF = 2 * GATES


@inner
def _score(traits: Array, scores: Array) -> None:
    rivals, everyone = len(scores) - 1, scratch(_HALF, int32)
    for side in range(len(scores)):
        given = traits[side * TRAITS + _HALF :]
        for trait in range(_HALF):
            everyone[trait] += given[trait]
    for side in range(len(scores)):
        own, pairs, total = traits[side * TRAITS :], scratch(_HALF, int32), 0
        for trait in range(_HALF):
            pairs[trait] = own[trait] * rivals + everyone[trait] - own[_HALF + trait]
        for gate in range(GATES):
            total += max(0, pairs[gate]) * pairs[GATES + gate]
        scores[side] = total / (SCORE_ONE * rivals * rivals)

"""The network in floating point, and the gradient of its cross-entropy with the targets."""

from numba import float32, float64, int64

from parchis.ai.expert.facts import ALL_PARTS, SEATS
from parchis.ai.expert.inputs import PARTS
from parchis.ai.expert.network import GATES, PRODUCTS_A_POINT, TRAITS, UNITS
from parchis.tools.compiled.evaluator import list_facts, list_sides, share_out
from parchis.tools.compiled.jit import entry, inexact, inner, scratch
from parchis.tools.compiled.records import Array, Record

from .selfplay import Lessons

_HALF = 2 * GATES
_ALL_UNITS, _ALL_POOLED, _ALL_TRAITS = ALL_PARTS * UNITS, SEATS * UNITS, SEATS * TRAITS


@entry
def add_gradient(
    games: Array, lessons: Lessons, batch: Array, network: Record, facts: Array, gradient: Record
) -> float:
    """Add the gradient for some lessons, given as indexes. It returns their squared error."""
    units, pooled = scratch(_ALL_UNITS, float32), scratch(_ALL_POOLED, float32)
    traits, slopes = scratch(_ALL_TRAITS, float32), scratch(_ALL_TRAITS, float32)
    sides, squares = scratch(SEATS, int64), 0.0
    for index in batch:
        at = divmod(index, lessons.states.shape[1])
        game, state = games[lessons.kind[at], lessons.variant[at]], lessons.states[at]
        list_facts(game, state, facts)
        racing = sides[: list_sides(game, state, sides)]
        for side in range(len(racing)):
            _pool(game, network, facts, racing[side], units, pooled[side * UNITS :])
            _find_traits(network, pooled[side * UNITS :], traits[side * TRAITS :])
        squares += _compare(game, racing, traits, lessons.targets[at], slopes)
        for side in range(len(racing)):
            _trace_dense(network, pooled[side * UNITS :], slopes[side * TRAITS :], gradient)
            _trace_rows(game, facts, racing[side], units, pooled[side * UNITS :], gradient)
    return squares


@inexact
def _pool(
    game: Record, network: Record, facts: Array, side: int, units: Array, pooled: Array
) -> None:
    of_game, total = scratch(UNITS, float32), scratch(UNITS, float32)
    for fact in game.facts[1 : game.facts[0] + 1]:
        for unit in range(UNITS):
            of_game[unit] += network.rows[fact, unit]
    for part in range(game.board * PARTS):
        if side >> part // PARTS & 1 and facts[part, 0]:
            sums, kept = scratch(UNITS, float32), units[part * UNITS :]
            for index in range(1, facts[part, 0] + 1):
                row = network.rows[facts[part, index]]
                for unit in range(UNITS):
                    sums[unit] += row[unit]
            for unit in range(UNITS):
                kept[unit] = max(sums[unit] + of_game[unit], float32(0))
                total[unit] += kept[unit]
    for unit in range(UNITS):
        pooled[unit] = total[unit]


@inner
def _list_active(pooled: Array, active: Array) -> int:
    number = 0
    for unit in range(UNITS):
        active[number] = unit
        number += pooled[unit] > 0
    return number


@inexact
def _find_traits(network: Record, pooled: Array, traits: Array) -> None:
    totals, active = scratch(TRAITS, float32), scratch(UNITS, int64)
    for unit in active[: _list_active(pooled, active)]:
        amount, row = pooled[unit], network.dense[unit]
        for trait in range(TRAITS):
            totals[trait] += amount * row[trait]
    for trait in range(TRAITS):
        traits[trait] = totals[trait]


@inexact
def _compare(game: Record, sides: Array, traits: Array, targets: Array, slopes: Array) -> float:
    """Fill in the loss's slope by each trait. Each side's own traits become its pairs."""
    number, everyone = len(sides), scratch(_HALF, float32)
    scores, shares = scratch(SEATS, float64), scratch(SEATS, float64)
    each_rival = float32(1 / (number - 1))
    for side in range(number):
        given = traits[side * TRAITS + _HALF :]
        for trait in range(_HALF):
            everyone[trait] += given[trait]
    for side in range(number):
        pairs, total = traits[side * TRAITS :], float32(0)
        for trait in range(_HALF):
            pairs[trait] += (everyone[trait] - pairs[_HALF + trait]) * each_rival
        for gate in range(GATES):
            total += max(pairs[gate], float32(0)) * pairs[GATES + gate]
        scores[side] = total / PRODUCTS_A_POINT
    share_out(game, scores[:number], shares)

    squares, all_slopes = 0.0, scratch(_HALF, float32)
    for side in range(number):
        error = shares[side] - targets[((sides[side] & -sides[side]) - 1).bit_count()]
        squares += error * error / number
        pairs, own = traits[side * TRAITS :], slopes[side * TRAITS :]
        slope = float32(error / PRODUCTS_A_POINT)
        for gate in range(GATES):
            own[gate] = slope * pairs[GATES + gate] * float32(pairs[gate] > 0)
            own[GATES + gate] = slope * max(pairs[gate], float32(0))
        for trait in range(_HALF):
            all_slopes[trait] += own[trait]
    for side in range(number):
        own = slopes[side * TRAITS :]
        for trait in range(_HALF):
            own[_HALF + trait] = (all_slopes[trait] - own[trait]) * each_rival
    return squares


@inexact
def _trace_dense(network: Record, pooled: Array, slopes: Array, gradient: Record) -> None:
    """It leaves the slope by each pooled unit in that unit's place."""
    own, active = scratch(TRAITS, float32), scratch(UNITS, int64)
    for trait in range(TRAITS):
        own[trait] = slopes[trait]
    for unit in active[: _list_active(pooled, active)]:
        amount, slope = pooled[unit], float32(0)
        row, changes = network.dense[unit], gradient.dense[unit]
        for trait in range(TRAITS):
            slope += row[trait] * own[trait]
        for trait in range(TRAITS):
            changes[trait] += amount * own[trait]
        pooled[unit] = slope


@inexact
def _trace_rows(
    game: Record, facts: Array, side: int, units: Array, slopes: Array, gradient: Record
) -> None:
    of_game, own = scratch(UNITS, float32), scratch(UNITS, float32)
    for part in range(game.board * PARTS):
        if side >> part // PARTS & 1 and facts[part, 0]:
            kept = units[part * UNITS :]
            for unit in range(UNITS):
                own[unit] = slopes[unit] * float32(kept[unit] > 0)
                of_game[unit] += own[unit]
            _add_to_rows(facts[part], own, gradient)
    _add_to_rows(game.facts, of_game, gradient)


@inexact
def _add_to_rows(facts: Array, slopes: Array, gradient: Record) -> None:
    for index in range(1, facts[0] + 1):
        row = gradient.rows[facts[index]]
        for unit in range(UNITS):
            row[unit] += slopes[unit]

"""Sets of squares as bits. Bit n stands for step n + 1 of the colour that is looking."""

from functools import cache

from parchis.ai.threats import ONE_DIE_RANGE
from parchis.engine.board import NEST

from .board import BOARD, GOAL, LAST_ON_CIRCUIT, SQUARE, STEP

BIT = [1 << step - 1 if NEST < step < LAST_ON_CIRCUIT else 0 for step in range(GOAL + 1)]
"""A piece that still has circuit ahead of it."""
BEFORE = [sum(BIT[:step]) for step in range(LAST_ON_CIRCUIT + 1)]

SEEN_AS = [
    [STEP[0].get(square, 0) * (square <= BOARD.circuit) for square in route] for route in SQUARE
]
"""By seats after ours: each step of that colour's, as a step of ours, or 0 if it is none."""

IN_RANGE = [
    [
        sum(1 << ours - 1 for ours in steps[step + 1 : step + 1 + ONE_DIE_RANGE] if ours)
        * BOARD.on_circuit(step)
        for step in range(GOAL + 1)
    ]
    for steps in SEEN_AS
]
"""By seats after ours, and then by step: the squares within one die of that piece, walls or no."""


@cache
def bits_of(squares: frozenset[int]) -> int:
    """Some squares that look the same from every seat."""
    return sum(1 << step - 1 for square, step in STEP[0].items() if square in squares)

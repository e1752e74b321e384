"""Seeded dice for compiled games. A generator is an array of one number, SplitMix64's state."""

from numba import int64, uint64

from .jit import inner
from .records import Array, Record
from .turn import dice_due


@inner
def below(generator: Array, limit: int) -> int:
    """A whole number from 0 up to a small limit."""
    generator[0] += uint64(0x9E3779B97F4A7C15)
    mixed = generator[0]
    mixed = (mixed ^ mixed >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> uint64(27)) * uint64(0x94D049BB133111EB)
    return int(int64(mixed >> uint64(24)) * limit >> 40)


@inner
def throw(game: Record, state: Record, generator: Array) -> tuple[int, int]:
    """The dice of the next roll. The second is 0 if it takes only one."""
    first, second = divmod(below(generator, 36), 6)
    return first + 1, second + 1 if dice_due(game, state) == 2 else 0

"""The value network, in whole numbers, so that it gives the same result on every machine.

1. The inputs of each part go through one layer of rectified units, the same for all parts.
2. The units of a side's parts are added up, and a dense layer turns them into *traits*: half
   for that side's own score, and half for its rivals'.
3. A side's own traits and the mean of its rivals' make pairs of a gate and a value. Its score is
   the sum of the products, where the gate is positive.

A row of weights is packed into one long integer, so that a single addition serves every unit.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct

from parchis.engine.errors import InputError

from .inputs import INPUTS

UNITS, GATES = 128, 32
TRAITS = 4 * GATES
SIZE = INPUTS * UNITS + UNITS * TRAITS
"""The number of weights: a row for each input, and then one for each unit."""

INPUT_ONE, DENSE_ONE = 1 << 9, 1 << 11
"""A weight of 1 in each layer."""
PRODUCTS_A_POINT = 8
"""What the products add up to for one point of log-odds."""
SCORE_ONE = float(PRODUCTS_A_POINT * (INPUT_ONE * DENSE_ONE) ** 2)

FILE_ZERO = 0x8080
"""A file holds each weight plus this: first all the low bytes, then the high, and deflated."""
WEIGHTS = Path(__file__).parent / "weights"


def _lanes(bits: int, number: int) -> int:
    """A 1 in each of so many numbers that are packed together."""
    return sum(1 << bits * lane for lane in range(number))


# Adding these leaves no number negative, and the top bit of each then gives its sign.
_UNIT_SIGNS = _lanes(16, UNITS) << 15
_GATE_SIGNS = _lanes(32, 2 * GATES) << 31
_HALF = 32 * 2 * GATES
_unpack_units = Struct(f"<{UNITS}H").unpack
_unpack_gates = Struct(f"<{2 * GATES}i").unpack


class Network:
    def __init__(self, weights: bytes) -> None:
        """`weights` is a file's content, inflated."""
        if len(weights) != 2 * SIZE:
            raise InputError("the weights do not fit this network: run `parchis train`")
        low, high, dense = weights[:SIZE], weights[SIZE:], INPUTS * UNITS
        self._rows = _packed_rows(low[:dense], high[:dense], UNITS, 16)
        self._dense = _packed_rows(low[dense:], high[dense:], TRAITS, 32)

    def weigh(self, facts: Iterable[int]) -> int:
        """What some inputs add to each unit."""
        return sum(map(self._rows.__getitem__, facts))

    def traits(self, units: int) -> int:
        """What a part adds to its side's traits, given what its inputs add to each unit."""
        units += _UNIT_SIGNS
        positive = units & _UNIT_SIGNS
        units &= positive - (positive >> 15)
        amounts = _unpack_units(units.to_bytes(2 * UNITS, "little"))
        return sum(map(mul, compress(self._dense, amounts), filter(None, amounts)))


def scores(traits: Sequence[int]) -> list[float]:
    """Each side's log-odds, given the traits of every side that is racing."""
    rivals = len(traits) - 1
    for_rivals = [each + (1 << _HALF - 1) >> _HALF for each in traits]
    everyone, found = sum(for_rivals) + _GATE_SIGNS, []
    for each, given in zip(traits, for_rivals, strict=True):
        # The side's own traits are multiplied, so that its rivals' need not be divided.
        packed = (each - (given << _HALF)) * rivals + everyone - given
        pairs = _unpack_gates((packed ^ _GATE_SIGNS).to_bytes(_HALF // 8, "little"))
        total = sum([pairs[n] * pairs[n + GATES] for n in range(GATES) if pairs[n] > 0])
        found.append(total / (SCORE_ONE * rivals * rivals))
    return found


def _packed_rows(low: bytes, high: bytes, width: int, bits: int) -> list[int]:
    size = bits // 8
    wide = bytearray(size * len(low))
    wide[0::size], wide[1::size] = low, high
    zeros, row = FILE_ZERO * _lanes(bits, width), size * width
    return [
        int.from_bytes(wide[at : at + row], "little") - zeros for at in range(0, len(wide), row)
    ]


def read_weights(name: str) -> bytes:
    """A network's file. Nothing else reads one, and only when that network is first needed."""
    return (WEIGHTS / f"{name}.bin").read_bytes()


def inflated(name: str) -> bytes:
    try:
        return zlib.decompress(read_weights(name))
    except zlib.error:
        raise InputError(f"the weights of {name} are damaged") from None


@lru_cache(maxsize=4)
def load(name: str) -> Network:
    return Network(inflated(name))

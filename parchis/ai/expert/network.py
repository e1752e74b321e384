"""The value network, in whole numbers.

One layer of rectified units scores a colour: the upper half add to its score and the lower half
take from it. Each input's weights are packed into one long integer, 32 bits a unit, so that a
single addition serves all the units and gives the same result on every machine.
"""

import zlib
from functools import cache
from pathlib import Path

from parchis.engine.errors import InputError

from .features import of_pieces
from .inputs import INPUTS, SCALES, Inputs

FILE_ONE, FILE_ZERO = 1 << 10, 1 << 15
"""A file holds a weight times the first of these, plus the second."""
FULL_GAIN = 1 << 9
GAINS = [max(1, (FULL_GAIN + scale // 2) // scale) for scale in SCALES]
"""What each input is multiplied by, to bring them all to about the same size."""
UNITS_A_POINT = 16
ONE = FILE_ONE * FULL_GAIN * UNITS_A_POINT
"""A score of 1, which is one point of log-odds."""

WEIGHTS = Path(__file__).parent / "weights"

_ZERO = 1 << 31
"""Added to a unit's total, so that it is never negative and its top bit gives its sign."""
_CACHE_SIZE = 1024


class Network:
    def __init__(self, weights: bytes) -> None:
        """`weights` holds a row for each input, of one little-endian 16-bit number a unit."""
        pairs, spare = divmod(len(weights), INPUTS * 4)
        if spare or not pairs:
            raise InputError("the weights do not fit this network: run `parchis train`")
        wide, row_bytes = bytearray(2 * len(weights)), 8 * pairs
        wide[0::4], wide[1::4] = weights[0::2], weights[1::2]
        each_unit = sum(1 << 32 * unit for unit in range(2 * pairs))
        zeros = FILE_ZERO * each_unit
        self.rows = [
            (int.from_bytes(wide[at : at + row_bytes], "little") - zeros) * gain
            for at, gain in zip(range(0, len(wide), row_bytes), GAINS, strict=True)
        ]
        self._zeros = _ZERO * each_unit
        self._half = 32 * pairs
        self._lower_half = (1 << self._half) - 1
        self._placed: list[dict[tuple[int, ...], int]] = [{}, {}, {}, {}]

    def weigh(self, inputs: Inputs) -> int:
        """What some inputs add to each unit."""
        total, rows = 0, self.rows
        for index, amount in inputs:
            total += rows[index] if amount == 1 else rows[index] * amount
        return total

    def weigh_pieces(self, seat: int, steps: tuple[int, ...]) -> int:
        """What one colour's pieces add. It is cached, since most colours stand still."""
        known = self._placed[seat]
        total = known.get(steps)
        if total is None:
            if len(known) == _CACHE_SIZE:
                known.clear()
            total = known[steps] = self.weigh(of_pieces(seat, steps))
        return total

    def score(self, units: int) -> int:
        """The network's output, given what all the inputs add to each unit."""
        units += self._zeros
        positive = units & self._zeros
        units &= positive - (positive >> 31)
        # A number's digits in base 2**32 add up to the number itself, modulo 2**32 - 1.
        return ((units >> self._half) - (units & self._lower_half) + _ZERO) % 0xFFFFFFFF - _ZERO


def read_weights(name: str) -> bytes:
    """A network's file. Nothing else reads one, and only when that network is first needed."""
    return (WEIGHTS / f"{name}.bin").read_bytes()


@cache
def load(name: str) -> Network:
    try:
        return Network(zlib.decompress(read_weights(name)))
    except zlib.error:
        raise InputError(f"the weights of {name} are damaged") from None

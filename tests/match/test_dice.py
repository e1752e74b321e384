from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

from parchis.match.dice import Dice
from tests.support import chi_square


@pytest.mark.parametrize("limit", [2, 3, 4, 6])
def test_every_byte_in_turn_gives_each_value_equally_often(limit):
    stream = cycle(range(256))
    dice = Dice(lambda count: bytes(next(stream) for _ in range(count)))
    each = 256 // limit * 5
    assert Counter(dice.below(limit) for _ in range(each * limit)) == dict.fromkeys(
        range(limit), each
    )


def test_two_dice_are_independent():
    dice = Dice(Random(1).randbytes)
    seen = Counter(dice.roll(2) for _ in range(36_000))
    pairs = list(product(range(1, 7), repeat=2))
    assert chi_square(seen, pairs) < 66.6  # The 99.9th percentile for 35 degrees of freedom.

from random import Random

import pytest

from parchis.engine.errors import InputError
from parchis.net.wire import room_code
from parchis.net.wire.room_code import ALPHABET

CODE = room_code.draw(Random(1).randbytes)
BARE = CODE.replace("-", "")


@pytest.mark.parametrize(
    "typed",
    [
        CODE,
        BARE.lower(),
        f"  {' '.join(BARE)}\n",
        CODE.replace("-", "\u2013"),
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert room_code.parse(typed) == CODE


def test_every_wrong_character_and_every_swap_of_neighbours_is_caught():
    wrong = {BARE[:i] + letter + BARE[i + 1 :] for i in range(12) for letter in ALPHABET + "01ILO"}
    wrong |= {BARE[:i] + BARE[i + 1] + BARE[i] + BARE[i + 2 :] for i in range(11)}
    for typed in wrong - {BARE}:
        with pytest.raises(InputError, match="a character is wrong"):
            room_code.parse(typed)


@pytest.mark.parametrize("typed", [" ", BARE[:-1]])
def test_a_short_code_says_so(typed):
    with pytest.raises(InputError, match="a code has 12 characters"):
        room_code.parse(typed)

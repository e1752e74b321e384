import re
from random import Random

import pytest

from parchis.engine.errors import InputError
from parchis.net.wire import room_code
from parchis.net.wire.room_code import ALPHABET
from parchis.tools.build.node import ROOT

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


def test_every_code_that_a_reader_is_shown_passes_its_check():
    pages = [ROOT / "README.md", *ROOT.glob("web/page/*.html"), *ROOT.glob("docs/*.md")]
    texts = (path.read_text("utf-8") for path in (*pages, *ROOT.glob("parchis/app/text/*.py")))
    codes = re.findall(r"\b[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4}\b", "\n".join(texts))
    assert codes
    assert [room_code.parse(code) for code in codes] == codes

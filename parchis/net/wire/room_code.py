"""Room codes: short enough to read aloud, and long enough not to be found by trying."""

from collections.abc import Callable

from parchis.engine.errors import InputError
from parchis.match.dice import Dice

# No 0, 1, I, L or O. That leaves 31 characters, and a prime lets the check character catch
# every single wrong character and every swap of two.
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 12


def draw(random_bytes: Callable[[int], bytes]) -> str:
    dice = Dice(random_bytes)
    body = "".join(ALPHABET[dice.below(len(ALPHABET))] for _ in range(LENGTH - 1))
    return _grouped(body + _check(body))


def parse(text: str) -> str:
    """A code in any case and spacing, in its usual form."""
    code = "".join(filter(str.isalnum, text)).upper()
    if len(code) != LENGTH:
        raise InputError(f"a code has {LENGTH} characters")
    if not set(code) <= set(ALPHABET) or code[-1] != _check(code[:-1]):
        raise InputError("a character is wrong")
    return _grouped(code)


def _check(body: str) -> str:
    total = sum(weight * ALPHABET.index(letter) for weight, letter in enumerate(body, 1))
    return ALPHABET[total % len(ALPHABET)]


def _grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, LENGTH, 4))

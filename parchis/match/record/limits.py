"""The limits on a file or a link that comes from outside. What a device has saved has none."""

from .encoding import decode, inflate, to_text
from .faults import Fault, RecordError

MAX_ROLLS = 50_000
MAX_BYTES = 64_000_000
"""Room for the longest online game with its proofs, or a backup of thousands of games."""

_MAX_ENTRIES = 5 * MAX_ROLLS
_MAX_LINK_BYTES = 40 * _MAX_ENTRIES
"""A link holds no proofs, so its entries are short."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(Fault.TOO_BIG, str(MAX_BYTES // 1_000_000))


def check_length(text: str) -> None:
    """Counted in the text, because parsing a very long record would take seconds."""
    if text.count('"roll"') > MAX_ROLLS:
        raise _too_long()


def admit(data: bytes) -> object:
    """The JSON in a file, or in what `unpack` gave, if it is within the limits."""
    check_size(len(data))
    text = to_text(data)
    check_length(text)
    document = decode(text)
    lists = document.values() if isinstance(document, dict) else ()
    if any(isinstance(each, list) and len(each) > _MAX_ENTRIES for each in lists):
        raise _too_long()
    return document


def unpack(packed: str) -> bytes:
    """The record in a link."""
    data = inflate(packed, _MAX_LINK_BYTES)
    if data is None:
        raise _too_long()
    return data


def _too_long() -> RecordError:
    return RecordError(Fault.TOO_LONG, str(MAX_ROLLS))

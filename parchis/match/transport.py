"""Getting a record through editors, messengers and links unharmed."""

import binascii
import json
import re
import zlib
from itertools import accumulate

from .faults import Fault, RecordError

MAX_BYTES = 1_000_000

_DEEPEST = 16
_DECODER = json.JSONDecoder(strict=False)

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_NOT_BRACKETS = re.compile(rf'(?:{_STRING}|[^][{{}}"]++)++', re.DOTALL)
# A string is matched first so that it is left alone: only the spacing between values changes.
_SPACING = re.compile(rf"({_STRING})|[\s\x00\x1a\u200b-\u200f\u2060\ufeff]", re.DOTALL)
_UNUSUAL = re.compile(r"[^ -~\n]")

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def decode(source: str | bytes) -> object:
    """The JSON in a file, whatever has become of its encoding, line ends and spacing."""
    if len(source) > MAX_BYTES:
        raise RecordError(Fault.TOO_BIG)
    text = source if isinstance(source, str) else _text(source)
    if _UNUSUAL.search(text):
        text = _SPACING.sub(lambda m: m[1] or ("\n" if m[0] == "\n" else " "), text)
    try:
        return shallow_json(text)
    except json.JSONDecodeError as error:
        if "parchis-game" in text:
            raise RecordError(Fault.CUT_OFF, str(error.lineno)) from None
    except ValueError:
        pass  # A number or a nesting far beyond anything in a game.
    raise RecordError(Fault.NOT_A_GAME)


def shallow_json(text: str) -> object:
    """`json.loads`, refusing deep nesting first: in Pyodide that would kill the interpreter."""
    if text.count("[") + text.count("{") > _DEEPEST:
        steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
        if any(depth > _DEEPEST for depth in accumulate(steps)):
            raise ValueError("it is nested too deeply")
    return _DECODER.decode(text)


def _text(data: bytes) -> str:
    # A UTF-8 mark is dropped later, with the other invisible characters.
    encoding = json.detect_encoding(data).removesuffix("-sig")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("latin-1") if encoding == "utf-8" else data.decode(encoding, "replace")


def pack(record: str) -> str:
    """A record in the characters that a link's fragment carries safely."""
    compact = json.dumps(json.loads(record), separators=(",", ":"))
    return to_base64url(zlib.compress(compact.encode(), 9))


def unpack(packed: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(from_base64url(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RecordError(Fault.BROKEN_LINK) from None
    if len(data) > MAX_BYTES:
        raise RecordError(Fault.TOO_BIG)
    if not inflater.eof:
        raise RecordError(Fault.BROKEN_LINK)
    return data


def to_base64url(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL).rstrip(b"=").decode()


def from_base64url(text: str) -> bytes:
    return binascii.a2b_base64(text.encode().translate(_FROM_URL) + b"==")

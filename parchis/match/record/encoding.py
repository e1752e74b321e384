"""Getting a record through editors, messengers and links unharmed."""

import binascii
import json
import re
import zlib
from itertools import accumulate

from .faults import Fault, RecordError

_DEEPEST = 16
_DECODER = json.JSONDecoder(strict=False)

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_QUOTED = re.compile(rb'"[^"]*+"?')
# A string is matched first so that it is left alone: only the spacing between values changes.
_SPACING = re.compile(rf"({_STRING})|[\s\x00\x1a\u200b-\u200f\u2060\ufeff]", re.DOTALL)
_USUAL = bytes(range(ord(" "), ord("~") + 1)) + b"\n\r\t"

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def to_text(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise RecordError(Fault.NOT_TEXT, str(error.start + 1)) from None


def decode(text: str) -> object:
    """The JSON in one of the game's files, whatever has become of its line ends and spacing."""
    if "parchis-" not in text:
        raise RecordError(Fault.NOT_A_GAME)
    if not text.isascii() or text.encode().translate(None, _USUAL):
        text = _SPACING.sub(lambda m: m[1] or ("\n" if m[0] == "\n" else " "), text)
    try:
        return shallow_json(text)
    except json.JSONDecodeError as error:
        raise RecordError(Fault.CUT_OFF, str(error.lineno)) from None
    except ValueError:  # A number or a nesting far beyond anything in a game.
        raise RecordError(Fault.NOT_A_GAME) from None


def shallow_json(text: str) -> object:
    """`json.loads`, refusing deep nesting first: in Pyodide that would kill the interpreter."""
    if text.count("[") + text.count("{") > _DEEPEST and _depth(text) > _DEEPEST:
        raise ValueError("it is nested too deeply")
    return _DECODER.decode(text)


def _depth(text: str) -> int:
    """Of the brackets outside strings. A pattern alone would take longer than all the parsing."""
    unescaped = text.replace("\\\\", "").replace('\\"', "").encode("ascii", "ignore")
    brackets = _QUOTED.sub(b"", unescaped.translate(None, _NOT_STRUCTURE).replace(b'""', b""))
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def pack(record: str) -> str:
    """A record in the characters that a link's fragment carries safely."""
    return deflate(json.dumps(json.loads(record), separators=(",", ":")).encode())


def deflate(data: bytes) -> str:
    return to_base64url(zlib.compress(data, 9))


def inflate(packed: str, most: int) -> bytes | None:
    """Undo `deflate`, or give None as soon as that makes more than `most` bytes. The stream marks
    its own end, so whatever follows it is ignored."""
    inflater = zlib.decompressobj()
    # No base64 has a single character left over: that one has to be from what follows.
    whole = packed[:-1] if len(packed) % 4 == 1 else packed
    try:
        data = inflater.decompress(from_base64url(whole), most + 1)
    except (ValueError, zlib.error):
        raise RecordError(Fault.BROKEN_LINK) from None
    if len(data) > most:
        return None
    if not inflater.eof:
        raise RecordError(Fault.BROKEN_LINK)
    return data


def to_base64url(data: bytes) -> str:
    return binascii.b2a_base64(data).translate(_TO_URL, b"=\n").decode()


def from_base64url(text: str) -> bytes:
    return binascii.a2b_base64(text.encode().translate(_FROM_URL) + b"==")

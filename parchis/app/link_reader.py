"""The one reader of links and room codes, as messengers and people hand them over."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

from parchis.engine.errors import InputError
from parchis.net.wire import room_code

from .errors import RefusalError
from .links import KINDS, ROOM, RULES

_ENCODINGS = 3
"""A link that was redirected twice has been percent-encoded three times."""

# Smart punctuation makes a long dash of two hyphens, and Markdown puts a backslash before "_".
_PUNCTUATION = str.maketrans(
    {"\u2014": "--", "\\": None, **dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")}
)
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_KIND = re.compile(rf"(?:^|#)[\s/]*({'|'.join(kind[:-1] for kind in KINDS)})\s?=", re.I)
_WRAPPING = re.compile(r"[\s>]+")
"""What mail puts into a long link: line breaks, and the marks of a quotation."""
_PACKED = re.compile(r"[\w-]*", re.A)
_SPELLED = re.compile(r"[\w,=~-]*", re.A)

_DASH = re.compile(r"[\s>]?-[\s>-]*")
_FOUR = "[0-9A-Za-z]{4}"
_CODE = re.compile(rf"(?<![^\W_])(?=({_FOUR}([\s._-]*){_FOUR}\2{_FOUR})(?![^\W_]))")
"""Three groups, joined alike. It looks ahead, so a word of four letters cannot hide a code."""
_LOOSE_CODE = re.compile(r"(?<![^\W_])(?=((?:[0-9A-Za-z][\s>._-]*){11}[0-9A-Za-z])(?![^\W_]))")
"""Twelve characters broken anywhere, as a wrapped line leaves them. Plain words can be that too."""
_LINKED_CODE = re.compile(rf"{_FOUR}(-?){_FOUR}\1{_FOUR}")


class Link(NamedTuple):
    kind: str
    body: str
    """A room's code. For other kinds, which mark their own ends, more may follow."""


def read(text: str, kinds: tuple[str, ...] = KINDS) -> Link | None:
    """The link of one of these kinds in a text. A room's code alone counts as its link."""
    text = _clean(text)
    _, *parts = _KIND.split(text)
    found = [Link(f"{k.lower()}=", rest) for k, rest in zip(parts[::2], parts[1::2], strict=True)]
    for kind in kinds:
        bodies = [link.body for link in found if link.kind == kind]
        if bodies and kind == ROOM:
            return Link(ROOM, _only({_linked_code(body) for body in bodies}))
        if bodies:
            body = (_SPELLED if kind == RULES else _PACKED).match(_WRAPPING.sub("", bodies[0]))
            return Link(kind, body[0] if body else "")
    code = _code_in(text) if ROOM in kinds else None
    return Link(ROOM, code) if code else None


def why_not(text: str) -> str:
    """The key of the phrase for a text in which `read` found nothing."""
    text = _clean(text).strip()
    has_groups = any(joint == "-" or code.isupper() for code, joint in _CODE.findall(text))
    if has_groups or sum(map(str.isalnum, text)) == room_code.LENGTH:
        return "code-typo"
    if "://" in text or text.startswith("#"):
        return "link-unknown"
    return "code-length" if text else "code-empty"


def _clean(text: str) -> str:
    for _ in range(_ENCODINGS):
        text = unquote(text)
    text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return _NOT_ASCII.sub(lambda m: "" if unicodedata.category(m[0]) == "Cf" else m[0], text)


def _linked_code(body: str) -> str:
    """A link's code ends after its last character, whatever is written against it."""
    body = body.lstrip("\r\n> ")
    found = _LINKED_CODE.match(body) or _LOOSE_CODE.match(body)
    if not found:
        raise RefusalError("fault-broken-link")
    if code := _checked(found[0] or found[1]):
        return code
    raise RefusalError("code-typo")


def _code_in(text: str) -> str | None:
    candidates = [text, *(code for code, _ in _CODE.findall(_DASH.sub("-", text)))]
    found = {code for code in map(_checked, candidates) if code}
    if not found:
        loose = (_checked(code) for code in _LOOSE_CODE.findall(text) if code.isupper())
        found = {code for code in loose if code}
    return _only(found) if found else None


def _checked(candidate: str) -> str | None:
    try:
        return room_code.parse(candidate)
    except InputError:
        return None


def _only(found: set[str]) -> str:
    if len(found) > 1:
        raise RefusalError("code-several")
    return found.pop()

"""Strict readers for JSON from strangers. Each takes a value, and returns it checked or raises."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from parchis.engine.errors import InputError, shown

T = TypeVar("T")
Shape = Callable[[object], T]


def _refuse(expected: str, value: object) -> InputError:
    return InputError(f"expected {expected}, not {shown(value)}")


def flag(value: object) -> bool:
    if type(value) is not bool:
        raise _refuse("true or false", value)
    return value


def whole(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**53:
        raise _refuse("a whole number", value)
    return value


def mapping(value: object) -> dict[str, Any]:
    if type(value) is not dict:
        raise _refuse("an object", value)
    return value


def text(longest: int, tidy: Callable[[str], str] = str) -> Shape[str]:
    def read(value: object) -> str:
        if type(value) is not str or len(value) > longest:
            raise _refuse(f"at most {longest} characters", value)
        return tidy(value)

    return read


def matching(pattern: str) -> Shape[str]:
    matches = re.compile(pattern, re.ASCII).fullmatch

    def read(value: object) -> str:
        if type(value) is not str or not matches(value):
            raise _refuse(pattern, value)
        return value

    return read


def optional(shape: Shape[T]) -> Shape[T | None]:
    return lambda value: None if value is None else shape(value)


def several(shape: Shape[T], most: int) -> Shape[tuple[T, ...]]:
    def read(value: object) -> tuple[T, ...]:
        if type(value) is not list or len(value) > most:
            raise _refuse(f"a list of at most {most}", value)
        return tuple(map(shape, value))

    return read


def row(kind: Callable[..., T], *shapes: Shape[Any]) -> Shape[T]:
    """A named tuple, which JSON writes as a list."""

    def read(value: object) -> T:
        if type(value) is not list or len(value) != len(shapes):
            raise _refuse(f"a list of {len(shapes)}", value)
        return kind(*[shape(item) for shape, item in zip(shapes, value, strict=True)])

    return read

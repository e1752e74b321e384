"""Strict readers for JSON from outside. Each takes a value, and returns it checked or raises."""

import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from parchis.engine.errors import InputError, shown

T = TypeVar("T")
Shape = Callable[[object], T]


def _refuse(expected: str, value: object) -> InputError:
    return InputError(f"expected {expected}, not {shown(value)}")


def _exactly(kind: type[T], expected: str) -> Shape[T]:
    def read(value: object) -> T:
        if type(value) is not kind:
            raise _refuse(expected, value)
        return value

    return read


flag = _exactly(bool, "true or false")
string = _exactly(str, "a string")
array: Shape[list[Any]] = _exactly(list, "a list")
mapping: Shape[dict[str, Any]] = _exactly(dict, "an object")


def whole(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**53:
        raise _refuse("a whole number", value)
    return value


def positive(value: object) -> int:
    if type(value) is not int or value < 1:
        raise _refuse("a whole number from 1 up", value)
    return value


def text(longest: int, tidy: Callable[[str], str] = str) -> Shape[str]:
    def read(value: object) -> str:
        if type(value) is not str or len(value) > longest:
            raise _refuse(f"at most {longest} characters", value)
        return tidy(value)

    return read


def matching(pattern: str, expected: str = "") -> Shape[str]:
    matches = re.compile(pattern, re.ASCII).fullmatch

    def read(value: object) -> str:
        if type(value) is not str or not matches(value):
            raise _refuse(expected or pattern, value)
        return value

    return read


def optional(shape: Shape[T]) -> Shape[T | None]:
    return lambda value: None if value is None else shape(value)


def several(shape: Shape[T], most: int | None = None) -> Shape[tuple[T, ...]]:
    def read(value: object) -> tuple[T, ...]:
        items = array(value)
        if most is not None and len(items) > most:
            raise _refuse(f"a list of at most {most}", value)
        return tuple(map(shape, items))

    return read


def row(kind: Callable[..., T], *shapes: Shape[Any]) -> Shape[T]:
    """A named tuple, which JSON writes as a list."""

    def read(value: object) -> T:
        if type(value) is not list or len(value) != len(shapes):
            raise _refuse(f"a list of {len(shapes)}", value)
        return kind(*[shape(item) for shape, item in zip(shapes, value, strict=True)])

    return read


def keys(required: Collection[str], allowed: Collection[str] = ()) -> Shape[dict[str, Any]]:
    """An object with all the required keys, and no others but those allowed."""

    def read(value: object) -> dict[str, Any]:
        fields = _with_keys(value, required)
        for key in fields:
            if key not in required and key not in allowed:
                known = ", ".join([*required, *allowed])
                raise InputError(f"unknown key {shown(key)}: use {known}")
        return fields

    return read


def having(**shapes: Shape[Any]) -> Shape[dict[str, Any]]:
    """An object with at least these fields. Any others pass as they are."""

    def read(value: object) -> dict[str, Any]:
        fields = _with_keys(value, shapes)
        return fields | {key: named(repr(key), shape)(fields[key]) for key, shape in shapes.items()}

    return read


def named(place: str, shape: Shape[T]) -> Shape[T]:
    """The same shape, whose errors say where they are."""

    def read(value: object) -> T:
        try:
            return shape(value)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None

    return read


def _with_keys(value: object, required: Collection[str]) -> dict[str, Any]:
    fields = mapping(value)
    for key in required:
        if key not in fields:
            raise InputError(f"{key!r} is missing")
    return fields

"""The boards' shapes and opening positions, which the build writes into the page."""

from collections.abc import Sequence
from typing import TypedDict

from .frame import Point
from .storage import SettingValues


class SquareShape(TypedDict):
    outline: Sequence[Point]
    coloured: bool
    numbers: list[int] | None
    """Its number on each arm."""
    rung: int | None
    """How far up a home column the square is."""
    label: Point
    star: Point | None


class BoardShape(TypedDict):
    """The first colour's part of a board. The others are the same, turned about the centre."""

    size: float
    colours: list[str]
    squareWidth: float
    corner: Point
    squares: list[SquareShape]
    yard: list[Point]
    nest: Point
    nestRadius: float
    slots: list[Point]
    slotRadius: float
    goal: list[Point]


BoardShapes = dict[str, BoardShape]
"""By the number of arms."""


class PiecesPreview(TypedDict):
    """The first colour's pieces, which stand for every colour's."""

    when: SettingValues
    spots: Sequence[tuple[Point, float]]
    barriers: list[list[int]]


class SquaresPreview(TypedDict):
    when: SettingValues
    unsafe: list[int]


class Previews(TypedDict):
    pieces: list[PiecesPreview]
    squares: list[SquaresPreview]

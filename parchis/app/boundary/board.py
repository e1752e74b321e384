"""The boards' shapes and opening positions, which the build writes into the page."""

from collections.abc import Sequence
from typing import TypedDict

from .frame import Point, Scene
from .storage import SettingValues


class SquareShape(TypedDict):
    outline: Sequence[Point]
    colour: str | None
    number: int | None
    rung: int | None
    """How far up a home column the square is."""
    label: Point
    star: Point | None


class HomeShape(TypedDict):
    colour: str
    yard: list[Point]
    centre: Point
    slots: list[Point]
    radius: float
    goal: list[Point]


class BoardShapes(TypedDict):
    size: int
    squares: list[SquareShape]
    homes: list[HomeShape]


class ScenePreview(Scene):
    when: SettingValues


class SquaresPreview(TypedDict):
    when: SettingValues
    unsafe: list[int]


class Previews(TypedDict):
    scenes: list[ScenePreview]
    squares: list[SquaresPreview]

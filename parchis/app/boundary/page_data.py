"""What the build writes into the page, so that the first screen works before Python does."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from parchis.engine.rules import Value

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


class FormField(TypedDict):
    default: Value
    options: Sequence[Value]
    needs: Sequence[Mapping[str, Value]]


class Form(TypedDict):
    fields: dict[str, FormField]
    nameLength: int
    presets: dict[str, SettingValues]
    houseRules: Mapping[str, Sequence[str]]
    standard: SettingValues
    person: str
    otherSeats: Sequence[int]
    saved: Sequence[str]
    preferences: Sequence[str]
    lobbysOwn: Sequence[str]
    seatings: dict[str, list[str]]


class ScenePreview(Scene):
    when: SettingValues


class SquaresPreview(TypedDict):
    when: SettingValues
    unsafe: list[int]


class Previews(TypedDict):
    scenes: list[ScenePreview]
    squares: list[SquaresPreview]


class PageData(TypedDict):
    board: BoardShapes
    form: Form
    words: dict[str, dict[str, str]]
    preview: Previews
    links: dict[str, bool]
    """Whether each kind of link leads online."""
    maxFileBytes: int

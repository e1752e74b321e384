"""What the build writes into the page, so that the first screen works before Python does."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from parchis.engine.rules import Value

from .board import BoardShapes, Previews
from .storage import SettingValues


class FormField(TypedDict):
    default: Value
    options: Sequence[Value]
    needs: Sequence[Mapping[str, Value]]
    unit: str
    """The message that words an option, if it is a number."""


class Seating(TypedDict):
    board: int
    gaps: Sequence[int]
    """How many seats on from your own each player sits."""


class Duration(TypedDict):
    alone: str
    """For one person against the computer."""
    people: str


class Lengths(TypedDict):
    durations: dict[str, Duration]
    """By preset, board and players."""
    endless: Sequence[Mapping[str, Sequence[Value]]]
    """The cases in which a game would hardly end."""
    long: Sequence[Mapping[str, Sequence[Value]]]
    """The cases in which to suggest the shortest preset."""
    shortest: str


class Form(TypedDict):
    fields: dict[str, FormField]
    nameLength: int
    presets: dict[str, SettingValues]
    houseRules: Mapping[str, Sequence[str]]
    standard: SettingValues
    person: str
    fewestPeople: int
    """In a game of Pass and play."""
    computerFaces: dict[str, str]
    otherSeats: Sequence[int]
    saved: Sequence[str]
    preferences: Sequence[str]
    lobbysOwn: Sequence[str]
    seatings: dict[str, Seating]
    """By the number of players, the smallest board wanted, and how two sit."""


class Language(TypedDict):
    name: str
    isDraft: bool
    """A translation that no native speaker has checked."""
    page: str
    """The file of the messages that the page shows by itself."""
    whole: str


class PageData(TypedDict):
    board: BoardShapes
    form: Form
    languages: dict[str, Language]
    lengths: Lengths
    preview: Previews
    links: dict[str, bool]
    """Whether each kind of link leads online."""
    maxFileBytes: int

"""What the page saves for Python, and hands back."""

from typing import Literal, NotRequired, TypedDict, final

from parchis.engine.rules import Value

SettingValues = dict[str, Value]


class Kept(TypedDict):
    """All of a record before its end, told without repeating its log. See `record.Edit`."""

    head: str
    keep: int
    first: bool
    """Whether the body is that of the record that was opened, or else that of the last save."""


class SavedGame(TypedDict):
    key: str
    text: str
    after: NotRequired[Kept]
    """Given when an action is saved. `text` is then only the record's end."""
    summary: object
    """A `summary.Summary`, unless it is from an earlier release or damaged."""
    finished: bool
    updated: NotRequired[int]


class ListedGame(TypedDict):
    key: str
    summary: object
    updated: NotRequired[int]
    text: NotRequired[str]
    """The record comes too if the summary is from an earlier release."""


class Rating(TypedDict):
    choices: int
    accuracy: float
    puzzles: list[str]
    """The costliest mistakes."""


class Addition(TypedDict):
    game: SavedGame
    replaces: str | None
    """The record that has to be under its key, or else nothing is written."""


class RuleSet(TypedDict):
    name: str
    values: SettingValues


class Preferences(TypedDict):
    settings: SettingValues
    house: dict[str, SettingValues]
    """The house rules made under each preset."""
    rules: list[RuleSet]


@final
class ReplayBookmark(TypedDict):
    key: str
    step: int


@final
class QueueBookmark(TypedDict):
    queue: bool


class Exercise(TypedDict):
    id: str
    puzzle: str
    seats: list[tuple[str, str, str | None]]
    """Each one's colour, name and level, if it is from a game on this device."""
    yours: bool
    """Whether the mistake was made by this device's one player."""


@final
class PuzzleBookmark(TypedDict):
    kind: Literal["review", "daily", "own", "link"]
    key: str
    """Of the game that was reviewed."""
    direction: str
    exercises: list[Exercise]
    found: list[str]
    """The ids of those that were solved before the answer was seen."""
    number: int
    stage: Literal["trying", "answered", "ended"]
    moves: list[list[int]]
    """Each as its step and count."""
    tried: list[list[int]]
    """The last way that was wrong."""
    peeked: bool


@final
class LessonBookmark(TypedDict):
    lesson: int
    actions: list[list[int]]
    """Each move as its step and count. A roll is empty, as the lesson sets it."""

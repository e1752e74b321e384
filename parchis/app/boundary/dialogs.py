"""The rows and sections of the page's dialogs."""

from typing import NotRequired, TypedDict

from . import Message
from .frame import Button


class Player(TypedDict):
    colour: str
    name: str


class SeatChoice(Player):
    player: str


class Portrait(Player):
    face: str
    mood: str
    level: str


class Placing(Portrait):
    place: int
    ordinal: str
    home: str


class Verdict(TypedDict):
    headline: str
    title: str
    sentence: str
    """What was most remarkable in the game, under its `title`."""


class ScoreRow(TypedDict):
    label: str
    wins: list[int]


class Winner(Portrait):
    wins: int


class GroupWins(TypedDict):
    games: str
    players: list[Winner]


class Whereabouts(Player):
    places: str
    way: str


class GuideSection(TypedDict):
    title: str
    lines: list[str]


class GameRow(TypedDict):
    key: str
    title: str
    rules: str
    started: NotRequired[str]
    seats: list[Player]
    finished: bool


class RenewedSummary(TypedDict):
    key: str
    summary: object


class ChanceLine(TypedDict):
    colour: str
    chances: list[float]


class PlayerReview(Player):
    skill: str
    luck: str


class MistakeRow(TypedDict):
    text: str
    cost: str
    message: Message


class Learner(TypedDict):
    colour: str
    verdict: str
    remarks: str
    practise: Button | None
    mistakes: list[MistakeRow]


class Trend(TypedDict):
    name: str
    verdict: str
    heights: list[float]
    """Of each game, from 0 at the lowest grade to 1 at the highest."""
    label: str


class PlayerStatistics(TypedDict):
    name: str
    captures: str
    faces: list[int]
    expected: float
    caption: str
    verdict: str

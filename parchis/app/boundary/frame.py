"""A game as the page draws it: the board, the tray, the seats and the log."""

from typing import Literal, NotRequired, TypedDict

from . import Message

Point = tuple[float, float]
Mood = Literal["calm", "cheer", "gloat", "wince", "sulk", "asleep"]


class Question(TypedDict):
    title: str
    about: str
    yes: str
    no: str


class Button(TypedDict):
    label: str
    message: Message
    question: NotRequired[Question]
    """To be asked before the message is sent."""


class Piece(TypedDict):
    id: int
    colour: str
    at: Point
    radius: float


class SquareNumber(TypedDict):
    text: str
    at: Point


class Choice(TypedDict):
    """A move, as the board and its button show it."""

    step: int
    count: int
    piece: int
    action: str
    """What it does, such as "Capture Ana"."""
    route: str
    caption: str
    """The route, and any bonus that follows."""
    via: list[Point]
    landing: Point
    number: SquareNumber | None
    """Of the square where it lands, if that is on the circuit."""
    captures: bool
    badge: str
    lit: NotRequired[bool]
    """Whether its path is shown unasked."""
    chance: NotRequired[str | None]
    best: NotRequired[bool]


class PieceLabel(TypedDict):
    piece: int
    text: str


class Scene(TypedDict):
    pieces: list[Piece]
    barriers: list[list[int]]
    choices: NotRequired[list[Choice]]
    shown: NotRequired[int | None]
    tappable: NotRequired[list[int]]
    marks: NotRequired[list[PieceLabel]]
    mistake: NotRequired[list[list[Point]]]
    """The course of each move that was played here, and is to be bettered."""


class TrayToken(TypedDict):
    colour: str
    face: int
    value: int
    spent: bool
    label: str


class PiecesHome(TypedDict):
    home: int
    needed: int
    label: str


class SeatPlate(TypedDict):
    colour: str
    name: str
    face: str
    mood: Mood
    dice: list[int]
    """Those that it last rolled."""
    progress: PiecesHome
    place: str
    level: str
    partner: str | None
    isHere: bool
    """Whether a person plays it on this device."""


class ReplayControls(TypedDict):
    step: int
    total: int
    running: bool
    playable: bool
    """Whether a game can go on from this step."""
    reviewable: bool
    label: str


class Frame(Scene):
    seats: list[SeatPlate]
    player: str | None
    headline: str
    detail: str
    explains: NotRequired[bool]
    """Whether the detail adds to the headline and the log, so that even a phone has to show it."""
    tray: list[TrayToken]
    dice: int
    """How many blank ones the player holds until the turn's first roll."""
    at: NotRequired[str]
    """The point in the game that taps on this frame belong to."""
    toRoll: NotRequired[int]
    """How many dice wait to be rolled, when that is the player's to do."""
    picked: NotRequired[int | None]
    playable: NotRequired[list[int]]
    replay: NotRequired[ReplayControls]
    hint: NotRequired[bool]
    """Whether it can be asked for now. Left out where it never can, as are the next two."""
    undo: NotRequired[bool]
    redo: NotRequired[bool]
    verdict: NotRequired[Literal["right", "wrong"]]
    """On a try at a puzzle."""
    answer: NotRequired[Message]
    """What asks for the answer to a puzzle, while it is being tried."""
    buttons: NotRequired[list[Button]]


class Travel(TypedDict):
    piece: int
    via: list[Point]
    time: float
    struck: bool
    counted: bool
    """Whether its squares are counted out, as those of a bonus are."""
    scores: bool
    """Whether it reaches the goal."""


class LogLine(TypedDict):
    colour: str | None
    text: str
    notable: bool

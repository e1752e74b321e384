"""What the page may say, apart from what belongs to an online room."""

from collections.abc import Sequence
from typing import Literal

from . import Message
from .storage import (
    LessonBookmark,
    ListedGame,
    Preferences,
    PuzzleBookmark,
    QueueBookmark,
    ReplayBookmark,
    SavedGame,
    SettingValues,
)


class Hello(Message):
    """An answer to it proves that Python has started."""


class ApplySettings(Message):
    """The settings have changed. Any message may bring them, in a `settings` field."""


class Unavailable(Message):
    """A download has failed."""

    phrase: str = "offline-other"
    link: str = ""
    """The text of the link that needed it, if one did."""


# Going from one activity to another.


class Start(Message):
    pass_and_play: bool


class Rematch(Message): ...


class Invite(Message): ...


class QuickMatch(Message): ...


class Tutorial(Message): ...


class WatchAgain(Message):
    """Replay the game on screen."""


class Review(Message): ...


class Practise(Message):
    """Try a player's mistakes from the review again."""

    colour: str
    number: int | None = None
    """Only this one of them."""


class DailyPuzzle(Message):
    day: str
    """The device's own date, such as 2027-01-06."""


class OwnPuzzles(Message):
    games: list[ListedGame]
    solved: list[str]


class Back(Message): ...


class Leave(Message):
    """Go to the first screen, and give up any seat online."""


class StepOut(Message):
    """Go to the first screen, and keep any seat online."""


# Opening saved games, files and links.


class Resume(Message):
    game: SavedGame
    room: str | None = None
    """The code of the room in which this device has a seat in it."""


class Replay(Message):
    game: SavedGame


class Import(Message):
    file: str
    """In base64. Of a huge file, the page sends only the size."""
    size: int


class Link(Message):
    text: str
    as_reply: bool = False
    """Whether it is from the box that takes the reply to a direct invitation."""


class Return(Message):
    """Go back to the bookmark after a reload."""

    place: ReplayBookmark | LessonBookmark | QueueBookmark | PuzzleBookmark
    game: SavedGame | None = None


class Load(Message):
    """Go on opening a long game."""


class Cancel(Message):
    """Stop opening a long game."""


class Merge(Message):
    """Add games from elsewhere to the `saved` ones that have the same ids."""

    games: list[SavedGame]
    source: Literal["backup", "import", "replay"]
    preferences: Preferences | None = None
    saved: Sequence[SavedGame] = ()


# Requests that leave the activity as it is.


class Export(Message):
    game: SavedGame | None = None
    """None for the game on screen."""


class Share(Message):
    game: SavedGame | None = None
    """None for the game on screen."""


class SaveShown(Message):
    """Add the game on screen to My games."""


class ListGames(Message):
    games: list[ListedGame]


class Statistics(Message):
    games: list[ListedGame]


class ListPuzzles(Message):
    day: str
    games: list[ListedGame]
    solved: list[str]


class AskTrends(Message):
    games: list[ListedGame]
    key: str = ""
    """Only for the people who played this game."""


class Rate(Message):
    game: SavedGame | None = None
    """None to go on with the last."""


class LeaveUnrated(Message):
    """Expert could not be downloaded for the game being rated."""


class AskScore(Message):
    """For the game on screen, which is over."""

    games: list[ListedGame]


class NameDownloads(Message):
    """Ask what the game on screen needs to be played offline, or else the next game."""


class Guide(Message): ...


class DescribeBoard(Message): ...


class ShareRules(Message):
    name: str
    values: SettingValues


class BackUp(Message):
    preferences: Preferences
    games: list[SavedGame]


# Playing.


class InTurn(Message):
    at: str
    """The point in the game that it belongs to. It is ignored once the game has moved on."""


class Roll(InTurn): ...


class Move(InTurn):
    step: int
    count: int


class Pick(InTurn):
    token: int


class Tap(InTurn):
    piece: int
    previewed: bool
    count: int | None = None
    """That of the move whose destination was tapped, if one was."""


class Hint(InTurn): ...


class Wake(InTurn):
    """The wait before an action that makes itself is over."""


class Timeout(InTurn): ...


class StandIn(InTurn):
    """Expert could not be downloaded, so another level has to make its move."""


class NextLesson(InTurn): ...


class Undo(Message): ...


class Redo(Message): ...


# Solving puzzles.


class Retry(InTurn): ...


class ShowAnswer(InTurn): ...


class NextPuzzle(InTurn): ...


class SharePuzzle(Message): ...


# Watching a replay.


class Seek(Message):
    to: int


class Skip(Message):
    by: int


class Run(Message):
    """Start or stop."""


class OfferPlayOn(Message): ...


class PlayOn(Message):
    """Start a new game from a step."""

    step: int
    players: dict[str, str]
    """By colour: `person`, or a level."""


class Advance(Message):
    """The wait after a step of a running replay is over."""

    step: int

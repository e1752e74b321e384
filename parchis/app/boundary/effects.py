"""What the page may be told, apart from what only the online bridge carries out."""

from typing import Literal

from . import Effect, Message, dialogs, messages
from .frame import Frame, LogLine, PieceLabel, Travel
from .storage import (
    Addition,
    LessonBookmark,
    Preferences,
    PuzzleBookmark,
    QueueBookmark,
    Rating,
    ReplayBookmark,
    SavedGame,
    SettingValues,
)

# Screens, and what a reload opens.


class Home(Effect): ...


class Table(Effect):
    """Turn the board, and open the screen of a game or a replay."""

    screen: Literal["game", "replay"]
    board: int
    """How many arms."""
    facing: str
    direction: str
    unsafe: list[int]
    """The stars and starts that the rules make ordinary squares of."""


class Lesson(Effect):
    """The game on screen is the tutorial's."""


class Puzzle(Effect):
    """The game on screen is a puzzle."""


class Lobby(Effect): ...


class Online(Effect):
    """Keep the bridge running, and the room's link in the address."""

    fragment: str


class StartBridge(Effect):
    """Run the bridge, with nothing on screen for it."""


class Address(Effect):
    fragment: str | None
    """None takes out a link that has opened nothing."""


class Bookmark(Effect):
    """Send the place back in a `return` message, if the page is reloaded."""

    place: ReplayBookmark | LessonBookmark | QueueBookmark | PuzzleBookmark


class MarkPlaying(Effect):
    """Resume this saved game, if the page is reloaded."""

    key: str


# The game.


class View(Effect):
    frame: Frame


class Animate(Effect):
    """Show a frame for a while. Times are in milliseconds."""

    frame: Frame
    sound: str | None
    pause: float = 0
    tumble: float = 0
    travel: Travel | None = None
    cheer: PieceLabel | None = None
    banner: str = ""
    """Shown across the board during the pause, which then comes before the travel."""


class Log(Effect):
    lines: list[LogLine]
    keep: int | None
    """How many lines to cut the log back to first."""


# Sending messages back.


class SetTimer(Effect):
    """Send a message after some milliseconds, in place of any that is waiting."""

    after: int
    message: Message
    steady: bool = False
    """Otherwise it stands still behind a dialog and in a hidden tab."""
    countdown: int = 0
    """How many of its last seconds to show."""
    turn: str = ""
    """The name under which the time left is saved, so that a reload gives no more."""


class CancelTimer(Effect): ...


class Again(Effect):
    """Send a message as soon as any others have had their turn."""

    message: Message


class RateOn(Effect):
    """Send `rate`, unless the dialog that wanted it has closed."""


class Fetch(Effect):
    """Download and install a file, and then send the message that needs it."""

    file: str
    message: Message
    otherwise: Message


class KeepOffline(Effect):
    """Have these networks at hand without a connection, from now on."""

    files: list[str]


class Progress(Effect):
    """A long game is being opened: send `load` to go on, or `cancel`."""

    share: float


class StopWaiting(Effect):
    """Close whatever was opened for an answer that will not come."""


class RequestReport(Effect):
    """Report at once, so that what the player did goes out without waiting."""


class HangUp(Effect): ...


# Saving.


class SaveGame(Effect):
    game: SavedGame


class LookUpGames(Effect):
    """Send the message, with the saved games that have these ids."""

    ids: list[str]
    message: messages.Merge


class SaveGames(Effect):
    games: list[Addition]
    done: str
    failed: str


class SaveSummaries(Effect):
    games: list[dialogs.RenewedSummary]


class SaveRatings(Effect):
    """Add them to a saved game's summary."""

    key: str
    ratings: dict[str, Rating]


class Solved(Effect):
    """Cheer, and remember it."""

    id: str


class Restore(Effect):
    preferences: Preferences
    done: str


# Handing things over.


class Download(Effect):
    name: str
    text: str


class Share(Effect):
    fragment: str
    about: Literal["game", "room", "rules", "puzzle"]


class PassOn(Effect):
    """Take the reply to a direct invitation to the tab that made it."""

    code: str
    link: str


# Dialogs.


class Notice(Effect):
    text: str
    brief: bool = False


class Results(Effect):
    """The page answers with `ask_score`, so that the podium never waits for storage."""

    game: str
    verdict: dialogs.Verdict
    caption: dialogs.Verdict
    """For the picture to share."""
    file: str
    """The picture's name."""
    places: list[dialogs.Placing]
    rematch: bool
    note: str
    cheered: bool


class Score(Effect):
    """The wins of a game's players. Each row has a number for each of the colours."""

    game: str
    colours: list[str]
    rows: list[dialogs.ScoreRow]


class Guide(Effect):
    sections: list[dialogs.GuideSection]


class Games(Effect):
    rows: list[dialogs.GameRow]


class ChooseSeats(Effect):
    """Ask who is to play each seat, for a `play_on` message."""

    step: int
    about: str
    seats: list[dialogs.SeatChoice]
    players: dict[str, str]
    """What each seat can be given to, in words."""


class BoardDescription(Effect):
    players: list[dialogs.Whereabouts]


class Rules(Effect):
    """Offer the house rules from a link."""

    name: str
    values: SettingValues
    lines: list[str]


class Reviewing(Effect):
    share: float


class Review(Effect):
    key: str
    """Of the saved game, if it counts towards its players' trends."""
    learners: list[dialogs.Learner]
    players: list[dialogs.PlayerReview]
    chart: str
    lines: list[dialogs.ChanceLine]
    summary: str
    about: str


class Trends(Effect):
    grades: list[str]
    """The lowest first."""
    people: list[dialogs.Trend]
    note: str
    unrated: str | None
    """The key of a game to `rate`, before asking again."""


class Puzzles(Effect):
    """A few words on each kind."""

    daily: str
    own: str
    unrated: str | None


class OpenReview(Effect): ...


class Statistics(Effect):
    groups: list[dialogs.GroupWins]
    results: list[list[str]]
    players: list[dialogs.PlayerStatistics]

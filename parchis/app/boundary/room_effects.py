"""What the online bridge may be told. The page downloads it when it first goes online."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from . import Effect, room_messages
from .dialogs import Player
from .frame import Button, Question
from .storage import SavedGame, SettingValues

# The network.


class Limits(TypedDict):
    bytes: int
    notes: int
    links: int


class Connect(Effect):
    """Be in this room, and on this quick match board. Either may be empty."""

    code: str
    topic: str
    limits: Limits


class SaveRoom(Effect):
    game: SavedGame | None
    key: str | None
    memory: str
    hosts: bool
    """Whether the device has a lobby there, for the first screen to lead back to."""
    farewell: bool
    """Whether the others have yet to hear that the player has left their game."""


class Recall(Effect):
    """Put the record of a saved game in a report."""

    id: str


class Announce(Effect):
    briskly: bool


class Post(Effect):
    unsigned: list[str]
    signed: list[str]
    sealed: Sequence[tuple[str, str]]
    """Each reader's key, and the text that only it may read."""
    route: Literal["links", "relays", "stored"]


class Forward(Effect):
    links: Sequence[str]
    packet: str


class PostNotice(Effect):
    body: str
    secret: str
    readers: Sequence[str]


class Offer(Effect):
    """Open a direct connection, and describe it."""

    id: str


class RemoteEnd(TypedDict):
    id: str
    sdp: str
    candidates: Sequence[tuple[str, int]]
    life: float


class Answer(Effect):
    invitation: RemoteEnd


class Accept(Effect):
    reply: RemoteEnd


# The screen.


class ShowPending(Effect):
    """There is something new to ask for with `show`."""


class StatusBanner(TypedDict):
    text: str
    brief: str
    """In a game, a few words to show where the text has no room."""
    buttons: list[Button]
    grave: bool


class RoomLink(TypedDict):
    code: str
    fragment: str
    text: str


class SeatMenu(TypedDict):
    label: str
    options: dict[str, str]
    message: room_messages.SetColour | room_messages.SetLevel
    """Its value is the option in force."""


class LobbyPlace(TypedDict):
    colour: str
    side: Literal["left", "right"]
    row: int
    """From the top, which is 1."""


class LobbySeat(LobbyPlace):
    name: str
    face: str
    mood: str
    note: str
    caption: str
    """The part of the note that matters most."""
    team: int | None
    own: int | None
    """Which of those on this device it is: the player is 0."""
    menu: SeatMenu | None
    remove: Button | None


class LobbyTable(TypedDict):
    facing: str
    direction: str
    colours: list[str]
    switches: SettingValues
    rows: int
    seats: list[LobbySeat]
    empty: list[LobbyPlace]


class BoardMenu(TypedDict):
    options: list[tuple[int, str]]
    """For each board that has room for the seats, the setting that gives it, and its name."""
    value: int


class Companions(TypedDict):
    names: list[str]
    faces: list[str]
    labels: list[tuple[str, str]]
    """Those of each one's box, and of the button that removes it."""
    mayAdd: bool
    note: str


class Lobby(LobbyTable):
    invitation: RoomLink | None
    addComputer: Button | None
    board: BoardMenu
    title: str
    rules: list[str]
    length: list[str]
    """How long the game takes, and any warning or advice about that."""
    hosting: bool
    ownRules: bool
    alone: bool
    locked: bool
    teams: bool
    asksName: bool
    companions: Companions | None
    beforeStart: Question | None


class ChatLine(Player):
    id: str
    face: str
    text: str
    typed: bool
    emoji: str | None
    """The mood in which the face is shown in place of the text."""
    note: str
    """Who has not read it, and why."""


class Speaker(TypedDict):
    key: str
    colour: str
    name: str
    face: str
    link: str | None
    """Set while this player has voice on."""
    muted: bool
    hushed: bool
    muteLabel: str
    hushLabel: str


class Chat(TypedDict):
    colour: str
    face: str
    lines: list[ChatLine]
    others: list[Speaker]
    phrases: dict[str, str]
    emoji: list[str]
    """The phrases that are moods of the speaker's face."""
    shortcuts: list[str]
    strangers: bool
    mayType: bool
    longest: int
    voiceNote: str


class DirectInvitation(TypedDict):
    title: str
    about: str
    label: str
    text: str
    fragment: str
    status: str
    inviting: bool


class SeatMark(TypedDict):
    state: Literal["missing", "stepped-away", "relayed", "voice", "muted"]
    label: str


class Room(Effect):
    banner: StatusBanner | None
    lobby: Lobby | None
    queue: LobbyTable | None
    """Those who wait for a table in quick match."""
    chat: Chat | None
    invitation: DirectInvitation | None
    marks: dict[str, SeatMark]
    """By colour."""
    rematch: str
    bound: Literal["", "seat", "room"]
    """What leaving would give up: a seat in a game, or a room that this player hosts."""


class ClearRoom(Effect):
    """The player has left, though the device has yet to say so to the others."""


class CheckedRoll(TypedDict):
    number: int
    colour: str | None
    text: str
    proof: str
    marked: bool


class FairDice(Effect):
    about: list[str]
    findings: list[str]
    rolls: list[CheckedRoll]


class Unsent(Effect):
    """Put a message back in the chat's box."""

    text: str

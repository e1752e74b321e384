"""What the page may say about an online room."""

from collections.abc import Sequence
from typing import TypedDict

from . import Message


class SavedSeat(TypedDict):
    """This seat's key and address, with all that was saved of its room."""

    key: str
    address: str
    memory: str
    game: str
    """The key of the saved game."""
    record: str


class Notices(TypedDict):
    """What is new on quick match's public board."""

    topic: str
    id: str
    skew: float
    """Seconds that this device's clock is behind."""
    notices: list[tuple[str, str, str]]
    """Each one's author, body, and the secret that it seals for this device."""


class Report(Message):
    """All that the bridge has heard since its last report."""

    code: str
    device: SavedSeat | None
    """Given once after each `connect`."""
    links: list[str]
    found: list[str]
    """The addresses that have lately tried to connect."""
    packets: list[tuple[str, str, str]]
    """Each one's link, which is empty for the relays, its text, and what it seals for this seat."""
    echoes: list[str]
    relays: tuple[int, int] | None
    """How many are listed, and how many connected."""
    hidden: bool
    """Whether the page is in the background."""
    voice: bool
    recalled: str | None
    """Given once after each `recall`: the record, or nothing if it is not saved."""
    board: Notices | None
    muted: bool = False
    """Whether the microphone sends nothing."""


class Show(Message):
    """Bring the screen up to date with the game."""


class Ousted(Message):
    """Another tab has taken this seat."""


class ShareRoom(Message): ...


class FairDice(Message): ...


class SayFarewell(Message):
    """Go back into a room, unseen, to tell the others that the player has left their game."""

    code: str


class PlayComputer(Message):
    """Stop waiting for the others, in a paused game or in quick match."""


class KeepWaiting(Message): ...


class ChangeTableSize(Message):
    players: int


# Seats.


class SetCompanions(Message):
    """The others who play on this device."""

    names: list[str]
    faces: Sequence[str] = ()


class AskToPlay(Message):
    """Stop being a watcher in a lobby."""


class AskForSeat(Message):
    """In a game that has begun. With no colour, it takes the request back."""

    colour: str = ""


class AnswerLatecomer(Message):
    key: str
    agrees: bool


# The host's.


class Begin(Message):
    without_awaited: bool = False


class Lock(Message):
    locked: bool


class SetTeams(Message):
    teams: bool


class RemovePlayer(Message):
    key: str


class SetColour(Message):
    colour: str
    value: str


class SetLevel(Message):
    colour: str
    value: str


class UseOwnRules(Message): ...


# Chat and voice.


class Say(Message):
    text: str


class SayPhrase(Message):
    phrase: str


class Trust(Message):
    """Allow typed messages among strangers, or not."""

    trusts: bool


class ToggleChat(Message):
    key: str


class ToggleVoice(Message):
    key: str


# Direct invitations.


class InviteDirectly(Message): ...


class ShowInvitation(Message):
    open: bool


class Described(Message):
    """The browser has described its end of a direct connection."""

    id: str
    sdp: str


class Connected(Message):
    id: str


class ConnectionFailed(Message):
    id: str

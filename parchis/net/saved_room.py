"""What a device saves of a room, beside the game's record, to come back after a reload.

It outlives the protocol that it was saved under, so its shapes are its own and not the packets'.
A released version is never edited: add one to `_VERSIONS`, and give its new fields defaults.
"""

from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.engine.rules import Rules
from parchis.match import record
from parchis.schema import Shape, flag, optional, row, several, string, whole

from .lobby.chat import Line, Undelivered
from .lobby.faces import DeviceFaces
from .lobby.hosting import Expected, SavedHosting
from .wire import packets
from .wire.packets import Accepted, ChatMessage, Lobby, Note, Opening, Options, token


class SavedSeat(NamedTuple):
    """One's place in a game."""

    note: str
    """The opening, as the host signed it."""
    secret: str
    ballot: int
    length: int
    accepted: Accepted | None
    """For the entry after the first `length`."""
    leaving: str

    def opening(self) -> tuple[Opening, Note]:
        note = packets.read_note(self.note)
        return _opening_1(packets.parse(note.body)), note


class SavedRoom(NamedTuple):
    serial: int = 0
    secret: str = ""
    """The seed of the shares for the next game."""
    waiting: bool = True
    """Whether the player wants a seat in the next game."""
    lobby: Lobby | None = None
    starting: str = ""
    """The opening that this host has asked to have signed."""
    seat: SavedSeat | None = None
    chat: tuple[Line, ...] = ()
    muted: tuple[str, ...] = ()
    # From version 2.
    undelivered: tuple[Undelivered, ...] = ()
    hosting: SavedHosting | None = None
    companions: tuple[str, ...] = ()
    spectating: bool = False
    """Whether the player waits for the next game only to watch it."""
    direct: bool = False
    """Whether a direct invitation has been used in this room."""
    # From version 3.
    faces: tuple[DeviceFaces, ...] = ()


_lobby_1 = row(Lobby, whole, packets.online_table, row(Options, *[flag] * 4), several(token))
_opening_1 = row(Opening, token, string, _lobby_1)
_accepted_1 = row(Accepted, whole, record.read_entry)
_room_1: tuple[Shape[object], ...] = (
    *(whole, token, flag, optional(_lobby_1), string),
    optional(row(SavedSeat, string, token, whole, whole, optional(_accepted_1), token)),
    several(row(Line, token, row(ChatMessage, whole, string, flag))),
    several(token),
)
_hosting_2 = row(
    SavedHosting,
    *(several(token), several(row(Expected, token, packets.colour))),
    lambda arms: Rules(board=whole(arms)).board,
)
_room_2: tuple[Shape[object], ...] = (
    *_room_1,
    several(row(Undelivered, token, whole)),
    optional(_hosting_2),
    *(several(string), flag, flag),
)
_VERSIONS = {
    1: _room_1,
    2: _room_2,
    3: (*_room_2, several(row(DeviceFaces, token, several(token)))),
}


def write(room: SavedRoom) -> str:
    """In the lowest version that holds it."""
    sizes = {version: len(shapes) for version, shapes in _VERSIONS.items()}
    version = min(v for v, size in sizes.items() if room[size:] == SavedRoom()[size:])
    return packets.write([version, room[: sizes[version]]])


def read(saved: str) -> SavedRoom:
    match packets.parse(saved):
        case [int(version), fields] if version in _VERSIONS:
            room = row(SavedRoom, *_VERSIONS[version])(fields)
            if room.seat:
                room.seat.opening()  # So that a damaged one is refused here.
            return room
    raise InputError("that is not a saved room")

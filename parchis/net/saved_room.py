"""What a device saves of a room, beside the game's record, to come back after a reload.

It outlives the protocol that it was saved under, so its shapes are its own and not the packets'.
A released version is never edited: add one to `_VERSIONS`, and give its new fields defaults.
"""

from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.match import record
from parchis.schema import flag, optional, row, several, string, whole

from .lobby.chat import Line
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


_lobby_1 = row(Lobby, whole, packets.online_table, row(Options, *[flag] * 4), several(token))
_opening_1 = row(Opening, token, string, _lobby_1)
_accepted_1 = row(Accepted, whole, record.read_entry)
_VERSIONS = {
    1: row(
        SavedRoom,
        *(whole, token, flag, optional(_lobby_1), string),
        optional(row(SavedSeat, string, token, whole, whole, optional(_accepted_1), token)),
        several(row(Line, token, row(ChatMessage, whole, string, flag))),
        several(token),
    )
}


def write(room: SavedRoom) -> str:
    return packets.write([max(_VERSIONS), room])


def read(saved: str) -> SavedRoom:
    match packets.parse(saved):
        case [int(version), fields] if version in _VERSIONS:
            room = _VERSIONS[version](fields)
            if room.seat:
                room.seat.opening()  # So that a damaged one is refused here.
            return room
    raise InputError("that is not a saved room")

"""What a device keeps of a room, beside the game's record, to come back after a reload."""

from typing import NamedTuple

from parchis.engine.errors import InputError

from . import wire
from .chat import KEPT, Line
from .shapes import flag, optional, row, several, text, whole
from .wire import Accepted, Lobby

VERSION = 1


class Seated(NamedTuple):
    """One's place in a game."""

    opening: str
    """The host's signed note."""
    secret: str
    term: int
    length: int
    accepted: Accepted | None
    """For the entry after the first `length`."""
    leaving: str


class Memory(NamedTuple):
    serial: int = 0
    secret: str = ""
    """The seed of the shares for the next game."""
    waiting: bool = True
    """Whether the player wants a seat in the next game."""
    lobby: Lobby | None = None
    starting: str = ""
    """The opening that this host has asked to have signed."""
    seated: Seated | None = None
    chat: tuple[Line, ...] = ()
    muted: tuple[str, ...] = ()


_note = text(wire.MAX_PACKET)
_memory = row(
    Memory,
    *(whole, wire.token, flag, optional(wire.lobby), _note),
    optional(row(Seated, _note, wire.token, whole, whole, optional(wire.accepted), wire.token)),
    several(row(Line, wire.token, wire.said), KEPT),
    several(wire.token, 64),
)


def write(memory: Memory) -> str:
    return wire.write([VERSION, memory])


def read(stored: str) -> Memory:
    match wire.parse(stored):
        case [version, memory] if version == VERSION:
            return _memory(memory)
    raise InputError("that is not a room's memory")

"""What a device keeps of a room, beside the game's record, to come back after a reload."""

from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.schema import flag, optional, row, several, text, whole

from .lobby.chat import KEPT, Line
from .wire import packets
from .wire.packets import Accepted, Lobby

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


_note = text(packets.MAX_PACKET)
_memory = row(
    Memory,
    *(whole, packets.token, flag, optional(packets.lobby), _note),
    optional(
        row(Seated, _note, packets.token, whole, whole, optional(packets.accepted), packets.token)
    ),
    several(row(Line, packets.token, packets.said), KEPT),
    several(packets.token, 64),
)


def write(memory: Memory) -> str:
    return packets.write([VERSION, memory])


def read(stored: str) -> Memory:
    match packets.parse(stored):
        case [version, memory] if version == VERSION:
            return _memory(memory)
    raise InputError("that is not a room's memory")

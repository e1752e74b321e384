"""What peers send: packets of signed notes, one to a line.

The first note is the sender's whole status, sent on every change and as a heartbeat. So a lost,
late or repeated packet needs no handling of its own. The other notes are evidence for it.
"""

import json
import re
from typing import NamedTuple

from parchis.engine.board import COLOURS, Colour
from parchis.engine.errors import InputError, shown
from parchis.match import record
from parchis.match.log import Entry
from parchis.match.record import versions
from parchis.match.record.encoding import shallow_json
from parchis.match.table import NAME_LENGTH, Table, tidy_name, tidy_text
from parchis.net.compatibility import PROTOCOL, IncompatibleError, Mismatch, mismatch_of
from parchis.schema import Shape, flag, mapping, matching, optional, row, several, text, whole

MAX_PACKET = 48_000
MAX_NOTES = 128
MAX_LINKS = 16
"""The seven other players of the largest table, and nine who watch or wait."""
BACKLOG = 32
"""The most entries to a packet, for a peer that is behind."""
CHAT_LENGTH = 200
CHAT_LINES = 5
MAX_REMOVED = 16
MAX_COMPANIONS = len(COLOURS) - 1

_USUAL_RECORD = 2
"""A table names its version of the record only when that is a later one."""


class Note(NamedTuple):
    key: str
    signature: str
    body: str

    def __str__(self) -> str:
        return " ".join(self)


class Options(NamedTuple):
    locked: bool = False
    watchers: bool = False
    hints: bool = False
    strangers: bool = False
    """Whether the players were matched, and do not know each other."""


class Lobby(NamedTuple):
    round: int
    """Which of the room's games it is for, from 1."""
    table: Table
    """Its first seat is the host's."""
    options: Options = Options()
    removed: tuple[str, ...] = ()

    @property
    def host(self) -> str:
        return self.table.seats[0].key

    def lets_watch(self, key: str) -> bool:
        return self.options.watchers and key not in self.removed


class Opening(NamedTuple):
    """The host's statement that a game has begun. Anyone may pass it on."""

    id: str
    started: str
    lobby: Lobby


class Accepted(NamedTuple):
    ballot: int
    entry: Entry


class Backlog(NamedTuple):
    game: str
    start: int
    entries: tuple[Entry, ...]


class Progress(NamedTuple):
    """How far a peer is in a game."""

    game: str
    length: int
    head: str
    ballot: int = 0
    accepted: Accepted | None = None
    """The entry that it agrees should come next."""
    wants_roll: bool = False
    """Whether its player has asked to roll."""
    share: str = ""
    requests: tuple[Entry, ...] = ()
    """Entries that it has signed, and wants in the log."""
    diverged: tuple[Colour, ...] = ()
    """The seats whose history it has found to differ from its own."""
    has_split: bool = False
    """Whether it has found that of someone with no seat to differ."""


class Vacancy(NamedTuple):
    """A seat that a latecomer may ask for."""

    colour: Colour
    name: str
    is_persons: bool
    """Whether it is that of a person whose device is silent. Otherwise it is the computer's."""


class Admissions(NamedTuple):
    """What a player tells those who have no seat in the game."""

    vacancies: tuple[Vacancy, ...]
    admitted: tuple[str, ...]
    declined: tuple[str, ...]


class ChatMessage(NamedTuple):
    serial: int
    text: str
    quick: bool
    """Whether `text` names a quick phrase, which each player reads in their own language."""


class Receipt(NamedTuple):
    """The latest line of chat that has arrived from one author."""

    author: str
    """The start of their key."""
    serial: int


class Status(NamedTuple):
    address: str
    """What the sender's links know it by."""
    near: tuple[str, ...]
    """The addresses that it hears directly. Others pass on whatever it would miss."""
    name: str = ""
    companions: tuple[str, ...] = ()
    """The names of the others who play on its device."""
    faces: tuple[str, ...] = ()
    """Its player's, and then theirs. A later release may have faces that this one lacks."""
    waiting: bool = False
    """Whether it is waiting for a game, to play or to watch."""
    commitment: str = ""
    """Set while it wants a seat."""
    claim: Colour | None = None
    """The seat that it asks for, in a game that has begun."""
    gone: bool = False
    stepped_away: bool = False
    voice: bool = False
    muted: bool = False
    """Whether its microphone sends nothing, though voice is on."""
    hides_typed: bool = False
    """Whether its player reads only quick phrases."""
    receipts: tuple[Receipt, ...] = ()
    lobby: Lobby | None = None
    round: int = 0
    """Which of the room's games `progress` is in."""
    progress: Progress | None = None
    admissions: Admissions | None = None
    backlog: Backlog | None = None


class Packet(NamedTuple):
    key: str
    serial: int
    status: Status
    notes: tuple[Note, ...]


def colour(value: object) -> Colour:
    if whole(value) >= len(COLOURS):
        raise InputError(f"there is no colour {shown(value)}")
    return Colour(whole(value))


def online_table(value: object) -> Table:
    """One of any protocol, which this release may be unable to play at."""
    fields = mapping(value)
    if whole(fields.get("version", _USUAL_RECORD)) > versions.LATEST:
        raise IncompatibleError(Mismatch.NEWER_RECORD)
    table = record.read_table(fields)
    colours = [table.rules.gameboard.checked(seat.colour) for seat in table.seats]
    if (
        not table.protocol
        or len(set(colours)) < len(colours)
        or table.seats[0] not in table.devices
    ):
        raise InputError("that is not an online table")
    return table


def _table(value: object) -> Table:
    table = online_table(value)
    if mismatch := mismatch_of(table):
        raise IncompatibleError(mismatch)
    return table


TOKEN = re.compile(r"[\w-]{0,128}", re.ASCII)
token = matching(TOKEN.pattern)
chat_messages = several(row(ChatMessage, whole, text(CHAT_LENGTH, tidy_text), flag), CHAT_LINES)
_name = text(NAME_LENGTH, tidy_name)
_keys = several(token, MAX_LINKS)
_accepted = row(Accepted, whole, record.read_entry)
_lobby = row(Lobby, whole, _table, row(Options, *[flag] * 4), several(token, MAX_REMOVED))
opening = row(Opening, token, text(20), _lobby)
_progress = row(
    Progress,
    *(token, whole, token, whole, optional(_accepted), flag, token),
    several(record.read_entry, 4 + 2 * len(COLOURS)),
    several(colour, len(COLOURS)),
    flag,
)
_admissions = row(
    Admissions, several(row(Vacancy, colour, _name, flag), len(COLOURS)), _keys, _keys
)
_status: Shape[Status] = row(
    Status,
    *(token, _keys, _name, several(_name, MAX_COMPANIONS), several(token, len(COLOURS))),
    *(flag, matching(r"([\w-]{24})?"), optional(colour), *[flag] * 5),
    several(row(Receipt, token, whole), MAX_LINKS),
    *(optional(_lobby), whole, optional(_progress), optional(_admissions)),
    optional(row(Backlog, token, whole, several(record.read_entry, BACKLOG))),
)


def _plain(value: object) -> object:
    if isinstance(value, Table):
        fields = record.table_fields(value)
        version = versions.lowest(fields)
        return fields | {"version": version} if version > _USUAL_RECORD else fields
    assert isinstance(value, Entry)
    return json.loads(record.write_entry(value))


write = json.JSONEncoder(separators=(",", ":"), default=_plain).encode
"""Any of the shapes above, as one line of ASCII."""


def parse(body: str) -> object:
    try:
        return shallow_json(body)
    except ValueError as error:
        raise InputError(f"that is not JSON: {error}") from None


def write_status(serial: int, status: Status) -> str:
    # Every release has to begin a status this way, so that any two can tell that they differ.
    return write([PROTOCOL, serial, status])


def read_note(line: str) -> Note:
    parts = line.split(" ", 2)
    if len(parts) != len(Note._fields):
        raise InputError("a note is a key, a signature and a text")
    return Note(*parts)


def read_packet(packet: str) -> Packet:
    """Decode a packet whose signatures are good. Raises InputError for anything amiss."""
    if len(packet) > MAX_PACKET or packet.count("\n") >= MAX_NOTES or not packet.isascii():
        raise InputError("the packet is too big, or not ASCII")
    first, *notes = map(read_note, packet.split("\n"))
    match parse(first.body):
        case [protocol, *_] if whole(protocol) < PROTOCOL:
            raise IncompatibleError(Mismatch.OLDER_PROTOCOL)
        case [protocol, *_] if whole(protocol) > PROTOCOL:
            raise IncompatibleError(Mismatch.NEWER_PROTOCOL)
        case [_, serial, status]:
            return Packet(token(first.key), whole(serial), _status(status), tuple(notes))
    raise InputError("a packet begins with a status")

"""Reading a record of any version, and naming its first fault."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any, TypeVar

from parchis import schema
from parchis.engine.board import Colour
from parchis.engine.errors import InputError, shown
from parchis.engine.positions import arranged
from parchis.engine.refusal import IllegalActionError
from parchis.engine.rules import SWITCHES, Rules, is_option
from parchis.engine.turn import checked_dice
from parchis.match.log import Change, Entry, Play, Roll, RollOff, SeatChange, Start
from parchis.match.match import Match
from parchis.match.table import TABLE_OPTIONS, Seat, Table, tidy_name

from .encoding import decode
from .faults import Fault, RecordError
from .limits import admit
from .migrations import upgrade
from .versions import FORMAT, LATEST, fields_of
from .writing import version_of

T = TypeVar("T")
M = TypeVar("M", bound=Match)

_ENTRIES_AT_A_TIME = 200
_FIELDS = dict(fields_of("record"))
_LEVELS = [level for name, field in fields_of("seat") if name == "level" for level in field.values]
_CHANGES = {change.value: change for change in Change}

_id = schema.matching(r"[0-9a-f]{16,64}", "16 to 64 hex digits")
_time = schema.matching(
    r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}Z",
    "a time with its zone",
)
_token = schema.matching(r"[\w-]{16,128}", "a key, a share or a signature")
_proof = schema.several(_token)
_DETAILS: dict[str, schema.Shape[str]] = {
    "commitment": _token,
    "key": _token,
    "name": lambda name: tidy_name(schema.string(name)),
}


def read(source: str | bytes) -> Match:
    """Replay a record, checking that every entry is legal. Raises RecordError at the first fault.

    Bytes are a file, which has to be within the limits. An online game's proofs are read but not
    checked: `parchis.net.consensus.ledger` does that.
    """
    return at_once(replay(decode(source) if isinstance(source, str) else admit(source)))


def at_once(work: Generator[float, None, T]) -> T:
    """The result of work that pauses as `replay` does."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def replay(record: object, whole: float = 1) -> Generator[float, None, Match]:
    """`read` for parsed JSON, which pauses now and then to yield how much of `whole` is done."""
    return replay_as(Match, Match.append, record, whole)


def replay_as(
    kind: type[M], append: Callable[[M, Entry], object], record: object, whole: float
) -> Generator[float, None, M]:
    """`replay`, into a kind of match that checks more of each entry."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError(Fault.NOT_A_GAME)
    with _reading("version"):
        version = schema.positive(record.get("version"))
    if version > LATEST:
        raise RecordError(Fault.NEWER, shown(version))

    fields = upgrade("record", record)
    for key in (*_FIELDS, *fields):
        if key not in fields or key not in _FIELDS:
            raise RecordError(Fault.DAMAGED, key[:40], "unknown" if key in fields else "missing")
    match = _unplayed(kind, read_table(record), fields["id"], _in_utc(fields["started"]))
    with _reading("log"):
        log = schema.array(fields["log"])
    with _reading("copied"):
        match.copied = schema.whole(fields["copied"])
        if not 0 <= match.copied <= (0 if match.table.protocol else len(log)):
            raise InputError("it counts entries of the log, in a game on one device")

    for number, raw in enumerate(log, 1):
        if number % _ENTRIES_AT_A_TIME == 0:
            yield whole * number / len(log)
        try:
            entry = read_entry(raw)
            if entry.proof and not match.table.protocol:
                raise InputError("only an online game has proofs")
            append(match, entry)
        except InputError as error:
            reason = error.reason if isinstance(error, IllegalActionError) else None
            raise RecordError(
                Fault.ILLEGAL, str(number), f"{error}, in {shown(raw)}", reason
            ) from None
    with _reading("ahead"):
        ahead = schema.several(schema.array)(fields["ahead"])
        rules = match.table.rules
        match.ahead = [
            checked_dice(dice, 1 if rules.one_die_finish and len(dice) == 1 else rules.dice)
            for dice in ahead
        ]
    if version < (needed := version_of(match)):
        raise RecordError(Fault.DAMAGED, "version", f"this game needs version {needed}")
    return match


def unplayed(table: Table, id: object, started: object) -> Match:
    """A match with an empty log, from an id and a time that have yet to be checked."""
    return _unplayed(Match, table, id, started)


def _unplayed(kind: type[M], table: Table, id: object, started: object) -> M:
    with _reading("id"):
        id = _id(id)
    with _reading("started"):
        started = _time(started)
    with _reading("seats"):
        return kind(table, id, started)


def read_table(record: dict[str, Any]) -> Table:
    with _reading("rules"):
        switches = upgrade("rules", schema.mapping(record.get("rules")))
        rules = Rules(**schema.keys(SWITCHES)(switches))
    with _reading("table"):
        settings = schema.keys(TABLE_OPTIONS)(upgrade("table", schema.mapping(record.get("table"))))
        for name, options in TABLE_OPTIONS.items():
            if not is_option(settings[name], options):
                raise InputError(f"{name} cannot be {shown(settings[name])}")
    with _reading("protocol"):
        protocol = schema.positive(record["protocol"]) if "protocol" in record else 0
    with _reading("seats"):
        seats = tuple(_read_seat(s, bool(protocol)) for s in schema.array(record.get("seats")))
        if protocol:
            _check_devices(seats)
    pieces = None
    if "pieces" in record:
        with _reading("pieces"):
            steps = schema.mapping(record["pieces"]).items()
            pieces = arranged(rules, {Colour.parse(name): at for name, at in steps}).pieces
    return Table(rules, seats, pieces=pieces, protocol=protocol, **settings)


def _check_devices(seats: tuple[Seat, ...]) -> None:
    people = [seat for seat in seats if seat.key]
    if not 0 < len({(seat.key, seat.companion) for seat in people}) == len(people):
        raise InputError("an online game needs people, each with a key of their own")
    devices = {(seat.key, seat.commitment) for seat in people if not seat.companion}
    if any(seat.companion and (seat.key, seat.commitment) not in devices for seat in seats):
        raise InputError("a companion needs the key and the commitment of another person")


def _read_seat(raw: object, online: bool) -> Seat:
    tokens = ("key", "commitment") if online and schema.mapping(raw).get("level") is None else ()
    optional = ("version", "companion") if online else ()
    shape = schema.keys(("colour", "name", "level", *tokens), optional)
    seat = upgrade("seat", shape(raw))
    if seat["level"] not in _LEVELS:
        raise InputError(f"unknown level {shown(seat['level'])}")
    return Seat(
        Colour.parse(seat["colour"]),
        tidy_name(schema.string(seat["name"])),
        seat["level"],
        version=schema.positive(seat["version"]),
        companion=schema.whole(seat["companion"]),
        **{name: _token(seat[name]) for name in tokens},
    )


def read_entry(raw: object) -> Entry:
    entry = dict(schema.mapping(raw))
    proof = _proof(entry.pop("proof")) if "proof" in entry else ()
    timed_out = "timed_out" in entry and schema.flag(entry.pop("timed_out"))
    # Nearly all of a log is rolls and moves, so those are looked for first.
    if len(entry) == 1:
        dice, move = entry.get("roll"), entry.get("move")
        if type(dice) is list:
            return Roll(checked_dice(dice, len(dice)), timed_out, proof=proof)
        if type(move) is list and len(move) == 2:
            return Play(schema.whole(move[0]), schema.whole(move[1]), timed_out, proof=proof)
    details = {name: shape(entry.pop(name)) for name, shape in _DETAILS.items() if name in entry}
    match list(entry.items()):
        case [(str(name), colour)] if name in _CHANGES and not timed_out:
            change = SeatChange(_CHANGES[name], Colour.parse(colour), proof=proof, **details)
            if bool(change.key) != (change.change in (Change.JOIN, Change.TRANSFER)):
                raise InputError("a key goes with a join or a transfer")
            if change.name and change.change not in (Change.JOIN, Change.RENAME):
                raise InputError("a name goes with a join or a rename")
            return change
        case _ if details:
            pass
        case [("roll_off", list(dice))] if not timed_out:
            return RollOff(checked_dice(dice, len(dice)), proof=proof)
        case [("start", colour)] if not timed_out:
            return Start(Colour.parse(colour), proof=proof)
    raise InputError("not a roll, a move, a roll-off, a start or a change of seat")


def _in_utc(started: object) -> object:
    """Some tools that reformat JSON rewrite its times. Without a zone, a time stays invalid."""
    try:
        moment = datetime.fromisoformat(schema.string(started))
        utc = moment.astimezone(UTC) if moment.tzinfo else None
    except (ValueError, OverflowError):
        utc = None
    return utc.isoformat(timespec="seconds").replace("+00:00", "Z") if utc else started


@contextmanager
def _reading(field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise RecordError(Fault.DAMAGED, field, str(error)) from None

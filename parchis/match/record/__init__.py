"""A game as text: the versioned record that is saved, exported and shared. See docs/record.md."""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, TypeVar

from parchis.engine.board import COLOURS, Colour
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

FORMAT = "parchis-game"
VERSION = 2
SEAT_LEVELS = {"easy": 1, "medium": 1, "hard": 1, "expert": 2}
"""Each level, with the first version that knows it."""

_ID = re.compile(r"[0-9a-f]{16,64}")
_TIME = re.compile(
    r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}Z", re.A
)
_TOKEN = re.compile(r"[\w-]{16,128}", re.A)
_ENTRIES_AT_A_TIME = 200
_CHANGES = {change.value: change for change in Change}

T = TypeVar("T")


def write(match: Match) -> str:
    """The record, in ASCII so that no change of encoding can alter a name."""
    head = {"format": FORMAT, "version": _version(match), "id": match.id, "started": match.started}
    head |= table_fields(match.table)
    if match.ahead:
        head["ahead"] = match.ahead
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
    log = ",".join(f"\n    {write_entry(entry)}" for entry in match.log)
    return f'{{\n{fields}  "log": [{log}\n  ]\n}}\n'


def _version(match: Match) -> int:
    """The lowest that holds the game, so that a friend's older release opens all that it can."""
    if match.ahead or match.table.protocol or any(type(e) is SeatChange for e in match.log):
        return 2
    return max(SEAT_LEVELS.get(seat.level or "", 1) for seat in match.table.seats)


def table_fields(table: Table) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "rules": table.rules.values(),
        "table": {name: getattr(table, name) for name in TABLE_OPTIONS},
        "seats": [_seat_fields(seat) for seat in table.seats],
    }
    if table.pieces:
        fields["pieces"] = {str(c): table.pieces[c] for c in COLOURS if table.pieces[c]}
    if table.protocol:
        fields["protocol"] = table.protocol
    return fields


def _seat_fields(seat: Seat) -> dict[str, object]:
    online = {"key": seat.key, "commitment": seat.commitment} if seat.key else {}
    return {"colour": str(seat.colour), "name": seat.name, "level": seat.level, **online}


def write_entry(entry: Entry) -> str:
    # The whole log is written again after every action, and json.dumps is several times slower.
    end = ', "proof": ["' + '", "'.join(entry.proof) + '"]}' if entry.proof else "}"
    if isinstance(entry, Start):
        return f'{{"start": "{entry.colour}"{end}'
    if isinstance(entry, RollOff):
        return f'{{"roll_off": {list(entry.dice)}{end}'
    if isinstance(entry, SeatChange):
        commitment = f', "commitment": "{entry.commitment}"' if entry.commitment else ""
        return f'{{"{entry.change.value}": "{entry.colour}"{commitment}{end}'
    if entry.timed_out:
        end = ', "timed_out": true' + end
    if isinstance(entry, Roll):
        return f'{{"roll": {list(entry.dice)}{end}'
    return f'{{"move": [{entry.step}, {entry.count}]{end}'


def read(source: str | bytes) -> Match:
    """Replay a record, checking that every entry is legal. Raises RecordError at the first fault.

    Bytes are a file, which has to be within the limits. An online game's proofs are kept but not
    checked: `parchis.net.ledger` does that.
    """
    work = replay(decode(source) if isinstance(source, str) else admit(source))
    while True:
        try:
            next(work)
        except StopIteration as done:
            match: Match = done.value
            return match


def replay(record: object, whole: float = 1) -> Generator[float, None, Match]:
    """`read` for parsed JSON, which pauses now and then to yield how much of `whole` is done."""
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise RecordError(Fault.NOT_A_GAME)
    with _reading("version"):
        version = _typed(record.get("version"), int)
        if version < 1:
            raise InputError(f"there is no version {version}")
    if version > VERSION:
        raise RecordError(Fault.NEWER, shown(version))

    required = ("format", "version", "id", "started", "rules", "table", "seats", "log")
    for key in (*required, *record):
        if key not in record or key not in (*required, "pieces", "protocol", "ahead"):
            raise RecordError(Fault.DAMAGED, key[:40], "unknown" if key in record else "missing")
    match = unplayed(read_table(record), record["id"], _in_utc(record["started"]))
    with _reading("log"):
        log = _typed(record["log"], list)

    for number, raw in enumerate(log, 1):
        if number % _ENTRIES_AT_A_TIME == 0:
            yield whole * number / len(log)
        try:
            entry = read_entry(raw)
            if entry.proof and not match.table.protocol:
                raise InputError("only an online game has proofs")
            match.append(entry)
        except InputError as error:
            reason = error.reason if isinstance(error, IllegalActionError) else None
            raise RecordError(
                Fault.ILLEGAL, str(number), f"{error}, in {shown(raw)}", reason
            ) from None
    with _reading("ahead"):
        ahead = _typed(record.get("ahead", []), list)
        match.ahead = [checked_dice(_typed(dice, list), match.table.rules.dice) for dice in ahead]
    if version < _version(match):
        raise RecordError(Fault.DAMAGED, "version", f"this game needs version {_version(match)}")
    return match


def unplayed(table: Table, id: object, started: object) -> Match:
    """A match with an empty log, from an id and a time that have yet to be checked."""
    for key, value, pattern in (("id", id, _ID), ("started", started, _TIME)):
        if not isinstance(value, str) or not pattern.fullmatch(value):
            raise RecordError(Fault.DAMAGED, key, f"{shown(value)} is not valid")
    with _reading("seats"):
        return Match(table, str(id), str(started))


def read_table(record: dict[str, Any]) -> Table:
    with _reading("rules"):
        rules = Rules(**_fields(record.get("rules"), *SWITCHES))
    with _reading("table"):
        settings = _fields(record.get("table"), *TABLE_OPTIONS)
        for name, options in TABLE_OPTIONS.items():
            if not is_option(settings[name], options):
                raise InputError(f"{name} cannot be {shown(settings[name])}")
    with _reading("protocol"):
        protocol = _typed(record.get("protocol", 0), int)
        if "protocol" in record and protocol < 1:
            raise InputError(f"there is no protocol {protocol}")
    with _reading("seats"):
        seats = tuple(_read_seat(s, bool(protocol)) for s in _typed(record.get("seats"), list))
        keys = [seat.key for seat in seats if seat.key]
        if protocol and not 0 < len(set(keys)) == len(keys):
            raise InputError("an online game needs people, each with a key of their own")
    pieces = None
    if "pieces" in record:
        with _reading("pieces"):
            steps = {Colour.parse(name): at for name, at in _typed(record["pieces"], dict).items()}
            pieces = arranged(rules, steps).pieces
    return Table(rules, seats, pieces=pieces, protocol=protocol, **settings)


def _read_seat(raw: object, online: bool) -> Seat:
    keyed = ("key", "commitment") if online and _typed(raw, dict).get("level") is None else ()
    seat = _fields(raw, "colour", "name", "level", *keyed)
    if seat["level"] not in (None, *SEAT_LEVELS):
        raise InputError(f"unknown level {shown(seat['level'])}")
    colour, name = Colour.parse(seat["colour"]), tidy_name(_typed(seat["name"], str))
    return Seat(colour, name, seat["level"], *(_token(seat[field]) for field in keyed))


def read_entry(raw: object) -> Entry:
    entry = dict(_typed(raw, dict))
    proof = tuple(map(_token, _typed(entry.pop("proof", []), list)))
    timed_out = _typed(entry.pop("timed_out", False), bool)
    commitment = _token(entry.pop("commitment")) if "commitment" in entry else ""
    match list(entry.items()):
        case [(str(name), colour)] if name in _CHANGES and not timed_out:
            return SeatChange(_CHANGES[name], Colour.parse(colour), commitment, proof=proof)
        case _ if commitment:
            pass
        case [("roll", list(dice))]:
            return Roll(_dice(dice), timed_out, proof=proof)
        case [("move", [step, count])]:
            return Play(_typed(step, int), _typed(count, int), timed_out, proof=proof)
        case [("roll_off", list(dice))] if not timed_out:
            return RollOff(_dice(dice), proof=proof)
        case [("start", colour)] if not timed_out:
            return Start(Colour.parse(colour), proof=proof)
    raise InputError("not a roll, a move, a roll-off, a start or a change of seat")


def without_proofs(match: Match) -> Match:
    """An online game as only its dice and moves, small enough for a link. It is only to write."""
    if not match.table.protocol:
        return match
    seats = tuple(replace(seat, key="", commitment="") for seat in match.table.seats)
    bare = copy(match)
    bare.table = replace(match.table, seats=seats, protocol=0)
    bare.log = [replace(entry, proof=()) for entry in match.log]
    return bare


def _in_utc(started: object) -> object:
    """Some tools that reformat JSON rewrite its times. Without a zone, a time stays invalid."""
    try:
        moment = datetime.fromisoformat(_typed(started, str))
        utc = moment.astimezone(UTC) if moment.tzinfo else None
    except (InputError, ValueError, OverflowError):
        utc = None
    return utc.isoformat(timespec="seconds").replace("+00:00", "Z") if utc else started


def _dice(raw: list[object]) -> tuple[int, ...]:
    return checked_dice(raw, len(raw))  # type: ignore[arg-type]


def _token(value: object) -> str:
    if not isinstance(value, str) or not _TOKEN.fullmatch(value):
        raise InputError(f"{shown(value)} is not a key, a share or a signature")
    return value


def _fields(raw: object, *names: str) -> dict[str, Any]:
    fields: dict[str, Any] = _typed(raw, dict)
    for name in (*names, *fields):
        if name not in fields or name not in names:
            raise InputError(f"{shown(name)} is {'unknown' if name in fields else 'missing'}")
    return fields


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        names = {int: "a whole number", str: "text", list: "a list", dict: "an object"}
        raise InputError(f"expected {names.get(kind, 'true or false')}, not {shown(value)}")
    return value


@contextmanager
def _reading(field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise RecordError(Fault.DAMAGED, field, str(error)) from None

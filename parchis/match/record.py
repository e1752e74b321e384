"""A game as text: the versioned record that is saved, exported and shared. See docs/record.md."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from parchis.engine.board import COLOURS, Colour
from parchis.engine.errors import InputError, shown
from parchis.engine.positions import arranged
from parchis.engine.refusal import IllegalActionError
from parchis.engine.rules import SWITCHES, Rules, is_option

from .faults import Fault, RecordError
from .log import Entry, Play, Roll, RollOff, Start
from .match import Match
from .table import TABLE_OPTIONS, Seat, Table, tidy_name
from .transport import decode

FORMAT = "parchis-game"
VERSION = 1
SEAT_LEVELS = ("easy", "medium", "hard")

_ID = re.compile(r"[0-9a-f]{16,64}")
_TIME = re.compile(
    r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(:[0-5]\d){2}Z", re.A
)

T = TypeVar("T")


def write(match: Match) -> str:
    """The record, in ASCII so that no change of encoding can alter a name."""
    table = match.table
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "id": match.id,
        "started": match.started,
        "rules": table.rules.values(),
        "table": {name: getattr(table, name) for name in TABLE_OPTIONS},
        "seats": [{"colour": str(s.colour), "name": s.name, "level": s.level} for s in table.seats],
    }
    if table.pieces:
        head["pieces"] = {str(c): table.pieces[c] for c in COLOURS if table.pieces[c]}
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
    log = ",".join(f"\n    {_write_entry(entry)}" for entry in match.log)
    return f'{{\n{fields}  "log": [{log}\n  ]\n}}\n'


def _write_entry(entry: Entry) -> str:
    # The whole log is written again after every action, and json.dumps is several times slower.
    if isinstance(entry, Start):
        return f'{{"start": "{entry.colour}"}}'
    if isinstance(entry, RollOff):
        return f'{{"roll_off": {list(entry.dice)}}}'
    end = ', "timed_out": true}' if entry.timed_out else "}"
    if isinstance(entry, Roll):
        return f'{{"roll": {list(entry.dice)}{end}'
    return f'{{"move": [{entry.step}, {entry.count}]{end}'


def read(source: str | bytes) -> Match:
    """Replay a record, checking every entry. Raises RecordError at the first fault."""
    record = decode(source)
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
        if key not in record or key not in (*required, "pieces"):
            raise RecordError(Fault.DAMAGED, key[:40], "unknown" if key in record else "missing")
    for key, pattern in (("id", _ID), ("started", _TIME)):
        if not isinstance(record[key], str) or not pattern.fullmatch(record[key]):
            raise RecordError(Fault.DAMAGED, key, f"{shown(record[key])} is not valid")
    table = _read_table(record)
    with _reading("seats"):
        match = Match(table, record["id"], record["started"])
    with _reading("log"):
        log = _typed(record["log"], list)

    for number, raw in enumerate(log, 1):
        try:
            match.append(_read_entry(raw))
        except InputError as error:
            reason = error.reason if isinstance(error, IllegalActionError) else None
            raise RecordError(
                Fault.ILLEGAL, str(number), f"{error}, in {shown(raw)}", reason
            ) from None
    return match


def _read_table(record: dict[str, Any]) -> Table:
    with _reading("rules"):
        rules = Rules(**_fields(record["rules"], *SWITCHES))
    with _reading("table"):
        settings = _fields(record["table"], *TABLE_OPTIONS)
        for name, options in TABLE_OPTIONS.items():
            if not is_option(settings[name], options):
                raise InputError(f"{name} cannot be {shown(settings[name])}")
    with _reading("seats"):
        seats = tuple(_read_seat(seat) for seat in _typed(record["seats"], list))
    pieces = None
    if "pieces" in record:
        with _reading("pieces"):
            steps = {Colour.parse(name): at for name, at in _typed(record["pieces"], dict).items()}
            pieces = arranged(rules, steps).pieces
    return Table(rules, seats, pieces=pieces, **settings)


def _read_seat(raw: object) -> Seat:
    seat = _fields(raw, "colour", "name", "level")
    if seat["level"] not in (None, *SEAT_LEVELS):
        raise InputError(f"unknown level {shown(seat['level'])}")
    return Seat(Colour.parse(seat["colour"]), tidy_name(_typed(seat["name"], str)), seat["level"])


def _read_entry(raw: object) -> Entry:
    entry = dict(_typed(raw, dict))
    timed_out = _typed(entry.pop("timed_out", False), bool)
    match list(entry.items()):
        case [("roll", list(dice))]:
            return Roll(tuple(dice), timed_out)
        case [("move", [step, count])]:
            return Play(_typed(step, int), _typed(count, int), timed_out)
        case [("roll_off", list(dice))] if not timed_out:
            return RollOff(tuple(dice))
        case [("start", colour)] if not timed_out:
            return Start(Colour.parse(colour))
    raise InputError("not a roll, a move, a roll-off or a start")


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

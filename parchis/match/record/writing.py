"""Writing a record, in the lowest version that holds it: a friend's older release may open it."""

import json
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from parchis.match.log import Entry, Roll, RollOff, SeatChange, Start
from parchis.match.match import Match
from parchis.match.table import TABLE_OPTIONS, Table

from . import versions
from .migrations import downgrade


class Edit(NamedTuple):
    """What brings a record up to date. Its head ends with `"log": [`, and its body is the rest."""

    head: str
    keep: int
    """How many characters of the body stay."""
    tail: str
    """What follows those."""


class Writer:
    """Writes a match's record as it grows, at a cost that does not grow with it."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._ends = [0]
        """The length of the body before the first entry, and after each."""
        self._changes: dict[str, int] = {}
        """Where each kind of change of seat first comes. The version depends on them."""

    def edit(self) -> Edit:
        """All that has changed since the last call. Call it after an undo, before playing on."""
        match, ends = self._match, self._ends
        del ends[len(match.log) + 1 :]
        kept, keep, lines = len(ends) - 1, ends[-1], []
        self._changes = {kind: index for kind, index in self._changes.items() if index < kept}
        for index, entry in enumerate(match.log[kept:], kept):
            if type(entry) is SeatChange:
                self._changes.setdefault(entry.change.value, index)
            lines.append(f"{',' if index else ''}\n    {write_entry(entry)}")
            ends.append(ends[-1] + len(lines[-1]))
        head = _head(match)
        head = {"format": versions.FORMAT, "version": versions.lowest(head, self._changes), **head}
        fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
        return Edit(f'{{\n{fields}  "log": [', keep, "".join(lines) + "\n  ]\n}\n")


def write(match: Match) -> str:
    """The record, in ASCII so that no change of encoding can alter a name."""
    head, _, body = Writer(match).edit()
    return head + body


def version_of(match: Match) -> int:
    changes = {entry.change.value for entry in match.log if type(entry) is SeatChange}
    return versions.lowest(_head(match), changes)


def _head(match: Match) -> dict[str, Any]:
    fields = {"id": match.id, "started": match.started, **table_fields(match.table)}
    return downgrade("record", fields | {"copied": match.copied, "ahead": match.ahead})


def table_fields(table: Table) -> dict[str, Any]:
    """An online game's dice come from a hash of these, so a table's fields can never change."""
    pieces = table.pieces
    fields = {
        "rules": downgrade("rules", table.rules.values()),
        "table": downgrade("table", {name: getattr(table, name) for name in TABLE_OPTIONS}),
        "seats": [downgrade("seat", vars(s) | {"colour": str(s.colour)}) for s in table.seats],
        "pieces": {str(c): pieces[c] for c in table.rules.colours if pieces[c]} if pieces else {},
        "protocol": table.protocol,
    }
    return downgrade("record", fields)


def write_entry(entry: Entry, *, with_proof: bool = True) -> str:
    # Opening a game writes its whole log, and json.dumps is several times slower.
    end = ', "proof": ["' + '", "'.join(entry.proof) + '"]}' if entry.proof and with_proof else "}"
    if isinstance(entry, Start):
        return f'{{"start": "{entry.colour}"{end}'
    if isinstance(entry, RollOff):
        return f'{{"roll_off": {list(entry.dice)}{end}'
    if isinstance(entry, SeatChange):
        given = {"commitment": entry.commitment, "key": entry.key, "name": entry.name}
        fields = {entry.change.value: str(entry.colour)} | {k: v for k, v in given.items() if v}
        return json.dumps(fields).removesuffix("}") + end
    if entry.timed_out:
        end = ', "timed_out": true' + end
    if isinstance(entry, Roll):
        return f'{{"roll": {list(entry.dice)}{end}'
    return f'{{"move": [{entry.step}, {entry.count}]{end}'


def without_proofs(match: Match) -> Match:
    """An online game as only its dice and moves, small enough for a link. It is only to write."""
    if not match.table.protocol:
        return match
    bare = copy(match)
    bare.table = match.table.offline()
    bare.log = [replace(entry, proof=()) for entry in match.log]
    return bare

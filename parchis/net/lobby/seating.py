"""Arranging the table in a lobby. The host's seat always stays first."""

from collections.abc import Iterable
from dataclasses import replace

from parchis.engine.board import Colour
from parchis.match.table import Seat, Table
from parchis.net.compatibility import STAND_IN, with_shipped_version

AWAITED = "-" * 24
"""In place of a commitment, on a seat that is kept for someone who has yet to ask for it."""


def seat_of(table: Table, key: str) -> Seat | None:
    """The seat of a device's first person."""
    return next((seat for seat in table.devices if seat.key == key), None)


def awaited(table: Table) -> list[Seat]:
    return [seat for seat in table.people if seat.commitment == AWAITED]


def vacate(table: Table, key: str) -> Table:
    """The table without the people of a guest's device."""
    return _arranged(table, [seat for seat in table.seats if seat.key != key])


def free_colour(table: Table, wanted: Colour | None = None) -> Colour | None:
    """Where a guest would sit: in a computer's place before an empty one, and opposite first."""
    host = table.seats[0].colour
    taken = {seat.colour for seat in table.people}
    playing = {seat.colour for seat in table.seats}
    free = [c for gap in (2, 1, 3) if (c := tuple(Colour)[(host + gap) % 4]) not in taken]
    return min(free, key=lambda c: (c != wanted, c not in playing), default=None)


def put(table: Table, seat: Seat) -> Table:
    """The table with a seat in place of whoever had its colour."""
    seat = with_shipped_version(seat)
    others = [old for old in table.seats if old.colour != seat.colour]
    is_host = seat.colour == table.seats[0].colour
    return _arranged(table, [seat, *others] if is_host else [*others, seat])


def fill(table: Table, colour: Colour, level: str | None = STAND_IN) -> Table:
    """Give a colour other than the host's to the computer, or with no level to nobody."""
    if colour == table.seats[0].colour:
        return table
    if level:
        return put(table, Seat(colour, level=level))
    return _arranged(table, [seat for seat in table.seats if seat.colour != colour])


def swap(table: Table, one: Colour, other: Colour) -> Table:
    moved = {one: other, other: one}
    return _arranged(table, [replace(s, colour=moved.get(s.colour, s.colour)) for s in table.seats])


def completed(table: Table) -> Table:
    """The table that would play: teams need four, a game needs two, and the starter a seat."""
    host, playing = table.seats[0].colour, {seat.colour for seat in table.seats}
    needed = tuple(Colour) if table.rules.teams else [host.partner] * (len(playing) == 1)
    for colour in needed:
        if colour not in playing:
            table = fill(table, colour)
    absent = {str(colour) for colour in tuple(Colour)} - {str(seat.colour) for seat in table.seats}
    return replace(table, starter="roll-off") if table.starter in absent else table


def _arranged(table: Table, seats: Iterable[Seat]) -> Table:
    host, *others = seats
    others.sort(key=lambda seat: (seat.colour - host.colour) % 4)
    return replace(table, seats=(host, *others))

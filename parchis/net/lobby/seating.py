"""Arranging the table in a lobby. The host's seat always stays first."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from parchis.engine.board import COLOURS, Colour
from parchis.match.table import Seat, Table
from parchis.net.compatibility import STAND_IN, with_shipped_version

from .placement import seats_for

AWAITED = "-" * 24
"""In place of a commitment, on a seat that is kept for someone who has yet to ask for it."""


def seat_of(table: Table, key: str) -> Seat | None:
    """The seat of a device's first person."""
    return next((seat for seat in table.devices if seat.key == key), None)


def awaited(table: Table) -> list[Seat]:
    return [seat for seat in table.people if seat.commitment == AWAITED]


def vacate(table: Table, key: str, staying: int = 0) -> Table:
    """The table without the people of a guest's device, or with only the first few of any."""
    return replace(
        table, seats=tuple(s for s in table.seats if s.key != key or s.companion < staying)
    )


def has_room(table: Table) -> bool:
    """For one more person, on the largest board if need be."""
    return len(table.people) < len(COLOURS)


def free_colour(table: Table, wanted: Colour | None = None) -> Colour | None:
    """Where a guest would sit: in a computer's place before an empty one."""
    taken = [seat.colour for seat in table.people]
    if wanted in table.rules.colours and wanted not in taken:
        return wanted
    computers = [seat.colour for seat in table.seats if seat.level]
    return _furthest(table, computers, taken) if computers else empty_colour(table)


def empty_colour(table: Table) -> Colour | None:
    """Where one more seat would go. When the board is full, it is a larger board's colour."""
    playing = [seat.colour for seat in table.seats]
    if empty := [colour for colour in table.rules.colours if colour not in playing]:
        return _furthest(table, empty, playing)
    return next((colour for colour in COLOURS if colour not in playing), None)


def _furthest(table: Table, choices: Iterable[Colour], taken: Collection[Colour]) -> Colour:
    """From those taken. Among equals, one that faces somebody, and then the next to play."""
    board, host = table.rules.gameboard, table.seats[0].colour

    def rank(colour: Colour) -> tuple[int, bool, int]:
        gap = min(min((colour - c) % board.arms, (c - colour) % board.arms) for c in taken)
        return -gap, board.opposite(colour) not in taken, (colour - host) % board.arms

    return min(choices, key=rank)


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


def recoloured(table: Table, moved: Mapping[Colour, Colour]) -> Table:
    return _arranged(table, [replace(s, colour=moved.get(s.colour, s.colour)) for s in table.seats])


def completed(table: Table) -> Table:
    """The table that would play: with the computers that it needs, and a starter who has a seat."""
    while len(table.seats) < seats_for(len(table.seats), table.rules) or _lacked_partners(table):
        colour = min(_lacked_partners(table), default=empty_colour(table))
        assert colour is not None
        table = fill(table, colour)
    absent = {str(colour) for colour in COLOURS} - {str(seat.colour) for seat in table.seats}
    return replace(table, starter="roll-off") if table.starter in absent else table


def _lacked_partners(table: Table) -> set[Colour]:
    playing = {seat.colour for seat in table.seats} if table.rules.teams else set()
    return set(map(table.rules.gameboard.opposite, playing)) - playing


def _arranged(table: Table, seats: Iterable[Seat]) -> Table:
    host, *others = seats
    others.sort(key=lambda seat: (seat.colour - host.colour) % len(COLOURS))
    return replace(table, seats=(host, *others))

"""Making a game of its own from another: from one that was online, or from part of any."""

from collections.abc import Generator, Sequence
from dataclasses import replace

from parchis.engine.board import Colour

from .log import Entry, SeatChange
from .match import Match
from .record import at_once
from .table import Seat, Table


def fork(match: Match, id: str, own: Colour | None = None, level: str | None = None) -> Match:
    """The same dice and moves under a new id.

    `level` takes the seats of all people but `own` and those who share its device.
    """
    return at_once(forking(match, id, own, level))


def forking(
    match: Match, id: str, own: Colour | None, level: str | None, done: float = 0
) -> Generator[float, None, Match]:
    """`fork`, which pauses after each entry to yield `done`."""
    here = [] if own is None else [seat.colour for seat in match.seated.sharing(own)]
    seats = [
        Seat(seat.colour, seat.name, seat.level or (None if seat.colour in here else level))
        for seat in sorted(match.seated.seats, key=lambda seat: seat.colour != own)
    ]
    forked = Match(_on_one_device(match.table, seats), id, match.started)
    return (yield from _playing(forked, _dice_and_moves(match.log), done))


def copying(
    match: Match, step: int, seats: Sequence[Seat], id: str, started: str, done: float = 0
) -> Generator[float, None, Match]:
    """A new game that begins with the first entries of another, and says how many they are."""
    entries = _dice_and_moves(match.log[:step])
    copy = Match(_on_one_device(match.table, seats), id, started)
    copy.copied = len(entries)
    return (yield from _playing(copy, entries, done))


def _on_one_device(table: Table, seats: Sequence[Seat]) -> Table:
    return replace(table, seats=tuple(seats), timer=0, protocol=0)


def _dice_and_moves(log: list[Entry]) -> list[Entry]:
    return [entry for entry in log if not isinstance(entry, SeatChange)]


def _playing(match: Match, entries: list[Entry], done: float) -> Generator[float, None, Match]:
    for entry in entries:
        match.append(replace(entry, proof=()))
        yield done
    return match

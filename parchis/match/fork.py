"""Taking an online game off the network, as a game of its own."""

from collections.abc import Generator
from dataclasses import replace

from parchis.engine.board import Colour

from .log import SeatChange
from .match import Match
from .record import at_once
from .table import Seat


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
    table = replace(match.table, seats=tuple(seats), timer=0, protocol=0)
    forked = Match(table, id, match.started)
    for entry in match.log:
        if not isinstance(entry, SeatChange):
            forked.append(replace(entry, proof=()))
        yield done
    return forked

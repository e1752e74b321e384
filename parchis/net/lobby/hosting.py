"""Hosting a lobby: letting guests in, and noticing when they have gone."""

from collections.abc import Mapping
from dataclasses import replace

from parchis.engine.board import Colour
from parchis.match.table import Seat, Table
from parchis.net.mesh import QUIET, Peer
from parchis.net.wire.packets import MAX_REMOVED, Lobby

from . import seating

SEAT_HELD = 30.0
"""Seconds for which a silent guest keeps a seat."""


class Hosting:
    def __init__(self, lobby: Lobby, now: float) -> None:
        self.lobby = lobby
        self.expected: dict[str, Colour] = {}
        """The keys that get in though the room is locked, with their colours."""
        self.awaits_rematch = False
        """Whether the seats of those expected are kept for them."""
        self._opened = now

    @property
    def is_expecting(self) -> bool:
        return not all(seating.seat_of(self.lobby.table, key) for key in self.expected)

    @property
    def is_rematch_agreed(self) -> bool:
        """Whether the same people are seated again, and nobody new whom the host should see."""
        guests = {seat.key for seat in self.lobby.table.people[1:]}
        return self.awaits_rematch and bool(guests) and guests == set(self.expected)

    def allow(self, **options: bool) -> None:
        self.lobby = self.lobby._replace(options=self.lobby.options._replace(**options))

    def arrange(self, table: Table) -> None:
        self.lobby = self.lobby._replace(table=seating.completed(table))

    def remove(self, key: str) -> None:
        table = self.lobby.table
        for seat in table.people[1:]:
            if seat.key == key:
                removed = (*self.lobby.removed, seat.key)[-MAX_REMOVED:]
                self.lobby = self.lobby._replace(removed=removed)
                self.expected.pop(seat.key, None)
                self.arrange(seating.fill(table, seat.colour))

    def update_seats(self, name: str, peers: Mapping[str, Peer], now: float) -> None:
        """Bring the seats into line with who is here, and what they are called."""
        table = self.lobby.table
        if table.seats[0].name != name:
            table = seating.put(table, replace(table.seats[0], name=name))
        for seat in table.people[1:]:
            peer = peers.get(seat.key)
            if peer and (peer.status.gone or not peer.status.commitment):
                table = seating.fill(table, seat.colour)
            elif now - (peer.heard if peer else self._opened) > SEAT_HELD:
                self.expected[seat.key] = seat.colour
                table = seating.fill(table, seat.colour)
        for key, (_, status, _, heard) in peers.items():
            if status.gone:
                self.expected.pop(key, None)
            if status.commitment and not status.gone and now - heard < QUIET:
                table = self._admit(table, key, status.name, status.commitment)
        if table is not self.lobby.table:
            self.arrange(table)

    def _admit(self, table: Table, key: str, name: str, commitment: str) -> Table:
        seat = seating.seat_of(table, key)
        if seat:
            colour: Colour | None = seat.colour
        elif key in self.lobby.removed or (self.lobby.options.locked and key not in self.expected):
            return table
        else:
            is_new = self.awaits_rematch and key not in self.expected
            kept = self.expected.values() if is_new else ()
            colour = seating.free_colour(table, self.expected.get(key), kept)
        if colour is None or (seat and (seat.name, seat.commitment) == (name, commitment)):
            return table
        return seating.put(table, Seat(colour, name, None, key, commitment))

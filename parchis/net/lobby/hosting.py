"""Hosting a lobby: letting guests in, and noticing when they have gone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from parchis.ai.levels import LEVELS
from parchis.engine.board import Colour
from parchis.match.table import Seat, Table
from parchis.net.compatibility import level_of, with_shipped_version
from parchis.net.mesh import QUIET, Peer
from parchis.net.wire.packets import MAX_REMOVED, Lobby

from . import seating
from .seating import AWAITED

# Seconds for which a silent guest keeps a seat.
SEAT_HELD = 60.0
_HELD_IF_STEPPED_AWAY = 600.0
_HELD_FOR_STRANGER = 10.0


def rematch_patience(lobby: Lobby, peer: Peer | None) -> float:
    """The silence after which a rematch does without a stranger, or without its host."""
    is_expected_back = not lobby.options.strangers or (peer and peer.status.stepped_away)
    return SEAT_HELD if is_expected_back else _HELD_FOR_STRANGER


class Expected(NamedTuple):
    key: str
    colour: Colour


class SavedHosting(NamedTuple):
    levels: tuple[str, ...]
    expected: tuple[Expected, ...]


class Hosting:
    def __init__(self, lobby: Lobby, now: float, saved: SavedHosting | None = None) -> None:
        self.lobby = lobby
        self._levels = {seat.colour: level_of(seat) for seat in lobby.table.seats}
        """What the host chose for each colour that no person takes. The rest are nobody's."""
        self._expected = {seat.key: seat.colour for seat in lobby.table.devices[1:]}
        """The keys that get in though the room is locked, with their colours."""
        if saved:
            chosen = zip(tuple(Colour), saved.levels, strict=False)
            self._levels = {colour: level for colour, level in chosen if level in LEVELS}
            self._expected = dict(saved.expected)
        self._opened = now

    def saved(self) -> SavedHosting:
        levels = tuple(self._levels.get(colour, "") for colour in tuple(Colour))
        return SavedHosting(levels, tuple(map(Expected._make, self._expected.items())))

    @property
    def is_rematch(self) -> bool:
        return self.lobby.round > 1

    @property
    def is_rematch_agreed(self) -> bool:
        """Whether the same people are seated again, and nobody new whom the host should see."""
        guests = {seat.key for seat in self.lobby.table.devices[1:]}
        is_whole = bool(guests) and guests == set(self._expected)
        return self.is_rematch and is_whole and not seating.awaited(self.lobby.table)

    def allow(self, **options: bool) -> None:
        self.lobby = self.lobby._replace(options=self.lobby.options._replace(**options))

    def arrange(self, table: Table) -> None:
        """Take a table's rules and people, and fill the other seats as the host chose."""
        table = replace(table, seats=table.people)
        for colour in self._levels.keys() - {seat.colour for seat in table.seats}:
            table = seating.fill(table, colour, self._levels[colour])
        self.lobby = self.lobby._replace(table=seating.completed(table))

    def set_level(self, colour: Colour, level: str | None) -> None:
        self._levels.pop(colour, None)
        self._levels |= {colour: level} if level else {}
        self.arrange(self.lobby.table)

    def swap(self, one: Colour, other: Colour) -> None:
        moved = {one: other, other: one}
        self._levels = {moved.get(colour, colour): level for colour, level in self._levels.items()}
        self.arrange(seating.swap(self.lobby.table, one, other))

    def remove(self, key: str) -> None:
        if key != self.lobby.host and seating.seat_of(self.lobby.table, key):
            self.lobby = self.lobby._replace(removed=(*self.lobby.removed, key)[-MAX_REMOVED:])
            self._let_go(key)

    def stop_awaiting(self) -> None:
        for seat in seating.awaited(self.lobby.table):
            self._let_go(seat.key)

    def update_seats(
        self, names: Sequence[str], peers: Mapping[str, Peer], spent: Collection[str], now: float
    ) -> None:
        """Bring the seats into line with who is here. `names` are those on the host's device.

        `spent` are the last game's commitments. Whoever offers one has yet to hear of that game.
        """
        host, *guests = self.lobby.table.devices
        for seat in guests:
            self._check_on(seat, peers.get(seat.key), now)
        self._seat(host.key, names, host.commitment)
        for key, peer in peers.items():
            status = peer.status
            if status.gone:
                self._expected.pop(key, None)
            elif (
                status.waiting
                and status.commitment not in ("", *spent)
                and peer.silence(now) < QUIET
            ):
                self._admit(key, (status.name, *status.companions), status.commitment)

    def _let_go(self, key: str) -> None:
        self._expected.pop(key, None)
        self.arrange(seating.vacate(self.lobby.table, key))

    def _check_on(self, seat: Seat, peer: Peer | None, now: float) -> None:
        table, is_awaited = self.lobby.table, seat.commitment == AWAITED
        silence = peer.silence(now) if peer else now - self._opened
        held = _HELD_IF_STEPPED_AWAY if peer and peer.status.stepped_away else SEAT_HELD
        if peer and (peer.status.gone or not (peer.status.commitment or is_awaited)):
            self._let_go(seat.key)
        elif self.lobby.options.strangers and self.is_rematch:
            if silence > rematch_patience(self.lobby, peer):
                self._let_go(seat.key)
        elif silence > held and not is_awaited:
            if self.is_rematch and seat.key in self._expected:
                self._seat(seat.key, [each.name for each in table.sharing(seat.colour)], AWAITED)
            else:
                self._expected[seat.key] = seat.colour
                self.arrange(seating.vacate(table, seat.key))

    def _admit(self, key: str, names: Sequence[str], commitment: str) -> None:
        lobby = self.lobby
        is_locked_out = lobby.options.locked and key not in self._expected
        if seating.seat_of(lobby.table, key) or not (key in lobby.removed or is_locked_out):
            self._seat(key, names, commitment)

    def _seat(self, key: str, names: Sequence[str], commitment: str) -> None:
        """Give a device a seat for each of its people, as far as there is room."""
        table = self.lobby.table
        held = {seat.companion: seat for seat in table.people if seat.key == key}
        for number, seat in held.items():
            if number >= len(names):
                table = seating.fill(table, seat.colour, None)
        for number, name in enumerate(names):
            old = held.get(number)
            colour = old.colour if old else seating.free_colour(table, self._expected.get(key))
            if colour is None:
                break
            seat = with_shipped_version(Seat(colour, name, None, key, commitment, companion=number))
            if seat != old:
                table = seating.put(table, seat)
        if table is not self.lobby.table:
            self.arrange(table)

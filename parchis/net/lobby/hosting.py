"""Hosting a lobby: letting guests in, and noticing when they have gone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from parchis.ai.levels import LEVELS
from parchis.engine.board import BOARDS, COLOURS, USUAL_BOARD, Colour, board_for
from parchis.match.table import Seat, Table
from parchis.net.compatibility import level_of, with_shipped_version
from parchis.net.mesh import QUIET, Peer
from parchis.net.wire.packets import MAX_REMOVED, Lobby

from . import placement, seating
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
    board: int


class Hosting:
    def __init__(self, lobby: Lobby, now: float, saved: SavedHosting | None = None) -> None:
        self.lobby = lobby
        self._levels = {seat.colour: level_of(seat) for seat in lobby.table.seats}
        """What the host chose for each colour that no person takes. The rest are nobody's."""
        self._expected = {seat.key: seat.colour for seat in lobby.table.devices[1:]}
        """The keys that get in though the room is locked, with their colours."""
        is_usual = lobby.table.rules.gameboard is board_for(len(lobby.table.seats))
        self._board = USUAL_BOARD.arms if is_usual else lobby.table.rules.board
        """The smallest board that the host wants."""
        if saved:
            chosen = zip(COLOURS, saved.levels, strict=False)
            self._levels = {colour: level for colour, level in chosen if level in LEVELS}
            self._expected = dict(saved.expected)
            self._board = saved.board
        self._opened = now

    def saved(self) -> SavedHosting:
        levels = tuple(self._levels.get(colour, "") for colour in COLOURS)
        return SavedHosting(levels, tuple(map(Expected._make, self._expected.items())), self._board)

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
        """Take a table's rules and people, fill the other seats as the host chose, and fit the
        board to them. Seats that were spread evenly are spread evenly again."""
        before, table = self.lobby.table, replace(table, seats=table.people)
        people = [seat.colour for seat in table.seats]
        self._close_up([seat.colour for seat in before.people if seat.colour not in people], people)
        colours = [*people, *sorted(self._levels.keys() - people)]
        rules, seats = table.rules, placement.seats_for(len(colours), table.rules)
        board = BOARDS[max(self._board, board_for(seats).arms)]
        was_even = placement.is_even([seat.colour for seat in before.seats], rules.gameboard)
        if was_even or board is not rules.gameboard or not placement.can_stay(colours, rules):
            table = replace(table, rules=replace(rules, board=board.arms))
            table = self._recolour(table, placement.evenly(colours, rules, board))
        for colour in self._levels.keys() - {seat.colour for seat in table.seats}:
            table = seating.fill(table, colour, self._levels[colour])
        self.lobby = self.lobby._replace(table=seating.completed(table))

    def want_board(self, arms: int) -> None:
        """It is larger than that while more are seated than it has room for."""
        self._board = arms
        self.arrange(self.lobby.table)

    def set_level(self, colour: Colour, level: str | None) -> None:
        """An empty colour adds a seat, and no level takes one away. Teams come and go whole."""
        table = self.lobby.table
        computers = {seat.colour: seat.level for seat in table.seats if seat.level}
        if level:
            kept = {} if colour in computers else computers
            self._levels = kept | self._levels | {colour: level}
        elif computers.pop(colour, None):
            self._levels.pop(colour, None)
            if table.rules.teams and computers:
                partner = table.rules.gameboard.opposite(colour)
                self._levels.pop(partner if partner in computers else max(computers), None)
        self.arrange(table)

    def swap(self, one: Colour, other: Colour) -> None:
        table = self.lobby.table
        if other in table.rules.colours:
            self.lobby = self.lobby._replace(table=self._recolour(table, {one: other, other: one}))
            self.arrange(self.lobby.table)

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

    def _recolour(self, table: Table, moved: Mapping[Colour, Colour]) -> Table:
        self._levels = {moved.get(colour, colour): level for colour, level in self._levels.items()}
        self._expected = {key: moved.get(colour, colour) for key, colour in self._expected.items()}
        return seating.recoloured(table, moved)

    def _close_up(self, left: Sequence[Colour], people: Sequence[Colour]) -> None:
        """The computer does not take a seat back while more are playing than the host asked for."""
        extra = [colour for colour in people if colour not in self._levels]
        freed = [colour for colour in left if colour in self._levels]
        for old, new in zip(freed, extra, strict=False):
            self._levels[new] = self._levels.pop(old)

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
        if (table := seating.vacate(self.lobby.table, key, len(names))) != self.lobby.table:
            self.arrange(table)
        for number, name in enumerate(names):
            table = self.lobby.table
            old = next((s for s in table.people if (s.key, s.companion) == (key, number)), None)
            colour = old.colour if old else seating.free_colour(table, self._expected.get(key))
            if colour is None:
                break
            seat = with_shipped_version(Seat(colour, name, None, key, commitment, companion=number))
            if seat != old:
                self.arrange(seating.put(table, seat))

"""A device's way through a room's games: the one that it is in, and its place in the next."""

from collections.abc import Callable, Collection

from parchis.engine.errors import InputError
from parchis.match.match import Match
from parchis.match.table import Seat, Table

from .compatibility import mismatch_of
from .consensus import shares
from .game import Game
from .lobby.host_election import HostElection
from .lobby.join_status import JoinStatus
from .mesh import Mesh
from .opened_game import OpenedGame
from .saved_room import SavedRoom, SavedSeat
from .wire import packets
from .wire.packets import Lobby, Note

_ENDING_WAIT = 45.0
"""Seconds without an entry, after which the end of a game that the others left will not come."""
_SHUT_OUT = (JoinStatus.OLDER, JoinStatus.NEWER)


class Rounds:
    def __init__(
        self,
        key: str,
        mesh: Mesh,
        random_bytes: Callable[[int], bytes],
        saved: SavedRoom,
        match: Match | None,
    ) -> None:
        """`match` is the record of the saved seat."""
        self._key, self._mesh, self._random_bytes = key, mesh, random_bytes
        self._offer(saved.secret)
        self.waiting, self.spectating = saved.waiting, saved.spectating
        self.opened: OpenedGame | None = None
        """The latest game that this device has played or watched."""
        if saved.seat:
            self._resume(saved.seat, match)
        self.election = HostElection(key, mesh, self.opened and self.opened.opening)
        self.election.resume(saved.lobby, saved.starting, saved.hosting, 0.0)

    @property
    def game(self) -> Game | None:
        return self.opened.game if self.opened else None

    @property
    def current_lobby(self) -> Lobby | None:
        return self.election.lobby if self.waiting or not self.opened else self.opened.lobby

    @property
    def table(self) -> Table | None:
        if self.game and not self.waiting:
            return self.game.ledger.match.seated
        return self.election.lobby.table if self.election.lobby else None

    def has_moved_on(self, now: float) -> bool:
        return bool(self.game and self.election.has_moved_on(self.game, now))

    def wants_seat(self, now: float, *, is_latecomer: bool) -> bool:
        # The host cannot tell that this release is unable to play, and would start with it.
        unplayable = self._mesh.unplayable_table(now)
        is_asking = (self.waiting and not self.spectating) or is_latecomer
        return is_asking and not (unplayable and self.election.join_status(now) in _SHUT_OUT)

    def ask_for_next(self) -> None:
        self.waiting = self.waiting or bool(self.game and self.game.ledger.match.is_over)
        self.spectating = False

    def keep_up(self, game: Game, now: float, *, is_leaving: bool) -> None:
        """Go along with the others, when they go on to the next game."""
        has_moved_on, ledger = self.has_moved_on(now), game.ledger
        unheard = game.waits.lasted("ending", ledger.head if has_moved_on else None)
        if self.waiting:
            if has_moved_on:
                self.election.hosting = None
            elif not (is_leaving or self.spectating):
                self.election.host_rematch(game, self.commitment, now)
        elif self._key not in ledger.known:
            if has_moved_on or self.election.lobby:
                self.waiting = self.spectating = True
        elif not ledger.match.is_over and unheard > _ENDING_WAIT:
            self.waiting = True

    def find_opening(self, notes: Collection[Note], now: float, *, is_admitted: bool) -> None:
        """Enter the awaited game, if one of these notes begins it."""
        for note in notes:
            if note.body.startswith("[") and not (self.opened and note == self.opened.note):
                try:
                    opening = packets.opening(packets.parse(note.body))
                    if self.election.is_ended_by(
                        opening, note.key, self.commitment, now, is_admitted=is_admitted
                    ):
                        self.opened = OpenedGame(opening, note, self._key, now)
                        self.waiting = self.spectating = False
                        self.election = HostElection(self._key, self._mesh, opening)
                        return
                except InputError:
                    continue

    def take_up_seat(self) -> tuple[Seat, ...]:
        """If the log has a seat for the secret on offer, that is now this game's and no other's.

        Returns the device's seats when that happens.
        """
        game = self.game
        if game is None or game.me is None:
            return ()
        seats = game.ledger.match.seated.sharing(game.me)
        if seats[0].commitment != self.commitment:
            return ()
        game.secret, game.leaving = self.secret, None
        self._offer()
        return seats

    def _resume(self, seat: SavedSeat, match: Match | None) -> None:
        opening, note = seat.opening()
        if mismatch_of(opening.lobby.table):
            self.waiting = True  # That game can only go on as a copy, on the device.
            return
        self.opened = OpenedGame(opening, note, self._key, 0.0, match)
        self.opened.restore(seat)

    def _offer(self, secret: str = "") -> None:
        """Take a secret for the next seat that this device is given."""
        self.secret = secret or self._random_bytes(24).hex()
        self.commitment = shares.chain(self.secret, 0)[0]

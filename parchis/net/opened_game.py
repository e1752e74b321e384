"""A game as its room knows it: the host's opening, and who else may follow it."""

from collections.abc import Iterator, Mapping

from parchis.match import record
from parchis.match.log import Change
from parchis.match.match import Match

from .backlogs import Follower
from .consensus.ledger import Ledger
from .consensus.replica import Replica
from .earlier_games import EarlierGames, trusted
from .game import Game
from .lobby.latecomers import Latecomers
from .mesh import Mesh
from .saved_match import SavedMatch
from .saved_room import SavedSeat
from .wire.packets import Note, Opening, Status


class OpenedGame:
    def __init__(
        self, opening: Opening, note: Note, key: str, now: float, saved: Match | None = None
    ) -> None:
        table = opening.lobby.table
        if saved and saved.id == opening.id and saved.table == table:
            ledger = saved.ledger if isinstance(saved, SavedMatch) else trusted(saved)
        else:
            ledger = Ledger(record.unplayed(table, opening.id, opening.started))
        ledger.allows_reseating &= not opening.lobby.options.strangers
        self.opening, self.note, self.lobby = opening, note, opening.lobby
        self.game = Game(Replica(ledger, key), now)
        self.latecomers = Latecomers(self.game, self.lobby)

    def restore(self, seat: SavedSeat) -> None:
        game = self.game
        game.secret, game.replica.ballot = seat.secret, seat.ballot
        if seat.length == game.replica.length:
            game.replica.accepted = seat.accepted
        if seat.leaving:
            game.leaving = Change(seat.leaving)

    def saved(self) -> SavedSeat:
        game, replica = self.game, self.game.replica
        accepted = (replica.length if replica.accepted else 0), replica.accepted
        leaving = game.leaving.value if game.leaving else ""
        return SavedSeat(str(self.note), game.secret, replica.ballot, *accepted, leaving)

    def is_lacked(self, present: Mapping[str, Status]) -> bool:
        """Whether someone who may follow the game has yet to hear that it has begun."""
        return any(
            status.waiting and status.round < self.lobby.round and self._lets_follow(key)
            for key, status in present.items()
        )

    def followers(self, mesh: Mesh, earlier: EarlierGames, now: float) -> Iterator[Follower]:
        """Those whom this device helps to keep up: in this game, or in one before it."""
        for key, status in mesh.present(now).items() if self.game.me is not None else ():
            if not (progress := status.progress) or status.round > self.lobby.round:
                continue
            if progress.game == self.opening.id:
                ledger = self.game.ledger if self._lets_follow(key) else None
            else:
                ledger = earlier.find(progress.game, key)
            if ledger:
                yield Follower.at(ledger, progress, is_relayed=mesh.peers[key].is_relayed)

    def _lets_follow(self, key: str) -> bool:
        return key in self.game.ledger.known or self.lobby.lets_watch(key)

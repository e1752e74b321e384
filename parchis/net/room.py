"""One device in a room, from the lobby through each game. Packets and the time go in, and
what to save and send comes out."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from parchis.engine.errors import InputError
from parchis.match import record
from parchis.match.log import Change
from parchis.match.match import Match
from parchis.match.table import Seat, Table

from .compatibility import mismatch_of
from .consensus import shares
from .consensus.ledger import Ledger, audit
from .consensus.replica import Message, Replica
from .game import Game
from .lobby import seating
from .lobby.chat import Chat
from .lobby.host_election import HostElection
from .lobby.hosting import Hosting
from .lobby.join_status import JoinStatus
from .mesh import HEARTBEAT, Forward, Mesh, Peer
from .saved_room import SavedRoom, SavedSeat
from .wire import packets
from .wire.packets import Lobby, Note, Opening, Options, Status

_LONGEST_TICK = 2.0
"""A longer gap between ticks means that this device slept, which says nothing of the others."""
_CLOSE_DELAY = 0.6
_SHUT_OUT = (JoinStatus.OLDER, JoinStatus.NEWER)
_LEAVE_WAIT = {Change.QUIT: 15.0, Change.SPLIT: 600.0}


class Post(NamedTuple):
    """A packet for every link: lines to sign, and then lines that are signed already.

    If more than the status is to be signed, the packet has to come back through `Room.echo`.
    """

    unsigned: list[str]
    signed: list[str]


class Device(NamedTuple):
    key: str
    address: str
    random_bytes: Callable[[int], bytes]


class Room:
    def __init__(
        self, device: Device, clock: float, saved: SavedRoom, match: Match | None = None
    ) -> None:
        """`clock` is the time of day in seconds, and `match` the record of the saved seat."""
        self.key = device.key
        self._device = device
        self._clock, self.now = clock, 0.0
        # The others ignore a serial that they have seen, even if the clock has been put back.
        fresh = int(clock * 10_000)
        self._serial = self._first_serial = fresh if fresh > saved.serial else saved.serial + 10**7
        self._secret = saved.secret or self._new_secret()
        self._posted: tuple[Status | None, float] = (None, 0.0)
        self._left_at: float | None = None
        self._gone_at: float | None = None
        self.name = ""
        self.voice = False
        self.waiting = saved.waiting
        self.mesh = Mesh(self.key)
        self.chat = Chat(self.key, saved.chat, saved.muted)
        self.game: Game | None = None
        self.opening: Opening | None = None
        self._opening_note: Note | None = None
        if saved.seat:
            self._resume(saved.seat, match)
        self._election = HostElection(self.key, self.mesh, self.opening)
        self._election.resume(saved.lobby, saved.starting, self.now)

    @property
    def hosting(self) -> Hosting | None:
        return self._election.hosting

    @property
    def lobby(self) -> Lobby | None:
        return self._election.lobby

    @property
    def current_lobby(self) -> Lobby | None:
        """The seats and options that hold for this device: its lobby's, or its game's."""
        return self.lobby if self.waiting or not self.opening else self.opening.lobby

    @property
    def seated(self) -> set[str]:
        return (
            {seat.key for seat in self.current_lobby.table.people} if self.current_lobby else set()
        )

    @property
    def chat_members(self) -> dict[str, Seat]:
        """Who talks with whom: those seated, and between games those who played the last."""
        lobbies = [self.opening.lobby if self.opening else None, self.current_lobby]
        seats = {seat.key: seat for lobby in lobbies if lobby for seat in lobby.table.people}
        removed = self.current_lobby.removed if self.current_lobby else ()
        return {key: seat for key, seat in seats.items() if key not in removed}

    @property
    def join_status(self) -> JoinStatus:
        return self._election.join_status(self.now)

    @property
    def is_everyone_here(self) -> bool:
        """Whether all who have a seat are connected to this device, and have just been heard."""
        near, peers = self.mesh.near(self.now), self.mesh.peers
        here = {key for key in peers if peers[key].status.address in near}
        return self.seated <= {
            self.key,
            *(k for k in here if self.now - peers[k].heard < _LONGEST_TICK),
        }

    @property
    def is_closed(self) -> bool:
        """Whether the device has sent its last packet, and can disconnect."""
        return self._gone_at is not None and self.now - self._gone_at >= _CLOSE_DELAY

    def saved(self) -> SavedRoom:
        seat = None
        if game := self.game:
            replica, leaving = game.replica, game.leaving.value if game.leaving else ""
            accepted = (replica.length if replica.accepted else 0), replica.accepted
            seat = SavedSeat(
                str(self._opening_note), game.secret, replica.ballot, *accepted, leaving
            )
        return SavedRoom(
            serial=self._first_serial,
            secret=self._secret,
            waiting=self.waiting,
            lobby=self.lobby,
            starting=self._election.starting,
            seat=seat,
            chat=tuple(self.chat.lines),
            muted=tuple(sorted(self.chat.muted)),
        )

    # What the player does.

    def host(self, table: Table, options: Options) -> Hosting:
        return self._election.host(table, options, self._commitment, self.now)

    def start(self, id: str, started: str) -> None:
        if self.hosting and not self._election.starting:
            self._election.starting = packets.write(Opening(id, started, self.hosting.lobby))
            self._posted = None, self.now

    def rematch(self) -> None:
        """Ask for a seat in the next game. If nobody hosts that, this device will."""
        self.waiting = self.waiting or bool(self.game and self.game.ledger.match.is_over)

    def say(self, text: str, *, quick: bool = False) -> bool:
        self._serial += 1
        return self.chat.say(self._serial, text, quick, self.now)

    def leave(self, how: Change = Change.QUIT) -> None:
        """Say so, and stay until the others have heard: a quitter's vote is needed once more."""
        self._left_at = self.now
        if self.game and not self.game.leaving:
            self.game.leaving = how

    # What the network does.

    def tick(self, clock: float, links: Collection[str]) -> None:
        self.now += min(max(clock - self._clock, 0), _LONGEST_TICK)
        self._clock = clock
        if self.mesh.link(links):
            self._posted = None, self.now

    def receive(self, link: str, packet: str) -> None:
        """Take a packet whose signatures have been checked."""
        seated = self.chat_members
        key = self.mesh.receive(link, packet, seated, self.now)
        if key is None:
            return
        peer = self.mesh.peers[key]
        if key in seated:
            self.chat.hear(key, peer.status.chat, self.now)
        self._election.hear(key, peer.status, self.now, waiting=self.waiting)
        if self.game and self._election.is_left_behind(self.game, self.now):
            self.waiting, self._election.hosting = True, None
        if self.waiting and self._find_opening(peer.notes):
            return
        self._hear_game(key, peer)

    def echo(self, packet: str) -> None:
        """Take back a packet that this device sent, to learn its own signatures."""
        notes = [
            note for note in map(packets.read_note, packet.split("\n")) if note.key == self.key
        ]
        if self.game:
            self.game.signed.update((note.body, note) for note in notes[1:])
        if self.waiting:
            self._find_opening(notes[1:])

    def flush(self) -> tuple[Post | None, list[Forward]]:
        """Act on all that has come in. Save the game and `saved()` before sending the result."""
        if self.game and self.waiting and self._left_at is None:
            self._election.host_rematch(self.game, self._commitment, self.now)
        if self.hosting and not self._election.starting:
            self.hosting.update_seats(self.name, self.mesh.peers, self.now)
        if self.game:
            self.game.tick(self.now)
        if self._left_at is not None and self._gone_at is None:
            wait = _LEAVE_WAIT[self.game.leaving or Change.QUIT] if self.game else 0
            if not self.game or self.game.is_settled or self.now - self._left_at > wait:
                self._gone_at = self.now
        forwards, self.mesh.forwards = self.mesh.forwards, []
        return self._post(), forwards

    def _post(self) -> Post | None:
        game, starting = self.game, self._election.starting
        unsigned = [starting] if starting else []
        progress, notes = game.message() if game else (None, ())
        status = Status(
            self._device.address,
            self.mesh.near(self.now),
            self.name,
            self._commitment if self._wants_seat else "",
            self._gone_at is not None,
            self.voice,
            self.chat.outgoing(self.now),
            self.hosting.lobby if self.hosting else None,
            progress,
        )
        if game and progress and self.opening and self._opening_note:
            unsigned += game.unsigned(progress)
            lengths, newcomers = self._followers(self.opening)
            if backlog := game.backlog(lengths):
                status = status._replace(progress=progress._replace(backlog=backlog[0]))
                notes = (*notes, *backlog[1])
                self._posted = None, self.now
            if newcomers:
                notes = (*notes, self._opening_note)
        last, at = self._posted
        if status == last and self.now - at < HEARTBEAT:
            return None
        self._posted = status._replace(progress=progress), self.now
        self._serial += 1
        return Post([packets.write_status(self._serial, status), *unsigned], list(map(str, notes)))

    def _followers(self, opening: Opening) -> tuple[list[int], bool]:
        """The lengths of the logs of those who may follow the game, and whether any lacks it."""
        lengths, newcomers = [], False
        lobby = opening.lobby
        for key, status in self.mesh.present(self.now).items():
            if lobby.lets_watch(key) or seating.seat_of(lobby.table, key):
                if status.progress and status.progress.game == opening.id:
                    lengths.append(status.progress.length)
                else:
                    newcomers = newcomers or bool(status.commitment)
        return lengths, newcomers

    def _find_opening(self, notes: Collection[Note]) -> bool:
        for note in notes:
            if note.body.startswith("[") and note != self._opening_note:
                try:
                    opening = packets.opening(packets.parse(note.body))
                    if self._election.is_ended_by(opening, note.key, self._commitment):
                        self._enter(opening, note, self._secret, None)
                        self._stop_waiting()
                        return True
                except InputError:
                    continue
        return False

    def _stop_waiting(self) -> None:
        self.waiting, self._election = False, HostElection(self.key, self.mesh, self.opening)
        self._secret = self._new_secret()
        if self._left_at is not None:
            self.leave()

    def _enter(self, opening: Opening, note: Note, secret: str, match: Match | None) -> Game:
        table = opening.lobby.table
        ledger = Ledger(record.unplayed(table, opening.id, opening.started))
        if match and match.id == opening.id and match.table == table:
            # This device checked the signatures and the computer's moves when it saved them.
            ledger = audit(match, lambda note: True, checks_computer=False)
            ledger.checks_computer = True
        seat = seating.seat_of(table, self.key)
        self.game = Game(Replica(ledger, seat.colour if seat else None), secret, self.now)
        self.opening, self._opening_note = opening, note
        return self.game

    def _resume(self, seat: SavedSeat, match: Match | None) -> None:
        opening, note = seat.opening()
        if mismatch_of(opening.lobby.table):
            self.waiting = True  # That game can only go on as a copy, on the device.
            return
        game = self._enter(opening, note, seat.secret, match)
        game.replica.ballot = seat.ballot
        if seat.length == game.replica.length:
            game.replica.accepted = seat.accepted
        if seat.leaving:
            game.leaving = Change(seat.leaving)

    def _hear_game(self, key: str, peer: Peer) -> None:
        game, progress = self.game, peer.status.progress
        seat = game and seating.seat_of(game.ledger.match.table, key)
        if game and seat and progress and progress.game == game.ledger.match.id:
            game.hear(seat.colour, Message(progress, peer.notes), self.now)

    @property
    def _wants_seat(self) -> bool:
        # The host cannot tell that this release is unable to play, and would start with it.
        unplayable = self.mesh.unplayable_table(self.now)
        return self.waiting and not (unplayable and self.join_status in _SHUT_OUT)

    @property
    def _commitment(self) -> str:
        return shares.chain(self._secret, 0)[0]

    def _new_secret(self) -> str:
        return self._device.random_bytes(24).hex()

"""One device in a room. Packets and the time go in, and what to save and send comes out."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from parchis.match.log import Change
from parchis.match.match import Match
from parchis.match.table import Seat, Table

from .departure import Departure
from .earlier_games import EarlierGames
from .game import Game
from .lobby.chat import Chat
from .lobby.faces import Faces
from .lobby.hosting import Hosting
from .lobby.join_status import JoinStatus
from .lobby.latecomers import Latecomers, SeatRequest
from .mesh import Forward, Mesh
from .outbox import Draft, Outbox, Post
from .rounds import Rounds
from .saved_room import SavedRoom
from .wire import packets
from .wire.packets import ChatMessage, Lobby, Note, Opening, Options, Status

_LONGEST_TICK = 2.0
"""A longer gap between ticks means that this device slept, which says nothing of the others."""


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
        self._first_serial = fresh if fresh > saved.serial else saved.serial + 10**7
        self._departure: Departure | None = None
        self.name = ""
        self.companions = saved.companions
        """The names of the others who play on this device."""
        self.faces = Faces(self.key, saved.faces)
        self.voice = self.muted = self.stepped_away = self.hides_typed = False
        self.direct = saved.direct
        self.mesh = Mesh(self.key)
        self.outbox = Outbox(self.mesh, self._first_serial)
        self.chat = Chat(self.key, saved.chat, saved.muted, saved.undelivered)
        self.earlier = EarlierGames()
        self.request = SeatRequest(self.key)
        self._rounds = Rounds(self.key, self.mesh, device.random_bytes, saved, match)

    @property
    def waiting(self) -> bool:
        """For the next game, to play or to watch."""
        return self._rounds.waiting

    @property
    def spectating(self) -> bool:
        return self._rounds.spectating

    @property
    def game(self) -> Game | None:
        """The latest that this device has played or watched."""
        return self._rounds.game

    @property
    def latecomers(self) -> Latecomers | None:
        return self._rounds.opened.latecomers if self._rounds.opened else None

    @property
    def hosting(self) -> Hosting | None:
        return self._rounds.election.hosting

    @property
    def hosts_friends(self) -> bool:
        """Whether this device has a lobby whose link the player gives out."""
        return bool(self.hosting and not self.hosting.lobby.options.strangers)

    @property
    def lobby(self) -> Lobby | None:
        return self._rounds.election.lobby

    @property
    def current_lobby(self) -> Lobby | None:
        """The seats and options that hold for this device: its lobby's, or its game's."""
        return self._rounds.current_lobby

    @property
    def seated(self) -> set[str]:
        """The keys of the devices that have a seat."""
        table = self.table
        return {seat.key for seat in table.devices} if table else set()

    @property
    def table(self) -> Table | None:
        return self._rounds.table

    @property
    def chat_members(self) -> dict[str, Seat]:
        """Who talks with whom: those seated, and between games those who played the last."""
        opened = self._rounds.opened
        lobbies = [lobby for lobby in (opened and opened.lobby, self.lobby) if lobby]
        removed = {key for lobby in lobbies for key in lobby.removed}
        tables = [self.game.ledger.match.seated if self.game else None, self.table]
        seats = (seat for table in tables if table for seat in table.devices)
        return {seat.key: seat for seat in seats if seat.key and seat.key not in removed}

    @property
    def chat_readers(self) -> list[str]:
        """The members for whom a line is kept: all but those who have left the game and gone."""
        ledger, present = self.game and self.game.ledger, self.mesh.present(self.now)
        left = [key for c, key in ledger.keys.items() if c not in ledger.members] if ledger else []
        return [key for key in self.chat_members if key in present or key not in left]

    @property
    def join_status(self) -> JoinStatus:
        return self._rounds.election.join_status(self.now)

    @property
    def is_everyone_here(self) -> bool:
        """Whether all who have a seat are connected to this device, and have just been heard."""
        near = self.mesh.near(self.now)
        here = {
            key
            for key, peer in self.mesh.peers.items()
            if peer.is_relayed or peer.status.address in near
            if peer.silence(self.now) < _LONGEST_TICK
        }
        return self.seated <= {self.key, *here}

    @property
    def is_awaiting(self) -> bool:
        """Whether someone should be here who is not, so that it pays to look for them."""
        if self.game and not self.waiting:
            return not self.game.ledger.match.is_over and bool(self.game.waits.missing)
        if self.hosting:
            return bool(self.seated - {self.key, *self.mesh.present(self.now)})
        return self.join_status in (JoinStatus.SEEKING, JoinStatus.HOST_AWAY)

    @property
    def has_moved_on(self) -> bool:
        """Whether the others have begun another game."""
        return self._rounds.has_moved_on(self.now)

    @property
    def owes_farewell(self) -> bool:
        """Whether the player has left a game, and the device has yet to see that accepted."""
        return bool(self.game and self.game.leaving and self.game.is_playing) and not self._is_gone

    @property
    def is_closed(self) -> bool:
        """Whether the device has sent its last packet, and can disconnect."""
        return bool(self._departure and self._departure.is_over(self.now))

    @property
    def _is_gone(self) -> bool:
        return bool(self._departure and self._departure.is_gone)

    def saved(self) -> SavedRoom:
        return SavedRoom(
            serial=self._first_serial,
            secret=self._rounds.secret,
            waiting=self.waiting,
            lobby=self.lobby,
            starting=self._rounds.election.starting,
            seat=self._rounds.opened.saved() if self._rounds.opened else None,
            chat=tuple(self.chat.lines),
            muted=tuple(sorted(self.chat.muted)),
            undelivered=self.chat.undelivered,
            hosting=self.hosting.saved() if self.hosting else None,
            companions=self.companions,
            spectating=self.spectating,
            direct=self.direct,
            faces=self.faces.saved(),
        )

    # What the player does.

    def host(self, table: Table, options: Options) -> Hosting:
        return self._rounds.election.host(table, options, self._rounds.commitment, self.now)

    def start(self, id: str, started: str) -> None:
        """The computer takes the seats of those who are still awaited."""
        if self.hosting and not self._rounds.election.starting:
            self.hosting.stop_awaiting()
            self._rounds.election.starting = packets.write(Opening(id, started, self.hosting.lobby))
            self.outbox.hurry()

    def rename(self, name: str) -> None:
        if self.game and name != self.name:
            self.game.rename(name)
        self.name = name

    def rematch(self) -> None:
        """Ask for a seat in the next game. If nobody hosts that, this device will."""
        self._rounds.ask_for_next()

    def say(self, text: str, *, quick: bool = False) -> bool:
        message = ChatMessage(self.outbox.next_serial(), text, quick)
        return self.chat.say(message, self.chat_readers, self.now)

    def leave(self, how: Change = Change.QUIT) -> None:
        self._departure = Departure(self.now)
        if self.game and not self.game.leaving:
            self.game.leaving = how

    # What the network does.

    def tick(self, clock: float, links: Collection[str], found: Collection[str] = ()) -> None:
        """`found` are the addresses that have lately tried to connect."""
        self.now += min(max(clock - self._clock, 0), _LONGEST_TICK)
        self._clock = clock
        self.outbox.fallback.find(found, self.now)
        if self.mesh.link(links):
            self.outbox.hurry()

    def receive(self, link: str, packet: str, opened: str = "") -> None:
        """Take a packet whose signatures have been checked, and what it sealed for this device."""
        members = self.chat_members
        key = self.mesh.receive(link, packet, members, self.now)
        if key is None:
            return
        peer = self.mesh.peers[key]
        status = peer.status
        if key in members:
            self.chat.hear(key, status.receipts, opened, self.now)
        self._rounds.election.hear(key, status, self.game, self.now, waiting=self.waiting)
        if self.waiting:
            is_admitted = bool(status.admissions and self.key in status.admissions.admitted)
            self._find_opening(peer.notes, is_admitted=is_admitted)
        if self.game:
            self.game.hear(key, peer)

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
        game, present = self.game, self.mesh.present(self.now)
        if game:
            self._rounds.keep_up(game, self.now, is_leaving=bool(self._departure))
            self._take_up_seat()
        if self.hosting and not self._rounds.election.starting:
            names, spent = (self.name, *self.companions), game.ledger.commitments if game else ()
            self.hosting.update_seats(names, self.mesh.peers, spent, self.now)
        self.request.update(present)
        self.faces.update(self.chat_members, self.mesh.peers)
        if game and self.latecomers:
            self.latecomers.update(present)
            game.tick(self.now, self.mesh.peers, stepped_away=self.stepped_away)
        if self._departure:
            self._departure.tick(game, self.now)
        forwards, self.mesh.forwards = self.mesh.forwards, []
        draft = self._draft(present)
        if self._departure and self._departure.take_farewell(game, self.now):
            return self.outbox.farewell(draft), forwards
        return self.outbox.post(draft, self.now), forwards

    def _take_up_seat(self) -> None:
        if seats := self._rounds.take_up_seat():
            self.companions = tuple(seat.name for seat in seats[1:]) or self.companions
            if self._departure:
                self.leave()

    def _draft(self, present: dict[str, Status]) -> Draft:
        opened, starting = self._rounds.opened, self._rounds.election.starting
        members = self.chat_members
        progress, notes = opened.game.message() if opened else (None, ())
        wants_seat = self._rounds.wants_seat(self.now, is_latecomer=self.request.colour is not None)
        status = Status(
            address=self._device.address,
            near=self.mesh.near(self.now),
            name=self.name,
            companions=self.companions,
            faces=self.faces.own,
            waiting=self.waiting,
            commitment=self._rounds.commitment if wants_seat else "",
            claim=self.request.colour,
            gone=self._is_gone,
            stepped_away=self.stepped_away,
            voice=self.voice,
            muted=self.muted,
            hides_typed=self.hides_typed,
            receipts=self.chat.receipts(members),
            lobby=self.hosting.lobby if self.hosting else None,
            round=opened.lobby.round if opened else 0,
            progress=progress,
            admissions=opened.latecomers.admissions if opened else None,
        )
        claims = [starting] if starting else []
        sealed = self.chat.outgoing(members.keys() & present)
        if not (opened and progress):
            return Draft(status, claims, [], sealed, None)
        replica, followers = (
            opened.game.replica,
            opened.followers(self.mesh, self.earlier, self.now),
        )
        is_first = replica.leader not in replica.in_sync()
        self.outbox.backlogs.note(followers, self.now, is_first=is_first)
        opening = opened.note if opened.is_lacked(present) else None
        return Draft(status, claims + opened.game.unsigned(progress), [*notes], sealed, opening)

    def _find_opening(self, notes: Collection[Note], *, is_admitted: bool = False) -> None:
        self._rounds.find_opening(notes, self.now, is_admitted=is_admitted)
        if not self.waiting:
            self._take_up_seat()

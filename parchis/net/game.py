"""One device's part in an online game: what its seats ask for and reveal. `replica` turns that
into an agreed log."""

from collections import deque
from collections.abc import Mapping

from parchis.engine.board import Colour
from parchis.match.log import Change, Entry, Play, SeatChange

from .consensus import shares
from .consensus.ledger import LEAVING
from .consensus.replica import Message, Replica
from .mesh import Peer
from .waits import Waits
from .wire.packets import Note, Progress

_MOST_HELD = 64
_NAME_SETTLES = 2.0
"""Seconds after the last letter of a new name, before it goes into the log."""
_LEAVER_WAIT = 2.0


class Game:
    def __init__(self, replica: Replica, now: float) -> None:
        self.replica = replica
        self.ledger = replica.ledger
        self.waits = Waits(replica, now)
        self.secret = ""
        """The seed of this device's shares, once it has a seat."""
        self.leaving: Change | None = None
        self.approved: tuple[SeatChange, ...] = ()
        """The joins and transfers that the player has agreed to."""
        self.signed: dict[str, Note] = {}
        """This device's own signatures, by what they sign."""
        self._held: deque[tuple[str, Peer]] = deque(maxlen=_MOST_HELD)
        """What has been heard while the computer's move is thought out."""
        self._intent: tuple[int, Play | Change | None] = (-1, None)
        """What the player has asked for, and at which action. None is a roll."""
        self._new_name: str | None = None

    @property
    def me(self) -> Colour | None:
        return self.replica.me

    @property
    def is_playing(self) -> bool:
        return self.me in self.ledger.members and not self.ledger.match.is_over

    @property
    def is_displaced(self) -> bool:
        """Whether the seat that this device had is now another's."""
        return self.me is None and self.replica.key in self.ledger.known

    # What the player asks for.

    def roll(self) -> None:
        self._intent = self.ledger.actions, None

    def move(self, step: int, count: int) -> None:
        self._intent = self.ledger.actions, Play(step, count)

    def time_up(self) -> None:
        self._intent = self.ledger.actions, Change.TIME_UP

    def rename(self, name: str) -> None:
        self._new_name = name

    @property
    def has_acted(self) -> bool:
        return self._intent[0] == self.ledger.actions

    # What is heard, and what follows from it.

    def hear(self, key: str, peer: Peer) -> None:
        self._note_presence(key, peer)
        self._held.append((key, peer))
        self._process_held()

    def _note_presence(self, key: str, peer: Peer) -> None:
        status, colour = peer.status, self.ledger.device_of(key)
        if colour is None or colour in self.replica.diverged or status.gone:
            return
        # One who still offers the seat's commitment has yet to hear that the seat is theirs.
        is_due = status.commitment == self.ledger.match.seated.seat(colour).commitment
        if is_due or (status.progress and status.progress.game == self.ledger.match.id):
            self.waits.presence.hear(key, peer)

    def _process_held(self) -> None:
        while self._held and not self.ledger.pending_decision:
            self._process(*self._held[0])
            # A backlog that has led to a move of Expert's is taken up again after it.
            if not self.ledger.pending_decision:
                self._held.popleft()
            self.replica.advance(self.message)

    def _process(self, key: str, peer: Peer) -> None:
        ledger, replica = self.ledger, self.replica
        colour, progress, backlog = ledger.device_of(key), peer.status.progress, peer.status.backlog
        if progress and progress.game == ledger.match.id:
            if colour is None:
                replica.hear_outsider(progress)
            else:
                replica.hear(colour, Message(progress, peer.notes))
        if backlog and backlog.game == ledger.match.id and colour not in replica.diverged:
            # Those who play now may all have come after the point that this log has reached.
            others = (member for member in ledger.members if member != self.me)
            if colour is not None or not any(map(self.waits.is_present, others)):
                replica.catch_up(backlog, peer.notes, colour)

    def tick(self, now: float, peers: Mapping[str, Peer], *, stepped_away: bool) -> None:
        replica, waits = self.replica, self.waits
        waits.presence.set_stepped_away(replica.key, stepped_away)
        self._process_held()
        for key in self.ledger.keys.values():
            if key in peers and not waits.presence.has_heard(key):
                self._note_presence(key, peers[key])  # From before it had the seat.
        self._count_time(now)
        length = replica.length
        self._commit_alone()
        replica.advance(self.message)
        if self.is_playing and replica.leader != self.me and waits.has_majority:
            is_idle = waits.is_still and not self.ledger.pending_decision
            is_due = is_idle and bool(replica.accepted or replica.next_entry(self.message()))
            if waits.leader_fails(is_entry_due=is_due):
                replica.next_ballot(waits.is_present)
                replica.advance(self.message)
        if replica.length != length:
            self._count_time(now)

    @property
    def departed(self) -> tuple[Colour, ...]:
        """The members that have signed to leave, which the log has yet to say."""
        return tuple(entry.colour for entry in self._departures())

    @property
    def is_settled(self) -> bool:
        """Whether the others have all that they need from this device, so that it can go."""
        behind = (
            message.progress.length < self.replica.length and self.waits.is_present(colour)
            for colour, message in self.replica.messages.items()
            if colour in self.ledger.keys
        )
        return not self.is_playing and not any(behind)

    # What this device says.

    def message(self) -> Message:
        ledger, replica = self.ledger, self.replica
        place = ledger.match.id, replica.length, ledger.head
        diverged = tuple(sorted(replica.diverged))
        if not self.is_playing:
            return Message(Progress(*place, diverged=diverged, has_split=replica.has_split), ())
        requests = self._requests()
        progress = Progress(
            *place,
            replica.ballot,
            replica.accepted,
            self._wants_roll,
            self._share(),
            requests,
            diverged,
            replica.has_split,
        )
        notes = [self.signed[c] for c in map(ledger.claim, requests) if c in self.signed]
        if replica.accepted:
            notes += ledger.notes(replica.accepted.entry)
        return Message(progress, tuple(notes))

    def unsigned(self, progress: Progress) -> list[str]:
        """The claims that have yet to be signed for these requests. Older ones are forgotten."""
        claims = list(map(self.ledger.claim, progress.requests))
        self.signed = {claim: self.signed[claim] for claim in claims if claim in self.signed}
        return [claim for claim in claims if claim not in self.signed]

    @property
    def _wants_roll(self) -> bool:
        return self._intent == (self.ledger.actions, None)

    @property
    def _is_roll_wanted(self) -> bool:
        """Whether the next roll is wanted now. Until then no share is shown."""
        person = self.ledger.person
        if person is None or person == self.me:
            return person is None or self._wants_roll
        message = self.replica.messages.get(person)
        return bool(
            message and message.progress.wants_roll and message.progress.head == self.ledger.head
        )

    def _share(self) -> str:
        ledger = self.ledger
        if self.me is None or not (self._is_roll_wanted and ledger.wants_dice):
            return ""
        if self.me not in ledger.contributors:
            return ""
        chain = ledger.chains[self.me]
        return shares.chain(self.secret, chain.generation)[chain.place_for(ledger.draw)]

    def _requests(self) -> tuple[Entry, ...]:
        ledger, me, turn = self.ledger, self.me, self.ledger.match.state.turn
        assert me is not None
        assert turn is not None
        if self.leaving:
            return (SeatChange(self.leaving, me),)
        requests: list[Entry] = [entry for entry in self.approved if ledger.allows(entry)]
        chain, is_away = ledger.chains[me], me in ledger.away
        if me not in self.waits.stepped_away if is_away else chain.is_spent(ledger.draw):
            commitment = shares.chain(self.secret, chain.generation + 1)[0]
            requests.append(SeatChange(Change.BACK if is_away else Change.RENEW, me, commitment))
        if self.has_acted and ledger.person == me and (intent := self._intent[1]):
            requests.append(intent if isinstance(intent, Play) else SeatChange(intent, turn))
        name = self._new_name
        if name is not None and name != ledger.match.seated.seat(me).name:
            rename = SeatChange(Change.RENAME, me, name=name)
            if self.waits.lasted("name", name) > _NAME_SETTLES and ledger.allows(rename):
                requests.append(rename)
        requests += (SeatChange(Change.AWAY, colour) for colour in self.waits.silent)
        return tuple(requests)

    def _count_time(self, now: float) -> None:
        ledger, is_wanted = self.ledger, self._is_roll_wanted
        owing: tuple[Colour, ...] = ()
        if is_wanted and ledger.wants_dice:
            given = {self.me, *self.replica.revealers(self.replica.messages)}
            owing = tuple(colour for colour in ledger.contributors if colour not in given)
        self.waits.tick(now, owing, is_thinking=not (self.has_acted or is_wanted))

    def _departures(self) -> list[SeatChange]:
        asking = {
            colour: message
            for colour, message in self.replica.messages.items()
            if any(_is_leaving(request) for request in message.progress.requests)
        }
        signed = self.replica.signed_requests(asking) if asking else ()
        return [entry for entry in signed if isinstance(entry, SeatChange) and _is_leaving(entry)]

    def _commit_alone(self) -> None:
        """As one of two devices, commit that the other has left, or that its seats have moved.

        Whatever else the other commits needs this one's acceptance. So the two can only differ if
        each gives the other's seats away at once, and they are told so when they meet.
        """
        ledger, replica = self.ledger, self.replica
        if len(ledger.members) != 2 or not self.is_playing or self.leaving:
            return
        entries: list[Entry] = [*self._departures()]
        if self.waits.lasted("leaver", bool(entries) or None) < _LEAVER_WAIT:
            entries.clear()
        if self.me is not None and any(each.change is Change.TRANSFER for each in self.approved):
            signed = replica.signed_requests({self.me: self.message()})
            entries += (e for e in signed if e in self.approved and _is_transfer(e))
        # A longer log than that is one that this device has lost, and must not write over.
        known = replica.length + bool(replica.accepted)
        is_behind = any(m.progress.length > known for m in replica.messages.values())
        if entries and not (is_behind or ledger.pending_decision):
            replica.commit(replica.accepted.entry if replica.accepted else entries[0])


def _is_leaving(entry: Entry) -> bool:
    return isinstance(entry, SeatChange) and entry.change in LEAVING


def _is_transfer(entry: Entry) -> bool:
    return isinstance(entry, SeatChange) and entry.change is Change.TRANSFER

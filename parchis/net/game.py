"""One device's part in an online game: what its seat asks for and reveals, and whom it stops
waiting for. `replica` turns that into an agreed log."""

from collections import deque
from collections.abc import Collection
from dataclasses import replace

from parchis.engine.board import Colour
from parchis.match.log import Change, Entry, Play, SeatChange

from .consensus import shares
from .consensus.replica import Message, Replica
from .mesh import HEARTBEAT, QUIET
from .wire.packets import BACKLOG, Backlog, Note, Progress

# Seconds.
LEADER_WAIT = 7.0
SEAT_WAIT = 10.0
TIMER_GRACE = 45.0
"""On top of the turn timer, which a device starts only when it has shown the moves before."""
STUCK_AFTER = 25.0
_BACKLOG_DELAY = 0.7
_BACKLOG_GAP = 0.2

_MOST_HELD = 64


class Game:
    def __init__(self, replica: Replica, secret: str, now: float) -> None:
        self.replica = replica
        self.ledger = replica.ledger
        self.me = replica.me
        self.secret = secret
        self.leaving: Change | None = None
        self.signed: dict[str, Note] = {}
        """This seat's own signatures, by what they sign."""
        self._now = self._opened = now
        self._heard: dict[Colour, float] = {}
        self._held: deque[tuple[Colour, Message]] = deque(maxlen=_MOST_HELD)
        """What has been heard while the computer's move is thought out."""
        self._intent: tuple[int, Play | Change | None] = (-1, None)
        """What the player has asked for, and at which action. None is a roll."""
        self._alone_at = ""
        """The head at which the player chose to roll without waiting."""
        self._since: dict[str, tuple[object, float]] = {}
        self._backlog_sent = -HEARTBEAT
        self._backlogs = 0

    # What the player asks for.

    def roll(self) -> None:
        self._intent = self.ledger.actions, None

    def move(self, step: int, count: int) -> None:
        self._intent = self.ledger.actions, Play(step, count)

    def time_up(self) -> None:
        self._intent = self.ledger.actions, Change.TIME_UP

    def roll_alone(self) -> None:
        if self.may_roll_alone:
            self.roll()
            self._alone_at = self.ledger.head

    @property
    def has_acted(self) -> bool:
        return self._intent[0] == self.ledger.actions

    # What is heard, and what follows from it.

    def hear(self, colour: Colour, message: Message, now: float) -> None:
        if colour not in self.replica.diverged:
            self._heard[colour] = now
        self._held.append((colour, message))
        self._process_held()

    def _process_held(self) -> None:
        while self._held and not self.ledger.pending_decision:
            self.replica.hear(*self._held[0])
            # A backlog that has led to a move of Expert's is taken up again after it.
            if not self.ledger.pending_decision:
                self._held.popleft()
            self.replica.advance(self.message)

    def tick(self, now: float) -> None:
        self._now = now
        self._process_held()
        self._go_alone()
        self.replica.advance(self.message)
        if self.is_playing and self.has_majority and self._leader_fails():
            self.replica.next_ballot(self.is_present)
            self.replica.advance(self.message)

    def is_present(self, colour: Colour) -> bool:
        return colour == self.me or (colour in self._heard and self._silence(colour) < QUIET)

    @property
    def missing(self) -> tuple[Colour, ...]:
        """The members not heard of late. Just after a reload, nobody is missed yet."""
        return tuple(c for c in self.ledger.members if self._silence(c) >= QUIET)

    @property
    def has_majority(self) -> bool:
        return sum(map(self.is_present, self.ledger.members)) >= self.ledger.majority

    @property
    def is_paused(self) -> bool:
        """Whether the game cannot go on: for want of a majority, or because someone stalls it."""
        ledger = self.ledger
        if ledger.match.is_over:
            return False
        if len(ledger.members) - len(self.missing) < ledger.majority:
            return True
        # Only a person's time to think may hold the game up for long.
        thinks = ledger.person is not None and not (self.has_acted or self._is_roll_wanted)
        held = bool(self.replica.accepted) or not thinks or self._is_overdue()
        return self._lasted("held", ledger.head if held else None) > STUCK_AFTER

    @property
    def awaited(self) -> tuple[Colour, ...]:
        """The people whose share of a roll is late."""
        late = self._owing()
        return late if self._lasted("owing", self.ledger.head if late else None) > QUIET else ()

    @property
    def may_roll_alone(self) -> bool:
        """Whether this is one of two people, and a roll is held up by the other."""
        ledger, match = self.ledger, self.ledger.match
        other = self._other()
        if other is None or match.is_over or match.state.counts or self.me in ledger.away:
            return False
        accepted = self.replica.accepted
        if accepted and isinstance(accepted.entry, SeatChange):
            return False
        return ledger.person != other and (other in self.missing or other in self.awaited)

    @property
    def is_settled(self) -> bool:
        """Whether the others have all that they need from this device, so that it can go."""
        behind = (
            message.progress.length < self.replica.length and self.is_present(colour)
            for colour, message in self.replica.messages.items()
        )
        return not self.is_playing and not any(behind)

    # What this seat says.

    def message(self) -> Message:
        ledger, replica = self.ledger, self.replica
        place, diverged = (
            (ledger.match.id, replica.length, ledger.head),
            tuple(sorted(replica.diverged)),
        )
        if not self.is_playing:
            return Message(Progress(*place, diverged=diverged), ())
        requests = self._requests()
        progress = Progress(
            *place,
            replica.ballot,
            replica.accepted,
            self._wants_roll,
            self._share(),
            requests,
            diverged,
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

    def backlog(self, lengths: Collection[int]) -> tuple[Backlog, list[Note]] | None:
        """Entries for one of the peers whose logs have these lengths, if it is time to help."""
        length = self.replica.length
        still = self._lasted("head", self.ledger.head) > _BACKLOG_DELAY
        behind = sorted({n for n in lengths if n < length and (still or n < length - 2)})
        gap = _BACKLOG_GAP if self.replica.leader == self.me else HEARTBEAT
        if self.me is None or not behind or self._now - self._backlog_sent < gap:
            return None
        self._backlog_sent = self._now
        self._backlogs += 1
        start = behind[self._backlogs % len(behind)]
        evidence = self.ledger.evidence[start : start + BACKLOG]
        entries = tuple(self.ledger.match.log[start : start + BACKLOG])
        return Backlog(start, entries), [note for notes in evidence for note in notes]

    @property
    def is_playing(self) -> bool:
        return self.me in self.ledger.members and not self.ledger.match.is_over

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
        ledger, me = self.ledger, self.me
        assert me is not None
        if self.leaving:
            return (SeatChange(self.leaving, me),)
        requests: list[Entry] = []
        chain = ledger.chains[me]
        if me in ledger.away or chain.is_spent(ledger.draw):
            change = Change.BACK if me in ledger.away else Change.RENEW
            requests.append(
                SeatChange(change, me, shares.chain(self.secret, chain.generation + 1)[0])
            )
        if self.has_acted and ledger.person == me and (intent := self._intent[1]):
            requests.append(intent if isinstance(intent, Play) else SeatChange(intent, me))
        silent = self._other() if self._alone_at == ledger.head else self._silent()
        if silent is not None:
            requests.append(SeatChange(Change.AWAY, silent))
        return tuple(requests)

    # Timeouts.

    def _silence(self, colour: Colour) -> float:
        return 0 if colour == self.me else self._now - self._heard.get(colour, self._opened)

    def _lasted(self, name: str, state: object) -> float:
        """For how long something has been in this state. None stops its clock."""
        if name not in self._since or self._since[name][0] != state or state is None:
            self._since[name] = state, self._now
        return self._now - self._since[name][1]

    def _other(self) -> Colour | None:
        """The other person, in a game of two."""
        members = self.ledger.members
        if len(members) != 2 or self.me not in members:
            return None
        return members[members[0] == self.me]

    def _owing(self) -> tuple[Colour, ...]:
        ledger = self.ledger
        if not (self._is_roll_wanted and ledger.wants_dice):
            return ()
        given = {self.me, *self.replica.revealers(self.replica.messages)}
        return tuple(colour for colour in ledger.contributors if colour not in given)

    def _is_overdue(self) -> bool:
        timer = self.ledger.match.table.timer
        return bool(timer) and self._lasted("head", self.ledger.head) > timer + TIMER_GRACE

    def _silent(self) -> Colour | None:
        """The one person whom the game is waiting for in vain."""
        ledger = self.ledger
        if len(ledger.members) <= 2 or self._lasted("head", ledger.head) < HEARTBEAT:
            return None
        owing = self._owing()
        withheld = self._lasted("owing", ledger.head if owing else None) > SEAT_WAIT
        spent = [c for c in ledger.contributors if ledger.chains[c].is_spent(ledger.draw)]
        for colour in (*owing, *spent, ledger.person):
            if colour is None or colour == self.me or colour in ledger.away:
                continue
            late = withheld if colour in owing else self._is_overdue()
            others = (other for other in ledger.members if other != colour)
            if (late or self._silence(colour) > SEAT_WAIT) and all(map(self.is_present, others)):
                return colour
        return None

    def _leader_fails(self) -> bool:
        replica, ledger = self.replica, self.ledger
        leader = replica.leader
        if leader == self.me:
            return False
        cheats = any(r.culprit == leader and r.length == replica.length for r in replica.refusals)
        if leader not in ledger.members or self._silence(leader) > LEADER_WAIT or cheats:
            return True
        if ledger.pending_decision or self._lasted("head", ledger.head) < HEARTBEAT:
            return False
        due = replica.accepted or replica.next_entry(self.message())
        return self._lasted("due", (ledger.head, replica.ballot) if due else None) > LEADER_WAIT

    def _go_alone(self) -> None:
        """Commit a roll without the other of two people.

        Whatever else the other commits needs this seat's acceptance. So the two can only differ
        if both choose this at once, and they are told so when they meet.
        """
        ledger, replica, other = self.ledger, self.replica, self._other()
        if self._alone_at != ledger.head or other is None or self.me is None:
            return
        if replica.accepted:
            replica.commit(replica.accepted.entry)
            return
        away = SeatChange(Change.AWAY, other)
        if note := self.signed.get(ledger.claim(away)):
            replica.commit(replace(away, proof=(note.signature,)))
            if share := self._share():
                replica.commit(ledger.roll({self.me: share}))

"""Agreeing on each next entry, whoever drops out. This is Paxos, one entry at a time.

Each ballot has one leader. The leader proposes an entry, the others accept it if it checks, and it
joins the log once a majority has accepted it. A new leader first hears from a majority, and
proposes again whatever they had accepted, so nothing that a majority knew is lost.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from parchis.engine.board import Colour
from parchis.match.log import Change, Entry, SeatChange
from parchis.net.wire.packets import Accepted, Backlog, Note, Progress

from .ledger import SEATING, UNSIGNED, Breach, BreachError, Ledger

_MOST_BALLOTS_SKIPPED = 64
"""In ballots, so that nobody can use them all up with one message."""


class Message(NamedTuple):
    """What a seat last said: its promise, its vote and its requests, with their evidence."""

    progress: Progress
    notes: tuple[Note, ...]


class Refusal(NamedTuple):
    culprit: Colour
    length: int
    breach: Breach


class Replica:
    def __init__(self, ledger: Ledger, key: str) -> None:
        """`ballot` and `accepted` must outlast a reload."""
        self.ledger = ledger
        self.key = key
        self.me = ledger.device_of(key)
        """None for a watcher, who only learns."""
        self.ballot = 0
        self.accepted: Accepted | None = None
        self.messages: dict[Colour, Message] = {}
        self.diverged: set[Colour] = set()
        """The seats whose history differs from this one. They are never listened to again."""
        self.has_split = False
        """Whether others are playing a different history of this game."""
        self.refusals: list[Refusal] = []

    @property
    def length(self) -> int:
        return len(self.ledger.match.log)

    @property
    def leader(self) -> Colour:
        return self.leader_of(self.ballot)

    def leader_of(self, ballot: int) -> Colour:
        people = tuple(self.ledger.keys)
        return people[ballot % len(people)]

    def in_sync(self) -> dict[Colour, Message]:
        """The members whose log is exactly this one."""
        head, members = self.ledger.head, self.ledger.members
        return {c: m for c, m in self.messages.items() if m.progress.head == head and c in members}

    def hear(self, colour: Colour, message: Message) -> None:
        progress = message.progress
        if self._differs(progress) or self.me in progress.diverged:
            self.diverged.add(colour)
        if colour in self.diverged:
            self.messages.pop(colour, None)
            return
        self.messages[colour] = message
        if colour in self.ledger.members:
            self.ballot = max(
                self.ballot, min(progress.ballot, self.ballot + _MOST_BALLOTS_SKIPPED)
            )
        if progress.head == self.ledger.head:
            for request in progress.requests:
                self._checks(request, colour, None)

    def hear_outsider(self, progress: Progress) -> None:
        """If two devices each gave the other's seats away, their games may share no member."""
        if self.ledger.has_lone_transfer and (progress.has_split or self._differs(progress)):
            self.has_split = True

    def _differs(self, progress: Progress) -> bool:
        heads = self.ledger.heads
        return progress.length < len(heads) and heads[progress.length] != progress.head

    def catch_up(self, backlog: Backlog, notes: tuple[Note, ...], sender: Colour | None) -> None:
        for index, entry in enumerate(backlog.entries, backlog.start):
            is_due = index == self.length and not self.ledger.pending_decision
            if is_due and self._checks(entry, sender, notes):
                self.commit(entry)

    def advance(self, own: Callable[[], Message]) -> None:
        """Go as far as what has been heard allows. `own` gives this seat's own message."""
        while not (self.ledger.match.is_over or self.ledger.pending_decision):
            if not (self._learn() or self._accept() or self._propose(own)):
                return

    def commit(self, entry: Entry) -> None:
        self.ledger.append(entry)
        self.accepted = None
        if isinstance(entry, SeatChange) and entry.change in SEATING:
            self.me = self.ledger.device_of(self.key)
            # What the seat's last device promised does not bind its new one.
            self.messages.pop(entry.colour, None)
            self.diverged.discard(entry.colour)

    def next_ballot(self, present: Callable[[Colour], bool]) -> None:
        """Move on to the next ballot whose leader is here."""
        self.ballot += 1
        while not (self.leader in self.ledger.members and present(self.leader)):
            self.ballot += 1

    def next_entry(self, own: Message) -> Entry | None:
        """What the leader should propose, given what everyone has signed and revealed."""
        ledger = self.ledger
        messages = self.messages if self.me is None else {**self.messages, self.me: own}
        requests = list(self.signed_requests(messages))
        for request in requests:
            if not (isinstance(request, SeatChange) and request.change is Change.AWAY):
                return request
        if ledger.wants_dice:
            revealed = {c: messages[c].progress.share for c in self.revealers(messages)}
            if len(revealed) == len(ledger.contributors):
                return ledger.roll(revealed)
        return ledger.computer_move() or next(iter(requests), None)

    def revealers(self, messages: Mapping[Colour, Message]) -> Iterator[Colour]:
        """The contributors of the next roll whose true share is in."""
        ledger = self.ledger
        for colour in ledger.contributors:
            share = messages[colour].progress.share if colour in messages else ""
            if share and ledger.chains[colour].admits(share, ledger.draw):
                yield colour

    def signed_requests(self, messages: Mapping[Colour, Message]) -> Iterator[Entry]:
        """The requests that enough of their signers have signed."""
        ledger = self.ledger
        requests = dict.fromkeys(
            request for m in messages.values() for request in m.progress.requests
        )
        for request in requests:
            claim = ledger.claim(request)
            notes = [note for m in messages.values() for note in m.notes if note.body == claim]
            signed = {note.key: note.signature for note in notes}
            keys = (ledger.keys.get(colour, "") for colour in ledger.signers(request))
            entry = replace(request, proof=tuple(signed.get(key, UNSIGNED) for key in keys))
            if entry.proof and ledger.is_signed(entry):
                try:
                    ledger.check(entry, notes.__contains__)
                except BreachError:
                    continue
                yield entry

    def _checks(self, entry: Entry, sender: Colour | None, notes: tuple[Note, ...] | None) -> bool:
        """Check an entry, with the evidence that came with it if it should have any."""
        try:
            if notes is not None:
                self.ledger.check(entry, notes.__contains__)
            else:
                self.ledger.check_rules(entry)
        except BreachError as error:
            is_named = any(r.culprit == sender and r.length == self.length for r in self.refusals)
            if sender is not None and not is_named:
                self.refusals.append(Refusal(sender, self.length, error.breach))
            return False
        return True

    def _learn(self) -> bool:
        accepted = self.accepted
        if not accepted:
            return False
        votes = sum(message.progress.accepted == accepted for message in self.in_sync().values())
        chosen = votes + (self.me in self.ledger.members) >= self.ledger.majority
        if not chosen:
            # Someone else may have counted the votes first.
            ahead = [
                m.progress.head for m in self.messages.values() if m.progress.length > self.length
            ]
            chosen = bool(ahead) and self.ledger.head_after(accepted.entry) in ahead
        if chosen:
            self.commit(accepted.entry)
        return chosen

    def _accept(self) -> bool:
        message = self.in_sync().get(self.leader)
        proposed = message and message.progress.accepted
        if not (message and proposed and proposed.ballot == self.ballot):
            return False
        if self.accepted and self.accepted.ballot == self.ballot:
            return False
        if self._checks(proposed.entry, self.leader, message.notes):
            self.accepted = proposed
        return self.accepted is proposed

    def _propose(self, own: Callable[[], Message]) -> bool:
        members = self.ledger.members
        if self.leader != self.me or self.me not in members:
            return False
        if self.accepted and self.accepted.ballot == self.ballot:
            return False
        # A peer that is behind has accepted nothing here, and one that is ahead has no say.
        promised = sum(
            colour in members
            and m.progress.ballot == self.ballot
            and m.progress.length <= self.length
            for colour, m in self.messages.items()
        )
        if promised + 1 < self.ledger.majority:
            return False
        earlier = [self.accepted] if self.accepted else []
        for colour, message in self.in_sync().items():
            theirs = message.progress.accepted
            if theirs and self._checks(theirs.entry, colour, message.notes):
                earlier.append(theirs)
        entry = max(earlier, key=lambda a: a.ballot).entry if earlier else self.next_entry(own())
        if entry:
            self.accepted = Accepted(self.ballot, entry)
        return entry is not None

"""Agreeing on each next entry, whoever drops out. This is Paxos, one entry at a time.

Each term has one host. The host proposes an entry, the others accept it if it checks, and it
joins the log once a majority has accepted it. A new host first hears from a majority, and
proposes again whatever they had accepted, so nothing that a majority knew is lost.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from parchis.engine.board import Colour
from parchis.match.log import Change, Entry, SeatChange
from parchis.net.wire.packets import Accepted, Note, Progress

from .ledger import Breach, BreachError, Ledger

_LONGEST_LEAP = 64
"""In terms, so that nobody can use them all up with one message."""


class Voice(NamedTuple):
    """The latest word from a seat."""

    progress: Progress
    notes: tuple[Note, ...]


class Refusal(NamedTuple):
    culprit: Colour
    length: int
    breach: Breach


class Replica:
    def __init__(
        self, ledger: Ledger, me: Colour | None, term: int = 0, accepted: Accepted | None = None
    ) -> None:
        """`term` and `accepted` must outlast a reload. A watcher, with no `me`, only learns."""
        self.ledger = ledger
        self.me = me
        self.term = term
        self.accepted = accepted
        self.voices: dict[Colour, Voice] = {}
        self.apart: set[Colour] = set()
        """The seats whose history differs from this one. They are never listened to again."""
        self.refusals: list[Refusal] = []

    @property
    def length(self) -> int:
        return len(self.ledger.match.log)

    @property
    def host(self) -> Colour:
        return self.host_of(self.term)

    def host_of(self, term: int) -> Colour:
        people = tuple(self.ledger.keys)
        return people[term % len(people)]

    def abreast(self) -> dict[Colour, Voice]:
        """The members whose log is exactly this one."""
        head, members = self.ledger.head, self.ledger.members
        return {c: v for c, v in self.voices.items() if v.progress.head == head and c in members}

    def hear(self, colour: Colour, voice: Voice) -> None:
        progress, heads = voice.progress, self.ledger.heads
        differs = progress.length < len(heads) and heads[progress.length] != progress.head
        if differs or self.me in progress.apart:
            self.apart.add(colour)
        if colour in self.apart:
            self.voices.pop(colour, None)
            return
        self.voices[colour] = voice
        if colour in self.ledger.members:
            self.term = max(self.term, min(progress.term, self.term + _LONGEST_LEAP))
        if backlog := progress.backlog:
            for index, entry in enumerate(backlog.entries, backlog.start):
                is_due = index == self.length and not self.ledger.pondered
                if is_due and self._checks(entry, colour, voice):
                    self.commit(entry)
        if progress.head == self.ledger.head:
            for wish in progress.wishes:
                self._checks(wish, colour, None)

    def settle(self, own: Callable[[], Voice]) -> None:
        """Go as far as what has been heard allows. `own` gives this seat's word as it now is."""
        while not (self.ledger.match.is_over or self.ledger.pondered):
            if not (self._learn() or self._accept() or self._propose(own)):
                return

    def commit(self, entry: Entry) -> None:
        self.ledger.append(entry)
        self.accepted = None

    def depose(self, present: Callable[[Colour], bool]) -> None:
        """Move on to the next term whose host is here."""
        self.term += 1
        while not (self.host in self.ledger.members and present(self.host)):
            self.term += 1

    def next_entry(self, own: Voice) -> Entry | None:
        """What the host should propose, given what everyone has signed and revealed."""
        ledger = self.ledger
        voices = self.voices if self.me is None else {**self.voices, self.me: own}
        wishes = list(self._granted(voices))
        for wish in wishes:
            if not (isinstance(wish, SeatChange) and wish.change is Change.AWAY):
                return wish
        if ledger.wants_dice:
            revealed = {c: voices[c].progress.share for c in self.revealers(voices)}
            if len(revealed) == len(ledger.makers):
                return ledger.roll(revealed)
        return ledger.computer_move() or next(iter(wishes), None)

    def revealers(self, voices: Mapping[Colour, Voice]) -> Iterator[Colour]:
        """The makers of the next roll whose true share is in."""
        ledger = self.ledger
        for colour in ledger.makers:
            share = voices[colour].progress.share if colour in voices else ""
            if share and ledger.pledges[colour].admits(share, ledger.draw):
                yield colour

    def _granted(self, voices: Mapping[Colour, Voice]) -> Iterator[Entry]:
        """The wishes that all their signers have signed."""
        ledger = self.ledger
        wishes = dict.fromkeys(wish for v in voices.values() for wish in v.progress.wishes)
        for wish in wishes:
            claim = ledger.claim(wish)
            notes = [note for v in voices.values() for note in v.notes if note.body == claim]
            signed = {note.key: note.signature for note in notes}
            proof = [signed.get(ledger.keys.get(colour, ""), "") for colour in ledger.signers(wish)]
            if proof and all(proof):
                entry = replace(wish, proof=tuple(proof))
                try:
                    ledger.check(entry, notes.__contains__)
                except BreachError:
                    continue
                yield entry

    def _checks(self, entry: Entry, sender: Colour, voice: Voice | None) -> bool:
        """Check an entry, with the evidence that came with it if it should have any."""
        try:
            if voice:
                self.ledger.check(entry, voice.notes.__contains__)
            else:
                self.ledger.check_rules(entry)
        except BreachError as error:
            if not any(r.culprit == sender and r.length == self.length for r in self.refusals):
                self.refusals.append(Refusal(sender, self.length, error.breach))
            return False
        return True

    def _learn(self) -> bool:
        accepted = self.accepted
        if not accepted:
            return False
        votes = sum(voice.progress.accepted == accepted for voice in self.abreast().values())
        chosen = votes + (self.me in self.ledger.members) >= self.ledger.majority
        if not chosen:
            # Someone else may have counted the votes first.
            ahead = [
                v.progress.head for v in self.voices.values() if v.progress.length > self.length
            ]
            chosen = bool(ahead) and self.ledger.head_after(accepted.entry) in ahead
        if chosen:
            self.commit(accepted.entry)
        return chosen

    def _accept(self) -> bool:
        voice = self.abreast().get(self.host)
        proposed = voice and voice.progress.accepted
        if not (voice and proposed and proposed.term == self.term):
            return False
        if self.accepted and self.accepted.term == self.term:
            return False
        if self._checks(proposed.entry, self.host, voice):
            self.accepted = proposed
        return self.accepted is proposed

    def _propose(self, own: Callable[[], Voice]) -> bool:
        members = self.ledger.members
        if self.host != self.me or self.me not in members:
            return False
        if self.accepted and self.accepted.term == self.term:
            return False
        # A peer that is behind has accepted nothing here, and one that is ahead has no say.
        promised = sum(
            colour in members and v.progress.term == self.term and v.progress.length <= self.length
            for colour, v in self.voices.items()
        )
        if promised + 1 < self.ledger.majority:
            return False
        earlier = [self.accepted] if self.accepted else []
        for colour, voice in self.abreast().items():
            theirs = voice.progress.accepted
            if theirs and self._checks(theirs.entry, colour, voice):
                earlier.append(theirs)
        entry = max(earlier, key=lambda a: a.term).entry if earlier else self.next_entry(own())
        if entry:
            self.accepted = Accepted(self.term, entry)
        return entry is not None

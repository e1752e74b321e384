"""The log of an online game, and what every entry has to prove before it may join it.

An entry stands on its own evidence, so nobody has to trust whoever passed it on.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum

from parchis.engine.board import Colour
from parchis.engine.errors import InputError
from parchis.match import record
from parchis.match.log import Change, Entry, Play, Roll, SeatChange
from parchis.match.match import Match
from parchis.match.record.faults import Fault, RecordError
from parchis.net.compatibility import STAND_IN, shipped_version
from parchis.net.wire.packets import Note

from . import shares
from .computer import Decision
from .draws import COMMITTING, CheckedDraw, Draws
from .seats import LEAVING, SEATING, Seats
from .shares import digest, hashed

__all__ = ["LEAVING", "SEATING", "Breach", "BreachError", "CheckedDraw", "Ledger", "audit"]

UNSIGNED = "-" * 16
"""In a proof, in place of the signature of a device that the majority did without."""

Genuine = Callable[[Note], bool]
"""Whether a signature is known to be good."""


class Breach(Enum):
    RULES = "it breaks the rules"
    DICE = "the dice are not the ones that the players' shares make"
    SIGNATURE = "it lacks a valid signature"
    COMPUTER = "it is not the move that the computer makes"


class BreachError(InputError):
    def __init__(self, breach: Breach, detail: str = "") -> None:
        super().__init__(breach.value + (f": {detail}" if detail else ""))
        self.breach = breach


class Ledger(Seats, Draws):
    def __init__(self, match: Match, *, checks_computer: bool = True) -> None:
        """`match` has an empty log, and from now on changes only through `append`."""
        Seats.__init__(self, match.table)
        Draws.__init__(self, match.table)
        self.match = match
        self.checks_computer = checks_computer
        self.actions = 0
        """The length of the log, not counting changes of seat."""
        self.unrepeated: Counter[Colour] = Counter()
        """Each seat's moves by a version of the computer that is not shipped."""
        self.evidence: list[tuple[Note, ...]] = []
        table = json.dumps(record.table_fields(match.table), sort_keys=True)
        self.heads = [digest("game", match.id, match.started, table)]
        """A hash of the game so far, at each length of the log."""
        self._renamed: set[Colour] = set()
        """The seats renamed since the last action. Once is enough, and more could stall a game."""
        self._look_ahead()

    @property
    def head(self) -> str:
        return self.heads[-1]

    def _look_ahead(self) -> None:
        """Work out once what the log now waits for."""
        match, level = self.match, self._level()
        if self.draw >= self._steady_until:
            self._choose_contributors(self.members, self.away)
        self.level = level
        """The level that plays the current turn, or None if a person does."""
        turn = match.state.turn
        self.person = None if match.contenders or level or turn is None else self.played_on[turn]
        """The device whose person has to roll or move next, if the game is waiting for one."""
        self.wants_dice = self._wants_dice()
        self._decision: Decision | None = None
        if level and match.state.counts and turn is not None:
            seat = match.seated.seat(turn)
            if seat.version == shipped_version(seat):
                self._decision = Decision(level, match.state, f"{self.heads[0]} {self.actions}")

    def _level(self) -> str | None:
        turn = self.match.state.turn
        if turn is None or self.match.contenders:
            return None
        # One of two devices is no majority, so there an absence pauses the game.
        is_away = self.played_on.get(turn) in self.away and len(self.members) > 2
        stand_in = STAND_IN if is_away or self.is_vacant(turn) or self.match.timed_out else None
        return self.match.seated.seat(turn).level or stand_in

    def _wants_dice(self) -> bool:
        match = self.match
        if match.is_over or match.state.counts or not self.contributors:
            return False
        if self.away and len(self.members) <= 2:
            last = match.log[-1]
            is_chosen = isinstance(last, SeatChange) and last.change is Change.AWAY
            if not (is_chosen and self._allows_rolling_alone):
                return False
        return not self._lacks_shares

    @property
    def _allows_rolling_alone(self) -> bool:
        """Whether one of two people may leave the other out of one roll."""
        return self.match.table.protocol == 1

    def roll(self, revealed: Mapping[Colour, str]) -> Entry:
        """The entry that the contributors' shares give."""
        return self._roll_from(tuple(revealed[colour] for colour in self.contributors))

    def _roll_from(self, proof: tuple[str, ...]) -> Entry:
        dice = shares.dice(self.heads[0], self.draw, proof)
        if self.match.contenders:
            return replace(self.match.draw_start(dice), proof=proof)
        return Roll(dice.roll(self.match.state.dice), self.match.timed_out, proof=proof)

    @property
    def pending_decision(self) -> Decision | None:
        """The computer's next move, while it has yet to be thought out. Checking it would block."""
        return self._decision if self._decision and self._decision.is_pending else None

    def computer_move(self) -> Play | None:
        """The move that is due from the computer, if one is."""
        if self._decision is None:
            return None
        move = self._decision.move()
        return Play(move.step, move.spent, self.match.timed_out)

    def is_signed(self, entry: Entry) -> bool:
        """By all its signers, or by a majority of the devices. Up to four, those are the same."""
        signers, signed = len(self.signers(entry)), sum(each != UNSIGNED for each in entry.proof)
        return len(entry.proof) == signers and signed >= min(signers, self.majority)

    def signers(self, entry: Entry) -> tuple[Colour, ...]:
        if isinstance(entry, SeatChange):
            return self._signers_of(entry)
        return (self.person,) if isinstance(entry, Play) and self.person is not None else ()

    def claim(self, entry: Entry) -> str:
        """The text that an entry's signers sign."""
        # Coming and going hold at any point, so they cannot lose a race with the game.
        if isinstance(entry, SeatChange) and entry.change in COMMITTING + LEAVING:
            chain = self.chains.get(entry.colour)
            # Or a device that has its seat again could be held to what it signed before.
            seatings = f".{self.seatings}" if self.seatings else ""
            return f"{self.heads[0]} {chain and chain.generation}{seatings} {_bare(entry)}"
        return f"{self.head} {_bare(entry)}"

    def notes(self, entry: Entry) -> tuple[Note, ...]:
        """The signed claims that an entry's proof stands for."""
        if not (signers := self.signers(entry)):
            return ()
        claim, signed = self.claim(entry), zip(signers, entry.proof, strict=False)
        return tuple([Note(self.keys[c], each, claim) for c, each in signed if each != UNSIGNED])

    def head_after(self, entry: Entry) -> str:
        return hashed(f"{self.head} {_bare(entry)}")

    def check(self, entry: Entry, genuine: Genuine) -> None:
        """Raise BreachError unless the entry may come next."""
        self.check_rules(entry)
        if not isinstance(entry, Play | SeatChange):
            self._check_dice(entry)
            return
        if not (self.is_signed(entry) and all(map(genuine, self.notes(entry)))):
            raise BreachError(Breach.SIGNATURE)
        is_computers = isinstance(entry, Play) and self._decision and self.checks_computer
        if is_computers and entry != self.computer_move():
            raise BreachError(Breach.COMPUTER)

    def check_rules(self, entry: Entry) -> None:
        """The part of `check` that needs no proof."""
        try:
            self.match.check(entry)
        except InputError as error:
            raise BreachError(Breach.RULES, str(error)) from None
        if isinstance(entry, Roll | Play) and entry.timed_out != self.match.timed_out:
            raise BreachError(Breach.RULES, "it is wrong about the timer")
        if isinstance(entry, SeatChange) and not self.allows(entry):
            raise BreachError(Breach.RULES, f"{entry.colour} cannot be '{entry.change.value}' now")

    def allows(self, entry: SeatChange) -> bool:
        colour, change, members = entry.colour, entry.change, self.members
        if bool(entry.commitment) != (change in COMMITTING):
            return False
        if self.match.table.protocol == 1:
            if change is Change.RENAME:
                return False
        elif entry.commitment in self.commitments:
            return False
        if change in SEATING and not self._may_seat(entry):
            return False
        if change is Change.JOIN:
            return self.is_vacant(colour)
        if change is Change.RENAME:
            return not self.is_vacant(colour) and colour not in self._renamed
        if change is Change.TIME_UP:
            return bool(self.match.table.timer) and self.person is not None
        if colour not in members:
            return False
        if change is Change.AWAY:
            if len(members) == 2:
                return self._allows_rolling_alone
            return len(members) > 2 and colour not in self.away
        # Committing afresh at any other time would be a way to ask for another roll.
        if change is Change.BACK:
            return colour in self.away
        if change is Change.RENEW:
            return colour not in self.away and self.chains[colour].is_spent(self.draw)
        return True

    def _check_dice(self, entry: Entry) -> None:
        if not self.wants_dice or len(entry.proof) != len(self.contributors):
            raise BreachError(Breach.DICE, "a share is missing")
        for colour, share in zip(self.contributors, entry.proof, strict=True):
            if not self.chains[colour].admits(share, self.draw):
                raise BreachError(Breach.DICE, f"{colour} never committed to that share")
        if entry != self._roll_from(entry.proof):
            raise BreachError(Breach.DICE)

    def restore(self, entry: Entry) -> None:
        """Add an entry that this device saved, having checked its signatures and any move of the
        computer's. All else is checked again. After an InputError the ledger is of no use."""
        if isinstance(entry, Roll | Play) and entry.timed_out == self.match.timed_out:
            # Appending checks the rules, and a trial first would double the time.
            if isinstance(entry, Roll):
                self._check_dice(entry)
            elif len(entry.proof) != len(self.signers(entry)):
                raise BreachError(Breach.SIGNATURE)
        else:
            self.check(entry, lambda note: True)
        self.append(entry)

    def append(self, entry: Entry) -> None:
        """Add an entry that has passed `check`."""
        self.evidence.append(self.notes(entry))
        self.heads.append(self.head_after(entry))
        if isinstance(entry, SeatChange):
            self._change_holder(entry)
            self._change_chain(entry)
            if entry.change is Change.RENAME:
                self._renamed.add(entry.colour)
        else:
            self.actions += 1
            self._renamed.clear()
            turn = self.match.state.turn
            if not isinstance(entry, Play):
                self._reveal(None if self.match.contenders else turn, entry)
            elif self.level and not self._decision and turn is not None:
                self.unrepeated[turn] += 1
        self.match.append(entry)
        self._look_ahead()
        self._exposed = self._exposed or self.wants_dice


def audit(match: Match, genuine: Genuine, *, checks_computer: bool) -> Ledger:
    """Check a whole game. Raises RecordError at the first entry that fails."""
    ledger = Ledger(Match(match.table, match.id, match.started), checks_computer=checks_computer)
    for number, entry in enumerate(match.log, 1):
        try:
            ledger.check(entry, genuine)
        except BreachError as error:
            # The names, the rules and the date all go into the first head.
            doubt = " (or a field above the log was edited)" if number == 1 else ""
            detail = f"{error}{doubt}, in {_bare(entry)}"
            raise RecordError(Fault.ILLEGAL, str(number), detail) from None
        ledger.append(entry)
    return ledger


def _bare(entry: Entry) -> str:
    return record.write_entry(entry, with_proof=False)

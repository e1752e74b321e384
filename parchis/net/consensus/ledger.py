"""The log of an online game, and what every entry has to prove before it may join it.

An entry stands on its own evidence, so nobody has to trust whoever passed it on.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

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
from .shares import ChainState, digest

LEAVING = (Change.QUIT, Change.SPLIT)
SEATING = (Change.JOIN, Change.TRANSFER)
COMMITTING = (Change.BACK, Change.RENEW, *SEATING)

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


class CheckedDraw(NamedTuple):
    """One checked roll."""

    player: Colour | None
    """None while it is being decided who starts."""
    entry: Entry
    contributors: tuple[Colour, ...]
    omitted: tuple[Colour, ...]
    is_redrawn: bool
    """Whether a device's leaving, or its seats' moving, threw away a draw that was under way."""


class Ledger:
    def __init__(self, match: Match, *, checks_computer: bool = True) -> None:
        """`match` has an empty log, and from now on changes only through `append`."""
        self.match = match
        self.checks_computer = checks_computer
        devices = match.table.devices
        self.keys = {seat.colour: seat.key for seat in devices}
        """Each device goes by the colour of its first person."""
        self.members = tuple(self.keys)
        """The devices that have not quit, the room's host first."""
        self.played_on = {
            seat.colour: device for device in self.keys for seat in match.table.sharing(device)
        }
        """The device of each person's seat."""
        self.known = set(self.keys.values())
        """Every key that has had a seat."""
        self.commitments = {seat.commitment for seat in devices}
        """None may come twice, since its shares may be known."""
        self.allows_reseating = match.table.protocol > 1
        self.seatings = 0
        """Counts the joins and the transfers."""
        self.has_lone_transfer = False
        """Whether one of two devices has given the other's seats away, which it can do alone."""
        self.away: frozenset[Colour] = frozenset()
        self.chains = {seat.colour: ChainState(0, 0, seat.commitment) for seat in devices}
        self.draw = 0
        """Counts the rolls, and the draws thrown away because someone dropped out."""
        self.actions = 0
        """The length of the log, not counting changes of seat."""
        self.rolls: list[CheckedDraw] = []
        self.unrepeated: Counter[Colour] = Counter()
        """Each seat's moves by a version of the computer that is not shipped."""
        self.evidence: list[tuple[Note, ...]] = []
        table = json.dumps(record.table_fields(match.table), sort_keys=True)
        self.heads = [digest("game", match.id, match.started, table)]
        """A hash of the game so far, at each length of the log."""
        self._exposed = True
        """Whether a share of this draw may already have been revealed."""
        self._is_redrawn = False
        self._renamed: set[Colour] = set()
        """The seats renamed since the last action. Once is enough, and more could stall a game."""
        self._look_ahead()

    @property
    def head(self) -> str:
        return self.heads[-1]

    @property
    def majority(self) -> int:
        return len(self.members) // 2 + 1

    def device_of(self, key: str) -> Colour | None:
        return next((colour for colour, own in self.keys.items() if own == key), None)

    def seats_of(self, device: Colour | None) -> list[Colour]:
        return [seat for seat, own in self.played_on.items() if own == device]

    def is_vacant(self, colour: Colour) -> bool:
        """Whether the computer plays a seat for good."""
        return self.played_on.get(colour) not in self.members

    def _look_ahead(self) -> None:
        """Work out once what the log now waits for."""
        match, level = self.match, self._level()
        self.contributors = tuple(
            colour
            for colour in self.members
            if colour not in self.away and self.chains[colour].first <= self.draw
        )
        """The devices whose shares make the next roll."""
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
        return not any(self.chains[colour].is_spent(self.draw) for colour in self.contributors)

    @property
    def _allows_rolling_alone(self) -> bool:
        """Whether one of two people may leave the other out of one roll."""
        return self.match.table.protocol == 1

    def roll(self, revealed: Mapping[Colour, str]) -> Entry:
        """The entry that the contributors' shares give."""
        proof = tuple(revealed[colour] for colour in self.contributors)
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

    def signers(self, entry: Entry) -> tuple[Colour, ...]:
        if not isinstance(entry, SeatChange):
            return (self.person,) if isinstance(entry, Play) and self.person is not None else ()
        if entry.change in (Change.AWAY, Change.TRANSFER):
            return tuple(colour for colour in self.members if colour != entry.colour)
        if entry.change is Change.JOIN:
            return tuple(colour for colour in self.members if colour not in self.away)[:1]
        return () if self.is_vacant(entry.colour) else (self.played_on[entry.colour],)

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
        return tuple(
            Note(self.keys[colour], signature, self.claim(entry))
            for colour, signature in zip(self.signers(entry), entry.proof, strict=False)
        )

    def head_after(self, entry: Entry) -> str:
        return digest(self.head, _bare(entry))

    def check(self, entry: Entry, genuine: Genuine) -> None:
        """Raise BreachError unless the entry may come next."""
        self.check_rules(entry)
        if not isinstance(entry, Play | SeatChange):
            self._check_dice(entry)
            return
        if len(entry.proof) != len(self.signers(entry)) or not all(map(genuine, self.notes(entry))):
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
        if change in SEATING and not self.allows_reseating:
            return False
        if change in SEATING and (self.device_of(entry.key) in members or not self.signers(entry)):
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
        revealed = dict(zip(self.contributors, entry.proof, strict=True))
        for colour, share in revealed.items():
            if not self.chains[colour].admits(share, self.draw):
                raise BreachError(Breach.DICE, f"{colour} never committed to that share")
        if entry != self.roll(revealed):
            raise BreachError(Breach.DICE)

    def append(self, entry: Entry) -> None:
        """Add an entry that has passed `check`."""
        self.evidence.append(self.notes(entry))
        self.heads.append(self.head_after(entry))
        if isinstance(entry, SeatChange):
            self._change_seat(entry)
        else:
            self.actions += 1
            self._renamed.clear()
            if not isinstance(entry, Play):
                self._reveal(entry)
            elif self.level and not self._decision and self.match.state.turn is not None:
                self.unrepeated[self.match.state.turn] += 1
        self.match.append(entry)
        self._look_ahead()
        self._exposed = self._exposed or self.wants_dice

    def _reveal(self, entry: Entry) -> None:
        contributors = self.contributors
        player = None if self.match.contenders else self.match.state.turn
        omitted = tuple(colour for colour in self.members if colour not in contributors)
        self.rolls.append(CheckedDraw(player, entry, contributors, omitted, self._is_redrawn))
        self._is_redrawn = False
        for colour, share in zip(contributors, entry.proof, strict=True):
            self.chains[colour] = self.chains[colour].revealing(share, self.draw)
        self._next_draw()

    def _change_seat(self, entry: SeatChange) -> None:
        colour = entry.colour
        if entry.change in (*LEAVING, Change.TRANSFER):
            self._is_redrawn |= self._exposed
        if entry.change in SEATING:
            self._seat(entry)
        if entry.change in COMMITTING:
            self.commitments.add(entry.commitment)
            # Someone who has seen the other shares could pick a chain that suits them.
            first = self.draw + self._exposed
            generation = 0 if entry.change in SEATING else self.chains[colour].generation + 1
            self.chains[colour] = ChainState(generation, first, entry.commitment)
            self.away -= {colour}
        elif entry.change is Change.RENAME:
            self._renamed.add(colour)
        elif entry.change is Change.AWAY:
            self.away |= {colour}
            self._next_draw()  # So that nobody who votes for it knows what roll that will bring.
        elif entry.change in LEAVING:
            self.members = tuple(member for member in self.members if member != colour)
            self.away -= {colour}
            self._next_draw()

    def _seat(self, entry: SeatChange) -> None:
        colour = entry.colour
        if (earlier := self.device_of(entry.key)) is not None:
            del self.keys[earlier]
        if entry.change is Change.JOIN:
            # Whoever shared a device with a player who quit stays out.
            kept = {seat: device for seat, device in self.played_on.items() if device != colour}
            self.played_on = kept | {colour: colour}
            self.members = (*self.members, colour)
        else:
            self.has_lone_transfer |= len(self.members) == 2
            self._next_draw()  # The old device's share of this one will never come.
        self.keys[colour] = entry.key
        self.known.add(entry.key)
        self.seatings += 1

    def _next_draw(self) -> None:
        self.draw += 1
        self._exposed = False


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
    return record.write_entry(replace(entry, proof=()) if entry.proof else entry)

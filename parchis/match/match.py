"""A game in progress. It changes only by appending to its log, or by an undo."""

from copy import copy
from dataclasses import dataclass, replace

from parchis.engine import events as engine_events
from parchis.engine.board import Colour
from parchis.engine.errors import InputError
from parchis.engine.moves import duty
from parchis.engine.positions import opening, position
from parchis.engine.refusal import Reason
from parchis.engine.state import State
from parchis.engine.turn import checked_dice, move, roll

from .dice import Dice
from .log import Change, Entry, Play, Roll, RollOff, SeatChange, Start
from .table import Seat, Table


@dataclass(frozen=True)
class RolledOff:
    dice: dict[Colour, int]
    tied: bool


@dataclass(frozen=True)
class Started:
    player: Colour


@dataclass(frozen=True)
class TimedOut:
    player: Colour


@dataclass(frozen=True)
class Obliged:
    """A duty has begun to narrow the player's moves."""

    player: Colour
    duty: Reason


@dataclass(frozen=True)
class Placed:
    """A player has taken a place, counted from 1, and the others play on for the rest."""

    player: Colour
    place: int


@dataclass(frozen=True)
class Reseated:
    """A seat has a new person, device or name."""

    change: Change
    before: Seat
    table: Table
    """As it is seated from now on."""


Event = (
    engine_events.Event | RolledOff | Started | TimedOut | Obliged | Placed | SeatChange | Reseated
)


class Match:
    def __init__(self, table: Table, id: str, started: str) -> None:
        self.table = table
        self.seated = table
        """The table with the people who are at it now. Online, they can change."""
        self.id = id
        self.started = started
        self.log: list[Entry] = []
        self.events: list[tuple[Event, ...]] = []
        """What each entry of the log caused."""
        self.states: list[State] = []
        """The position before each entry."""
        self.ahead: list[tuple[int, ...]] = []
        """Rolls that an undo took out of the log. They come again, in the same order."""
        self.copied = 0
        """How many of the first entries are another game's. Set it before appending any."""
        self.helped: set[int] = set()
        """The index of each move that was chosen after a hint or an undo. No record holds it."""
        self.state = self.opening = _opening(table)
        self.contenders = tuple(c for c in self.state.colours if c not in self.state.places)
        """The colours that may yet start. Empty once play has begun."""
        self.timed_out = False
        """Whether the timer ran out in the current turn, which the computer then finishes."""
        self._people = {seat.colour for seat in table.people}
        self._choices: list[int] = []
        """The index of each move that a person chose from among several."""
        if table.starter not in ("roll-off", "random", *map(str, self.contenders)):
            raise InputError(f"{table.starter} cannot start, because it is not playing")

    @property
    def is_over(self) -> bool:
        return self.state.turn is None

    def state_at(self, entries: int) -> State:
        """The position after so many entries of the log."""
        return self.states[entries] if entries < len(self.states) else self.state

    def set_up(self, state: State) -> None:
        """Begin in the middle of a turn, with the table's pieces. No record can hold that."""
        self.state = self.opening = state
        self.contenders = ()

    def append(self, entry: Entry) -> tuple[Event, ...]:
        """Check an entry and play it. A refused entry changes nothing."""
        before = self.state
        if isinstance(entry, RollOff | Start):
            events = self._decide_start(entry)
        elif isinstance(entry, SeatChange):
            events = self._change_seat(entry)
        else:
            events = self._play(entry)
        is_own = isinstance(entry, Play) and not entry.timed_out and before.turn in self._people
        if is_own and len(before.legal) > 1 and len(self.log) >= self.copied:
            self._choices.append(len(self.log))
        self.log.append(entry)
        self.events.append(events)
        self.states.append(before)
        if len(self.log) == self.copied:
            self.timed_out = False  # It was another player whose time ran out.
        return events

    def check(self, entry: Entry) -> None:
        """Raise whatever `append` would, and change nothing."""
        trial = copy(self)
        trial.log, trial.events, trial.states, trial._choices = [], [], [], []
        trial.append(entry)

    def next_roll(self, dice: Dice) -> tuple[int, ...]:
        known = self._dice_ahead()[: self.state.dice]
        return known + dice.roll(self.state.dice - len(known))

    def _dice_ahead(self) -> tuple[int, ...]:
        """Die by die, because another choice can change how many a later roll takes."""
        return tuple(die for dice in self.ahead for die in dice)

    def first_choice(self) -> int | None:
        """The index of the first move that a person chose from among several."""
        return self._choices[0] if self._choices else None

    def last_choice(self) -> int | None:
        """The index of the latest move that a person chose from among several."""
        return self._choices[-1] if self._choices else None

    def undo(self) -> list[Entry]:
        """Take back the last choice and all that followed it, except what the dice showed.

        Appending the entries that it returns puts everything back.
        """
        if not self._choices:
            raise InputError("there is no choice to take back")
        index = self._choices.pop()
        taken = self.log[index:]
        self.ahead[:0] = [entry.dice for entry in taken if isinstance(entry, Roll)]
        self.state, self.timed_out = self.states[index], False
        del self.log[index:], self.events[index:], self.states[index:]
        return taken

    def draw_start(self, dice: Dice) -> Entry:
        """The next entry while it is still open who starts."""
        if self.table.starter == "roll-off":
            return RollOff(dice.roll(len(self.contenders)))
        if self.table.starter == "random":
            return Start(self.contenders[dice.below(len(self.contenders))])
        return Start(Colour.parse(self.table.starter))

    def _decide_start(self, entry: RollOff | Start) -> tuple[Event, ...]:
        starter = self.table.starter
        if not self.contenders:
            raise InputError("who starts is already decided")
        if isinstance(entry, RollOff) != (starter == "roll-off"):
            raise InputError(f"this table decides who starts by '{starter}'")
        events: tuple[Event, ...] = ()
        if isinstance(entry, RollOff):
            rolled = checked_dice(entry.dice, len(self.contenders))
            dice = dict(zip(self.contenders, rolled, strict=True))
            first, *tied = (colour for colour, die in dice.items() if die == max(rolled))
            events = (RolledOff(dice, bool(tied)),)
            if tied:
                self.contenders = (first, *tied)
                return events
        else:
            first = entry.colour
            if first not in self.contenders or starter not in ("random", str(first)):
                raise InputError(f"{first} cannot start this game")
        self.contenders = ()
        self.state = self.state._replace(turn=first)
        return (*events, Started(first))

    def _change_seat(self, entry: SeatChange) -> tuple[Event, ...]:
        seats = self.seated.seats if entry.change is Change.JOIN else self.seated.people
        if self.is_over or all(seat.colour != entry.colour for seat in seats):
            raise InputError(f"no person is playing {entry.colour}")
        if entry.change in (Change.JOIN, Change.TRANSFER, Change.RENAME):
            before = self.seated.seat(entry.colour)
            self.seated = _reseated(self.seated, entry)
            return (Reseated(entry.change, before, self.seated),)
        if entry.change is not Change.TIME_UP:
            return tuple(replace(entry, colour=s.colour) for s in self.seated.sharing(entry.colour))
        if self.contenders or self.timed_out or entry.colour != self.state.turn:
            raise InputError(f"no timer is running for {entry.colour}")
        self.timed_out = True
        return (TimedOut(entry.colour),)

    def _play(self, entry: Roll | Play) -> tuple[Event, ...]:
        if self.contenders:
            raise InputError("nobody can play before it is decided who starts")
        before = self.state
        events: tuple[Event, ...]
        if isinstance(entry, Roll):
            ahead = self._dice_ahead() if self.ahead else ()
            if ahead and ahead[: len(entry.dice)] != entry.dice[: len(ahead)]:
                raise InputError("a roll that was taken back has to come again")
            self.state, events = roll(before, entry.dice)
            if ahead:
                size, firsts = before.rules.dice, range(len(entry.dice), len(ahead))
                self.ahead = [ahead[first : first + size] for first in firsts[::size]]
        else:
            self.state, events = move(before, entry.step, entry.count)
        if not self.is_over and len(places := self.state.places) > len(before.places):
            *finishing, passed = events
            events = (*finishing, Placed(places[-1], len(places)), passed)
        if entry.timed_out and not self.timed_out and before.turn is not None:
            events = (TimedOut(before.turn), *events)
        self.timed_out = entry.timed_out and self.state.turn == before.turn
        binding = duty(self.state)
        if binding and binding != duty(before) and self.state.turn is not None:
            events = (*events, Obliged(self.state.turn, binding))
        return events


def _reseated(table: Table, entry: SeatChange) -> Table:
    if entry.change is Change.RENAME:
        return table.with_seats(replace(table.seat(entry.colour), name=entry.name))
    # A device that left, and is now seated again, has nothing to do with its old seats.
    left = (seat for seat in table.people if seat.key == entry.key)
    table = table.with_seats(*(replace(seat, key="", companion=0) for seat in left))
    if entry.change is Change.TRANSFER:
        moved = table.sharing(entry.colour)
        return table.with_seats(
            *(replace(seat, key=entry.key, commitment=entry.commitment) for seat in moved)
        )
    # The same version of the computer stands in for every person.
    version = max((seat.version for seat in table.people), default=1)
    return table.with_seats(
        Seat(entry.colour, entry.name, None, entry.key, entry.commitment, version)
    )


def _opening(table: Table) -> State:
    colours = [seat.colour for seat in table.seats]
    if table.pieces is None:
        return opening(table.rules, colours, min(colours, default=Colour.YELLOW))
    pieces = {
        colour: table.pieces[colour] for colour in table.rules.colours if table.pieces[colour]
    }
    if sorted(colours) != list(pieces):
        raise InputError("the pieces are not those of the seated colours")
    # Any colour still racing stands in for the starter until the log names one.
    goal = table.rules.gameboard.goal
    return position(table.rules, pieces, min(pieces, key=lambda c: pieces[c].count(goal)))

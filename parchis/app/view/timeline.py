"""A game told event by event: what the table looks like at each moment, and what is said."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

from parchis.engine import events
from parchis.engine.board import NEST, START, Colour
from parchis.engine.moves import counts_taken
from parchis.engine.rules import CROWN
from parchis.engine.state import Piece, State
from parchis.match.log import Change, SeatChange
from parchis.match.match import Event, Match, Placed, Reseated, RolledOff, Started, TimedOut

from . import seat_states
from .narration import Narrator
from .scene import Scene

_ENTRIES_AT_A_TIME = 200
_RECURRING = (events.Rolled, events.RollsAgain, events.TurnPassed, events.BonusEarned)


class Token(NamedTuple):
    """A die or a bonus in the tray."""

    colour: Colour
    face: int
    """0 for a bonus or a crown."""
    value: int
    spent: bool = False


class Moment(NamedTuple):
    scene: Scene
    tray: tuple[Token, ...] = ()
    player: Colour | None = None
    """Whose turn it is: nobody's before the start and after the end."""
    event: Event | None = None
    line: str | None = None
    piece: int | None = None
    """The piece that the event moved."""
    absent: frozenset[Colour] = frozenset()
    """Online: the people whom the computer stands in for."""
    places: tuple[Colour, ...] = ()
    """Who has finished, in order, while the others play on."""
    seats: seat_states.SeatStates = MappingProxyType({})
    dice: int = 0
    """How many the player's turn begins with."""


class Timeline:
    """A match's moments, as far as they have been told."""

    def __init__(self, match: Match, narrator: Narrator) -> None:
        self._match = match
        self._narrator = narrator
        self.moments = [Moment(Scene.of(match.opening.pieces), places=match.opening.places)]
        self.ends = [1]
        """How many moments have passed before the log's first entry, and after each."""
        self._line_counts = [0, 0]
        """How many lines come before each moment, and after the last."""
        self._lines: dict[Event, str | None] = {}

    @property
    def told(self) -> int:
        """How many entries of the log."""
        return len(self.ends) - 1

    def catch_up(self, most: int | None = None) -> list[Moment]:
        """Tell the entries that are still to be told, and return their moments."""
        start, match = len(self.moments), self._match
        for entry in range(self.told, len(match.log))[:most]:
            before, after = match.states[entry], match.state_at(entry + 1)
            for event in match.events[entry]:
                if isinstance(event, Reseated):
                    self._narrator.table = event.table
                    self._lines.clear()
                scene, tray, player, _, _, _, absent, places, seats, dice = self.moments[-1]
                line, seats = self._line(event), seat_states.after(seats, event)
                now = Moment(scene, tray, player, event, line, None, absent, places, seats, dice)
                self.moments.append(_after(now, event, before, after))
                self._line_counts.append(self._line_counts[-1] + (now.line is not None))
            self.ends.append(len(self.moments))
        return self.moments[start:]

    def _line(self, event: Event) -> str | None:
        """Most of a long game is the same few events, which are worded once."""
        if type(event) not in _RECURRING:
            return self._narrator.event(event)
        if event not in self._lines:
            self._lines[event] = self._narrator.event(event)
        return self._lines[event]

    def prepare(self) -> Iterator[float]:
        """`catch_up` for a long game, with pauses that yield the share that is done."""
        while self.catch_up(_ENTRIES_AT_A_TIME):
            yield self.told / len(self._match.log)

    def rewind(self) -> None:
        """Forget the entries that an undo has taken out of the log."""
        del self.ends[len(self._match.log) + 1 :]
        del self.moments[self.ends[-1] :], self._line_counts[self.ends[-1] + 1 :]

    def lines_before(self, moment: int) -> int:
        return self._line_counts[moment]


def _after(now: Moment, event: Event, before: State, after: State) -> Moment:
    """The positions are those on either side of the entry that caused the event."""
    match event:
        case RolledOff(dice):
            return now._replace(tray=tuple(Token(c, die, die) for c, die in dice.items()))
        case Started(player) | events.TurnPassed(player):
            return now._replace(player=player, dice=after.dice)
        case TimedOut(player):
            return now._replace(player=player)
        case SeatChange(Change.BACK, colour):
            return now._replace(absent=now.absent - {colour})
        case Reseated(Change.JOIN | Change.TRANSFER, seat, table):
            taken = {each.colour for each in table.sharing(seat.colour)}
            return now._replace(absent=now.absent - taken)
        case SeatChange(Change.AWAY | Change.QUIT | Change.SPLIT, colour):
            return now._replace(absent=now.absent | {colour})
        case events.Rolled(player, dice, counts):
            tray = [Token(player, *pair) for pair in zip(dice, counts or dice, strict=True)]
            return now._replace(tray=tuple(tray))
        case events.Moved(_, colour, move):
            now = now._replace(tray=_spend(now.tray, counts_taken(before, move)))
            return _travel(now, Piece(colour, move.step), move.target)
        case events.NestEmptied(_, colour, followers):
            return _shift(now, colour, (NEST,) * followers, START)
        case events.Withdrawn(colour, steps):
            return _shift(now, colour, steps, NEST)
        case events.CrownEarned(player):
            spent = (token._replace(spent=True) for token in now.tray)
            return now._replace(tray=(*spent, Token(player, 0, CROWN)))
        case events.Captured(_, victim):
            return _travel(now, victim, NEST)
        case events.BonusEarned(player, count):
            return now._replace(tray=(*now.tray, Token(player, 0, count)))
        case events.CountsLost():
            return now._replace(tray=tuple(token._replace(spent=True) for token in now.tray))
        case events.ThirdRepeat(_, penalised) if penalised:
            return _travel(now, penalised, NEST)
        case Placed(player):
            return now._replace(places=(*now.places, player))
        case events.GameOver():
            return now._replace(player=None, tray=())
    return now


def _travel(now: Moment, piece: Piece, target: int) -> Moment:
    leaver = now.scene.leaver(*piece)
    return now._replace(scene=now.scene.moved(leaver, target), piece=leaver)


def _shift(now: Moment, colour: Colour, steps: tuple[int, ...], target: int) -> Moment:
    """Several pieces at once, so none of them is the one that travels."""
    for step in steps:
        now = _travel(now, Piece(colour, step), target)
    return now._replace(piece=None)


def _spend(tray: tuple[Token, ...], counts: tuple[int, ...]) -> tuple[Token, ...]:
    """A spent die stays in the tray, and a spent bonus leaves it."""
    tokens = list(tray)
    for count in counts:
        index = next(i for i, t in enumerate(tokens) if t.value == count and not t.spent)
        tokens[index] = tokens[index]._replace(spent=True)
    return tuple(token for token in tokens if token.face or not token.spent)

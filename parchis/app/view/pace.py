"""How long everything in a game is shown for. Lengths are milliseconds at normal speed.

Time goes where something happens. A turn with nothing to decide is hurried, and more so in the
opening, which lasts until a person has had a choice of moves.
"""

from collections.abc import Collection
from typing import NamedTuple

from parchis.engine import events
from parchis.engine.board import NEST, Colour
from parchis.engine.moves import duty
from parchis.engine.refusal import Reason
from parchis.engine.rules import CAPTURE_BONUS, CROWN, GOAL_BONUS
from parchis.engine.state import Move, State
from parchis.match.match import Event, Match, Placed, RolledOff, Started, TimedOut


class Beat(NamedTuple):
    """The time that one event takes: the dice tumble or a piece travels, and all stands still."""

    tumble: float = 0
    travel: float = 0
    pause: float = 0


class _Tempo(NamedTuple):
    tumble: int
    own_tumble: int
    """A person's own roll is worth some suspense."""
    look: int
    """At a die that has landed."""
    hop: int
    exit: int
    rest: int
    """After a move."""
    forced: int
    """Before a person's only move makes itself."""


_STEADY = _Tempo(tumble=270, own_tumble=360, look=90, hop=90, exit=360, rest=30, forced=200)
_BRISK = _Tempo(tumble=230, own_tumble=360, look=70, hop=75, exit=320, rest=20, forced=200)
_OPENING = _Tempo(tumble=200, own_tumble=320, look=60, hop=70, exit=300, rest=20, forced=150)

_COUNTED_HOP = 100
_AFTER_COUNTING = 200
_AT_THE_GOAL = 500
_CROWNING = 960
_SENT_HOME = 760
_AUTOMATIC_ROLL = 350
_HANDOVER = 16
"""One frame, in which the page shows whose turn it is."""

_PAUSES: dict[type, int] = {
    Started: 350,
    TimedOut: 1200,
    events.NestEmptied: 650,
    events.BonusEarned: 650,
    events.ThirdRepeat: 1300,
    events.CrownEarned: 1300,
    events.Finished: 900,
    events.Withdrawn: 650,
    Placed: 1500,
    events.GameOver: 900,
}

# A person is given time to read why their turn went as it did.
_OWN_PAUSES = _PAUSES | {events.ThirdRepeat: 2200, Placed: 2500}
_LOST_TURN = 1200
_LOST_AGAIN = 500
_DUTY = 1600
_DUTY_TO_EXIT = 600


def is_counted(move: Move) -> bool:
    """Whether it walks a bonus, which is counted out square by square."""
    return move.spent in (CAPTURE_BONUS, GOAL_BONUS)


class Pace:
    def __init__(self, match: Match, here: Collection[Colour], speed: float) -> None:
        """`here` are the colours played on this device, and `speed` multiplies every length."""
        self._match = match
        self._here = here
        self._speed = speed

    def beats(self, first: int, end: int) -> list[Beat]:
        """One for each event of these entries of the log."""
        speed = self._speed
        return [
            Beat(tumble * speed, travel * speed, pause * speed)
            for entry in range(first, end)
            for event in self._match.events[entry]
            for tumble, travel, pause in [self._beat(entry, event)]
        ]

    def before_computer(self) -> float:
        return _HANDOVER * self._speed

    def before_automatic_roll(self) -> float:
        return _AUTOMATIC_ROLL * self._speed

    def before_forced_move(self) -> float:
        """How long a person sees their only move before it makes itself."""
        if binding := duty(self._match.state):
            return (_DUTY_TO_EXIT if binding is Reason.MUST_EXIT else _DUTY) * self._speed
        return self._tempo(len(self._match.log), self._match.state).forced * self._speed

    def _beat(self, entry: int, event: Event) -> Beat:
        match event:
            case events.Rolled(player):
                tempo = self._tempo(entry, self._match.state_at(entry + 1))
                tumble = tempo.own_tumble if player in self._here else tempo.tumble
                return Beat(tumble, pause=tempo.look)
            case events.Moved(_, _, move):
                return self._move(entry, move)
            case events.CountsLost(player) if player in self._here:
                return Beat(pause=_LOST_AGAIN if self._lost_last(entry, player) else _LOST_TURN)
            case events.CountsLost(_, stuck):
                return Beat(pause=self._tempo(entry, stuck).look)
            case events.Captured():
                return Beat(travel=_SENT_HOME, pause=200)
            case RolledOff(_, tied):
                return Beat(_STEADY.own_tumble, pause=450 if tied else 650)
        is_own = self._match.states[entry].turn in self._here
        pause = (_OWN_PAUSES if is_own else _PAUSES).get(type(event), 0)
        is_penalty = isinstance(event, events.ThirdRepeat) and event.penalised
        return Beat(travel=_SENT_HOME if is_penalty else 0, pause=pause)

    def _move(self, entry: int, move: Move) -> Beat:
        before = self._match.states[entry]
        tempo = _STEADY if move.captures else self._tempo(entry, before)
        travel, pause = tempo.hop * move.spent, tempo.rest
        if is_counted(move):
            travel, pause = _COUNTED_HOP * move.spent, _AFTER_COUNTING
        elif move.spent == CROWN:
            travel = _CROWNING
        elif move.step == NEST:
            travel = tempo.exit
        if move.target == before.board.goal:
            pause = _AT_THE_GOAL
        # A capture follows the landing at once, as a blow does.
        return Beat(travel=travel, pause=0 if move.captures else pause)

    def _tempo(self, entry: int, choosing: State) -> _Tempo:
        """`choosing` holds the moves that the entry offered, or chose from."""
        match = self._match
        first = match.first_choice()
        # A game from a prepared position, such as a lesson, has no opening.
        if match.table.pieces is None and (first is None or entry < first):
            return _OPENING
        return _STEADY if len(choosing.legal) > 1 else _BRISK

    def _lost_last(self, entry: int, player: Colour) -> bool:
        """Whether the player's last roll was lost too, with their pieces where they are now."""
        match = self._match
        pieces = match.state_at(entry + 1).pieces[player]
        for earlier in reversed(range(entry)):
            if match.states[earlier].turn == player:
                is_same = match.states[earlier].pieces[player] == pieces
                return is_same and events.CountsLost in map(type, match.events[earlier])
        return False

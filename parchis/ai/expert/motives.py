"""One plain fact about the board that speaks for a way to play, and sets it apart from another."""

from enum import Enum, auto
from typing import NamedTuple

from parchis.ai.sequences import Line
from parchis.engine.board import NEST
from parchis.engine.state import State

from .outcomes import Outcome, Prospects

_WORTH_A_WARNING = 1.5
"""Squares that captures can be expected to take. With less at risk, other facts come first."""


class Motive(Enum):
    """Each has a number, which is at least 1."""

    ONLY_MOVE = auto()
    FINISHES = auto()
    """The player takes a place."""
    CAPTURES = auto()
    """So many pieces."""
    ESCAPES = auto()
    """So many pieces could be captured with one roll, and now cannot."""
    REACHES_GOAL = auto()
    """With so many pieces."""
    ENTERS_COLUMN = auto()
    """With so many pieces."""
    LEAVES_NEST = auto()
    """With so many pieces."""
    BUILDS_BARRIER = auto()
    """With so many opposing pieces close behind it."""
    REACHES_SAFETY = auto()
    """So many pieces end on a safe square, where not even an exit can capture them."""
    KEEPS_BARRIER = auto()
    """With so many opposing pieces close behind it."""
    AVOIDS_ATTACKERS = auto()
    """No rival's roll can capture any piece of the player's side."""
    THREATENS = auto()
    """So many opposing pieces are within one roll, and not all of them were."""
    LOWERS_RISK = auto()
    """Some rival has fewer shots at the player's side than before, and none has more."""
    STAYS_SAFE = auto()
    """So many pieces stay on a safe square or in a pair, out of all danger."""
    ADVANCES = auto()
    """So many squares."""

    # These mean something only beside another line.
    CAPTURES_FURTHER = auto()
    """It captures as many pieces, and they had come further."""
    SPARES = auto()
    """The other leaves a piece in danger on this square. This leaves none so far along."""
    RISKS_LESS = auto()
    """The rivals have fewer shots at the player's side."""
    THREATENS_MORE = auto()
    """The player has more shots at the rivals."""
    KEEPS_SHELTER = auto()
    """The other takes a piece from its shelter on this square. This takes none from there."""
    SAVES_BONUS = auto()
    """The other takes a piece to the goal, whose bonus this leaves for later."""
    STAYS_OUT = auto()
    """The other takes a piece off the circuit, and this keeps them all on it."""
    MOVES_FRONT = auto()
    """The leading piece on the way ends further on."""
    MOVES_REAR = auto()
    """The last piece on the way ends further on."""
    NO_PLAIN_FACT = auto()


_OF_ONE_LINE = [each for each in Motive if each.value <= Motive.ADVANCES.value]
"""In the order in which they are worth saying."""
_ALWAYS_SAID = (Motive.FINISHES, Motive.CAPTURES)
"""These are the point of a move, even when the next best does as much."""
_SAID_ONLY_IF_DISTINCT = (Motive.AVOIDS_ATTACKERS, Motive.STAYS_SAFE)

_CONTRASTS = (
    *(Motive.FINISHES, Motive.CAPTURES, Motive.CAPTURES_FURTHER, Motive.REACHES_GOAL),
    *(Motive.ENTERS_COLUMN, Motive.LEAVES_NEST, Motive.BUILDS_BARRIER, Motive.KEEPS_BARRIER),
    *(Motive.ESCAPES, Motive.SPARES, Motive.RISKS_LESS, Motive.REACHES_SAFETY, Motive.THREATENS),
    *(Motive.SAVES_BONUS, Motive.ADVANCES, Motive.KEEPS_SHELTER, Motive.THREATENS_MORE),
    *(Motive.STAYS_OUT, Motive.MOVES_FRONT, Motive.MOVES_REAR),
)
_CHANGE_THE_FIELD = (Motive.REACHES_GOAL, Motive.LEAVES_NEST)
_WARNINGS = (*_CONTRASTS[:3], Motive.SPARES, Motive.RISKS_LESS)


class Why(NamedTuple):
    motive: Motive
    number: int = 1


def explain(state: State, best: Line, second: Line | None) -> Why:
    """What speaks for the best line. `second` is the best that ends elsewhere, if any does."""
    if len(state.legal) == 1:
        return Why(Motive.ONLY_MOVE)
    before = Prospects(state, state.mover)
    ours, theirs = Outcome(before, best), Outcome(before, second or best)
    true = []
    for motive in _OF_ONE_LINE:
        if number := _merit(motive, ours):
            is_distinct = motive is not Motive.ADVANCES and number > _merit(motive, theirs)
            if is_distinct or motive in _ALWAYS_SAID:
                return Why(motive, int(number))
            if motive not in _SAID_ONLY_IF_DISTINCT:
                true.append(Why(motive, int(number)))
    return true[0]


def contrast(state: State, better: Line, worse: Line) -> Why:
    """A fact that holds of the better line, and not of the worse."""
    before = Prospects(state, state.mover)
    ours, theirs = Outcome(before, better), Outcome(before, worse)
    is_rash = theirs.after.expected_loss - ours.after.expected_loss >= _WORTH_A_WARNING
    for motive in (*_WARNINGS, *_CONTRASTS) if is_rash else _CONTRASTS:
        if number := _advantage(motive, ours, theirs):
            return Why(motive, int(number))
    return Why(Motive.NO_PLAIN_FACT)


def _merit(motive: Motive, outcome: Outcome) -> int:
    """The motive's number, or 0 if it is not true of the line."""
    before, after, journeys = outcome.before, outcome.after, outcome.journeys
    board, ends = before.state.board, [end for _, end in journeys]
    match motive:
        case Motive.FINISHES:
            return len(after.state.places) > len(before.state.places)
        case Motive.CAPTURES:
            return len(outcome.captured)
        case Motive.ESCAPES:
            everyone = [*journeys, *((piece, piece) for piece in outcome.unmoved)]
            return sum(before.is_in_danger(a) and not after.is_in_danger(b) for a, b in everyone)
        case Motive.REACHES_GOAL:
            return sum(end.step == board.goal for end in ends)
        case Motive.ENTERS_COLUMN:
            return sum(board.in_column(b.step) and not board.in_column(a.step) for a, b in journeys)
        case Motive.LEAVES_NEST:
            return sum(start.step == NEST for start, _ in journeys)
        case Motive.BUILDS_BARRIER | Motive.KEEPS_BARRIER:
            is_old = motive is Motive.KEEPS_BARRIER
            walls = (
                p for p in after.own if after.has_barrier(p) and before.has_barrier(p) == is_old
            )
            return max(map(after.held_up, walls), default=0)
        case Motive.REACHES_SAFETY:
            return sum(after.is_on_safe_square(p) and not after.is_in_danger(p) for p in ends)
        case Motive.AVOIDS_ATTACKERS:
            return not any(map(after.is_in_danger, after.own))
        case Motive.THREATENS:
            return after.threatened if after.victims.keys() - before.victims.keys() else 0
        case Motive.LOWERS_RISK:
            changes = [after.exposure(rival) - before.exposure(rival) for rival in after.shots]
            return max(changes, default=0) <= 0 < -sum(changes)
        case Motive.STAYS_SAFE:
            return sum(before.is_sheltered(p) and after.is_sheltered(p) for p in outcome.unmoved)
        case Motive.ADVANCES:
            return sum(end.step - start.step for start, end in journeys)
    return 0


def _advantage(motive: Motive, ours: Outcome, theirs: Outcome) -> int:
    """The motive's number, or 0 unless it is true of our line and false of theirs."""
    here, there = ours.after, theirs.after
    match motive:
        case Motive.CAPTURES_FURTHER:
            lost, other = ([piece.step for piece in each.captured] for each in (ours, theirs))
            return len(lost) == len(other) and sum(lost) > sum(other)
        case Motive.SPARES:
            left = there.furthest_in_danger
            if left is None or (
                here.furthest_in_danger and here.furthest_in_danger.step >= left.step
            ):
                return 0
            square = there.square(left)
            is_spared = not any(here.square(p) == square and here.is_in_danger(p) for p in here.own)
            return square if is_spared and here.expected_loss < there.expected_loss else 0
        case Motive.RISKS_LESS:
            changes = [here.exposure(rival) - there.exposure(rival) for rival in here.shots]
            return sum(changes) < 0 and here.expected_loss < there.expected_loss
        case Motive.THREATENS_MORE:
            return here.attack > there.attack
        case Motive.KEEPS_SHELTER:
            before, vacated = ours.before, {ours.before.square(start) for start, _ in ours.journeys}
            kept = [
                p for p, _ in theirs.journeys if before.is_sheltered(p) and here.is_sheltered(p)
            ]
            return max({before.square(piece) for piece in kept} - vacated, default=0)
        case Motive.SAVES_BONUS:
            arrivals = [_merit(Motive.REACHES_GOAL, each) for each in (ours, theirs)]
            return here.state.rules.goal_bonus and arrivals[0] == 0 < arrivals[1]
        case Motive.STAYS_OUT:
            entries = [_most_claimed(Motive.ENTERS_COLUMN, each) for each in (ours, theirs)]
            return entries[0] == 0 < entries[1]
        case Motive.MOVES_FRONT | Motive.MOVES_REAR:
            # A piece at the goal or in the nest would make it unclear which one is meant.
            if any(_merit(m, each) for m in _CHANGE_THE_FIELD for each in (ours, theirs)):
                return 0
            pick = max if motive is Motive.MOVES_FRONT else min
            return pick(here.on_the_way, default=0) > pick(there.on_the_way, default=0)
    number = _merit(motive, ours)
    return number if number and number > _most_claimed(motive, theirs) else 0


def _most_claimed(motive: Motive, outcome: Outcome) -> int:
    """`_merit`, counting whatever a player might take the motive's words to cover."""
    after, journeys = outcome.after, outcome.journeys
    match motive:
        case Motive.ENTERS_COLUMN:
            last = after.state.board.last_on_circuit
            return sum(start.step <= last < end.step for start, end in journeys)
        case Motive.REACHES_SAFETY:
            return sum(after.is_on_safe_square(end) for _, end in journeys)
        case Motive.THREATENS:
            return after.threatened
    return _merit(motive, outcome)

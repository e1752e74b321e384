"""One plain fact about the board that speaks for a way to play, and sets it apart from the next.

Danger is the exact `threats.shots`, of every rival, so no reason contradicts a mark on the board.
"""

from collections import Counter
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from parchis.ai import threats
from parchis.ai.sequences import Line
from parchis.engine.board import NEST, Colour
from parchis.engine.layout import Layout
from parchis.engine.state import Piece, State
from parchis.engine.turn import after_move

from .board import BOARD, GOAL, SQUARE, STEP

_HELD_UP_WITHIN = 12


class Motive(Enum):
    """In the order in which they are worth saying. Each has a number, which is at least 1."""

    ONLY_MOVE = auto()
    FINISHES = auto()
    """The player takes a place."""
    CAPTURES = auto()
    """So many pieces."""
    ESCAPES = auto()
    """So many of the moved pieces could be captured with one roll, and now cannot."""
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
    """No rival's roll can capture any of the player's pieces."""
    THREATENS = auto()
    """So many opposing pieces come within one roll."""
    LOWERS_RISK = auto()
    """Some rival has fewer shots at the player's pieces than before, and none has more."""
    STAYS_SAFE = auto()
    """So many pieces stay on a safe square or in a pair, out of all danger."""
    ADVANCES = auto()
    """So many squares. It is said when nothing else can be."""


_ALWAYS_SAID = (Motive.FINISHES, Motive.CAPTURES)
"""These are the point of a move, even when the next best does as much."""
_SAID_ONLY_IF_DISTINCT = (Motive.AVOIDS_ATTACKERS, Motive.STAYS_SAFE)


class Why(NamedTuple):
    motive: Motive
    number: int = 1


def explain(state: State, best: Line, second: Line | None) -> Why:
    """What speaks for the best line. `second` is the best that ends elsewhere, if any does."""
    if len(state.legal) == 1:
        return Why(Motive.ONLY_MOVE)
    before = _Board(state, state.mover)
    ours, theirs = _Result(before, best), _Result(before, second or best)
    true = []
    for motive in Motive:
        if number := ours.merit(motive):
            is_distinct = motive is not Motive.ADVANCES and number > theirs.merit(motive)
            if is_distinct or motive in _ALWAYS_SAID:
                return Why(motive, int(number))
            if motive not in _SAID_ONLY_IF_DISTINCT:
                true.append(Why(motive, int(number)))
    return true[0]


class _Board:
    """A position as one colour sees it. Its shots are slow to count, so they wait to be needed."""

    def __init__(self, state: State, colour: Colour) -> None:
        self.state = state
        self.colour = colour
        self.layout = Layout(state.rules, state.pieces, state.latecomers)
        self.rivals = [c for c in state.colours if not state.rules.allied(colour, c)]
        self.own = [Piece(colour, step) for step in state.pieces[colour]]

    @cached_property
    def shots(self) -> dict[Colour, Counter[Piece]]:
        racing = [rival for rival in self.rivals if rival not in self.state.places]
        return {rival: threats.shots(self.state, rival) for rival in racing}

    @cached_property
    def victims(self) -> set[Piece]:
        return {
            piece for piece in threats.shots(self.state, self.colour) if piece.colour in self.rivals
        }

    def is_in_danger(self, piece: Piece) -> bool:
        return any(shots[piece] for shots in self.shots.values())

    def exposure(self, rival: Colour) -> int:
        return sum(self.shots[rival][piece] for piece in set(self.own))

    def is_on_safe_square(self, piece: Piece) -> bool:
        return SQUARE[piece.colour][piece.step] in self.state.rules.safe

    def is_sheltered(self, piece: Piece) -> bool:
        is_covered = self.is_on_safe_square(piece) or len(self.layout.at(*piece)) > 1
        return BOARD.on_circuit(piece.step) and is_covered and not self.is_in_danger(piece)

    def has_barrier(self, piece: Piece) -> bool:
        return BOARD.on_circuit(piece.step) and self.layout.in_barrier(*piece)

    def held_up(self, piece: Piece) -> int:
        square = SQUARE[piece.colour][piece.step]
        gaps = [
            STEP[rival].get(square, NEST) - step
            for rival in self.rivals
            for step in self.state.pieces[rival]
            if step != NEST
        ]
        return sum(0 < gap <= _HELD_UP_WITHIN for gap in gaps)


class _Result:
    """The board before and after a line, and where each moved piece began and ended."""

    def __init__(self, before: _Board, line: Line) -> None:
        self._line = line
        self._before = before
        self._journeys: list[tuple[Piece, Piece]] = []
        state = before.state
        for move in line:
            start = Piece(state.mover, move.step)
            earlier = next((trip for trip in self._journeys if trip[1] == start), None)
            if earlier:
                self._journeys.remove(earlier)
            self._journeys.append(
                (earlier[0] if earlier else start, Piece(start.colour, move.target))
            )
            state = after_move(state, move)
        self._after = _Board(state, before.colour)

    def merit(self, motive: Motive) -> int:
        """The motive's number, or 0 if it is not true of the line."""
        before, after, journeys = self._before, self._after, self._journeys
        ends = [end for _, end in journeys]
        match motive:
            case Motive.FINISHES:
                return len(after.state.places) > len(before.state.places)
            case Motive.CAPTURES:
                return sum(len(move.captures) for move in self._line)
            case Motive.ESCAPES:
                return sum(
                    before.is_in_danger(a) and not after.is_in_danger(b) for a, b in journeys
                )
            case Motive.REACHES_GOAL:
                return sum(end.step == GOAL for end in ends)
            case Motive.ENTERS_COLUMN:
                return sum(
                    BOARD.in_column(b.step) and not BOARD.in_column(a.step) for a, b in journeys
                )
            case Motive.LEAVES_NEST:
                return sum(start.step == NEST for start, _ in journeys)
            case Motive.BUILDS_BARRIER | Motive.KEEPS_BARRIER:
                is_old = motive is Motive.KEEPS_BARRIER
                pieces = after.own if is_old else ends
                walls = (
                    p for p in pieces if after.has_barrier(p) and before.has_barrier(p) == is_old
                )
                return max(map(after.held_up, walls), default=0)
            case Motive.REACHES_SAFETY:
                return sum(after.is_on_safe_square(p) and not after.is_in_danger(p) for p in ends)
            case Motive.AVOIDS_ATTACKERS:
                return not any(map(after.is_in_danger, after.own + ends))
            case Motive.THREATENS:
                return len(after.victims - before.victims)
            case Motive.LOWERS_RISK:
                changes = [after.exposure(rival) - before.exposure(rival) for rival in after.shots]
                return max(changes, default=0) <= 0 < -sum(changes)
            case Motive.STAYS_SAFE:
                unmoved = Counter(after.own) - Counter(ends)
                return sum(
                    before.is_sheltered(p) and after.is_sheltered(p) for p in unmoved.elements()
                )
            case Motive.ADVANCES:
                return sum(move.target - move.step for move in self._line)
        return 0

"""One plain fact about the board that speaks for a way to play, and sets it apart from the next."""

from enum import Enum, auto
from typing import NamedTuple

from parchis.engine.board import GOAL, NEST, SQUARE, STEP, Colour, in_column, on_circuit
from parchis.engine.layout import Layout
from parchis.engine.rules import EXIT_COUNT
from parchis.engine.state import Move, Piece, State
from parchis.engine.turn import after_move

from ..ways import ROLLS, Line

_HELD_UP_WITHIN = 12


class Motive(Enum):
    """In the order in which they are worth saying. Each has a number, which is at least 1."""

    ONLY_MOVE = auto()
    FINISHES = auto()
    """The player takes a place."""
    CAPTURES = auto()
    """So many pieces."""
    ESCAPES = auto()
    """So many attackers could capture the moved pieces with one roll, and now none can."""
    REACHES_GOAL = auto()
    """With so many pieces."""
    ENTERS_COLUMN = auto()
    """With so many pieces."""
    LEAVES_NEST = auto()
    """With so many pieces."""
    BUILDS_BARRIER = auto()
    """With so many opposing pieces close behind it."""
    REACHES_SAFETY = auto()
    """So many pieces end on a safe square."""
    KEEPS_BARRIER = auto()
    """With so many opposing pieces close behind it."""
    AVOIDS_ATTACKERS = auto()
    """The next best move leaves the player facing so many more attackers."""
    THREATENS = auto()
    """So many opposing pieces come within one roll of the moved pieces."""
    STAYS_SAFE = auto()
    """The next best move leaves so many more pieces in the open."""
    ADVANCES = auto()
    """So many squares. It is said when nothing else can be."""


class Why(NamedTuple):
    motive: Motive
    number: int = 1


def explain(state: State, best: Line, second: Line | None) -> Why:
    """What speaks for the best line. `second` is the best that ends elsewhere, if any does."""
    if len(state.legal) == 1:
        return Why(Motive.ONLY_MOVE)
    ours = _Result(state, best)
    merits = ours.merits()
    shared: dict[Motive, int] = {}
    if second:
        theirs = _Result(state, second)
        shared = theirs.merits()
        merits[Motive.AVOIDS_ATTACKERS] = theirs.attackers() - ours.attackers()
        merits[Motive.STAYS_SAFE] = theirs.in_the_open() - ours.in_the_open()
    true = [Why(motive, merits[motive]) for motive in Motive if merits.get(motive, 0) > 0]
    # A win or a capture is the point of a move, even when the next best makes it too.
    telling = [
        why
        for why in true
        if why.motive in (Motive.FINISHES, Motive.CAPTURES)
        or why.number > shared.get(why.motive, 0)
    ]
    squares = sum(move.target - move.step for move in best)
    return (*telling, *true, Why(Motive.ADVANCES, squares))[0]


class _Board:
    """Who could capture whom with one roll, duties and bonuses aside."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.layout = Layout(state.rules, state.pieces, state.latecomers)

    def rivals(self, colour: Colour) -> list[Piece]:
        allied = self.state.rules.allied
        others = [other for other in self.state.colours if not allied(colour, other)]
        return [Piece(other, step) for other in others for step in self.state.pieces[other]]

    def prey(self, hunter: Piece) -> set[Piece]:
        colour, rules = hunter.colour, self.state.rules
        prey: set[Piece] = set()
        for dice, _ in ROLLS[rules.dice]:
            counts = (self.state.six_for(colour),) if dice == (6,) else dice
            by_sum = rules.sum_exit and hunter.step == NEST and sum(dice) == EXIT_COUNT
            for order in [(EXIT_COUNT,)] if by_sum else [counts, counts[::-1]]:
                step = hunter.step
                for count in order:
                    move = self.layout.attempt(colour, step, count)
                    if not isinstance(move, Move):
                        break
                    prey.update(move.captures)
                    step = move.target
        return prey

    def attackers(self, colour: Colour, victims: set[Piece]) -> int:
        """A whole nest counts as one attacker."""
        rivals = self.rivals(colour)
        hunters = [*{p for p in rivals if p.step == NEST}, *[p for p in rivals if p.step != NEST]]
        return len([hunter for hunter in hunters if self.prey(hunter) & victims])

    def held_up(self, piece: Piece) -> int:
        if not self.layout.in_barrier(*piece):
            return 0
        square = SQUARE[piece.colour][piece.step]
        gaps = [
            STEP[colour].get(square, NEST) - step
            for colour, step in self.rivals(piece.colour)
            if step != NEST
        ]
        return len([gap for gap in gaps if 0 < gap <= _HELD_UP_WITHIN])


class _Result:
    """The board before and after a line, and where each moved piece began and ended."""

    def __init__(self, state: State, line: Line) -> None:
        self._line = line
        self._before = _Board(state)
        self._colour = state.mover
        self._journeys: list[tuple[Piece, Piece]] = []
        for move in line:
            start = Piece(state.mover, move.step)
            earlier = next((trip for trip in self._journeys if trip[1] == start), None)
            if earlier:
                self._journeys.remove(earlier)
            self._journeys.append(
                (earlier[0] if earlier else start, Piece(start.colour, move.target))
            )
            state = after_move(state, move)
        self._after = _Board(state)
        self._pieces = [Piece(self._colour, step) for step in state.pieces[self._colour]]

    def attackers(self) -> int:
        return self._after.attackers(self._colour, set(self._pieces))

    def in_the_open(self) -> int:
        return len([p for p in self._pieces if on_circuit(p.step) and not self._is_sheltered(p)])

    def merits(self) -> dict[Motive, int]:
        before, after, colour = self._before, self._after, self._colour
        starts = {start for start, _ in self._journeys}
        ends = {end for _, end in self._journeys}
        steps = [(start.step, end.step) for start, end in self._journeys]
        fled = {start for start, end in self._journeys if not after.attackers(colour, {end})}
        hunted = {prey for start in starts for prey in before.prey(start)}
        return {
            Motive.FINISHES: int(len(after.state.places) > len(before.state.places)),
            Motive.CAPTURES: sum(len(move.captures) for move in self._line),
            Motive.ESCAPES: before.attackers(colour, fled),
            Motive.REACHES_GOAL: sum(end == GOAL for _, end in steps),
            Motive.ENTERS_COLUMN: sum(in_column(end) and not in_column(at) for at, end in steps),
            Motive.LEAVES_NEST: sum(start == NEST for start, _ in steps),
            Motive.BUILDS_BARRIER: max(after.held_up(end) for end in ends),
            Motive.REACHES_SAFETY: sum(self._is_safe(end) for _, end in self._journeys),
            Motive.KEEPS_BARRIER: max(after.held_up(p) * (p not in ends) for p in self._pieces),
            Motive.THREATENS: len({prey for end in ends for prey in after.prey(end)} - hunted),
        }

    def _is_safe(self, piece: Piece) -> bool:
        return SQUARE[piece.colour][piece.step] in self._after.state.rules.safe

    def _is_sheltered(self, piece: Piece) -> bool:
        return self._is_safe(piece) or len(self._after.layout.at(*piece)) > 1

"""Who stands on each square, and where that lets one piece go."""

from .board import NEST, START, Colour, Pieces
from .refusal import Reason, Refusal
from .rules import CAPTURE_BONUS, EXIT_COUNT, GOAL_BONUS, Rules
from .state import Move, Piece

_NEEDS_FIVE = Refusal(Reason.NEEDS_FIVE, NEST)
_NEEDS_DOUBLES = Refusal(Reason.NEEDS_DOUBLES, NEST)
_START_FULL = Refusal(Reason.START_FULL, START)


class Layout:
    """The pieces seen by square. It knows nothing of turns, counts in hand or duties."""

    __slots__ = ("board", "latecomers", "occupants", "rules", "walls")

    def __init__(
        self, rules: Rules, pieces: Pieces, latecomers: frozenset[Piece] = frozenset()
    ) -> None:
        self.rules = rules
        self.board = board = rules.gameboard
        self.latecomers = latecomers
        occupants: dict[int, tuple[Colour, ...]] = {}
        self.occupants = occupants
        self.walls: dict[int, Reason] = {}
        """The squares that nobody passes, each with its reason."""
        routes = board.square
        for colour in board.colours:
            route = routes[colour]
            for step in pieces[colour]:
                square = route[step]
                if not square:
                    continue
                if square not in occupants:
                    occupants[square] = (colour,)
                    continue
                occupants[square] += (colour,)
                if rules.stacking:
                    continue
                if rules.allied(colour, occupants[square][0]):
                    if rules.barriers:
                        self.walls[square] = Reason.BARRIER
                elif rules.mixed_pairs_block:
                    self.walls[square] = Reason.BRIDGE

    def at(self, colour: Colour, step: int) -> tuple[Colour, ...]:
        """The colours on the square that is this step of a colour's route."""
        return self.occupants.get(self.board.square[colour][step], ())

    def in_barrier(self, colour: Colour, step: int) -> bool:
        return self.walls.get(self.board.square[colour][step]) is Reason.BARRIER

    def attempt(self, colour: Colour, step: int, count: int) -> Move | Refusal:
        """The move that a count on its own gives a piece, or what stands in its way."""
        rules = self.rules
        if step == NEST:
            if rules.exits_on_doubles:
                return _NEEDS_DOUBLES
            return self.exit(colour, count) if count == EXIT_COUNT else _NEEDS_FIVE
        board = self.board
        target, goal = step + count, board.goal
        if target > goal:
            return Refusal(Reason.AT_GOAL if step == goal else Reason.OVERSHOOT, step)
        if self.walls:
            steps, first = board.step[colour], target
            for wall in self.walls:
                if step < steps.get(wall, NEST) < first:
                    first = steps[wall]
            if first < target:
                return Refusal(self.walls[board.square[colour][first]], first)
        if target == goal:
            return Move(step, count, target, (), (GOAL_BONUS,) if rules.goal_bonus else ())
        square = board.square[colour][target]
        there = self.occupants.get(square)
        if there is None:
            return Move(step, count, target)
        if len(there) > 1 and not rules.stacking:
            barrier = self.in_barrier(colour, target)
            return Refusal(Reason.BARRIER if barrier else Reason.SQUARE_FULL, target)
        rivals = self._rivals(colour, square)
        captures = () if square in rules.safe else rivals
        return Move(
            step, count, target, captures, self._bonuses(captures), len(rivals) < len(there)
        )

    def exit(self, colour: Colour, count: int) -> Move | Refusal:
        """A piece's move out of the nest, with a count that is good for it."""
        rules = self.rules
        square = self.board.starts[colour]
        there = self.occupants.get(square)
        if there is None:
            return Move(NEST, count, START)
        rivals = self._rivals(colour, square)
        pairs = len(rivals) < len(there)
        full = len(there) > 1 and not rules.stacking
        mode = rules.exit_mode

        if full and rules.allied(*there):
            return _START_FULL
        if mode == "always":
            captures = rivals
        elif not full:
            captures = ()
        elif mode == "crowded":
            captures = rivals if pairs else tuple(p for p in rivals if p in self.latecomers)
        elif mode == "squash" and pairs:
            return Move(NEST, count, START, rivals, pairs=True)
        else:
            return _START_FULL
        return Move(NEST, count, START, captures, self._bonuses(captures), pairs)

    def _rivals(self, colour: Colour, square: int) -> tuple[Piece, ...]:
        rivals: tuple[Piece, ...] = ()
        for other in self.occupants[square]:
            if not self.rules.allied(colour, other):
                rivals += (Piece(other, self.board.step[other][square]),)
        return rivals

    def _bonuses(self, captures: tuple[Piece, ...]) -> tuple[int, ...]:
        return (CAPTURE_BONUS,) * len(captures) if self.rules.capture_bonus else ()

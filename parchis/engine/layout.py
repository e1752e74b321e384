"""Who stands on each square, and where that lets one piece go."""

from .board import COLOURS, GOAL, NEST, SQUARE, START, STEP, Colour, Pieces
from .refusal import Reason, Refusal
from .rules import CAPTURE_BONUS, EXIT_COUNT, GOAL_BONUS, Rules
from .state import Move, Piece

_NEEDS_FIVE = Refusal(Reason.NEEDS_FIVE, NEST)
_START_FULL = Refusal(Reason.START_FULL, START)


class Layout:
    """The pieces seen by square. It knows nothing of turns, counts in hand or duties."""

    __slots__ = ("latecomers", "occupants", "rules", "walls")

    def __init__(
        self, rules: Rules, pieces: Pieces, latecomers: frozenset[Piece] = frozenset()
    ) -> None:
        self.rules = rules
        self.latecomers = latecomers
        self.occupants: dict[int, tuple[Colour, ...]] = {}
        self.walls: dict[int, Reason] = {}
        """The squares that nobody passes, each with its reason."""
        occupants = self.occupants
        for colour in COLOURS:
            route = SQUARE[colour]
            for step in pieces[colour]:
                square = route[step]
                if not square:
                    continue
                if square not in occupants:
                    occupants[square] = (colour,)
                    continue
                occupants[square] += (colour,)
                if rules.allied(colour, occupants[square][0]):
                    if rules.barriers:
                        self.walls[square] = Reason.BARRIER
                elif rules.mixed_pairs_block:
                    self.walls[square] = Reason.BRIDGE

    def at(self, colour: Colour, step: int) -> tuple[Colour, ...]:
        """The colours on the square that is this step of a colour's route."""
        return self.occupants.get(SQUARE[colour][step], ())

    def in_barrier(self, colour: Colour, step: int) -> bool:
        return self.walls.get(SQUARE[colour][step]) is Reason.BARRIER

    def attempt(self, colour: Colour, step: int, count: int) -> Move | Refusal:
        """The move that a count gives a piece, or what stands in its way."""
        if step == NEST:
            return self._exit(colour) if count == EXIT_COUNT else _NEEDS_FIVE
        target = step + count
        if target > GOAL:
            return Refusal(Reason.AT_GOAL if step == GOAL else Reason.OVERSHOOT, step)
        if self.walls:
            steps = STEP[colour]
            ahead = [steps[wall] for wall in self.walls if step < steps.get(wall, NEST) < target]
            if ahead:
                first = min(ahead)
                return Refusal(self.walls[SQUARE[colour][first]], first)
        rules = self.rules
        if target == GOAL:
            return Move(step, count, target, (), (GOAL_BONUS,) if rules.goal_bonus else ())
        square = SQUARE[colour][target]
        there = self.occupants.get(square)
        if there is None:
            return Move(step, count, target)
        if len(there) > 1:
            barrier = self.in_barrier(colour, target)
            return Refusal(Reason.BARRIER if barrier else Reason.SQUARE_FULL, target)
        if rules.allied(colour, there[0]):
            return Move(step, count, target, pairs=True)
        if square in rules.safe:
            return Move(step, count, target)
        bonuses = (CAPTURE_BONUS,) if rules.capture_bonus else ()
        return Move(step, count, target, (Piece(there[0], STEP[there[0]][square]),), bonuses)

    def _exit(self, colour: Colour) -> Move | Refusal:
        rules = self.rules
        square = SQUARE[colour][START]
        there = self.occupants.get(square, ())
        rivals = tuple(Piece(c, STEP[c][square]) for c in there if not rules.allied(colour, c))
        pairs = len(rivals) < len(there)
        full = len(there) > 1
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
            return Move(NEST, EXIT_COUNT, START, rivals, pairs=True)
        else:
            return _START_FULL
        bonuses = (CAPTURE_BONUS,) * len(captures) if rules.capture_bonus else ()
        return Move(NEST, EXIT_COUNT, START, captures, bonuses, pairs)

"""Pieces as the board shows them: each with an identity, a point and a size."""

from typing import NamedTuple

from parchis.app.boundary import frame
from parchis.app.boundary.frame import Point
from parchis.engine.board import NEST, PIECES, Colour, Pieces
from parchis.engine.layout import Layout
from parchis.engine.rules import Rules
from parchis.engine.state import Move

from . import geometry
from .geometry import BOARD, SQUARES


class Scene(NamedTuple):
    """The engine's pieces are interchangeable, but on screen each must be seen to travel."""

    steps: dict[int, int]
    """Each piece's step by its id, in the order in which they last moved."""

    @staticmethod
    def of(pieces: Pieces) -> "Scene":
        return Scene(
            {
                colour * PIECES + index: step
                for colour in BOARD.colours
                for index, step in reversed(list(enumerate(pieces[colour])))
            }
        )

    def leaver(self, colour: Colour, step: int) -> int:
        """The piece that leaves a step: the one that came last."""
        return next(
            piece
            for piece in reversed(self.steps)
            if self.steps[piece] == step and colour_of(piece) == colour
        )

    def moved(self, piece: int, target: int) -> "Scene":
        steps = dict(self.steps)
        del steps[piece]
        return Scene({**steps, piece: target})

    def passed(self, colour: Colour, move: Move) -> list[Point]:
        """The squares that a move crosses, between where it starts and where it lands."""
        return passed(colour, move) if move.spent else []

    def spots(self) -> dict[int, tuple[Point, float]]:
        """Each piece's point and radius."""
        spots = {}
        home = dict.fromkeys(BOARD.colours, 0)
        for piece, step in self.steps.items():
            colour = colour_of(piece)
            if step == NEST:
                spots[piece] = geometry.nest_slot(colour, piece % PIECES), geometry.NEST_RADIUS
            elif step == BOARD.goal:
                spots[piece] = geometry.goal_slot(colour, home[colour]), geometry.GOAL_RADIUS
                home[colour] += 1
        occupied = self._by_square()
        for number, pieces in occupied.items():
            square = SQUARES[number]
            if len(pieces) == 1:
                # A piece is a little wider than its square, except beside another.
                crowded = number - 1 in occupied or number + 1 in occupied
                spots[pieces[0]] = square.rest, 0.51 if crowded else geometry.PIECE_RADIUS
                continue
            # Three share a square for a moment, when an exit captures.
            gap = (0.96 if square.corner else 1.1) / (len(pieces) - 1)
            for index, piece in enumerate(pieces):
                offset = (index - (len(pieces) - 1) / 2) * gap
                spots[piece] = square.point(offset), 0.47 if square.corner else 0.53
        return spots

    def layout(self, rules: Rules) -> Layout:
        steps: list[list[int]] = [[] for _ in BOARD.colours]
        for piece, step in self.steps.items():
            steps[colour_of(piece)].append(step)
        return Layout(rules, tuple(map(tuple, steps)))

    def draw(self, rules: Rules) -> frame.Scene:
        layout = self.layout(rules)
        return {
            "pieces": [
                {"id": piece, "colour": str(colour_of(piece)), "at": point, "radius": radius}
                for piece, (point, radius) in sorted(self.spots().items())
            ],
            "barriers": [
                [first, *others]
                for first, *others in self._by_square().values()
                if len(others) == 1 and layout.in_barrier(colour_of(first), self.steps[first])
            ],
        }

    def _by_square(self) -> dict[int, list[int]]:
        squares: dict[int, list[int]] = {}
        for piece, step in self.steps.items():
            if square := BOARD.square[colour_of(piece)][step]:
                squares.setdefault(square, []).append(piece)
        return squares


def colour_of(piece: int) -> Colour:
    return BOARD.colours[piece // PIECES]


def passed(colour: Colour, move: Move) -> list[Point]:
    """The squares that a move crosses, between where it starts and where it lands."""
    return [SQUARES[BOARD.square[colour][step]].rest for step in range(move.step + 1, move.target)]


def unsafe(rules: Rules) -> list[int]:
    """The stars and starts that these rules make ordinary squares of."""
    return [square for square in BOARD.stars + BOARD.starts if square not in rules.safe]

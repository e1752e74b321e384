"""Pieces as the board shows them: each with an identity, a point and a size."""

from typing import NamedTuple

from parchis.app.boundary import frame
from parchis.app.boundary.frame import Point
from parchis.engine.board import BOARDS, COLOURS, NEST, PIECES, Board, Colour, Pieces
from parchis.engine.layout import Layout
from parchis.engine.rules import Rules
from parchis.engine.state import Move

from .geometry import Spot, geometry_of


class Scene(NamedTuple):
    """The engine's pieces are interchangeable, but on screen each must be seen to travel."""

    steps: dict[int, int]
    """Each piece's step by its id, in the order in which they last moved."""
    board: Board

    @staticmethod
    def of(pieces: Pieces) -> "Scene":
        board = BOARDS[len(pieces)]
        steps = {
            colour * PIECES + index: step
            for colour in board.colours
            for index, step in reversed(list(enumerate(pieces[colour])))
        }
        return Scene(steps, board)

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
        return Scene({**steps, piece: target}, self.board)

    def passed(self, colour: Colour, move: Move) -> list[Point]:
        """The squares that a move crosses, between its ends. A crown flies over them all."""
        route, squares = self.board.square[colour], geometry_of(self.board).squares
        crossed = route[move.step + 1 : move.target] if move.spent else ()
        return [squares[number].rest for number in crossed]

    def course(self, colour: Colour, move: Move) -> list[Point]:
        """The same with both ends."""
        piece = self.leaver(colour, move.step)
        start, end = (scene.spots()[piece][0] for scene in (self, self.moved(piece, move.target)))
        return [start, *self.passed(colour, move), end]

    def spots(self) -> dict[int, Spot]:
        """Each piece's point and radius. Those of one pile have the same."""
        geometry, spots = geometry_of(self.board), {}
        home = dict.fromkeys(self.board.colours, 0)
        for piece, step in self.steps.items():
            colour = colour_of(piece)
            if step == NEST:
                spots[piece] = geometry.nest_spot(colour, piece % PIECES)
            elif step == self.board.goal:
                spots[piece] = geometry.goal_spot(colour, home[colour])
                home[colour] += 1
        occupied = self._by_square()
        for number, pieces in occupied.items():
            piles = _piles(pieces)
            crowded = number - 1 in occupied or number + 1 in occupied
            places = geometry.squares[number].spots(len(piles), crowded=crowded)
            for pile, spot in zip(piles, places, strict=True):
                spots |= dict.fromkeys(pile, spot)
        return spots

    def layout(self, rules: Rules) -> Layout:
        steps: list[list[int]] = [[] for _ in self.board.colours]
        for piece, step in self.steps.items():
            steps[colour_of(piece)].append(step)
        return Layout(rules, tuple(map(tuple, steps)))

    def draw(self, rules: Rules) -> frame.Scene:
        layout, spots, barriers = self.layout(rules), self.spots(), []
        for number, pair in self._by_square().items():
            if len(pair) == 2 and layout.in_barrier(colour_of(pair[0]), self.steps[pair[0]]):
                barriers.append(pair)
                square = geometry_of(self.board).squares[number]
                spots.update(zip(pair, square.barrier_spots(), strict=True))
        return {
            "pieces": [
                {"id": piece, "colour": str(colour_of(piece)), "at": point, "radius": radius}
                for piece, (point, radius) in sorted(spots.items())
            ],
            "barriers": barriers,
        }

    def _by_square(self) -> dict[int, list[int]]:
        squares: dict[int, list[int]] = {}
        for piece, step in self.steps.items():
            if square := self.board.square[colour_of(piece)][step]:
                squares.setdefault(square, []).append(piece)
        return squares


def _piles(pieces: list[int]) -> list[list[int]]:
    """Two pieces on a square stand side by side. More make a pile for each colour."""
    if len(pieces) <= 2:
        return [[piece] for piece in pieces]
    colours = dict.fromkeys(map(colour_of, pieces))
    return [[piece for piece in pieces if colour_of(piece) == colour] for colour in colours]


def colour_of(piece: int) -> Colour:
    return COLOURS[piece // PIECES]


def unsafe(rules: Rules) -> list[int]:
    """The stars and starts that these rules make ordinary squares of."""
    board = rules.gameboard
    return [square for square in board.stars + board.starts if square not in rules.safe]

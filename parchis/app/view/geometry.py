"""Where everything is on a board, measured in the short side of a square.

A board is a regular polygon, with an arm at each side and a nest at each corner. Yellow's arm is
at the bottom and play runs counter-clockwise. The page turns and mirrors that.
"""

from functools import cache
from math import ceil, cos, pi, sin, tan
from typing import NamedTuple

from parchis.app.boundary.board import BoardShape, SquareShape
from parchis.app.boundary.frame import Point
from parchis.engine.board import COLUMN, PIECES, Board, Colour

_ROWS = COLUMN + 1
_WIDEST = 7 / 3
"""A square's long side where four arms make a grid of 21 by 21."""
_NARROWEST = 2.0
"""It still holds two pieces, or a piece and a number."""


class Spot(NamedTuple):
    """Where a piece is drawn, and how large."""

    at: Point
    radius: float


class Square(NamedTuple):
    outline: tuple[Point, ...]
    centre: Point
    along: Point
    """A unit step along the square's long side, towards its number."""
    length: float
    rest: Point
    """Where a lone piece stands: clear of the number, if there is room."""
    label: Point

    def spots(self, count: int, *, crowded: bool) -> list[Spot]:
        """Places for so many pieces or piles: a row of up to three, or else two rows."""
        if count == 1:
            # A piece is a little wider than its square, except beside another.
            return [Spot(self.rest, 0.51 if crowded else 0.61)]
        columns = count if count <= 3 else ceil(count / 2)
        if count == 2:
            gap, radius = (1.1, 0.53) if self.length > _NARROWEST else (0.96, 0.47)
        else:
            gap = (self.length + 0.3) / max(columns, 3)
            radius = min(gap / 2, 0.44 if count == columns else 0.36)
        spots = []
        for index in range(count):
            row, column = divmod(index, columns)
            along = (column - (min(columns, count - row * columns) - 1) / 2) * gap
            across = 0 if count == columns else (2 * row - 1) * radius
            spots.append(Spot(self._point(along, across), round(radius, 2)))
        return spots

    def barrier_spots(self) -> list[Spot]:
        """Two pieces that are smaller and further apart, so that their wall shows between them."""
        radius = round(0.19 * self.length, 2)
        return [Spot(self._point(side * 0.3 * self.length, 0), radius) for side in (-1, 1)]

    def _point(self, along: float, across: float) -> Point:
        (x, y), (dx, dy) = self.centre, self.along
        return round(x + dx * along - dy * across, 2), round(y + dy * along + dx * across, 2)


class Geometry:
    """Parts are worked out for yellow, from the board's centre, and then turned into place."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._angle = angle = pi / board.arms
        """Between an arm and the nest beside it."""
        self._width = max(_NARROWEST, _WIDEST * 4 / board.arms)
        side = 1.5 * self._width
        fork = side / tan(angle)  # Where neighbouring arms part.
        self._inner, self._outer = fork - 1, fork + COLUMN
        self._tip = (self._outer * tan(angle), self._outer)
        self.size = round(2 * max(self._turned(self._tip, c)[0] for c in board.colours), 3)

        # A nest is the circle that touches all four sides of its yard.
        self._nest_radius = COLUMN * tan(angle) / (1 + tan(angle))
        reach = (side + self._nest_radius) / sin(angle)
        self._nest = (reach * sin(angle), reach * cos(angle))
        next_arm = self._turned((-side, self._outer), 1)
        self._yard = ((side, fork), next_arm, self._tip, (side, self._outer))
        # A small nest gives up its border before its pieces get small.
        self._nest_scale = (self._nest_radius / 3.5) ** 0.6

        self.squares: dict[int, Square] = {
            self._number(colour, lane, row): self._square(colour, lane, row)
            for colour in board.colours
            for lane, row in _CELLS
        }

    def nest_spot(self, colour: Colour, piece: int) -> Spot:
        (x, y), apart = self._nest, 0.95 * self._nest_scale
        dx, dy = (apart if piece % 2 else -apart), (apart if piece // 2 else -apart)
        return Spot(self._placed((x + dx, y + dy), colour), round(0.74 * self._nest_scale, 2))

    def goal_spot(self, colour: Colour, arrival: int) -> Spot:
        scale = min(1.3, self._inner / 2.5)
        x, depth = ((0, 1.45), (-1, 0.55), (1, 0.55), (0, 0.55))[arrival]
        point = (x * scale, self._inner - depth * scale)
        return Spot(self._placed(point, colour), round(0.45 * scale, 2))

    def shape(self) -> BoardShape:
        """What the page needs to draw the empty board: yellow's part, which it repeats."""
        first, half = self.board.colours[0], self._inner * tan(self._angle)
        slots = [self.nest_spot(first, piece) for piece in range(PIECES)]
        goal = ((-half, self._inner), (half, self._inner), (0, 0))
        return {
            "size": self.size,
            "colours": [str(colour) for colour in self.board.colours],
            "squareWidth": round(self._width, 3),
            "corner": self._placed(self._tip, first),
            "squares": [self._square_shape(lane, row) for lane, row in _CELLS],
            "yard": [self._placed(point, first) for point in self._yard],
            "nest": self._placed(self._nest, first),
            "nestRadius": round(self._nest_radius, 3),
            "slots": [slot.at for slot in slots],
            "slotRadius": slots[0].radius,
            "goal": [self._placed(point, first) for point in goal],
        }

    def _square_shape(self, lane: int, row: int) -> SquareShape:
        board = self.board
        numbers = [self._number(colour, lane, row) for colour in board.colours]
        square, in_column = self.squares[numbers[0]], numbers[0] > board.circuit
        return {
            "outline": square.outline,
            "coloured": in_column or numbers[0] in board.starts,
            "numbers": None if in_column else numbers,
            "rung": row if in_column else None,
            "label": square.label,
            "star": square.rest if numbers[0] in board.stars + board.starts else None,
        }

    def _number(self, colour: Colour, lane: int, row: int) -> int:
        board = self.board
        if not lane:
            return board.square[colour][board.last_on_circuit + row]
        end = board.square[colour][board.last_on_circuit]
        return (end + lane * (row + 1) - 1) % board.circuit + 1

    def _square(self, colour: Colour, lane: int, row: int) -> Square:
        width, outward = self._width, lane or -1
        x, top = lane * width, self._outer - row - 1
        # The inner corner squares are cut short by their neighbours.
        corner = bool(lane) and row == _ROWS - 1
        cut = tan(self._angle) if corner else 0
        left, right = x - width / 2, x + width / 2
        outline = [(left, top), (right, top), (right, top + 1), (left, top + 1)]
        outline[outward > 0] = (x + outward * (width / 2 - cut), top)

        def point(offset: float, depth: float = 0.5) -> Point:
            return self._placed((x + outward * (offset - cut / 4), top + depth), colour)

        # On a narrower square, the piece and the number both move away from the number's end.
        lacking = _WIDEST - width
        in_column = not lane and row > 0
        label = 0.72 - lacking * (0.3 if in_column else 0.6)
        return Square(
            outline=tuple(self._placed(each, colour) for each in outline),
            centre=point(0),
            along=self._turned((outward, 0), colour),
            length=round(width - cut / 3, 3),
            rest=point(0 if in_column else -0.33 - lacking / 3),
            label=point(label - cut / 5, 0.66) if corner else point(label),
        )

    def _turned(self, point: Point, colour: int) -> Point:
        (x, y), angle = point, 2 * self._angle * colour
        return x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)

    def _placed(self, point: Point, colour: int) -> Point:
        x, y = self._turned(point, colour)
        return round(x + self.size / 2, 3), round(y + self.size / 2, 3)


_CELLS = [(lane, row) for lane in (1, -1, 0) for row in range(_ROWS)]
"""An arm's squares: the lane, which is 0 for the home column, and the row, from the edge inward."""


@cache
def geometry_of(board: Board) -> Geometry:
    return Geometry(board)

"""Where everything is on the board, on a grid of 21 by 21.

Yellow's arm is at the bottom and play runs counter-clockwise. The page turns and mirrors that.
"""

from typing import NamedTuple

from parchis.app.boundary.board import BoardShapes
from parchis.app.boundary.frame import Point
from parchis.engine.board import BOARDS, Colour

BOARD = BOARDS[4]
SIZE = 21
PIECE_RADIUS = 0.61
NEST_RADIUS = 0.74
GOAL_RADIUS = 0.45

_WIDTH = 7 / 3
_LEFT, _MIDDLE, _RIGHT = 7.0, 7 + _WIDTH, 7 + 2 * _WIDTH
_NEST_SLOTS = ((16.55, 16.55), (18.45, 16.55), (16.55, 18.45), (18.45, 18.45))
_GOAL_SLOTS = ((10.5, 11.55), (9.5, 12.45), (11.5, 12.45), (10.5, 12.45))


class Square(NamedTuple):
    outline: tuple[Point, ...]
    centre: Point
    along: Point
    """A unit step along the square's long side, towards its number."""
    rest: Point
    """Where a lone piece stands: clear of the number, if there is room."""
    corner: bool
    """The inner corner squares are cut short by their neighbours."""

    def point(self, offset: float) -> Point:
        (x, y), (dx, dy) = self.centre, self.along
        return round(x + dx * offset, 2), round(y + dy * offset, 2)


def turned(point: Point, colour: int) -> Point:
    """The point on a colour's quarter of the board that matches one on yellow's."""
    x, y = point
    for _ in range(colour):
        x, y = y, SIZE - x
    return round(x, 3), round(y, 3)


def _square(colour: int, left: float, top: int) -> Square:
    right = left + _WIDTH
    outline = [(left, top), (right, top), (right, top + 1.0), (left, top + 1.0)]
    x, outward = left + _WIDTH / 2, 1 if left == _RIGHT else -1
    corner = top == 13 and left != _MIDDLE
    if corner:
        outline[1 if outward > 0 else 0] = (13.0 if outward > 0 else 8.0, top)
        x -= outward * 0.25
    centre, beside = turned((x, top + 0.5), colour), turned((x + outward, top + 0.5), colour)
    along = (round(beside[0] - centre[0]), round(beside[1] - centre[1]))
    centred = corner or (left == _MIDDLE and top < 20)
    rest = centre if centred else turned((x - outward * 0.3, top + 0.5), colour)
    return Square(tuple(turned(point, colour) for point in outline), centre, along, rest, corner)


def _squares() -> dict[int, Square]:
    squares = {}
    for colour in BOARD.colours:
        end = 17 * colour + BOARD.circuit - 1  # One less than the number at the end of the arm.
        squares[end % BOARD.circuit + 1] = _square(colour, _MIDDLE, 20)
        for row in range(1, 9):
            squares[(end + row) % BOARD.circuit + 1] = _square(colour, _RIGHT, 21 - row)
            squares[(end - row) % BOARD.circuit + 1] = _square(colour, _LEFT, 21 - row)
        for step in filter(BOARD.in_column, range(BOARD.goal)):
            squares[BOARD.square[colour][step]] = _square(
                colour, _MIDDLE, 13 + BOARD.goal - 1 - step
            )
    return squares


SQUARES = _squares()


def nest_slot(colour: Colour, piece: int) -> Point:
    return turned(_NEST_SLOTS[piece], colour)


def goal_slot(colour: Colour, piece: int) -> Point:
    return turned(_GOAL_SLOTS[piece], colour)


def shapes() -> BoardShapes:
    """Everything that the page needs to draw the empty board."""
    owners = dict(zip(BOARD.starts, BOARD.colours, strict=True))
    owners |= {number: Colour(number // 1000 - 1) for number in SQUARES if number > BOARD.circuit}
    return {
        "size": SIZE,
        "squares": [
            {
                "outline": square.outline,
                "colour": str(owners[number]) if number in owners else None,
                "number": number if number <= BOARD.circuit else None,
                "rung": number % 1000 if number > BOARD.circuit else None,
                "label": square.point(0.2 if square.corner else 0.72),
                "star": square.rest if number in BOARD.stars + BOARD.starts else None,
            }
            for number, square in sorted(SQUARES.items())
        ],
        "homes": [
            {
                "colour": str(colour),
                "yard": [turned(p, colour) for p in ((14, 14), (21, 14), (21, 21), (14, 21))],
                "centre": turned((17.5, 17.5), colour),
                "slots": [nest_slot(colour, piece) for piece in range(len(_NEST_SLOTS))],
                "radius": NEST_RADIUS,
                "goal": [turned(p, colour) for p in ((8, 13), (13, 13), (10.5, 10.5))],
            }
            for colour in BOARD.colours
        ],
    }

"""The board: colours, squares, and each colour's route over them.

A *step* counts along one colour's own route. A *square* is a place on the board: 1 to 68
on the circuit, and a number above that for each square of a home column.
"""

from enum import IntEnum

from .errors import InputError, shown

CIRCUIT = 68
PIECES = 4

NEST = 0
START = 1
LAST_ON_CIRCUIT = 64
GOAL = 72


class Colour(IntEnum):
    """The four colours, in turn order."""

    YELLOW = 0
    BLUE = 1
    RED = 2
    GREEN = 3

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def partner(self) -> "Colour":
        """The colour opposite, which is the team-mate in a game of teams."""
        return COLOURS[self ^ 2]

    @staticmethod
    def parse(name: object) -> "Colour":
        for colour in COLOURS:
            if name == str(colour):
                return colour
        raise InputError(f"unknown colour {shown(name)}: use yellow, blue, red or green")


COLOURS = tuple(Colour)
STARTS = (5, 22, 39, 56)
STARS = (12, 17, 29, 34, 46, 51, 63, 68)

Pieces = tuple[tuple[int, ...], ...]
"""Each colour's sorted steps, indexed by colour. A colour that is not playing has none."""


def _route(colour: Colour) -> tuple[int, ...]:
    circuit = [(STARTS[colour] + i - 1) % CIRCUIT + 1 for i in range(LAST_ON_CIRCUIT)]
    column = [100 * (colour + 1) + step for step in range(LAST_ON_CIRCUIT + 1, GOAL)]
    return (0, *circuit, *column, 0)


SQUARE = tuple(_route(colour) for colour in COLOURS)
"""`SQUARE[colour][step]`. The nest and the goal are not squares, and give 0."""

STEP = tuple({square: step for step, square in enumerate(route) if square} for route in SQUARE)
"""`STEP[colour][square]`, for the squares on that colour's route."""


def on_circuit(step: int) -> bool:
    return NEST < step <= LAST_ON_CIRCUIT


def in_column(step: int) -> bool:
    return LAST_ON_CIRCUIT < step < GOAL

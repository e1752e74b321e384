"""The boards: colours, squares, and each colour's route over them.

A *step* counts along one colour's own route. A *square* is a place on the board: its printed
number on the circuit, and a number above all of those for each square of a home column.
"""

from collections.abc import Iterator
from enum import EnumType, IntEnum
from typing import Any

from .errors import InputError, shown

PIECES = 4
ARM = 17
"""The circuit squares of one arm."""
COLUMN = 7

NEST = 0
START = 1


class _ListsFour(EnumType):
    """Programs pass `list(Colour)` to `opening`, so it stays the colours of the usual board."""

    def __len__(cls) -> int:
        return USUAL_BOARD.arms

    def __iter__(cls) -> Iterator[Any]:
        return iter(COLOURS[: len(cls)])

    def __reversed__(cls) -> Iterator[Any]:
        return reversed(COLOURS[: len(cls)])


class Colour(IntEnum, metaclass=_ListsFour):
    """The colours, in turn order. Iterating gives the first four: see `Rules.colours`."""

    YELLOW = 0
    BLUE = 1
    RED = 2
    GREEN = 3
    ORANGE = 4
    PURPLE = 5
    CYAN = 6
    PINK = 7

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def partner(self) -> "Colour":
        """On the board for four only, for programs that know no other. See `State.side`."""
        return USUAL_BOARD.opposite(self)

    @staticmethod
    def parse(name: object) -> "Colour":
        if isinstance(name, str) and name in _NAMED:
            return _NAMED[name]
        raise InputError(f"unknown colour {shown(name)}: use {_listed(COLOURS)}")


COLOURS = tuple(Colour.__members__.values())
"""Those of every board."""
_NAMED = {str(colour): colour for colour in COLOURS}

Pieces = tuple[tuple[int, ...], ...]
"""The sorted steps of each of the board's colours. A colour that is not playing has none."""


class Board:
    """A board with an arm for each colour. There is one of each size, in `BOARDS`."""

    def __init__(self, arms: int) -> None:
        self.arms = arms
        self.colours = COLOURS[:arms]
        self.circuit = ARM * arms
        """How many numbered squares there are."""
        self.last_on_circuit = self.circuit - 4
        self.goal = self.last_on_circuit + COLUMN + 1
        self.starts = tuple(range(5, self.circuit, ARM))
        self.stars = tuple(n for n in range(1, self.circuit + 1) if n % ARM in (0, 12))
        self.square = tuple(map(self._route, self.colours))
        """`square[colour][step]`. The nest and the goal are not squares, and give 0."""
        self.step = tuple({at: n for n, at in enumerate(route) if at} for route in self.square)
        """`step[colour][square]`, for the squares on that colour's route."""

    def __repr__(self) -> str:
        return f"Board({self.arms})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _board, (self.arms,)

    def on_circuit(self, step: int) -> bool:
        return NEST < step <= self.last_on_circuit

    def in_column(self, step: int) -> bool:
        return self.last_on_circuit < step < self.goal

    def on_square(self, step: int) -> bool:
        """On the circuit or in the column."""
        return NEST < step < self.goal

    def after(self, colour: Colour, seats: int = 1) -> Colour:
        """The colour so many seats further on."""
        return self.colours[(colour + seats) % self.arms]

    def opposite(self, colour: Colour) -> Colour:
        """Its partner, in a game of teams."""
        return self.after(self.checked(colour), self.arms // 2)

    def checked(self, colour: Colour) -> Colour:
        if colour not in self.colours:
            use = _listed(self.colours)
            raise InputError(f"the board for {self.arms} has no {colour}: use {use}")
        return colour

    def spread(self, players: int) -> tuple[Colour, ...]:
        """The colours that seat so many players most evenly. Each of an even number faces one."""
        return tuple(self.colours[seat * self.arms // players] for seat in range(players))

    def _route(self, colour: Colour) -> tuple[int, ...]:
        before = self.starts[colour] - 1
        circuit = [(before + n) % self.circuit + 1 for n in range(self.last_on_circuit)]
        column = [1000 * (colour + 1) + rung for rung in range(1, COLUMN + 1)]
        return (0, *circuit, *column, 0)


BOARDS = {arms: Board(arms) for arms in (4, 6, 8)}
USUAL_BOARD = BOARDS[4]


def board_for(players: int) -> Board:
    """The smallest board that seats so many."""
    for board in BOARDS.values():
        if players <= board.arms:
            return board
    raise InputError(f"no board seats {players} players: {max(BOARDS)} is the most")


def _board(arms: int) -> Board:
    return BOARDS[arms]


def _listed(colours: tuple[Colour, ...]) -> str:
    return f"{', '.join(map(str, colours[:-1]))} or {colours[-1]}"

"""A position, with everything about the turn in progress."""

from typing import NamedTuple

from .board import COLOURS, GOAL, NEST, Colour, Pieces
from .rules import Rules


class Piece(NamedTuple):
    colour: Colour
    step: int


class Move(NamedTuple):
    """One count spent on one piece, and what comes of it."""

    step: int
    spent: int
    """The count. An exit spends 5, also when two dice add up to it."""
    target: int
    captures: tuple[Piece, ...] = ()
    bonuses: tuple[int, ...] = ()
    pairs: bool = False
    """Whether the piece joins one of its own side on the target square."""


class State(NamedTuple):
    """An immutable position. Make one with `opening`, `position` or `parse_position`."""

    rules: Rules
    pieces: Pieces
    turn: Colour | None
    """None when the game is over."""
    counts: tuple[int, ...] = ()
    """Dice and bonuses in hand, sorted. Empty when `turn` must roll."""
    repeats: int = 0
    """Repeat rolls in a row this turn, the one in hand included."""
    moved: tuple[int, ...] = ()
    """Where the pieces moved this turn now stand, the latest last."""
    barred: tuple[int, int] | None = None
    """The step and count that would form an opened barrier again."""
    latecomers: frozenset[Piece] = frozenset()
    """On each start square that two colours share, the piece that came second."""
    places: tuple[Colour, ...] = ()
    legal: tuple[Move, ...] = ()
    """Follows from the other fields. It is kept because every move needs it twice."""

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(colour for colour in COLOURS if self.pieces[colour])

    @property
    def mover(self) -> Colour:
        """Whose pieces `turn` moves: a partner's, once all of its own are home."""
        turn = self.turn
        assert turn is not None, "the game is over"
        return turn.partner if self.rules.teams and self.is_home(turn) else turn

    @property
    def winners(self) -> tuple[Colour, ...]:
        """The colour or the team in first place, once there is one."""
        return self.places[: 2 if self.rules.teams else 1]

    def is_home(self, colour: Colour) -> bool:
        return self.pieces[colour][0] == GOAL

    def six_for(self, colour: Colour) -> int:
        """What a rolled 6 counts for this colour's pieces."""
        if self.rules.dice == 1 and self.pieces[colour][0] != NEST:
            return self.rules.six_counts
        return 6

    def standings(self) -> tuple[Colour, ...]:
        """Every colour, best first: those placed, then by pieces home, then by total steps."""
        rest = [colour for colour in self.colours if colour not in self.places]
        rest.sort(key=lambda c: (-self.pieces[c].count(GOAL), -sum(self.pieces[c])))
        return (*self.places, *rest)

"""A position, with everything about the turn in progress."""

from typing import NamedTuple

from .board import COLOURS, NEST, Board, Colour, Pieces
from .rules import Rules


class Piece(NamedTuple):
    colour: Colour
    step: int


class Move(NamedTuple):
    """One count spent on one piece, and what comes of it."""

    step: int
    spent: int
    """The count. An exit by sum spends 5, and a crown 0."""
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
    tries: int = 0
    """Under `three_tries`, this turn's rolls that brought nobody out of the nest."""

    @property
    def board(self) -> Board:
        return self.rules.gameboard

    @property
    def colours(self) -> tuple[Colour, ...]:
        return tuple(colour for colour, own in zip(COLOURS, self.pieces, strict=False) if own)

    @property
    def mover(self) -> Colour:
        """Whose pieces `turn` moves: a partner's, once all of its own are home."""
        turn = self.turn
        assert turn is not None, "the game is over"
        return self.board.opposite(turn) if self.rules.teams and self.is_home(turn) else turn

    @property
    def dice(self) -> int:
        """How many dice the next roll takes, or 0 if no roll is due."""
        return 0 if self.turn is None or self.counts else self.dice_for(self.mover)

    @property
    def winners(self) -> tuple[Colour, ...]:
        """The colour or the team in first place, once there is one."""
        return self.places[: 2 if self.rules.teams else 1]

    def side(self, colour: Colour) -> tuple[Colour, ...]:
        """A colour and any partner, in the board's order."""
        if not self.rules.teams:
            return (colour,)
        return tuple(sorted((colour, self.board.opposite(colour))))

    def is_home(self, colour: Colour) -> bool:
        """Whether all four of its pieces are at the goal."""
        return self.pieces[colour][0] == self.rules.gameboard.goal

    def at_goal(self, colour: Colour) -> int:
        return self.pieces[colour].count(self.rules.gameboard.goal)

    def has_finished(self, colour: Colour) -> bool:
        """Whether a colour, or its team, has enough pieces at the goal to take a place."""
        side = self.side(colour)
        return sum(map(self.at_goal, side)) >= self.rules.pieces_to_win * len(side)

    def has_pieces_out(self, colour: Colour) -> bool:
        """Whether any is on the circuit or in the column."""
        return any(map(self.board.on_square, self.pieces[colour]))

    def dice_for(self, colour: Colour) -> int:
        """How many dice are rolled for this colour's pieces."""
        rules = self.rules
        # Where fewer pieces win, a colour with three at the goal never rolls.
        if rules.one_die_finish:
            last, next_to_last, _, _ = self.pieces[colour]
            if next_to_last == rules.gameboard.goal and next_to_last - last <= 6:
                return 1
        return rules.dice

    def six_for(self, colour: Colour) -> int:
        """What a rolled 6 counts for this colour's pieces."""
        if self.rules.dice == 1 and self.pieces[colour][0] != NEST:
            return self.rules.six_counts
        return 6

    def standings(self) -> tuple[Colour, ...]:
        """Every colour, best first: those placed, then by pieces home, then by total steps.

        Partners are ranked together.
        """

        def lag(*colours: Colour) -> tuple[int, int]:
            return -sum(map(self.at_goal, colours)), -sum(sum(self.pieces[c]) for c in colours)

        rest = [colour for colour in self.colours if colour not in self.places]
        rest.sort(key=lambda c: (lag(*self.side(c)), self.side(c), lag(c)))
        return (*self.places, *rest)

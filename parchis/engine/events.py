"""What an action caused, in the order in which players see it."""

from dataclasses import dataclass

from .board import Colour
from .state import Move, Piece, State


@dataclass(frozen=True, slots=True)
class Rolled:
    player: Colour
    dice: tuple[int, ...]
    counts: tuple[int, ...]
    """What each die counts. Empty for a third repeat roll, which is not played."""


@dataclass(frozen=True, slots=True)
class Moved:
    player: Colour
    colour: Colour
    """The piece's colour: the player's own, or a partner's."""
    move: Move


@dataclass(frozen=True, slots=True)
class NestEmptied:
    """The rest of the nest has followed the piece that just came out."""

    player: Colour
    colour: Colour
    followers: int


@dataclass(frozen=True, slots=True)
class Captured:
    player: Colour
    victim: Piece
    squashed: bool = False
    """Whether it was squashed on a start square, which forgoes the usual bonus."""


@dataclass(frozen=True, slots=True)
class BonusEarned:
    player: Colour
    count: int


@dataclass(frozen=True, slots=True)
class CountsLost:
    player: Colour
    stuck: State
    """The position with the lost counts still in hand; `refusals` explains it."""


@dataclass(frozen=True, slots=True)
class ThirdRepeat:
    player: Colour
    penalised: Piece | None


@dataclass(frozen=True, slots=True)
class CrownEarned:
    """In place of `ThirdRepeat`: the roll gives a count of 0, which takes a piece to the goal."""

    player: Colour


@dataclass(frozen=True, slots=True)
class RollsAgain:
    player: Colour


@dataclass(frozen=True, slots=True)
class TriesAgain:
    """With no piece out, the player has another of its three tries."""

    player: Colour
    left: int


@dataclass(frozen=True, slots=True)
class Finished:
    """A colour has brought home as many pieces as win, or in a team all four."""

    player: Colour


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """A finished colour's other pieces have returned to its nest, as the rest play on."""

    player: Colour
    steps: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TurnPassed:
    player: Colour
    """Who plays next."""


@dataclass(frozen=True, slots=True)
class GameOver:
    places: tuple[Colour, ...]


Event = (
    Rolled
    | Moved
    | NestEmptied
    | Captured
    | BonusEarned
    | CountsLost
    | ThirdRepeat
    | CrownEarned
    | RollsAgain
    | TriesAgain
    | Finished
    | Withdrawn
    | TurnPassed
    | GameOver
)

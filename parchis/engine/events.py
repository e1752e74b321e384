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
class RollsAgain:
    player: Colour


@dataclass(frozen=True, slots=True)
class Finished:
    """A colour has brought its fourth piece home."""

    player: Colour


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
    | Captured
    | BonusEarned
    | CountsLost
    | ThirdRepeat
    | RollsAgain
    | Finished
    | TurnPassed
    | GameOver
)

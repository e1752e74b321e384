"""The entries of a game's log. They hold dice and choices, never seeds or results."""

from dataclasses import dataclass

from parchis.engine.board import Colour


@dataclass(frozen=True)
class RollOff:
    """One round of rolling to start: a die for each colour still tied, in turn order."""

    dice: tuple[int, ...]


@dataclass(frozen=True)
class Start:
    """The starting colour, when it is chosen or drawn."""

    colour: Colour


@dataclass(frozen=True)
class Roll:
    dice: tuple[int, ...]
    timed_out: bool = False


@dataclass(frozen=True)
class Play:
    step: int
    count: int
    timed_out: bool = False


Entry = RollOff | Start | Roll | Play

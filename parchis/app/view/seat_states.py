"""How each player takes the game: the dice that they last rolled, and the look on their face."""

from collections.abc import Mapping
from typing import NamedTuple

from parchis.app.boundary.frame import Mood
from parchis.engine import events
from parchis.engine.board import NEST, Colour
from parchis.match.match import Event, RolledOff

_PATIENCE = 3
"""Rolls in a row with nothing to move, before a player sulks."""


class SeatState(NamedTuple):
    dice: tuple[int, ...] = ()
    mood: Mood = "calm"
    idle_rolls: int = 0


SeatStates = Mapping[Colour, SeatState]


def after(seats: SeatStates, event: Event) -> SeatStates:
    """A mood lasts until its player's next roll, so that it is there to be seen."""

    def changed(moods: dict[Colour, Mood]) -> SeatStates:
        return {**seats, **{c: of(seats, c)._replace(mood=m) for c, m in moods.items()}}

    match event:
        case events.Rolled(player, dice):
            return {**seats, player: SeatState(dice, "calm", of(seats, player).idle_rolls + 1)}
        case events.Moved(player, _, move):
            dice, mood, _ = of(seats, player)
            is_glad = move.step == NEST or bool(move.bonuses)
            return {**seats, player: SeatState(dice, "cheer" if is_glad else mood)}
        case events.TurnPassed():
            hurt = [colour for colour, each in seats.items() if each.mood == "wince"]
            return changed(dict.fromkeys(hurt, "sulk")) if hurt else seats
        case events.CountsLost(player) if of(seats, player).idle_rolls >= _PATIENCE:
            return changed({player: "sulk"})
        case events.Captured(player, victim):
            return changed({player: "gloat", victim.colour: "wince"})
        case events.ThirdRepeat(player):
            return changed({player: "wince"})
        case events.CrownEarned(player) | events.Finished(player):
            return changed({player: "cheer"})
        case RolledOff(rolled):
            return {**seats, **{colour: SeatState((die,)) for colour, die in rolled.items()}}
    return seats


def of(seats: SeatStates, colour: Colour) -> SeatState:
    return seats.get(colour) or SeatState()

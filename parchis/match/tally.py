"""What each player rolled and captured in a game."""

from typing import NamedTuple

from parchis.engine import events
from parchis.engine.board import Colour

from .match import Match


class Tally(NamedTuple):
    faces: list[int]
    """How often each face came up, from 1 to 6."""
    captures: list[int]
    """Those made, and those suffered."""


def tally(match: Match) -> dict[Colour, Tally]:
    tallies = {seat.colour: Tally([0] * 6, [0, 0]) for seat in match.table.seats}
    for event in (event for happened in match.events for event in happened):
        if type(event) is events.Rolled:
            for die in event.dice:
                tallies[event.player].faces[die - 1] += 1
        elif type(event) is events.Captured:
            tallies[event.player].captures[0] += 1
            tallies[event.victim.colour].captures[1] += 1
    return tallies

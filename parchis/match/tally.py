"""What each player rolled and captured in a game."""

from typing import NamedTuple

from parchis.engine import events
from parchis.engine.board import Colour

from .match import Event, Match


class Tally(NamedTuple):
    faces: list[int]
    """How often each face came up, from 1 to 6."""
    captures: list[int]
    """Those made, and those suffered."""


class RunningTally:
    """Counts each entry of a match once, however often it is asked."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._tallies = {seat.colour: Tally([0] * 6, [0, 0]) for seat in match.table.seats}
        self._counted: list[tuple[Event, ...]] = []

    def update(self) -> dict[Colour, Tally]:
        """Call it after an undo, before playing on."""
        counted, caused = self._counted, self._match.events
        while len(counted) > len(caused):
            self._count(counted.pop(), -1)
        for happened in caused[len(counted) :]:
            self._count(happened, 1)
            counted.append(happened)
        return {colour: Tally(*map(list, own)) for colour, own in self._tallies.items()}

    def _count(self, happened: tuple[Event, ...], times: int) -> None:
        for event in happened:
            if type(event) is events.Rolled:
                for die in event.dice:
                    self._tallies[event.player].faces[die - 1] += times
            elif type(event) is events.Captured:
                self._tallies[event.player].captures[0] += times
                self._tallies[event.victim.colour].captures[1] += times


def tally(match: Match) -> dict[Colour, Tally]:
    return RunningTally(match).update()

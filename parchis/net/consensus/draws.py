"""The draws of an online game: how far each device's chain of shares has been revealed."""

from typing import NamedTuple

from parchis.engine.board import Colour
from parchis.match.log import Change, Entry, SeatChange
from parchis.match.table import Table

from .seats import LEAVING, SEATING
from .shares import ChainState

COMMITTING = (Change.BACK, Change.RENEW, *SEATING)


class CheckedDraw(NamedTuple):
    """One checked roll."""

    player: Colour | None
    """None while it is being decided who starts."""
    entry: Entry
    contributors: tuple[Colour, ...]
    omitted: tuple[Colour, ...]
    is_redrawn: bool
    """Whether a device's leaving, or its seats' moving, threw away a draw that was under way."""


class Draws:
    def __init__(self, table: Table) -> None:
        self.chains = {seat.colour: ChainState(0, 0, seat.commitment) for seat in table.devices}
        self.commitments = {seat.commitment for seat in table.devices}
        """None may come twice, since its shares may be known."""
        self.draw = 0
        """Counts the rolls, and the draws thrown away because someone dropped out."""
        self.rolls: list[CheckedDraw] = []
        self.contributors: tuple[Colour, ...] = ()
        """The devices whose shares make the next roll."""
        self._omitted: tuple[Colour, ...] = ()
        self._lacks_shares = False
        """Whether a contributor's chain is used up."""
        self._steady_until = 0
        """Those three hold until this draw, where a chain begins or ends, or a change of seat."""
        self._exposed = True
        """Whether a share of this draw may already have been revealed."""
        self._is_redrawn = False

    def _choose_contributors(self, members: tuple[Colour, ...], away: frozenset[Colour]) -> None:
        chains = {colour: self.chains[colour] for colour in members if colour not in away}
        self.contributors = tuple(c for c, chain in chains.items() if chain.first <= self.draw)
        self._omitted = tuple(colour for colour in members if colour not in self.contributors)
        self._lacks_shares = any(chain.is_spent(self.draw) for chain in chains.values())
        bounds = (draw for chain in chains.values() for draw in (chain.first, chain.end))
        self._steady_until = min((draw for draw in bounds if draw > self.draw), default=0)

    def _reveal(self, player: Colour | None, entry: Entry) -> None:
        contributors = self.contributors
        self.rolls.append(CheckedDraw(player, entry, contributors, self._omitted, self._is_redrawn))
        self._is_redrawn = False
        for colour, share in zip(contributors, entry.proof, strict=True):
            self.chains[colour] = self.chains[colour].revealing(share, self.draw)
        self._next_draw()

    def _change_chain(self, entry: SeatChange) -> None:
        colour, change = entry.colour, entry.change
        self._steady_until = 0
        # The old device's share of this draw will never come.
        if change in (*LEAVING, Change.TRANSFER):
            self._is_redrawn |= self._exposed
            self._next_draw()
        elif change is Change.AWAY:
            self._next_draw()  # So that nobody who votes for it knows what roll that will bring.
        if change in COMMITTING:
            self.commitments.add(entry.commitment)
            # Someone who has seen the other shares could pick a chain that suits them.
            first = self.draw + self._exposed
            generation = 0 if change in SEATING else self.chains[colour].generation + 1
            self.chains[colour] = ChainState(generation, first, entry.commitment)

    def _next_draw(self) -> None:
        self.draw += 1
        self._exposed = False

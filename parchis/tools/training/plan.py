"""What `train` does: the order of the networks, how long each learns, and at what pace."""

from typing import NamedTuple

MATCHES, ROLLS = 1024, 8
"""A round plays so many rolls in each of so many games."""


class Pace(NamedTuple):
    rate: float
    decay: float
    """TD's λ. A high one spreads results quickly, and a low one is less noisy."""
    searches: bool
    passes: int
    """How often a round's positions are learned from."""


class Stage(NamedTuple):
    """A network's training, in two parts. The rate falls through each."""

    parent: str | None
    """The network whose weights it starts from."""
    quick: int
    """Rounds whose targets come from the roll that was thrown. They are cheap, and noisy."""
    searched: int
    """Rounds whose targets come from every roll that could have been."""
    decay: float
    passes: int

    @property
    def rounds(self) -> int:
        return self.quick + self.searched

    def pace(self, done: float) -> Pace:
        """`done` is the share of its rounds that have been played."""
        to_go = self.quick - done * self.rounds
        if to_go > 0:
            left = to_go / self.quick
            return Pace(4e-4 + 2.4e-3 * left, 0.5 + 0.4 * left**3, searches=False, passes=1)
        left = 1 + to_go / self.searched
        return Pace(1e-5 + 1.5e-3 * left, self.decay, searches=True, passes=self.passes)


# Searching costs 6 rolls with one die and 21 with two, whose lessons are worth repeating.
STAGES = {
    "one-die-duel": Stage(None, 1500, 2200, 0.55, 1),
    "two-dice-duel": Stage(None, 2400, 260, 0.5, 3),
    "one-die-table": Stage("one-die-duel", 1200, 1500, 0.7, 2),
    "two-dice-table": Stage("two-dice-duel", 1500, 200, 0.65, 3),
    "sprint-table": Stage("two-dice-table", 700, 70, 0.65, 3),
    "parques-table": Stage("two-dice-table", 900, 110, 0.65, 3),
    "sprint-duel": Stage("two-dice-duel", 900, 130, 0.5, 3),
    "parques-duel": Stage("two-dice-duel", 1100, 120, 0.5, 3),
    "two-dice-teams": Stage("two-dice-table", 500, 50, 0.65, 3),
    "one-die-teams": Stage("one-die-table", 500, 450, 0.7, 2),
}
"""Parents come first."""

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
    parent: str | None
    """The network whose weights it starts from."""
    rounds: int
    rate: float
    unsearched: float
    """The share of its first rounds whose targets come from the roll that was thrown. Those are
    noisy, but far cheaper than targets from every roll that could have been."""

    def pace(self, done: float) -> Pace:
        """`done` is the share of the rounds that have been played."""
        searches = done >= self.unsearched
        return Pace(self.rate * (1.005 - done), 0.55 + 0.35 * (1 - done) ** 6, searches, 1)


STAGES = {
    "one-die-duel": Stage(None, 600, 3e-3, 0.6),
    "two-dice-duel": Stage("one-die-duel", 100, 2e-3, 0.9),
    "one-die-table": Stage("one-die-duel", 150, 2e-3, 0.8),
    "two-dice-table": Stage("two-dice-duel", 80, 2e-3, 1),
    "sprint-duel": Stage("two-dice-duel", 80, 2e-3, 1),
    "parques-duel": Stage("two-dice-duel", 80, 2e-3, 1),
    "sprint-table": Stage("two-dice-table", 60, 2e-3, 1),
    "parques-table": Stage("two-dice-table", 60, 2e-3, 1),
    "one-die-teams": Stage("one-die-table", 60, 2e-3, 1),
    "two-dice-teams": Stage("two-dice-table", 60, 2e-3, 1),
}
"""Parents come first."""

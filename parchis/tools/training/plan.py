"""What `train` does: the order of the networks, how long each learns, and at what pace."""

from typing import NamedTuple

from parchis.ai.expert.lookahead import MOST_REPLIES

MATCHES, ROLLS = 1024, 8
"""A round plays so many rolls in each of so many games."""


class Pace(NamedTuple):
    rate: float
    decay: float
    """TD's λ. A high one spreads results quickly, and a low one is less noisy."""
    replies: int
    """The ways to play each roll that the search scores. With none, there is no search."""
    passes: int
    """How often a round's positions are learned from."""


class Stage(NamedTuple):
    """One lap of a network's training, in two parts. The rate falls through each."""

    parent: str | None
    """It starts from this network's weights after the first lap."""
    quick: int
    """Rounds whose targets come from the roll that was thrown. They are cheap, and noisy."""
    searched: int
    """Rounds whose targets come from every roll that could have been."""
    decay: float
    passes: int
    replies: int = MOST_REPLIES

    @property
    def rounds(self) -> int:
        return self.quick + self.searched

    def pace(self, done: float) -> Pace:
        """`done` is the share of its rounds that have been played."""
        to_go = self.quick - done * self.rounds
        if to_go > 0:
            left = to_go / self.quick
            return Pace(4e-4 + 2.4e-3 * left, 0.5 + 0.4 * left**3, replies=0, passes=1)
        left = 1 + to_go / self.searched
        return Pace(1e-5 + 1.5e-3 * left, self.decay, self.replies, self.passes)


# Searching costs 6 rolls with one die and 21 with two, whose lessons are worth repeating.
_FIRST_LAP = {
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

# By now more positions teach more than exact targets do, so the search scores few replies.
_SECOND_LAP = {
    name: Stage(name, 0, *settings)
    for name, settings in {
        "sprint-table": (1000, 0.65, 2, 2),
        "one-die-duel": (3200, 0.55, 1, 5),
        "parques-table": (900, 0.7, 2, 1),
        "sprint-duel": (700, 0.5, 2, 5),
        "two-dice-duel": (600, 0.5, 2, 5),
        "two-dice-table": (450, 0.65, 2, 2),
        "parques-duel": (1200, 0.6, 2, 2),
        "one-die-table": (1000, 0.7, 1, 2),
        "two-dice-teams": (200, 0.65, 2, 2),
        "one-die-teams": (600, 0.7, 1, 2),
    }.items()
}
"""The longest come first, so that the cores finish together."""

LAPS = {1: _FIRST_LAP, 2: _SECOND_LAP}
NETWORKS = tuple(_FIRST_LAP)

"""What each term of the evaluation is worth, and how the rules change that.

The numbers were fitted to self-play: see docs/computer.md.
"""

from functools import lru_cache
from typing import NamedTuple

from parchis.engine.board import BOARDS, PIECES
from parchis.engine.rules import Rules


class Terms(NamedTuple):
    """In squares. A term for a `stake` is multiplied by the squares that the piece could lose."""

    out: float
    """A leading piece out of the nest. Each of its steps is worth 1."""
    far_along: float
    """Times its step squared, over the length of the circuit."""
    column: float
    rung: float
    goal: float
    goal_chance: float
    """Times the chance that the next roll takes a leading piece to the goal."""
    winning_chance: float
    """The same, when that would win."""
    spare_out: float
    """A piece that the side does not need, out of the nest."""
    first_spare: float
    """Each step of the foremost such piece."""
    other_spares: float
    waiting: float
    """A colour with a piece in the nest."""
    idle: float
    """A colour with none on the circuit."""
    safe: float
    safe_stake: float
    pair_stake: float
    capture: float
    """Times the chance of capture by a rival who rolls before the owner."""
    capture_stake: float
    own_stake: float
    """Added to that for the player's own pieces."""
    caution: float
    """Added too, times the player's lead, from -1 to 1."""
    captor: float
    """What the rival gains."""
    threat: float
    """Times the chance of capture by a rival who rolls after the owner."""
    threat_stake: float
    ambush: float
    """A sheltered piece, for each rival within a roll behind it."""
    near_stake: float
    """The same for an unsheltered one."""
    far_stake: float
    """The same within two rolls."""
    chasing: float
    """For the rival behind, within two rolls."""
    ahead: float
    """A piece, for each that the average rival has behind it."""
    barrier: float
    held: float
    """A piece right behind a rival's barrier. It fades with distance."""
    holding: float
    """For that barrier's owner."""
    held_by_own: float


# fmt: off
_FITTED = {
    #                     usual  one die  doubles stacking no bonus    short    crowd     long
    "out":            (   11.7,     3.9,    -3.7,    -1.6,    -2.4,       0,     3.8,     1.3),
    "far_along":      (   0.23,       0,    0.07,    0.05,    0.11,    0.13,    0.08,   -0.04),
    "column":         (    1.9,       0,       0,       0,       0,       0,     4.5,     2.0),
    "rung":           (  -0.51,    0.12,    0.13,    0.10,    0.10,       0,   -0.68,   -0.38),
    "goal":           (    5.8,       0,     2.0,     2.6,     6.2,     4.3,    -7.2,    -7.4),
    "goal_chance":    (   18.9,     4.6,    -2.9,    -4.2,    -3.7,     2.0,     2.2,       0),
    "winning_chance": (   61.3,       0,       0,       0,       0,    10.4,    15.5,     4.0),
    "spare_out":      (    2.2,       0,       0,    -1.1,       0,       0,       0,       0),
    "first_spare":    (   0.07,       0,       0,    0.04,       0,       0,    0.24,       0),
    "other_spares":   (   0.28,    0.07,       0,   -0.04,       0,       0,   -0.05,   -0.02),
    "waiting":        (   -3.2,       0,     0.9,     1.1,       0,    -3.2,    -1.3,     1.3),
    "idle":           (    2.0,     2.3,       0,       0,       0,       0,       0,     2.2),
    "safe":           (    3.4,    -1.8,       0,       0,       0,    -0.6,       0,       0),
    "safe_stake":     ( -0.017,       0,       0,  -0.004,       0,  -0.018,   0.012,   0.012),
    "pair_stake":     ( -0.086,  -0.007,       0,       0,       0,  -0.055,       0,   0.014),
    "capture":        (  -20.7,    -6.6,       0,    -2.1,     4.7,       0,       0,       0),
    "capture_stake":  (  -1.08,   -0.04,   -0.05,   -0.06,   -0.04,    0.23,   -0.11,       0),
    "own_stake":      (   0.19,       0,   -0.02,   -0.02,       0,    0.08,   -0.10,       0),
    "caution":        (  -0.51,       0,       0,       0,       0,   -0.21,   -0.05,       0),
    "captor":         (   14.8,     5.3,    -2.2,       0,    -9.1,       0,     3.7,    -1.5),
    "threat":         (   -5.1,    -2.8,       0,    -1.1,       0,       0,     1.5,    -1.4),
    "threat_stake":   (  -0.06,   -0.06,       0,       0,    0.02,    0.03,   -0.05,   -0.02),
    "ambush":         (   1.39,       0,       0,   -0.21,   -0.22,       0,   -0.64,       0),
    "near_stake":     ( -0.027,  -0.013,  -0.003,  -0.002,       0,   0.009,   0.007,  -0.008),
    "far_stake":      ( -0.023,       0,       0,       0,       0,       0,       0,  -0.003),
    "chasing":        (  -0.21,       0,       0,       0,       0,   -0.30,   -0.09,   -0.23),
    "ahead":          (  -0.35,       0,       0,       0,       0,    0.52,    1.03,    0.19),
    "barrier":        (   -0.9,    -1.7,       0,       0,       0,     2.9,       0,    -0.6),
    "held":           (   -2.7,     0.9,       0,       0,       0,    -2.1,    -3.0,    -1.8),
    "holding":        (    0.9,    -3.3,       0,       0,    -1.0,     0.8,       0,    -2.7),
    "held_by_own":    (   -3.9,     1.1,       0,       0,       0,    -2.5,     0.7,       0),
}
# fmt: on
"""Each term's usual worth, and what each trait of a game adds to it."""


@lru_cache(maxsize=16)
def terms_for(rules: Rules, sides: int) -> Terms:
    """The terms for a game in which so many colours or teams are racing."""
    traits = (
        1,
        rules.dice == 1,
        rules.exits_on_doubles,
        rules.stacking,
        not rules.capture_bonus,
        (PIECES - rules.pieces_to_win) / 2,
        2 - 4 / sides,
        rules.board / min(BOARDS) - 1,
    )
    terms = dict.fromkeys(_FITTED, 0.0)
    for name, row in _FITTED.items():
        for trait, worth in zip(traits, row, strict=True):
            terms[name] += trait * worth
    return Terms(**terms)

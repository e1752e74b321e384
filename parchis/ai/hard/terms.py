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
    "out":            (    9.1,     2.4,    -3.1,    -1.3,    -1.8,    -0.2,     0.5,     0.1),
    "far_along":      (   0.24,   -0.02,    0.06,    0.06,    0.09,   -0.01,       0,   -0.01),
    "column":         (    1.8,     0.5,       0,    -0.8,    -1.0,    -1.4,     3.5,     0.2),
    "rung":           (  -0.10,    0.29,    0.24,    0.24,    0.25,   -0.05,   -0.54,   -0.21),
    "goal":           (    4.2,    -0.8,     2.2,     2.3,     5.7,     1.8,    -3.5,    -2.9),
    "goal_chance":    (   14.6,     1.8,    -2.6,    -4.0,    -2.7,     2.1,     2.2,     0.3),
    "winning_chance": (   56.0,     0.7,     0.6,     0.4,     0.3,     9.2,     7.6,     2.5),
    "spare_out":      (    3.2,     0.1,    -0.1,    -0.9,     0.2,    -0.6,     1.1,     0.7),
    "first_spare":    (   0.11,       0,       0,    0.01,   -0.01,   -0.03,    0.12,    0.04),
    "other_spares":   (   0.28,   -0.01,       0,   -0.03,       0,   -0.02,   -0.02,   -0.03),
    "waiting":        (   -0.8,     0.2,     0.9,     1.1,     0.1,    -0.3,    -0.4,     0.3),
    "idle":           (   -1.2,     0.2,    -0.8,    -0.4,    -1.1,    -1.0,    -0.9,     0.8),
    "safe":           (    2.2,    -0.3,     0.1,    -0.1,    -0.4,    -0.7,       0,     0.3),
    "safe_stake":     ( -0.024,  -0.003,       0,  -0.006,   0.001,  -0.001,   0.016,   0.003),
    "pair_stake":     ( -0.061,   0.001,       0,       0,       0,  -0.035,  -0.003,   0.009),
    "capture":        (  -12.4,    -2.3,     0.7,    -0.7,     5.0,     0.5,     0.3,    -2.3),
    "capture_stake":  (  -1.00,       0,   -0.03,   -0.02,   -0.01,    0.09,   -0.04,       0),
    "own_stake":      (   0.18,       0,   -0.02,   -0.02,   -0.01,    0.08,   -0.06,       0),
    "caution":        (  -0.46,   -0.02,   -0.02,   -0.06,   -0.03,   -0.11,   -0.09,   -0.01),
    "captor":         (    9.7,     2.9,    -2.6,    -1.9,    -8.3,    -0.6,     1.4,     0.2),
    "threat":         (   -3.8,    -1.4,     0.3,    -0.5,     0.8,     0.4,     1.2,    -1.1),
    "threat_stake":   (  -0.05,   -0.05,    0.01,   -0.02,    0.02,    0.03,   -0.03,   -0.02),
    "ambush":         (   1.18,   -0.01,   -0.03,   -0.17,   -0.11,   -0.11,   -0.46,   -0.01),
    "near_stake":     ( -0.014,  -0.008,  -0.002,  -0.001,   0.003,   0.004,   0.003,  -0.006),
    "far_stake":      ( -0.013,   0.005,   0.003,   0.005,   0.003,  -0.002,       0,  -0.001),
    "chasing":        (  -0.09,    0.12,    0.02,    0.05,   -0.02,   -0.25,   -0.15,    0.06),
    "ahead":          (  -0.41,   -0.11,   -0.16,    0.15,    0.13,    0.49,    0.65,   -0.20),
    "barrier":        (    0.4,    -1.1,    -0.3,       0,    -0.2,     2.8,    -0.9,    -0.3),
    "held":           (   -3.4,     0.8,    -0.5,       0,     0.4,    -2.4,     0.1,    -0.4),
    "holding":        (    0.7,    -1.7,     0.2,       0,    -1.0,     0.7,    -1.2,    -0.8),
    "held_by_own":    (   -2.9,     0.5,     0.1,       0,    -0.2,    -1.4,     0.7,     0.5),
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

"""What each term of the evaluation is worth, and how the rules change that.

They are round numbers, set by hand. Judge a change with `arena`: see docs/computer.md.
"""

from typing import NamedTuple

from parchis.engine.board import PIECES
from parchis.engine.rules import Rules


class Terms(NamedTuple):
    """In squares. A term for a `stake` is multiplied by the squares that the piece could lose."""

    out: float = 12
    """A leading piece out of the nest. Each of its steps is worth 1."""
    far_along: float = 0.3
    """Times its step squared, over the length of the circuit."""
    column: float = 2
    rung: float = -0.5
    goal: float = 6
    goal_chance: float = 20
    """Times the chance that the next roll takes a leading piece to the goal."""
    winning_chance: float = 65
    """The same, when that would win."""
    spare_out: float = 2
    """A piece that the side does not need, out of the nest."""
    first_spare: float = 0.1
    """Each step of the foremost such piece."""
    other_spares: float = 0.25
    waiting: float = -3
    """A colour with a piece in the nest."""
    idle: float = 2
    """A colour with none on the circuit."""
    safe: float = 3
    safe_stake: float = -0.02
    pair_stake: float = -0.1
    capture: float = -20
    """Times the chance of capture by a rival who rolls before the owner."""
    capture_stake: float = -1.1
    own_stake: float = 0.2
    """Added to that for the player's own pieces."""
    caution: float = -0.5
    """Added too, times the player's lead, from -1 to 1."""
    captor: float = 15
    """What the rival gains."""
    threat: float = -5
    """Times the chance of capture by a rival who rolls after the owner."""
    threat_stake: float = -0.05
    ambush: float = 1
    """A sheltered piece, for each rival within a roll behind it."""
    near_stake: float = -0.025
    """The same for an unsheltered one."""
    far_stake: float = -0.025
    """The same within two rolls."""
    chasing: float = -0.3
    """For the rival behind, within two rolls."""
    ahead: float = 0
    """A piece, for each that the average rival has behind it."""
    barrier: float = 0
    held: float = -3
    """A piece right behind a rival's barrier. It fades with distance."""
    holding: float = 1
    """For that barrier's owner."""
    held_by_own: float = -4


def terms_for(rules: Rules, sides: int) -> Terms:
    """The terms for a game in which so many colours or teams are racing."""
    terms = Terms()
    if sides > 2:
        # In a crowd few pieces survive the circuit: spares count, and so does getting clear of it.
        # A piece in the column is safe already, and gives small dice somewhere to go.
        terms = terms._replace(out=16, column=8, rung=-1.3, goal=-3, first_spare=0.35, ahead=1)
        terms = terms._replace(captor=18, held=-7, winning_chance=85)
    if rules.pieces_to_win < PIECES:
        # A spare piece can take a captured leader's place, and the lead decides sooner.
        terms = terms._replace(capture_stake=terms.capture_stake + 0.2, goal=terms.goal + 4)
    if not rules.capture_bonus:
        # With little to win by fighting, the race is what counts.
        terms = terms._replace(captor=5, out=terms.out - 7, far_along=0.5, goal=terms.goal + 10)
    return terms

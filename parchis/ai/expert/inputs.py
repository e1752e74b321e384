"""The network's inputs, by index. Each is a whole number, and tells of one colour from its seat.

They come in three groups, by how often they change: the threats between colours, where one
colour's pieces stand, and the rules. The weights have a row for each, so the list is frozen: a
change to it needs new weights.
"""

from parchis.ai.threats import RANGE
from parchis.engine.board import PIECES

from .board import GOAL

Inputs = list[tuple[int, int]]
"""Pairs of an input's index and its amount. Inputs that are left out are zero."""

SCALES: list[int] = []
"""For each input, an amount that is large for it. The network divides by about this."""

NEAR, FAR = RANGE, 24
"""The distances within which a rival behind can capture in one turn, and is worth watching."""
ZONES = 11


def _inputs(scale: int = 1, number: int = 1) -> int:
    """Reserve some inputs, and give the index of the first."""
    SCALES.extend([scale] * number)
    return len(SCALES) - number


# Threats. "Shots" are the rolls in 36 that reach a square, and a "stake" is an amount weighted
# by the step of the piece that could be captured. A piece is "pinned" when it is sheltered from
# shots that it would face on leaving, and has "to pass" the rivals that can wait in shelter ahead.
SHOTS_AT_US, SHOTS_AT_US_STAKE = _inputs(5), _inputs(150)
NEXT_SHOTS_AT_US, NEXT_SHOTS_AT_US_STAKE = _inputs(5), _inputs(150)
WORST_STAKE = _inputs(150)
PINNED, PINNED_STAKE = _inputs(12), _inputs(350)
CHASERS, CHASERS_STAKE = _inputs(2), _inputs(50)
FOLLOWERS, FOLLOWERS_STAKE = _inputs(4), _inputs(150)
NEAR_RIVAL_START, NEAR_RIVAL_START_STAKE = _inputs(), _inputs(40)
TO_PASS, TO_PASS_STAKE, SOON_TO_PASS_STAKE = _inputs(4), _inputs(150), _inputs(60)
OUR_SHOTS, OUR_SHOTS_STAKE, OUR_SHOTS_AT_LEADER = _inputs(5), _inputs(150), _inputs(5)
PINNING, CHASING, FOLLOWING, TO_BE_PASSED = _inputs(12), _inputs(2), _inputs(4), _inputs(150)
BLOCKED, NEARLY_BLOCKED, WALLED_IN = _inputs(3), _inputs(10), _inputs()
BLOCKING, NEARLY_BLOCKING, WALLING_IN = _inputs(3), _inputs(10), _inputs()
SELF_BLOCKED, SHUT_IN, SHUTTING_IN = _inputs(4), _inputs(), _inputs()
BARRIERS, IN_THE_OPEN, IN_THE_OPEN_STAKE = _inputs(), _inputs(), _inputs(40)
MOBILITY, SPARE_STEPS, FREE_STEPS = _inputs(6), _inputs(30), _inputs(24)
LEADER, TRAILING = _inputs(120), _inputs(40)
WAIT = _inputs(2)
REPEATS, LIABLE, LIABLE_STAKE = _inputs(), _inputs(), _inputs(30)
# One for each distance from FAR down to 1: first with the victim in the open, and then sheltered.
ATTACKED_FROM, ATTACKING_FROM = _inputs(40, 2 * FAR), _inputs(40, 2 * FAR)
# These count the faces of a die that would take a piece out of danger or into shelter, make a pair,
# force a piece into danger, force a barrier open, or give up nothing.
ESCAPES, ESCAPES_STAKE = _inputs(3), _inputs(100)
SHELTERS, SHELTERS_STAKE = _inputs(2), _inputs(60)
PAIRINGS, FORCED, FORCED_STAKE = _inputs(), _inputs(2), _inputs(60)
BREAKS, IDLE = _inputs(3), _inputs(5)
ROOM_FOR_20, ROOM_FOR_10, SHOTS_WITH_ROOM = _inputs(), _inputs(), _inputs(5)
THREATS = len(SCALES)
ON_ROLL = THREATS
"""Added to a threat's index for the colour about to roll, to which it means something else."""
SCALES.extend(SCALES[:])

OWN_STEP = _inputs(1, GOAL + 1)
OWN_NESTED, OWN_HOME, OWN_RACING = (_inputs(1, PIECES + 1) for _ in range(3))
OWN_PROGRESS, OWN_REARMOST, OWN_SQUARES = _inputs(60), _inputs(25), _inputs(100)
OWN_IN_COLUMN, OWN_WAYS_HOME, OWN_SPREAD = _inputs(), _inputs(), _inputs(25)
OTHER_ZONE = {seat: _inputs(2, ZONES) for seat in (1, 2, 3)}
OTHER_PROGRESS = {seat: _inputs(100) for seat in (1, 2, 3)}

BIAS = _inputs()
THREE_PLAYERS = _inputs()
# The weights were trained on these, in this order. They know nothing of any other switch or option.
_SWITCHES: dict[str, tuple[bool | int | str, ...]] = {
    "six_counts": (6, 7, 12),
    "roll_again": (False, True),
    "third_repeat_ends_turn": (False, True),
    "penalty": ("none", "last-moved", "last-on-circuit"),
    "compulsory_exit": (False, True),
    "sum_exit": (False, True),
    "exit_capture": ("none", "squash", "crowded", "always"),
    "safe_squares": (False, True),
    "safe_starts": (False, True),
    "compulsory_capture": (False, True),
    "capture_bonus": (False, True),
    "barriers": (False, True),
    "open_barriers": (False, True),
    "reform_barrier": (False, True),
    "mixed_pairs_block": (False, True),
    "goal_bonus": (False, True),
}
HOUSE_RULE = {(name, value): _inputs() for name, values in _SWITCHES.items() for value in values}

INPUTS = len(SCALES)

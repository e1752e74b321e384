"""The network's inputs, by index. Each is a whole number, and tells of one colour from its seat.

They come in three groups, by how often they change: the contact between colours, where one
colour's pieces stand, and the rules.
"""

from parchis.engine.board import GOAL, PIECES
from parchis.engine.rules import SWITCHES

Inputs = list[tuple[int, int]]
"""Pairs of an input's index and its amount. Inputs that are left out are zero."""

SCALES: list[int] = []
"""For each input, an amount that is large for it. The network divides by about this."""

NEAR, FAR = 12, 24
"""The distances within which a rival behind can capture in one turn, and is worth watching."""
ZONES = 11


def _inputs(scale: int = 1, number: int = 1) -> int:
    """Reserve some inputs, and give the index of the first."""
    SCALES.extend([scale] * number)
    return len(SCALES) - number


# Contact. "Shots" are the rolls in 36 that reach a square, and a "stake" is an amount weighted
# by the step of the piece that could be captured. A piece is "pinned" when it is sheltered from
# shots that it would face on leaving, and has "to pass" the rivals that can wait in shelter ahead.
SHOTS_AT_US, SHOTS_AT_US_STAKE = _inputs(5), _inputs(150)
NEXT_SHOTS_AT_US, NEXT_SHOTS_AT_US_STAKE = _inputs(5), _inputs(150)
WORST_STAKE = _inputs(150)
PINNED, PINNED_STAKE = _inputs(12), _inputs(350)
CHASERS, CHASERS_STAKE = _inputs(2), _inputs(50)
FOLLOWERS, FOLLOWERS_STAKE = _inputs(4), _inputs(150)
AMBUSHES, AMBUSHES_STAKE = _inputs(), _inputs(40)
TO_PASS, TO_PASS_STAKE, SOON_TO_PASS_STAKE = _inputs(4), _inputs(150), _inputs(60)
OUR_SHOTS, OUR_SHOTS_STAKE, OUR_SHOTS_AT_LEADER = _inputs(5), _inputs(150), _inputs(5)
PINNING, CHASING, FOLLOWING, LYING_IN_WAIT = _inputs(12), _inputs(2), _inputs(4), _inputs(150)
BLOCKED, NEARLY_BLOCKED, WALLED_IN = _inputs(3), _inputs(10), _inputs()
BLOCKING, NEARLY_BLOCKING, WALLING_IN = _inputs(3), _inputs(10), _inputs()
SELF_BLOCKED, SHUT_IN, SHUTTING_IN = _inputs(4), _inputs(), _inputs()
BARRIERS, IN_THE_OPEN, IN_THE_OPEN_STAKE = _inputs(), _inputs(), _inputs(40)
MOBILITY, SPARE_STEPS, FREE_STEPS = _inputs(6), _inputs(30), _inputs(24)
LEADER, TRAILING = _inputs(120), _inputs(40)
WAIT = _inputs(2)
REPEATS, LIABLE, LIABLE_STAKE = _inputs(), _inputs(), _inputs(30)
# One for each distance from FAR down to 1: first with the prey in the open, and then sheltered.
HUNTED_FROM, HUNTING_FROM = _inputs(40, 2 * FAR), _inputs(40, 2 * FAR)
# These count the faces of a die that would take a piece out of danger or into shelter, make a pair,
# force a piece into danger, force a barrier open, or give up nothing.
ESCAPES, ESCAPES_STAKE = _inputs(3), _inputs(100)
SHELTERS, SHELTERS_STAKE = _inputs(2), _inputs(60)
PAIRINGS, FORCED, FORCED_STAKE = _inputs(), _inputs(2), _inputs(60)
BREAKS, IDLE = _inputs(3), _inputs(5)
ROOM_FOR_20, ROOM_FOR_10, SHOTS_WITH_ROOM = _inputs(), _inputs(), _inputs(5)
CONTACTS = len(SCALES)
ON_ROLL = CONTACTS
"""Added to a contact's index for the colour about to roll, to which it means something else."""
SCALES.extend(SCALES[:])

OWN_STEP = _inputs(1, GOAL + 1)
OWN_NESTED, OWN_HOME, OWN_RACING = (_inputs(1, PIECES + 1) for _ in range(3))
OWN_PROGRESS, OWN_REARMOST, OWN_SQUARES = _inputs(60), _inputs(25), _inputs(100)
OWN_IN_COLUMN, OWN_WAYS_HOME, OWN_SPREAD = _inputs(), _inputs(), _inputs(25)
OTHER_ZONE = {seat: _inputs(2, ZONES) for seat in (1, 2, 3)}
OTHER_PROGRESS = {seat: _inputs(100) for seat in (1, 2, 3)}

BIAS = _inputs()
THREE_PLAYERS = _inputs()
# The other switches choose the network, or only matter before the first roll or after the last.
HOUSE_RULE = {
    (name, option): _inputs()
    for name, options, _ in SWITCHES.values()
    if name not in ("dice", "teams", "pieces_out", "play_for_places")
    for option in options
}

INPUTS = len(SCALES)

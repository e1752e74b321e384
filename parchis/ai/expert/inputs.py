"""The network's inputs, by index. Each is a fact that holds or does not, and has a row of weights.

A fact is about a *part* of a colour: one piece that is out, its nest, or the colour as a whole.
Distances and steps are counted so that they mean the same on every board. A change to this list
needs new weights.
"""

from parchis.engine.board import ARM, COLOURS, PIECES, USUAL_BOARD

PARTS = PIECES + 1
"""Of one colour. The first four are its pieces, rearmost first. A nest counts as one of them."""
WHOLE = PIECES

_reserved: list[int] = []


def _inputs(number: int = 1) -> int:
    """Reserve some inputs, and give the index of the first."""
    _reserved.append(number)
    return sum(_reserved) - number


def _bands(*least: int) -> tuple[int, ...]:
    """For each amount up to 255, the band that it falls in, given the least amount in each."""
    return tuple(sum(amount >= floor for floor in least) - 1 for amount in range(256))


# How a part stands.
OPEN, SHELTERED, WALL, NESTED = range(4)
STANCES = 4

DISTANCE_BAND = _bands(*range(28), 29, 33, 38, 45, 55)
ROLLS_BAND = _bands(*range(9), 10, 12, 13, 14, 15, 17, 19, 22, 26)
"""For rolls in 36."""
ROOM_BAND = _bands(*range(8), 10, 12, 20, 27)
SPARE_BAND = _bands(0, 1, 3, 6, 10, 15, 21, 28, 36, 48, 60, 72)
COUNT_BAND = _bands(*range(7), 8, 11, 15)
DISTANCES, ROLL_BANDS = DISTANCE_BAND[-1] + 1, ROLLS_BAND[-1] + 1
FACES = 7
"""The number of a die's faces that do something is from 0 to 6."""
ALLY_RANGE = 12
LONGER_BY = len(COLOURS) - USUAL_BOARD.arms
LAST_ARMS = USUAL_BOARD.goal - ARM
"""A step this near the goal is named as on the board for four. One further out is named as a
step of the first arm there, and by how many more arms it has to go."""

# Of every part.
TURN = _inputs(2 + 3 + 4 + len(COLOURS))
"""By `FIRST_TURN` for the number of colours racing, and then by how many roll before this one."""
FIRST_TURN = (0, 0, 0, 2, 5, 9, 9, 9, 9)
TALLY = _inputs(PARTS * PARTS)
"""By the colour's pieces in the nest, and then at the goal."""

# Of a piece or a nest.
STEP, MORE_ARMS = _inputs(USUAL_BOARD.goal), _inputs(LONGER_BY)
RANK = _inputs(PIECES)
STANCE = _inputs(2 * STANCES)
"""Alone, and then in company."""
ROOM = _inputs(ROOM_BAND[-1] + 1)
"""How far it can go before a wall or the goal stops it."""
CHASED, CHASING = _inputs(STANCES * DISTANCES), _inputs(STANCES * DISTANCES)
"""For each rival behind or ahead of it: by that rival's stance, and then by distance."""
FAR_CHASERS, FAR_QUARRY = _inputs(COUNT_BAND[-1] + 1), _inputs(COUNT_BAND[-1] + 1)
ALLY_BEHIND, ALLY_AHEAD = _inputs(ALLY_RANGE), _inputs(ALLY_RANGE)
SHOTS = _inputs(3 * ROLL_BANDS)
"""Of the colour on roll, of the others that roll before its owner, and of those that roll after."""
SHELTERING_FACES, HARMLESS_FACES, FORCING_FACES = (_inputs(FACES) for _ in range(3))
"""The faces that take it to shelter, that take it into no danger, and that force it to move."""
LIABLE = _inputs()
"""One more repeat roll would send it to the nest."""

# Of a whole colour.
NEEDED_STEP, NEEDED_MORE_ARMS = _inputs(USUAL_BOARD.goal + 1), _inputs(LONGER_BY)
"""For each of the leading pieces that it needs to win."""
MOST_ROOM, SPARE_ROOM = _inputs(ROOM_BAND[-1] + 1), _inputs(SPARE_BAND[-1] + 1)
COSTLY_FACES, LOST_FACES = _inputs(FACES), _inputs(FACES)
"""The faces that give up shelter or run into danger, and those that cannot be played."""
CAPTURING_ROLLS, FINISHING_ROLLS = _inputs(ROLL_BANDS), _inputs(ROLL_BANDS)
REPEATS, TRIES = _inputs(2), _inputs(2)

# Of the game, and so of every part.
SEATED = _inputs(len(COLOURS) - 1)
"""From two colours up."""
SWITCH = {
    (name, value): _inputs()
    for name, values in {
        "six_counts": (6, 7, 12),
        "roll_again": (False, True),
        "third_repeat_ends_turn": (False, True),
        "penalty": ("none", "last-moved", "last-on-circuit", "most-advanced", "crown"),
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
        "play_for_places": (False, True),
        "board": (4, 6, 8),
        "pieces_to_win": (1, 2, 3, 4),
        "three_tries": (False, True),
        "stacking": (False, True),
        "exit_roll": ("five", "doubles"),
        "exit_all": ("never", "ones-and-sixes", "always"),
        "one_die_finish": (False, True),
    }.items()
    for value in values
}
"""For each switch that has an effect and differs from the usual. The list is written out, so that
a new switch or option moves no input: the network plays on without knowing of it."""

INPUTS = sum(_reserved)

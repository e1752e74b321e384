"""A rough, quick guess at which ways to play a roll are worth the network's time.

Training and the arena compile this too, as they do `facts`.
"""

from parchis.ai.threats import RANGE
from parchis.engine.board import NEST, PIECES, START

from .facts import SEATS, Steps
from .tables import Tables

# In squares.
_OUT_OF_NEST, _OFF_CIRCUIT, _AT_GOAL, _SHELTERED, _CAPTORS_GAIN = 15, 8, 6, 3, 25
_FINISHED = 1000
# The chance in 100 of being captured by a rival who is so placed.
_WITHIN_A_DIE, _WITHIN_A_ROLL, _FROM_THE_NEST = 23, 6, 2


def promise(tables: Tables, pieces: Steps, seated: int, colour: int) -> int:
    """In hundredths of a square: a colour's progress and safety, less its rivals' progress."""
    rivals, last, total = seated & ~tables.allies[colour], tables.last_on_circuit, 0
    steps, each_rival = pieces[colour], 100 // rivals.bit_count()
    if steps[PIECES - tables.needed] == tables.goal:
        total += 100 * _FINISHED
    for rank in range(PIECES):
        step = steps[rank]
        if step == NEST:
            continue
        worth = 100 * (_OUT_OF_NEST + min(step, last + 1))
        square = tables.square[colour][step]
        is_paired = step == steps[(rank + 1) % PIECES] or step == steps[rank - 1]
        if step > last:
            worth += 100 * (_OFF_CIRCUIT + (_AT_GOAL if step == tables.goal else 0))
        elif tables.safe[square] or (is_paired and not tables.stacking):
            worth += 100 * _SHELTERED
        else:
            worth -= (step + _CAPTORS_GAIN) * _risk(tables, pieces, rivals, square)
        is_spare = rank < PIECES - tables.needed
        total += worth // 2 if is_spare else worth
    for rival in range(SEATS):
        if rivals >> rival & 1:
            for step in pieces[rival]:
                total -= each_rival * (step + _OUT_OF_NEST) if step != NEST else 0
    return total


def _risk(tables: Tables, pieces: Steps, rivals: int, square: int) -> int:
    risk = 0
    for rival in range(SEATS):
        if rivals >> rival & 1:
            target = tables.step[rival][square]
            for step in pieces[rival]:
                if 0 < target - (step if step != NEST else START) <= RANGE:
                    if step == NEST:
                        risk += _FROM_THE_NEST
                    else:
                        risk += _WITHIN_A_DIE if target - step <= 6 else _WITHIN_A_ROLL
    return risk

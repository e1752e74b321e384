"""What `facts.describe` looks up about a game's board and rules."""

from functools import lru_cache
from typing import NamedTuple

from parchis.ai.threats import RANGE, reach
from parchis.engine.board import ARM, BOARDS, COLUMN, NEST, USUAL_BOARD
from parchis.engine.rules import EXIT_COUNT, PLAIN_PRESETS, Rules, differences

from . import inputs

_LARGEST = BOARDS[max(BOARDS)]
SQUARES = 1 + _LARGEST.circuit + COLUMN * _LARGEST.arms
"""They are numbered from 1 with no gaps, the home columns last."""

_WATCHED_IN_A_CROWD = 27


class Tables(NamedTuple):
    """Lists and numbers only, so that compiled code can be given the same."""

    goal: int
    last_on_circuit: int
    square: list[list[int]]
    """By colour and step."""
    step: list[list[int]]
    """By colour and square, or 0 off its route."""
    usual_step: list[int]
    more_arms: list[int]
    safe: list[bool]
    """By square. The columns are safe too."""
    safe_ahead: list[int]
    """By step: bit n is set if a count of n ends on a safe square or at the goal."""
    allies: list[int]
    """By colour: a bit for itself and any partner."""
    horizon: int
    """Rivals further off than this are only counted."""
    needed: int
    stacking: bool
    barriers_block: bool
    bridges_block: bool
    exit_always_captures: bool
    exit_captures_in_crowd: bool
    exit_squashes: bool
    exit_faces: int
    faces: list[int]
    """Bit n is set for a count of n: with an empty nest, and then with a piece in it."""
    runs: list[list[int]]
    """The rolls that cover each distance, as bits of 36. It is in the same order, and the third
    is for a piece in the nest, by distance from its start."""


@lru_cache(maxsize=4)
def tables_for(rules: Rules, colours: int) -> Tables:
    board, rolls = rules.gameboard, reach(rules)
    numbers = sorted({square for route in board.square for square in route})
    square = [[numbers.index(each) for each in route] for route in board.square]
    step = [[steps.get(each, NEST) for each in numbers] for steps in board.step]
    safe = [each in rules.safe or each > board.circuit for each in numbers]
    is_haven = [*(safe[each] for each in square[0][:-1]), True]
    steps = range(board.goal + 1)
    more_arms = [max(0, (board.goal - n - inputs.LAST_ARMS) // ARM) if n else 0 for n in steps]
    shortfall = board.goal - USUAL_BOARD.goal
    six = rules.six_counts if rules.dice == 1 else 6
    from_nest = [rolls.exits, *rolls.past_start[1:]]
    return Tables(
        goal=board.goal,
        last_on_circuit=board.last_on_circuit,
        square=square,
        step=step,
        usual_step=[n and n - shortfall + ARM * more_arms[n] for n in steps],
        more_arms=more_arms,
        safe=safe,
        safe_ahead=[
            sum(is_so << count for count, is_so in enumerate(is_haven[n : n + RANGE + 1]))
            for n in steps
        ],
        allies=[sum(rules.allied(a, b) << b for b in board.colours) for a in board.colours],
        horizon=board.goal if colours == 2 else _WATCHED_IN_A_CROWD,
        needed=rules.pieces_to_win,
        stacking=rules.stacking,
        barriers_block=rules.has_barriers,
        bridges_block=rules.mixed_pairs_block and not rules.stacking,
        exit_always_captures=rules.exit_mode == "always",
        exit_captures_in_crowd=rules.exit_mode == "crowded" and not rules.stacking,
        exit_squashes=rules.exit_mode == "squash" and not rules.stacking,
        exit_faces=0 if rules.exits_on_doubles else 1 << EXIT_COUNT,
        faces=[0b111110 | 1 << six, 0b1111110],
        runs=[rolls.free, rolls.waiting, from_nest + [0] * (RANGE + 1 - len(from_nest))],
    )


def game_facts(rules: Rules, colours: int) -> list[int]:
    """The inputs that hold all game long."""
    changes = differences(rules, PLAIN_PRESETS[rules.dice])
    if colours == 2:
        changes.pop("play_for_places", None)
    in_effect = [change for change in changes.items() if rules.applies(change[0])]
    known = [inputs.SWITCH[change] for change in in_effect if change in inputs.SWITCH]
    return [inputs.SEATED + colours - 2, *known]

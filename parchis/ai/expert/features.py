"""What the network is told about the rules, and about where one colour's pieces stand."""

from parchis.engine.board import NEST, PIECES, START, Colour
from parchis.engine.rules import Rules
from parchis.engine.state import State

from . import inputs
from .board import BOARD, GOAL, LAST_ON_CIRCUIT
from .inputs import Inputs

_USUAL = {1: Rules.preset("one-die"), 2: Rules.preset("two-dice")}
_ZONE = (0, *(1 + step // 8 for step in range(LAST_ON_CIRCUIT)), *[9] * 7, 10)
_WAIT_FOR_EXIT = 12
_WORTH = [0, *(_WAIT_FOR_EXIT + min(step, LAST_ON_CIRCUIT + 1) for step in range(START, GOAL)), 88]
"""Steps up the column are no progress, since the goal takes an exact count from any of them."""
_FINISHED = PIECES * _WORTH[GOAL]


def of_rules(rules: Rules, players: int) -> Inputs:
    usual = _USUAL[rules.dice].values()
    changes = [item for item in rules.values().items() if item[1] != usual[item[0]]]
    house = [(inputs.HOUSE_RULE[change], 1) for change in changes if change in inputs.HOUSE_RULE]
    return [(inputs.BIAS, 1), (inputs.THREE_PLAYERS, int(players == 3)), *house]


def of_pieces(seat: int, steps: tuple[int, ...]) -> Inputs:
    """One colour's pieces, as seen from `seat` places before it. Seat 0 is the colour itself."""
    if seat:
        zones = inputs.OTHER_ZONE[seat]
        return [
            (inputs.OTHER_PROGRESS[seat], progress_of(steps)),
            *[(zones + _ZONE[s], 1) for s in steps],
        ]
    racing = [step for step in steps if BOARD.on_circuit(step)]
    return [
        *[(inputs.OWN_STEP + step, 1) for step in steps],
        (inputs.OWN_NESTED + steps.count(NEST), 1),
        (inputs.OWN_HOME + steps.count(GOAL), 1),
        (inputs.OWN_RACING + len(racing), 1),
        (inputs.OWN_PROGRESS, progress_of(steps)),
        (inputs.OWN_REARMOST, steps[0]),
        (inputs.OWN_SQUARES, sum([step * step for step in steps]) // 32),
        (inputs.OWN_IN_COLUMN, len([step for step in steps if BOARD.in_column(step)])),
        (inputs.OWN_WAYS_HOME, len({step for step in steps if BOARD.in_column(step)})),
        (inputs.OWN_SPREAD, racing[-1] - racing[0] if racing else 0),
    ]


def score_scale(state: State, racing: tuple[Colour, ...]) -> float:
    """What the scores are multiplied by: the same lead is worth more as the end comes nearer."""
    progress = [progress_of(state.pieces[colour]) for colour in racing]
    if state.rules.teams:
        progress = [(progress[0] + progress[2]) // 2, (progress[1] + progress[3]) // 2]
    return 0.4 + 140 / (_FINISHED - max(progress) + 40)


def progress_of(steps: tuple[int, ...]) -> int:
    a, b, c, d = steps
    return _WORTH[a] + _WORTH[b] + _WORTH[c] + _WORTH[d]

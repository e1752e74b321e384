"""A game and a position as NumPy records, which compiled code is passed by reference."""

from typing import Any

import numpy as np

from parchis.ai.expert.evaluator import is_for_places
from parchis.ai.expert.facts import SEATS
from parchis.ai.expert.inputs import SWITCH
from parchis.ai.expert.lookahead import replies_scored
from parchis.ai.expert.search import breadth
from parchis.ai.expert.tables import SQUARES, game_facts, tables_for
from parchis.ai.threats import RANGE
from parchis.engine.board import BOARDS, PIECES
from parchis.engine.moves import EMPTY_THE_NEST
from parchis.engine.rules import SWITCHES
from parchis.engine.state import State

Record = Any
Array = Any
"""Type checkers know nothing of a record's fields, or of what Numba allows with an array."""

NOBODY = -1
STEPS = BOARDS[SEATS].goal + 1
MOST_COUNTS = SEATS * PIECES + 2 * PIECES
MOST_MOVES = 4 * PIECES

PENALTIES = SWITCHES["penalty"].options
_PLAIN_SWITCHES = [name for name, switch in SWITCHES.items() if type(switch.options[0]) is not str]

GAME = np.dtype(
    [
        *((name, "?" if SWITCHES[name].options[0] is False else "i8") for name in _PLAIN_SWITCHES),
        ("penalty", "i8"),
        ("exits_on_doubles", "?"),
        ("emptying_dice", "i8"),  # Bit n is set if a double n empties the nest.
        ("seated", "i8"),  # A bit for each colour that plays.
        ("for_places", "?"),
        ("breadth", "i8"),
        ("replies_scored", "i8"),
        ("facts", "i2", len(SWITCH)),  # A list: its first item is its length.
        # The rest are those of `Tables`.
        *((name, "i8") for name in ("goal", "last_on_circuit", "horizon", "needed", "exit_faces")),
        *((name, "?") for name in ("barriers_block", "bridges_block", "exit_always_captures")),
        *((name, "?") for name in ("exit_captures_in_crowd", "exit_squashes")),
        ("square", "i2", (SEATS, STEPS)),
        ("step", "i2", (SEATS, SQUARES)),
        *((name, "i2", STEPS) for name in ("usual_step", "more_arms", "safe_ahead")),
        ("safe", "i1", SQUARES),
        ("allies", "i8", SEATS),
        ("faces", "i8", 2),
        ("runs", "i8", (3, RANGE + 1)),
    ],
    align=True,
)

POSITION = np.dtype(
    [
        ("pieces", "i2", (SEATS, PIECES)),
        *((name, "i2") for name in ("turn", "repeats", "tries", "barred_step", "barred_count")),
        ("latecomers", "i1", SEATS),  # By whose start it is.
        # These are lists: the first item of each is its length.
        ("counts", "i1", 1 + MOST_COUNTS),
        ("moved", "i2", 1 + 2 * PIECES),
        ("places", "i1", 1 + SEATS),
        ("legal", "i2", 1 + MOST_MOVES),
    ],
    align=True,
)

# A legal move is one number: its step times `STEP`, plus its count, plus these flags.
COUNT, CAPTURES, EARNS_BONUS, STEP = 31, 32, 64, 128


def game_of(state: State) -> Record:
    """All that stays the same through a game."""
    rules, colours = state.rules, state.colours
    fields: dict[str, Any] = {name: getattr(rules, name) for name in _PLAIN_SWITCHES}
    fields |= tables_for(rules, len(colours))._asdict()
    empties = EMPTY_THE_NEST[rules.exit_all] if rules.stacking and rules.exits_on_doubles else ()
    fields |= {
        "penalty": PENALTIES.index(rules.penalty),
        "exits_on_doubles": rules.exits_on_doubles,
        "emptying_dice": sum(1 << die for die in empties),
        "seated": sum(1 << colour for colour in colours),
        "for_places": is_for_places(state),
        "breadth": breadth(state),
        "replies_scored": replies_scored(state),
        "facts": _listed(game_facts(rules, len(colours))),
    }
    return _record(GAME, fields)


def position_of(state: State) -> Record:
    board, latecomers = state.board, [NOBODY] * SEATS
    for colour, step in state.latecomers:
        latecomers[board.starts.index(board.square[colour][step])] = colour
    legal = [
        STEP * move.step
        + move.spent
        + CAPTURES * bool(move.captures)
        + EARNS_BONUS * bool(move.bonuses)
        for move in state.legal
    ]
    barred_step, barred_count = state.barred or (NOBODY, NOBODY)
    fields = {
        "pieces": [steps or (0,) * PIECES for steps in state.pieces],
        "turn": NOBODY if state.turn is None else state.turn,
        "repeats": state.repeats,
        "tries": state.tries,
        "barred_step": barred_step,
        "barred_count": barred_count,
        "latecomers": latecomers,
        "counts": _listed(state.counts),
        "moved": _listed(state.moved),
        "places": _listed(state.places),
        "legal": _listed(legal),
    }
    return _record(POSITION, fields)


def _listed(items: Any) -> list[int]:
    return [len(items), *items]


def _record(kind: np.dtype[np.void], fields: dict[str, Any]) -> Record:
    """A record that lives in an array of one. A table shorter than its field is padded."""
    array: Array = np.zeros(1, kind)
    for name, value in fields.items():
        array[name][(0, *map(slice, np.shape(value)))] = value
    return array[0]

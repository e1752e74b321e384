"""Setting up a position, and refusing one that could not be."""

from collections.abc import Iterable, Mapping, Sequence

from .board import CIRCUIT, COLOURS, GOAL, NEST, PIECES, START, STARTS, STEP, Colour, Pieces
from .errors import InputError, shown
from .layout import Layout
from .rules import Rules
from .state import Piece, State


def opening(rules: Rules, colours: Iterable[Colour], turn: Colour) -> State:
    """The position in which a game begins, with `turn` about to roll."""
    colours = list(colours)
    if len(set(colours)) < len(colours):
        raise InputError("a colour is named twice")
    steps = [START] * rules.pieces_out + [NEST] * (PIECES - rules.pieces_out)
    return position(rules, dict.fromkeys(colours, steps), turn)


def position(rules: Rules, pieces: Mapping[Colour, Sequence[int]], turn: Colour) -> State:
    """Any position of a game still in play, with `turn` about to roll."""
    state = arranged(rules, pieces)
    home = tuple(colour for colour in state.colours if state.is_home(colour))
    if is_decided(state):
        raise InputError("the game is already over in this position")
    if turn not in state.colours:
        raise InputError(f"it cannot be {turn}'s turn: {turn} is not playing")
    if turn in home and not rules.teams:
        raise InputError(f"it cannot be {turn}'s turn: {turn} has finished")
    return state._replace(turn=turn, places=() if rules.teams else home)


def is_decided(state: State) -> bool:
    home = [colour for colour in state.colours if state.is_home(colour)]
    if state.rules.teams:
        return any(colour.partner in home for colour in home)
    return len(home) >= (len(state.colours) - 1 if state.rules.play_for_places else 1)


def arranged(rules: Rules, pieces: Mapping[Colour, Sequence[int]]) -> State:
    """The pieces on the board, checked, with nobody to play yet."""
    if len(pieces) < 2:
        raise InputError("a game needs at least two colours")
    if rules.teams and len(pieces) < len(COLOURS):
        raise InputError("teams need all four colours")
    for colour, steps in pieces.items():
        if not isinstance(steps, list | tuple) or len(steps) != PIECES:
            raise InputError(f"{colour} needs a list of exactly {PIECES} steps")
        for step in steps:
            if type(step) is not int or not NEST <= step <= GOAL:
                raise InputError(f"a step is a whole number from 0 to {GOAL}, not {shown(step)}")
    placed: Pieces = tuple(tuple(sorted(pieces.get(colour, ()))) for colour in COLOURS)

    latecomers = set()
    for square, there in Layout(rules, placed).occupants.items():
        if len(there) > 2:
            where = f"square {square}" if square <= CIRCUIT else f"{there[0]}'s home column"
            raise InputError(f"{len(there)} pieces stand together on {where}: two is the most")
        first, last = there[0], there[-1]
        if not rules.allied(first, last) and square not in rules.safe:
            raise InputError(f"{first} and {last} share square {square}, which is not safe")
        if first != last and square in STARTS:
            latecomers.add(Piece(last, STEP[last][square]))
    return State(rules, placed, None, latecomers=frozenset(latecomers))

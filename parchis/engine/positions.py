"""Setting up a position, and refusing one that could not be."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from .board import NEST, PIECES, START, Colour, Pieces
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
    placed = finished(state)
    if is_decided(state):
        raise InputError("the game is already over in this position")
    if state.board.checked(turn) not in state.colours:
        raise InputError(f"it cannot be {turn}'s turn: {turn} is not playing")
    if turn in placed:
        raise InputError(f"it cannot be {turn}'s turn: {turn} has finished")
    for colour in placed:
        if state.has_pieces_out(colour):
            raise InputError(f"{colour} has finished, so its other pieces belong in its nest")
    return state._replace(turn=turn, places=placed)


def finished(state: State) -> tuple[Colour, ...]:
    return tuple(filter(state.has_finished, state.colours))


def is_decided(state: State) -> bool:
    for_places = state.rules.play_for_places and not state.rules.teams
    return len(finished(state)) >= (len(state.colours) - 1 if for_places else 1)


def check_colours(rules: Rules, colours: Collection[Colour]) -> None:
    """Refuse colours that cannot play a game together."""
    board = rules.gameboard
    for colour in colours:
        board.checked(colour)
    if len(colours) < 2:
        raise InputError("a game needs at least two colours")
    if rules.teams:
        need = "teams need at least four colours, each with its partner"
        for colour in colours:
            if board.opposite(colour) not in colours:
                raise InputError(f"{need}: {colour} is without {board.opposite(colour)}")
        if len(colours) < 4:
            raise InputError(f"{need}: only one pair is playing")


def arranged(rules: Rules, pieces: Mapping[Colour, Sequence[int]]) -> State:
    """The pieces on the board, checked, with nobody to play yet."""
    check_colours(rules, pieces)
    board = rules.gameboard
    for colour, steps in pieces.items():
        if not isinstance(steps, list | tuple) or len(steps) != PIECES:
            raise InputError(f"{colour} needs a list of exactly {PIECES} steps")
        for step in steps:
            if type(step) is not int or not NEST <= step <= board.goal:
                expected = f"a whole number from 0 to {board.goal}"
                raise InputError(f"a step is {expected}, not {shown(step)}")
    placed: Pieces = tuple(tuple(sorted(pieces.get(colour, ()))) for colour in board.colours)

    latecomers = set()
    for square, there in Layout(rules, placed).occupants.items():
        first, last = there[0], there[-1]
        if len(there) > 2 and not rules.stacking:
            where = f"square {square}" if square <= board.circuit else f"{first}'s home column"
            raise InputError(f"{len(there)} pieces stand together on {where}: two is the most")
        for other in there:
            if not rules.allied(first, other) and square not in rules.safe:
                raise InputError(f"{first} and {other} share square {square}, which is not safe")
        if first != last and square in board.starts and not rules.stacking:
            latecomers.add(Piece(last, board.step[last][square]))
    return State(rules, placed, None, latecomers=frozenset(latecomers))

"""The legal moves, as `engine.moves` and `engine.layout` find them."""

from numba import int16

from parchis.ai.expert.facts import SEATS
from parchis.engine.board import NEST, PIECES, START
from parchis.engine.rules import CROWN, EXIT_COUNT

from .jit import inner, scratch
from .records import CAPTURES, COUNT, EARNS_BONUS, NOBODY, STEP, STEPS, Array, Record

_ONE_PIECE = 1 << SEATS
"""A square's occupants are one number: this for each piece, and a bit for each colour."""
_COLOURS = _ONE_PIECE - 1
_REFUSED = -1


@inner
def mover(game: Record, state: Record) -> int:
    colour: int = state.turn
    if game.teams and state.pieces[colour, 0] == game.goal:
        colour = (colour + game.board // 2) % game.board
    return colour


@inner
def must_open(game: Record, state: Record) -> bool:
    counts = state.counts
    if not (state.repeats and game.open_barriers and game.barriers_block):
        return False
    if game.dice == 1:
        return bool(counts[0] == 1 and (counts[1] == 6 or counts[1] == game.six_counts))
    return bool(counts[0] == 2 and counts[1] == counts[2] <= 6)


@inner
def find_legal(game: Record, state: Record) -> None:
    colour, counts, legal = mover(game, state), state.counts, state.legal
    by_sum = game.sum_exit and not game.exits_on_doubles and counts[0] == 2
    by_sum = by_sum and counts[1] + counts[2] == EXIT_COUNT
    layout = scratch(STEPS, int16)
    _lay_out(game, state, colour, layout)

    legal[0] = 0
    for rank in range(PIECES):
        step = state.pieces[colour, rank]
        if step == game.goal or (rank and step == state.pieces[colour, rank - 1]):
            continue
        if counts[1] == CROWN:
            if step != NEST:
                legal.append(STEP * step + CROWN)
            continue
        for index in range(1, counts[0] + 1):
            count = counts[index]
            if index > 1 and count == counts[index - 1]:
                continue
            flags = _REFUSED
            if step != NEST:
                is_barred = step == state.barred_step and count == state.barred_count
                if not (is_barred and step + count < game.goal):
                    flags = _attempt(game, layout, colour, step, count)
            elif (state.repeats and count <= 6) if game.exits_on_doubles else count == EXIT_COUNT:
                flags = _exit(game, state, layout, colour)
            elif by_sum and index == 2:
                count, flags = EXIT_COUNT, _exit(game, state, layout, colour)
            if flags != _REFUSED:
                legal.append(STEP * step + count + flags)
    if legal[0] > 1 and counts[1] != CROWN:
        _bind_duties(game, state, layout, by_sum)


@inner
def _bind_duties(game: Record, state: Record, layout: Array, by_sum: bool) -> None:
    """Each duty gathers the moves that it allows, as bits."""
    legal, kept = state.legal, 0
    if must_open(game, state):
        for index in range(1, legal[0] + 1):
            there = layout[legal[index] // STEP]
            if there >= 2 * _ONE_PIECE and _is_one_side(game, there):
                kept |= 1 << index
    if not kept and game.compulsory_exit and legal[1] // STEP == NEST:
        for index in range(1, legal[0] + 1):
            is_exits_count = by_sum or legal[index] & COUNT == legal[1] & COUNT
            if legal[index] // STEP == NEST or not is_exits_count:
                kept |= 1 << index
    _keep(legal, kept)
    if game.compulsory_capture:
        kept = 0
        for index in range(1, legal[0] + 1):
            if legal[index] & CAPTURES:
                kept |= 1 << index
        _keep(legal, kept)


@inner
def _keep(legal: Array, kept: int) -> None:
    if kept:
        length, legal[0] = legal[0], 0
        for index in range(1, length + 1):
            if kept >> index & 1:
                legal.append(legal[index])


@inner
def _lay_out(game: Record, state: Record, colour: int, layout: Array) -> None:
    """The occupants of each step of a colour's route."""
    for other in range(game.board):
        if game.seated >> other & 1:
            for rank in range(PIECES):
                step = game.step[colour, game.square[other, state.pieces[other, rank]]]
                layout[step] = layout[step] + _ONE_PIECE | 1 << other
    layout[NEST] = 0


@inner
def _is_one_side(game: Record, there: int) -> bool:
    lowest = ((there & -there) - 1).bit_count()
    return not there & _COLOURS & ~game.allies[lowest]


@inner
def _attempt(game: Record, layout: Array, colour: int, step: int, count: int) -> int:
    """A move's flags, unless it is refused."""
    target = step + count
    if target > game.goal:
        return _REFUSED
    if not game.stacking:
        if layout[target] >= 2 * _ONE_PIECE:
            return _REFUSED
        for passed in range(step + 1, target):
            if layout[passed] >= 2 * _ONE_PIECE and (
                game.barriers_block if _is_one_side(game, layout[passed]) else game.bridges_block
            ):
                return _REFUSED
    if target == game.goal:
        return EARNS_BONUS if game.goal_bonus else 0
    if layout[target] & _COLOURS & ~game.allies[colour]:
        return 0 if game.safe[game.square[colour, target]] else _capture(game)
    return 0


@inner
def _exit(game: Record, state: Record, layout: Array, colour: int) -> int:
    there = layout[START]
    rivals, pairs = there & _COLOURS & ~game.allies[colour], there & game.allies[colour]
    full = there >= 2 * _ONE_PIECE and not game.stacking
    if full and _is_one_side(game, there):
        return _REFUSED
    if game.exit_always_captures:
        return _capture(game) if rivals else 0
    if not full:
        return 0
    if game.exit_captures_in_crowd:
        return _capture(game) if pairs or state.latecomers[colour] != NOBODY else 0
    return CAPTURES if game.exit_squashes and pairs else _REFUSED


@inner
def _capture(game: Record) -> int:
    return CAPTURES | (EARNS_BONUS if game.capture_bonus else 0)

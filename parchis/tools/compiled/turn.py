"""Rolling and moving, as `engine.turn` does them, but by changing the position in place."""

from parchis.engine.board import NEST, PIECES, START
from parchis.engine.rules import CAPTURE_BONUS, CROWN, GOAL_BONUS, TRIES

from .jit import inner
from .moves import find_legal, mover, must_open
from .records import CAPTURES, COUNT, EARNS_BONUS, NOBODY, PENALTIES, STEP, Array, Record

_LAST_MOVED = PENALTIES.index("last-moved")
_LAST_ON_CIRCUIT = PENALTIES.index("last-on-circuit")
_MOST_ADVANCED = PENALTIES.index("most-advanced")
_CROWN = PENALTIES.index("crown")


@inner
def dice_due(game: Record, state: Record) -> int:
    steps = state.pieces[mover(game, state)]
    if game.one_die_finish and steps[1] == game.goal and steps[1] - steps[0] <= 6:
        return 1
    return int(game.dice)


@inner
def play_roll(game: Record, state: Record, first: int, second: int) -> None:
    """`second` is 0 when one die is rolled."""
    is_repeat = first == 6 if game.dice == 1 else first == second
    state.repeats = state.repeats + 1 if is_repeat else 0
    if state.repeats == 3 and game.third_repeat_ends_turn:
        _third_repeat(game, state)
        return
    if is_repeat and game.dice == 1 and state.pieces[mover(game, state), 0] != NEST:
        first = game.six_counts
    _hold(state.counts, first)
    if second:
        _hold(state.counts, second)
    _carry_on(game, state, state.tries)


@inner
def play_move(game: Record, state: Record, move: int) -> None:
    """Play one of `state.legal`."""
    colour, counts = mover(game, state), state.counts
    step, spent = move // STEP, move & COUNT
    target = START if step == NEST else game.goal if spent == CROWN else step + spent
    together = _count(state, colour, step)
    is_first_of_double = counts[0] == 2 and counts[1] == counts[2] == spent
    empties = step == NEST and is_first_of_double and game.emptying_dice >> spent & 1
    movers = together if empties else 1

    if not game.reform_barrier and step != NEST and together == 2 and must_open(game, state):
        state.barred_step, state.barred_count = step, spent
    if not _drop_last(counts, spent) or movers > 1:
        counts[0] = 0
    if move & CAPTURES:
        captured = _capture(game, state, colour, target)
        for _ in range(captured if move & EARNS_BONUS else 0):
            _hold(counts, CAPTURE_BONUS)
    elif move & EARNS_BONUS:
        _hold(counts, GOAL_BONUS)
    _drop_last(state.moved, step)
    for _ in range(movers):
        _shift(state, colour, step, target)
        state.moved.append(target)
    _note_latecomers(game, state, colour, target)

    if target == game.goal and _has_finished(game, state, colour):
        _place(game, state)
    else:
        _carry_on(game, state, 0)


@inner
def liable_step(game: Record, state: Record) -> int:
    """It is 0 if no piece is liable."""
    steps = state.moved[1 : state.moved[0] + 1]
    if game.penalty == _LAST_MOVED:
        steps = steps[-1:]
    elif game.penalty == _MOST_ADVANCED:
        steps = state.pieces[mover(game, state)]
    elif game.penalty != _LAST_ON_CIRCUIT:
        return 0
    liable = 0
    for step in steps:
        if NEST < step <= game.last_on_circuit:
            liable = step
    return liable


@inner
def racing(game: Record, state: Record) -> int:
    """A bit for each colour that has yet to take a place."""
    colours: int = game.seated
    for index in range(1, state.places[0] + 1):
        colours &= ~(1 << state.places[index])
    return colours


@inner
def _hold(counts: Array, count: int) -> None:
    counts[0] += 1
    index = counts[0]
    while index > 1 and counts[index - 1] > count:
        counts[index] = counts[index - 1]
        index -= 1
    counts[index] = count


@inner
def _drop_last(numbers: Array, number: int) -> bool:
    for index in range(numbers[0], 0, -1):
        if numbers[index] == number:
            for later in range(index, numbers[0]):
                numbers[later] = numbers[later + 1]
            numbers[0] -= 1
            return True
    return False


@inner
def _count(state: Record, colour: int, step: int) -> int:
    found = 0
    for rank in range(PIECES):
        found += state.pieces[colour, rank] == step
    return found


@inner
def _shift(state: Record, colour: int, step: int, target: int) -> None:
    steps, rank = state.pieces[colour], 0
    while steps[rank] != step:
        rank += 1
    while rank < PIECES - 1 and steps[rank + 1] < target:
        steps[rank] = steps[rank + 1]
        rank += 1
    while rank and steps[rank - 1] > target:
        steps[rank] = steps[rank - 1]
        rank -= 1
    steps[rank] = target


@inner
def _on_square(game: Record, state: Record, colour: int, square: int) -> int:
    step = game.step[colour, square]
    return _count(state, colour, step) if step else 0


@inner
def _capture(game: Record, state: Record, colour: int, target: int) -> int:
    square, captured = game.square[colour, target], 0
    victims = game.seated & ~game.allies[colour]
    if target == START and game.exit_captures_in_crowd:
        partner = (colour + game.board // 2) % game.board
        with_partner = game.teams and _on_square(game, state, partner, square)
        if not (with_partner or _count(state, colour, START)):
            victims &= 1 << state.latecomers[colour]
    for other in range(game.board):
        if victims >> other & 1:
            for _ in range(_on_square(game, state, other, square)):
                _shift(state, other, game.step[other, square], NEST)
                captured += 1
    return captured


@inner
def _note_latecomers(game: Record, state: Record, colour: int, arrived_at: int) -> None:
    if game.stacking:
        return
    for owner in range(game.board):
        square = game.square[owner, START]
        late = colour if square == game.square[colour, arrived_at] else state.latecomers[owner]
        if late != NOBODY:
            colours = 0
            for other in range(game.board):
                if _on_square(game, state, other, square):
                    colours |= 1 << other
            is_shared = colours >> late & 1 and colours != 1 << late
            state.latecomers[owner] = late if is_shared else NOBODY


@inner
def _has_finished(game: Record, state: Record, colour: int) -> bool:
    to_go = 0
    for other in range(game.board):
        if game.allies[colour] >> other & 1:
            to_go += game.pieces_to_win - _count(state, other, game.goal)
    return to_go <= 0


@inner
def _carry_on(game: Record, state: Record, tries: int) -> None:
    state.tries = 0
    if state.counts[0]:
        find_legal(game, state)
        if state.legal[0]:
            return
    if game.three_tries and not state.moved[0]:
        colour = mover(game, state)
        if _count(state, colour, NEST) + _count(state, colour, game.goal) == PIECES:
            tries = min(tries + 1, TRIES)
    if state.repeats and game.roll_again:
        _end_roll(state)
        state.tries = tries
    elif 0 < tries < TRIES:
        _begin_turn(state, state.turn)
        state.tries = tries
    else:
        _pass_turn(game, state)


@inner
def _end_roll(state: Record) -> None:
    state.counts[0] = state.legal[0] = state.tries = 0
    state.barred_step = state.barred_count = NOBODY


@inner
def _begin_turn(state: Record, colour: int) -> None:
    _end_roll(state)
    state.turn = colour
    state.repeats = state.moved[0] = 0


@inner
def _pass_turn(game: Record, state: Record) -> None:
    colours, following = racing(game, state), state.turn + 1
    while not colours >> following & 1:
        following = 0 if following >= game.board else following + 1
    _begin_turn(state, following)


@inner
def _third_repeat(game: Record, state: Record) -> None:
    if game.penalty == _CROWN:
        state.repeats = 0
        _hold(state.counts, CROWN)
        _carry_on(game, state, TRIES)
        return
    step = liable_step(game, state)
    if step:
        _send_to_nest(game, state, mover(game, state), step)
    _pass_turn(game, state)


@inner
def _send_to_nest(game: Record, state: Record, colour: int, step: int) -> None:
    _shift(state, colour, step, NEST)
    _note_latecomers(game, state, colour, NEST)


@inner
def _place(game: Record, state: Record) -> None:
    player = state.turn
    _give_places(game, state, game.allies[player])
    if game.play_for_places and not game.teams:
        left = racing(game, state)
        if left.bit_count() > 1:
            for rank in range(PIECES):
                if NEST < state.pieces[player, rank] < game.goal:
                    _send_to_nest(game, state, player, state.pieces[player, rank])
            _pass_turn(game, state)
            return
        _give_places(game, state, left)
    _begin_turn(state, NOBODY)


@inner
def _give_places(game: Record, state: Record, colours: int) -> None:
    for colour in range(game.board):
        if colours >> colour & 1:
            state.places.append(colour)

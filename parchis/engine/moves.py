"""Which moves the counts in hand allow, and the reason for each that they do not."""

from .board import NEST
from .layout import Layout
from .refusal import DUTIES, Reason, Refusal
from .rules import CROWN, EXIT_COUNT, Rules
from .state import Move, State

_Refused = dict[tuple[int, int], Refusal]

EMPTY_THE_NEST = {"never": (), "ones-and-sixes": (1, 6), "always": (1, 2, 3, 4, 5, 6)}


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves open to `state.turn`, sorted by step and count."""
    return _survey(state, None) if state.counts else ()


def refusals(state: State) -> _Refused:
    """Why each piece cannot take each count in hand, keyed by step and count."""
    refused: _Refused = {}
    if state.counts:
        _survey(state, refused)
    return refused


def refusal(state: State, step: int, count: int) -> Refusal | None:
    """Why a move is refused, or None if it is legal."""
    if state.turn is None:
        return Refusal(Reason.GAME_OVER)
    if not state.counts:
        return Refusal(Reason.MUST_ROLL)
    if step not in state.pieces[state.mover]:
        return Refusal(Reason.NO_SUCH_PIECE)
    by_sum = (step, count) == (NEST, EXIT_COUNT) and exits_by_sum(state)
    if count not in state.counts and not by_sum:
        return Refusal(Reason.NO_SUCH_COUNT)
    return refusals(state).get((step, count))


def duty(state: State) -> Reason | None:
    """The duty that rules out a move which would otherwise be legal, if there is one."""
    # A duty leaves only exits, captures or openings, which spares most positions a second look.
    first = state.legal[0] if state.legal else None
    if not (first and (first.step == NEST or first.captures or must_open(state))):
        return None
    binding = {refused.reason for refused in refusals(state).values()}
    return next((reason for reason in DUTIES if reason in binding), None)


def exits_by_sum(state: State) -> bool:
    """Whether both dice together make an exit. With both in hand, nothing has moved yet."""
    rules = state.rules
    return rules.sum_exit and state.counts in ((1, 4), (2, 3)) and not rules.exits_on_doubles


def followers(state: State, move: Move) -> int:
    """How many more pieces leave the nest with one of `state.legal`, under `exit_all`."""
    rules = state.rules
    if move.step != NEST or not (rules.stacking and rules.exits_on_doubles):
        return 0
    is_first = state.counts == (move.spent, move.spent)
    empties = is_first and move.spent in EMPTY_THE_NEST[rules.exit_all]
    return state.pieces[state.mover].count(NEST) - 1 if empties else 0


def counts_taken(state: State, move: Move) -> tuple[int, ...]:
    """The counts in hand that one of `state.legal` uses up. An exit can take both dice."""
    takes_both = move.step == NEST and (exits_by_sum(state) or followers(state, move))
    return state.counts if takes_both else (move.spent,)


def forms_barrier(rules: Rules, move: Move) -> bool:
    return move.pairs and rules.has_barriers


def must_open(state: State) -> bool:
    """Whether the next move is the first after a repeat roll that has to open barriers."""
    rules, counts = state.rules, state.counts
    if not (state.repeats and rules.open_barriers and rules.has_barriers):
        return False
    # A first move always spends a die, and no bonus has the value of a die.
    if rules.dice == 1:
        return counts in ((6,), (rules.six_counts,))
    return len(counts) == 2 and counts[0] == counts[1] <= 6


def _survey(state: State, refused: _Refused | None) -> tuple[Move, ...]:
    rules, colour = state.rules, state.mover
    counts, barred = state.counts, state.barred
    if len(counts) > 1:
        counts = _distinct(counts)
    if counts[0] == CROWN:
        return _crowns(state, refused)
    layout = Layout(rules, state.pieces, state.latecomers)
    goal = layout.board.goal
    by_sum = rules.sum_exit and exits_by_sum(state)
    by_double = state.repeats and rules.exits_on_doubles

    moves = []
    previous = None
    for step in state.pieces[colour]:
        if step == previous:
            continue
        previous = step
        for count in (*counts, EXIT_COUNT) if by_sum and step == NEST else counts:
            if by_double and step == NEST and count <= 6:
                result = layout.exit(colour, count)
            else:
                result = layout.attempt(colour, step, count)
            if barred == (step, count) and isinstance(result, Move) and step + count < goal:
                result = Refusal(Reason.REFORMS_BARRIER, step)
            if isinstance(result, Move):
                moves.append(result)
            elif refused is not None:
                refused[step, count] = result
    if len(moves) < 2:
        return tuple(moves)

    if must_open(state) and (opening := [m for m in moves if layout.in_barrier(colour, m.step)]):
        moves = _bind(moves, opening, Reason.MUST_OPEN, refused)
    elif rules.compulsory_exit and moves[0].step == NEST:
        kept = [m for m in moves if m.step == NEST or not (by_sum or m.spent == moves[0].spent)]
        moves = _bind(moves, kept, Reason.MUST_EXIT, refused)
    if rules.compulsory_capture and (captures := [m for m in moves if m.captures]):
        moves = _bind(moves, captures, Reason.MUST_CAPTURE, refused)
    return tuple(moves)


def _crowns(state: State, refused: _Refused | None) -> tuple[Move, ...]:
    board, steps = state.board, _distinct(state.pieces[state.mover])
    if refused is not None:
        for step, reason in (NEST, Reason.CROWN_IN_NEST), (board.goal, Reason.AT_GOAL):
            if step in steps:
                refused[step, CROWN] = Refusal(reason, step)
    return tuple(Move(step, CROWN, board.goal) for step in steps if board.on_square(step))


def _distinct(numbers: tuple[int, ...]) -> tuple[int, ...]:
    distinct: tuple[int, ...] = ()
    for number in numbers:
        if number not in distinct:
            distinct += (number,)
    return distinct


def _bind(
    moves: list[Move], kept: list[Move], duty: Reason, refused: _Refused | None
) -> list[Move]:
    if refused is not None:
        refused.update({(m.step, m.spent): Refusal(duty, m.step) for m in moves if m not in kept})
    return kept

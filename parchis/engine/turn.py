"""The two actions, rolling and moving, and all that follows from them by itself."""

from collections.abc import Sequence
from typing import NamedTuple

from .board import NEST, START, Board, Colour, Pieces
from .errors import InputError, shown
from .events import (
    BonusEarned,
    Captured,
    CountsLost,
    CrownEarned,
    Event,
    Finished,
    GameOver,
    Moved,
    NestEmptied,
    Rolled,
    RollsAgain,
    ThirdRepeat,
    TriesAgain,
    TurnPassed,
    Withdrawn,
)
from .moves import followers, legal_moves, must_open, refusal
from .refusal import IllegalActionError, Reason
from .rules import CROWN, TRIES
from .state import Move, Piece, State

Events = list[Event] | None
"""Where to report what happens. A search passes None, and is spared the making of events."""


class Outcome(NamedTuple):
    state: State
    events: tuple[Event, ...]


def roll(state: State, dice: Sequence[int]) -> Outcome:
    """Play a roll. The engine has no dice of its own: the caller says what came up."""
    if state.turn is None:
        raise IllegalActionError(Reason.GAME_OVER)
    if state.counts:
        raise IllegalActionError(Reason.MUST_MOVE)
    events: list[Event] = []
    # The same as `state.dice`, which would slow every other game down.
    expected = state.dice if state.rules.one_die_finish else state.rules.dice
    state = after_roll(state, checked_dice(dice, expected), events)
    return Outcome(state, tuple(events))


def after_roll(state: State, dice: tuple[int, ...], events: Events = None) -> State:
    """The position after a roll that is known to be in order."""
    rules, pieces, player, _, repeats, moved, barred, latecomers, places, _, tries = state
    assert player is not None
    # The single die of `one_die_finish` is never a repeat.
    is_repeat = dice[0] == 6 if rules.dice == 1 else len(dice) == 2 and dice[0] == dice[1]
    repeats = repeats + 1 if is_repeat else 0
    if repeats == 3 and rules.third_repeat_ends_turn:
        if events is not None:
            events.append(Rolled(player, dice, ()))
        return _third_repeat(state, player, events)
    counts = (state.six_for(state.mover),) if is_repeat and rules.dice == 1 else dice
    if events is not None:
        events.append(Rolled(player, dice, counts))
    if counts[0] > counts[-1]:
        counts = counts[::-1]
    state = State(rules, pieces, player, counts, repeats, moved, barred, latecomers, places)
    return _carry_on(state, player, events, tries)


def checked_dice(dice: Sequence[int], expected: int) -> tuple[int, ...]:
    if len(dice) != expected:
        noun = "die" if expected == 1 else "dice"
        raise InputError(f"this roll takes {expected} {noun}, not {len(dice)}")
    for die in dice:
        if type(die) is not int or not 1 <= die <= 6:
            raise InputError(f"a die shows 1 to 6, not {shown(die)}")
    return tuple(dice)


def move(state: State, step: int, count: int) -> Outcome:
    """Spend a count on the piece at a step."""
    for legal in state.legal:
        if legal.step == step and legal.spent == count:
            events: list[Event] = []
            state = after_move(state, legal, events)
            return Outcome(state, tuple(events))
    refused = refusal(state, step, count)
    assert refused is not None, "state.legal is out of date"
    raise IllegalActionError(refused.reason)


def pieces_after(pieces: Pieces, colour: Colour, made: Move) -> Pieces:
    pieces = _shift(pieces, colour, made.step, made.target)
    for victim in made.captures:
        pieces = _shift(pieces, victim.colour, victim.step, NEST)
    return pieces


def after_move(state: State, made: Move, events: Events = None) -> State:
    """The position after one of `state.legal`."""
    rules, pieces, player, counts, repeats, moved, barred, latecomers, places, _, _ = state
    step, spent, target, captures, bonuses, _ = made
    assert player is not None
    colour, board = state.mover, rules.gameboard
    others = followers(state, made) if step == NEST else 0
    if events is not None:
        events.append(Moved(player, colour, made))
        if others:
            events.append(NestEmptied(player, colour, others))
        for victim in captures:
            events.append(Captured(player, victim, rules.capture_bonus and not bonuses))

    # An exit by sum takes both dice, and so does one that empties the nest.
    counts = _without_last(counts, spent) if spent in counts and not others else ()
    if bonuses:
        counts = tuple(sorted(counts + bonuses))
    # Of two pieces on a square, the one that leaves is the one that came last.
    moved = (*_without_last(moved, step), target)
    splits_pair = not rules.reform_barrier and step != NEST and pieces[colour].count(step) == 2
    if splits_pair and must_open(state):
        barred = (step, spent)
    pieces = pieces_after(pieces, colour, made)
    if others:
        pieces = _shift_all(pieces, colour, (NEST,) * others, START)
        moved += (START,) * others
    if (latecomers or board.square[colour][target] in board.starts) and not rules.stacking:
        latecomers = _latecomers(board, latecomers, pieces, Piece(colour, target))

    state = State(rules, pieces, player, counts, repeats, moved, barred, latecomers, places)
    if target == board.goal:
        has_finished = state.has_finished(colour)
        if events is not None and (state.is_home(colour) if rules.teams else has_finished):
            events.append(Finished(colour))
        if has_finished:
            return _place(state, player, events)
    if bonuses and events is not None:
        events += [BonusEarned(player, bonus) for bonus in bonuses]
    return _carry_on(state, player, events)


def _without_last(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    index = len(numbers)
    while index:
        index -= 1
        if numbers[index] == number:
            return numbers[:index] + numbers[index + 1 :]
    return numbers


def _shift(pieces: Pieces, colour: Colour, step: int, target: int) -> Pieces:
    steps = list(pieces[colour])
    steps[steps.index(step)] = target
    steps.sort()
    shifted = list(pieces)
    shifted[colour] = tuple(steps)
    return tuple(shifted)


def _shift_all(pieces: Pieces, colour: Colour, steps: tuple[int, ...], target: int) -> Pieces:
    for step in steps:
        pieces = _shift(pieces, colour, step, target)
    return pieces


def shares_start(board: Board, pieces: Pieces, piece: Piece) -> bool:
    """Whether a piece stands on a start square beside one of another colour."""
    square = board.square[piece.colour][piece.step]
    return (
        square in board.starts
        and piece.step in pieces[piece.colour]
        and any(c != piece.colour and board.step[c].get(square) in pieces[c] for c in board.colours)
    )


def _latecomers(
    board: Board, before: frozenset[Piece], pieces: Pieces, arrived: Piece
) -> frozenset[Piece]:
    square = board.square[arrived.colour][arrived.step]
    elsewhere = [piece for piece in before if board.square[piece.colour][piece.step] != square]
    return frozenset([p for p in (*elsewhere, arrived) if shares_start(board, pieces, p)])


def _carry_on(state: State, player: Colour, events: Events, tries: int = 0) -> State:
    """`tries` are those used before this roll."""
    rules, pieces, _, counts, repeats, moved, barred, latecomers, places, _, _ = state
    if counts:
        if legal := legal_moves(state):
            return State(
                rules, pieces, player, counts, repeats, moved, barred, latecomers, places, legal
            )
        if events is not None:
            events.append(CountsLost(player, state))
    if rules.three_tries and not moved and not state.has_pieces_out(state.mover):
        tries = min(tries + 1, TRIES)
    if repeats and rules.roll_again:
        if events is not None:
            events.append(RollsAgain(player))
        return State(rules, pieces, player, (), repeats, moved, None, latecomers, places, (), tries)
    if 0 < tries < TRIES:
        if events is not None:
            events.append(TriesAgain(player, TRIES - tries))
        return State(rules, pieces, player, latecomers=latecomers, places=places, tries=tries)
    return _pass_turn(state, player, events)


def _pass_turn(state: State, player: Colour, events: Events) -> State:
    rules, pieces, _, _, _, _, _, latecomers, places, _, _ = state
    colours, seats = rules.gameboard.colours, rules.board
    following = colours[(player + 1) % seats]
    while not pieces[following] or following in places:
        following = colours[(following + 1) % seats]
    if events is not None:
        events.append(TurnPassed(following))
    return State(rules, pieces, following, (), 0, (), None, latecomers, places)


def liable_step(state: State) -> int | None:
    """The step of the piece that a third repeat roll would send back to its nest."""
    liable = {
        "last-moved": state.moved[-1:],
        "last-on-circuit": state.moved,
        "most-advanced": state.pieces[state.mover],
    }
    steps = list(filter(state.board.on_circuit, liable.get(state.rules.penalty, ())))
    return steps[-1] if steps else None


def _third_repeat(state: State, player: Colour, events: Events) -> State:
    rules, pieces, _, _, _, moved, _, latecomers, places, _, _ = state
    if rules.penalty == "crown":
        if events is not None:
            events.append(CrownEarned(player))
        # With no repeat left standing and no try left, the turn passes after the crown.
        state = State(rules, pieces, player, (CROWN,), 0, moved, None, latecomers, places)
        return _carry_on(state, player, events, tries=TRIES)
    colour, step = state.mover, liable_step(state)
    if events is not None:
        events.append(ThirdRepeat(player, Piece(colour, step) if step else None))
    return _pass_turn(_sent_to_nest(state, colour, (step,)) if step else state, player, events)


def _sent_to_nest(state: State, colour: Colour, steps: tuple[int, ...]) -> State:
    pieces = _shift_all(state.pieces, colour, steps, NEST)
    latecomers = _latecomers(state.board, state.latecomers, pieces, Piece(colour, NEST))
    return state._replace(pieces=pieces, latecomers=latecomers)


def _place(state: State, player: Colour, events: Events) -> State:
    """Give the player, or the player's team, the next place."""
    rules = state.rules
    places = (*state.places, *state.side(player))
    if rules.play_for_places and not rules.teams:
        racing = [colour for colour in state.colours if colour not in places]
        if len(racing) > 1:
            out = tuple(filter(state.board.on_square, state.pieces[player]))
            if out and events is not None:
                events.append(Withdrawn(player, out))
            state = _sent_to_nest(state, player, out)._replace(places=places)
            return _pass_turn(state, player, events)
        places = (*places, *racing)
    if events is not None:
        events.append(GameOver(places))
    return State(rules, state.pieces, None, latecomers=state.latecomers, places=places)

"""The two actions, rolling and moving, and all that follows from them by itself."""

from collections.abc import Sequence
from typing import NamedTuple

from .board import COLOURS, GOAL, NEST, SQUARE, STARTS, STEP, Colour, Pieces, on_circuit
from .errors import InputError, shown
from .events import (
    BonusEarned,
    Captured,
    CountsLost,
    Event,
    Finished,
    GameOver,
    Moved,
    Rolled,
    RollsAgain,
    ThirdRepeat,
    TurnPassed,
)
from .moves import legal_moves, must_open, refusal
from .refusal import IllegalActionError, Reason
from .state import Move, Piece, State


class Outcome(NamedTuple):
    state: State
    events: tuple[Event, ...]


def roll(state: State, dice: Sequence[int]) -> Outcome:
    """Play a roll. The engine has no dice of its own: the caller says what came up."""
    rules, player = state.rules, state.turn
    if player is None:
        raise IllegalActionError(Reason.GAME_OVER)
    if state.counts:
        raise IllegalActionError(Reason.MUST_MOVE)
    dice = checked_dice(dice, rules.dice)

    is_repeat = dice[0] == (6 if rules.dice == 1 else dice[1])
    repeats = state.repeats + 1 if is_repeat else 0
    if repeats == 3 and rules.third_repeat_ends_turn:
        return _penalise(state, player, [Rolled(player, dice, ())])
    counts = (state.six_for(state.mover),) if dice == (6,) else dice
    state = state._replace(counts=tuple(sorted(counts)), repeats=repeats)
    return _carry_on(state, player, [Rolled(player, dice, counts)])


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
            return _make(state, legal)
    refused = refusal(state, step, count)
    assert refused is not None, "state.legal is out of date"
    raise IllegalActionError(refused.reason)


def pieces_after(pieces: Pieces, colour: Colour, made: Move) -> Pieces:
    pieces = _shift(pieces, colour, made.step, made.target)
    for victim in made.captures:
        pieces = _shift(pieces, victim.colour, victim.step, NEST)
    return pieces


def _make(state: State, made: Move) -> Outcome:
    player, colour = state.turn, state.mover
    assert player is not None
    events: list[Event] = [Moved(player, colour, made)]
    squashed = state.rules.capture_bonus and not made.bonuses
    events += [Captured(player, victim, squashed) for victim in made.captures]

    counts = list(state.counts)
    if made.spent in counts:
        counts.remove(made.spent)
    else:
        counts.clear()  # An exit by sum takes both dice.

    # Of two pieces on a square, the one that leaves is the one that came last.
    moved = list(state.moved)
    if made.step in moved:
        del moved[len(moved) - 1 - moved[::-1].index(made.step)]

    barred = state.barred
    splits_pair = made.step != NEST and state.pieces[colour].count(made.step) == 2
    if splits_pair and not state.rules.reform_barrier and must_open(state):
        barred = (made.step, made.spent)

    pieces = pieces_after(state.pieces, colour, made)
    state = State(
        state.rules,
        pieces,
        player,
        tuple(sorted((*counts, *made.bonuses))),
        state.repeats,
        (*moved, made.target),
        barred,
        _latecomers(state.latecomers, pieces, Piece(colour, made.target)),
        state.places,
    )
    if made.target == GOAL and state.is_home(colour):
        events.append(Finished(colour))
        if not state.rules.teams or state.is_home(colour.partner):
            return _place(state, player, events)
    events += [BonusEarned(player, bonus) for bonus in made.bonuses]
    return _carry_on(state, player, events)


def _shift(pieces: Pieces, colour: Colour, step: int, target: int) -> Pieces:
    steps = list(pieces[colour])
    steps[steps.index(step)] = target
    steps.sort()
    return (*pieces[:colour], tuple(steps), *pieces[colour + 1 :])


def shares_start(pieces: Pieces, piece: Piece) -> bool:
    """Whether a piece stands on a start square beside one of another colour."""
    square = SQUARE[piece.colour][piece.step]
    return (
        square in STARTS
        and piece.step in pieces[piece.colour]
        and any(c != piece.colour and STEP[c].get(square) in pieces[c] for c in COLOURS)
    )


def _latecomers(before: frozenset[Piece], pieces: Pieces, arrived: Piece) -> frozenset[Piece]:
    square = SQUARE[arrived.colour][arrived.step]
    if not before and square not in STARTS:
        return before
    elsewhere = [piece for piece in before if SQUARE[piece.colour][piece.step] != square]
    return frozenset(piece for piece in (*elsewhere, arrived) if shares_start(pieces, piece))


def _carry_on(state: State, player: Colour, events: list[Event]) -> Outcome:
    if legal := legal_moves(state):
        return Outcome(state._replace(legal=legal), tuple(events))
    if state.counts:
        events.append(CountsLost(player, state))
    if state.repeats and state.rules.roll_again:
        return Outcome(state._replace(counts=(), barred=None), (*events, RollsAgain(player)))
    return _pass_turn(state, player, events)


def _pass_turn(state: State, player: Colour, events: list[Event]) -> Outcome:
    following = COLOURS[(player + 1) % 4]
    while not state.pieces[following] or following in state.places:
        following = COLOURS[(following + 1) % 4]
    state = State(
        state.rules, state.pieces, following, latecomers=state.latecomers, places=state.places
    )
    return Outcome(state, (*events, TurnPassed(following)))


def _penalise(state: State, player: Colour, events: list[Event]) -> Outcome:
    liable = {"none": (), "last-moved": state.moved[-1:], "last-on-circuit": state.moved}
    steps = [step for step in liable[state.rules.penalty] if on_circuit(step)]
    penalised = Piece(state.mover, steps[-1]) if steps else None
    if penalised:
        pieces = _shift(state.pieces, penalised.colour, penalised.step, NEST)
        latecomers = _latecomers(state.latecomers, pieces, Piece(penalised.colour, NEST))
        state = state._replace(pieces=pieces, latecomers=latecomers)
    return _pass_turn(state, player, [*events, ThirdRepeat(player, penalised)])


def _place(state: State, player: Colour, events: list[Event]) -> Outcome:
    """Give the player, or the player's team, the next place."""
    rules = state.rules
    places = (*state.places, *(c for c in state.colours if rules.allied(player, c)))
    if rules.play_for_places and not rules.teams:
        racing = [colour for colour in state.colours if colour not in places]
        if len(racing) > 1:
            return _pass_turn(state._replace(places=places), player, events)
        places = (*places, *racing)
    state = State(rules, state.pieces, None, latecomers=state.latecomers, places=places)
    return Outcome(state, (*events, GameOver(places)))

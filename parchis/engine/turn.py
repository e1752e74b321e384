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
    state = after_roll(state, checked_dice(dice, state.rules.dice), events)
    return Outcome(state, tuple(events))


def after_roll(state: State, dice: tuple[int, ...], events: Events = None) -> State:
    """The position after a roll that is known to be in order."""
    rules, pieces, player, _, repeats, moved, barred, latecomers, places, _ = state
    assert player is not None
    is_repeat = dice[0] == (6 if rules.dice == 1 else dice[1])
    repeats = repeats + 1 if is_repeat else 0
    if repeats == 3 and rules.third_repeat_ends_turn:
        if events is not None:
            events.append(Rolled(player, dice, ()))
        return _penalise(state, player, events)
    counts = (state.six_for(state.mover),) if is_repeat and rules.dice == 1 else dice
    if events is not None:
        events.append(Rolled(player, dice, counts))
    if counts[0] > counts[-1]:
        counts = counts[::-1]
    state = State(rules, pieces, player, counts, repeats, moved, barred, latecomers, places)
    return _carry_on(state, player, events)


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
    rules, pieces, player, counts, repeats, moved, barred, latecomers, places, _ = state
    step, spent, target, captures, bonuses, _ = made
    assert player is not None
    colour = state.mover
    if events is not None:
        squashed = rules.capture_bonus and not bonuses
        events.append(Moved(player, colour, made))
        events += [Captured(player, victim, squashed) for victim in captures]

    # An exit by sum takes both dice.
    counts = _without_last(counts, spent) if spent in counts else ()
    if bonuses:
        counts = tuple(sorted(counts + bonuses))
    # Of two pieces on a square, the one that leaves is the one that came last.
    moved = (*_without_last(moved, step), target)
    splits_pair = not rules.reform_barrier and step != NEST and pieces[colour].count(step) == 2
    if splits_pair and must_open(state):
        barred = (step, spent)
    pieces = pieces_after(pieces, colour, made)
    if latecomers or SQUARE[colour][target] in STARTS:
        latecomers = _latecomers(latecomers, pieces, Piece(colour, target))

    state = State(rules, pieces, player, counts, repeats, moved, barred, latecomers, places)
    if target == GOAL and state.is_home(colour):
        if events is not None:
            events.append(Finished(colour))
        if not rules.teams or state.is_home(colour.partner):
            return _place(state, player, events)
    if events is not None:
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
    elsewhere = [piece for piece in before if SQUARE[piece.colour][piece.step] != square]
    return frozenset([piece for piece in (*elsewhere, arrived) if shares_start(pieces, piece)])


def _carry_on(state: State, player: Colour, events: Events) -> State:
    rules, pieces, _, counts, repeats, moved, barred, latecomers, places, _ = state
    if legal := legal_moves(state):
        return State(
            rules, pieces, player, counts, repeats, moved, barred, latecomers, places, legal
        )
    if counts and events is not None:
        events.append(CountsLost(player, state))
    if not (repeats and rules.roll_again):
        return _pass_turn(state, player, events)
    if events is not None:
        events.append(RollsAgain(player))
    return State(rules, pieces, player, (), repeats, moved, None, latecomers, places)


def _pass_turn(state: State, player: Colour, events: Events) -> State:
    rules, pieces, _, _, _, _, _, latecomers, places, _ = state
    following = COLOURS[(player + 1) % 4]
    while not pieces[following] or following in places:
        following = COLOURS[(following + 1) % 4]
    if events is not None:
        events.append(TurnPassed(following))
    return State(rules, pieces, following, (), 0, (), None, latecomers, places)


def liable_step(state: State) -> int | None:
    """The step of the piece that a third repeat roll would send back to its nest."""
    liable = {"none": (), "last-moved": state.moved[-1:], "last-on-circuit": state.moved}
    steps = [step for step in liable[state.rules.penalty] if on_circuit(step)]
    return steps[-1] if steps else None


def _penalise(state: State, player: Colour, events: Events) -> State:
    step = liable_step(state)
    penalised = Piece(state.mover, step) if step else None
    if penalised:
        pieces = _shift(state.pieces, penalised.colour, penalised.step, NEST)
        latecomers = _latecomers(state.latecomers, pieces, Piece(penalised.colour, NEST))
        state = state._replace(pieces=pieces, latecomers=latecomers)
    if events is not None:
        events.append(ThirdRepeat(player, penalised))
    return _pass_turn(state, player, events)


def _place(state: State, player: Colour, events: Events) -> State:
    """Give the player, or the player's team, the next place."""
    rules = state.rules
    places = (*state.places, *(c for c in state.colours if rules.allied(player, c)))
    if rules.play_for_places and not rules.teams:
        racing = [colour for colour in state.colours if colour not in places]
        if len(racing) > 1:
            return _pass_turn(state._replace(places=places), player, events)
        places = (*places, *racing)
    if events is not None:
        events.append(GameOver(places))
    return State(rules, state.pieces, None, latecomers=state.latecomers, places=places)

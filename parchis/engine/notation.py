"""Positions and actions as one line of text. docs/engine.md describes both."""

from collections.abc import Iterable
from functools import lru_cache

from .board import NEST, Colour
from .errors import InputError, shown
from .moves import legal_moves
from .positions import arranged, finished, is_decided, position
from .rules import (
    CAPTURE_BONUS,
    CROWN,
    GOAL_BONUS,
    SWITCHES,
    TRIES,
    Rules,
    Value,
    differences,
    spell,
)
from .state import Piece, State
from .turn import Outcome, move, roll, shares_start

_TURN_FIELDS = ("turn", "counts", "repeats", "tries", "moved", "barred", "late", "places")


def act(state: State, action: str) -> Outcome:
    """Play `roll DIE [DIE]` or `move STEP COUNT`."""
    match action.split():
        case ["roll", *dice]:
            return roll(state, [number(die) for die in dice])
        case ["move", step, count]:
            return move(state, number(step), number(count))
    raise InputError(f"an action is 'roll DIE [DIE]' or 'move STEP COUNT', not {shown(action)}")


def number(word: str) -> int:
    # `int` alone would also take signs, underscores and other scripts' digits.
    if not (word.isascii() and word.isdigit() and len(word) <= 6):
        raise InputError(f"expected a small whole number, not {shown(word)}")
    return int(word)


@lru_cache  # Every position of a game has the same rules.
def write_rules(rules: Rules) -> str:
    return write_from_preset(rules, rules.nearest_preset()[0])


def write_from_preset(rules: Rules, preset: str) -> str:
    house = differences(rules, preset)
    return ",".join([preset, *(f"{name}={spell(value)}" for name, value in house.items())])


@lru_cache
def parse_rules(text: str) -> Rules:
    """Read a preset followed by any house rules, such as `two-dice,sum_exit=true`."""
    preset, *changes = text.split(",")
    house: dict[str, Value] = {}
    for change in changes:
        name, _, word = change.partition("=")
        options = SWITCHES[name].options if name in SWITCHES else ()
        house[name] = next((option for option in options if spell(option) == word), word)
    return Rules.preset(preset, house)


def write_position(state: State) -> str:
    """The whole state in one line, which `parse_position` reads back."""
    fields: dict[str, Iterable[object]] = {str(c): state.pieces[c] for c in state.colours}
    fields |= {
        "turn": [] if state.turn is None else [state.turn],
        "counts": state.counts,
        "repeats": [state.repeats] if state.repeats else [],
        "tries": [state.tries] if state.tries else [],
        "moved": state.moved,
        "barred": state.barred or (),
        "late": [f"{colour}:{step}" for colour, step in sorted(state.latecomers)],
        "places": state.places,
    }
    written = [f"{key}={','.join(map(str, values))}" for key, values in fields.items() if values]
    return " ".join([write_rules(state.rules), *written])


def parse_position(text: str) -> State:
    """Read a line of position notation, and refuse one that could not arise."""
    rules_text, *words = text.split() or [""]
    rules = parse_rules(rules_text)
    fields = {key: values.split(",") for key, _, values in (w.partition("=") for w in words)}
    if len(fields) < len(words):
        raise InputError("a field is given twice")
    pieces = {
        Colour.parse(key): [number(word) for word in values]
        for key, values in fields.items()
        if key not in _TURN_FIELDS
    }
    if "turn" in fields:
        state = position(rules, pieces, Colour.parse(",".join(fields["turn"])))
    else:
        state = arranged(rules, pieces)
        if not is_decided(state) or "places" not in fields:
            raise InputError("a position needs turn=COLOUR, or places= if the game is over")

    for word in fields.get("late", []):
        state = _with_latecomer(state, word)
    if "places" in fields:
        state = _with_places(state, tuple(Colour.parse(word) for word in fields["places"]))
    numbers = {
        key: tuple(number(word) for word in fields[key])
        for key in ("counts", "repeats", "moved", "barred")
        if key in fields
    }
    if numbers:
        state = _in_mid_turn(state, **numbers)
    return _with_tries(state, number(",".join(fields["tries"]))) if "tries" in fields else state


def _with_latecomer(state: State, word: str) -> State:
    colour, _, step = word.partition(":")
    piece = Piece(Colour.parse(colour), number(step))
    board = state.board
    is_there = piece.step in state.pieces[board.checked(piece.colour)]
    if not is_there or not shares_start(board, state.pieces, piece):
        raise InputError(f"late={word} is not a piece on a start square shared by two colours")
    if state.rules.stacking:
        raise InputError("late has no meaning with stacking")
    square = board.square[piece.colour][piece.step]
    others = {p for p in state.latecomers if board.square[p.colour][p.step] != square}
    return state._replace(latecomers=frozenset({*others, piece}))


def _with_places(state: State, places: tuple[Colour, ...]) -> State:
    rules, home = state.rules, finished(state)
    takes_all = state.turn is None and rules.play_for_places and not rules.teams
    expected = state.colours if takes_all else home
    if tuple(sorted(places)) != expected or any(colour not in home for colour in places[:-1]):
        raise InputError("places does not match the colours that have finished")
    return state._replace(places=places)


def _with_tries(state: State, tries: int) -> State:
    if not (state.rules.three_tries and state.dice) or state.moved:
        raise InputError("tries goes with three_tries, before a roll in a turn with no move")
    if state.has_pieces_out(state.mover):
        raise InputError("a colour with a piece out has no tries")
    if tries > (TRIES if state.repeats else TRIES - 1):
        raise InputError("tries is more than these rules allow")
    return state._replace(tries=tries)


def _in_mid_turn(
    state: State,
    counts: tuple[int, ...] = (),
    repeats: tuple[int, ...] = (0,),
    moved: tuple[int, ...] = (),
    barred: tuple[int, ...] = (),
) -> State:
    rules = state.rules
    if state.turn is None:
        raise InputError("a finished game has no turn in progress")
    faces = {*range(1, 7), rules.six_counts if rules.dice == 1 else 6}
    dice = [count for count in counts if count not in (CAPTURE_BONUS, GOAL_BONUS)]
    is_crown = counts == (CROWN,) and rules.penalty == "crown" and rules.applies("penalty")
    if is_crown and any(repeats):
        raise InputError("a crown ends the turn, so it comes with no repeats")
    if rules.exits_on_doubles and len(dice) == 2 and (dice[0] == dice[1]) != any(repeats):
        raise InputError("two dice in hand are doubles exactly when there are repeats")
    if not is_crown and (len(dice) > state.dice or not faces.issuperset(dice)):
        raise InputError("counts holds something that these dice and bonuses cannot give")
    most_repeats = 1 if not rules.roll_again else 2 if rules.third_repeat_ends_turn else None
    if len(repeats) > 1 or (most_repeats and repeats[0] > most_repeats):
        raise InputError("repeats is one number, and no more than these rules allow")
    own = [step for colour in {state.turn, state.mover} for step in state.pieces[colour]]
    if any(step == NEST or moved.count(step) > own.count(step) for step in moved):
        raise InputError("moved names a step where the player has no such piece")
    if len(barred) not in (0, 2):
        raise InputError("barred is a step and a count")
    if barred and rules.stacking:
        raise InputError("barred has no meaning with stacking")

    state = state._replace(
        counts=tuple(sorted(counts)),
        repeats=repeats[0],
        moved=moved,
        barred=(barred[0], barred[1]) if barred else None,
    )
    legal = legal_moves(state)
    if counts and not legal:
        raise InputError("none of the counts can be played, so they would have been lost")
    return state._replace(legal=legal)

"""The exact chance that the next roll of a rival can capture each piece of a colour."""

from collections import Counter

from parchis.engine.board import COLOURS, Colour, on_circuit
from parchis.engine.state import Piece, State
from parchis.engine.turn import after_move, after_roll

from .sequences import ROLLS, identity


def next_rival(state: State, colour: Colour) -> Colour | None:
    """The opponent of a colour who is next to roll, if the game goes on."""
    if state.turn is None:
        return None
    first = state.turn + bool(state.counts)
    for seat in range(first, first + 4):
        rival = COLOURS[seat % 4]
        racing = state.pieces[rival] and rival not in state.places
        if racing and not state.rules.allied(colour, rival):
            return rival
    return None


def capture_risks(state: State, colour: Colour) -> dict[int, float]:
    """By step, for a colour's pieces on the circuit as they stand.

    A roll counts when any legal way to play it captures the piece, with a bonus too. The further
    roll that a repeat earns is another roll, and does not count.
    """
    steps = [step for step in state.pieces[colour] if on_circuit(step)]
    rival = next_rival(state, colour)
    rolls = shots(state, rival) if steps and rival is not None else Counter()
    return {step: rolls[Piece(colour, step)] / 36 for step in steps}


def shots(state: State, hunter: Colour) -> Counter[Piece]:
    """For each piece, how many of a colour's next 36 rolls can capture it as the pieces stand."""
    if state.counts or hunter != state.turn:
        state = State(
            state.rules, state.pieces, hunter, latecomers=state.latecomers, places=state.places
        )
    rolls = Counter[Piece]()
    for dice, often in ROLLS[state.rules.dice]:
        rolls.update(dict.fromkeys(_victims(after_roll(state, dice)), often))
    return rolls


def _victims(state: State) -> set[Piece]:
    """Every piece that some way to play the counts in hand captures."""
    victims: set[Piece] = set()
    seen = set()
    waiting = [state]
    while waiting:
        state = waiting.pop()
        for move in state.legal:
            victims.update(move.captures)
            if len(state.counts) > 1 or move.bonuses:
                after = after_move(state, move)
                if (key := identity(after)) not in seen:
                    seen.add(key)
                    waiting.append(after)
    return victims

"""Which opposing pieces, and which rolls, could capture a piece."""

from collections.abc import Iterator

from parchis.engine.board import NEST, SQUARE, START, STEP, Colour, on_circuit
from parchis.engine.layout import Layout
from parchis.engine.state import Move, Piece, State


def attackers(state: State, layout: Layout, victim: Piece) -> int:
    """How many opposing pieces could capture the victim with a single die."""
    total = 0
    for colour, step, target in _pursuers(state, layout, victim):
        count = 5 if step == NEST else target - step
        if count <= 5 or count == state.six_for(colour):
            total += _captures(layout, colour, step, count, victim)
    return total


def capture_chance(state: State, layout: Layout, victim: Piece) -> float:
    """The share of the 36 rolls of two dice with which some opponent could capture the victim."""
    rolls: set[tuple[int, int]] = set()
    for colour, step, target in _pursuers(state, layout, victim):
        for die in range(1, 7):
            first = layout.attempt(colour, step, die)
            if not isinstance(first, Move):
                continue
            rest = target - first.target
            if victim in first.captures:
                others = [1, 2, 3, 4, 5, 6]
            elif 1 <= rest <= 6 and _captures(layout, colour, first.target, rest, victim):
                others = [rest]
            else:
                continue
            rolls.update(*(((die, other), (other, die)) for other in others))
    return len(rolls) / 36


def _pursuers(state: State, layout: Layout, victim: Piece) -> Iterator[tuple[Colour, int, int]]:
    """Opposing pieces at most 12 behind: their colour, their step, and the victim's square."""
    if not on_circuit(victim.step):
        return
    square = SQUARE[victim.colour][victim.step]
    sheltered = square in state.rules.safe or len(layout.occupants[square]) > 1
    for colour in state.colours:
        target = STEP[colour].get(square)
        # Only a piece leaving its nest can capture a sheltered one.
        if not target or (sheltered and target != START):
            continue
        if not state.rules.allied(colour, victim.colour):
            for step in set(state.pieces[colour]):
                if 0 < target - step <= (7 if step == NEST else 12):
                    yield colour, step, target


def _captures(layout: Layout, colour: Colour, step: int, count: int, victim: Piece) -> bool:
    result = layout.attempt(colour, step, count)
    return isinstance(result, Move) and victim in result.captures

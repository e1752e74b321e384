"""Which rolls can capture a piece? Its *shots* are the number of such rolls in 36.

`shots` is the exact answer: it plays every roll in every legal way. Whatever a player is told
comes from it.

The computer levels ask too often for that, and use an estimate: one piece runs to the victim with
one count or two, as listed by `_runs`. It knows nothing of bonuses, of an exit by sum, of
compulsory moves, or of another piece that moves first. `estimated_shots` and `direct_attackers`
try each run on the board, and Expert's `shots_by_distance` and `exit_shots` take it on trust.
Online peers check one another's computer moves, so a better estimate is a new version of a level.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from parchis.engine.board import NEST, START, Colour
from parchis.engine.layout import Layout
from parchis.engine.rules import EXIT_COUNT
from parchis.engine.state import Move, Piece, State
from parchis.engine.turn import after_move, after_roll

from .sequences import ROLLS, identity

ONE_DIE_RANGE, RANGE = 7, 12
"""How far behind a piece the estimates look: for one die whatever a 6 counts, and for a roll."""

_Counts = tuple[int, ...]


def shots(state: State, attacker: Colour) -> Counter[Piece]:
    """Each piece's exact shots from a colour's next roll, as the pieces stand.

    A roll counts when any legal way to play it captures the piece, with a bonus too. The further
    roll that a repeat earns is another roll, and does not count.
    """
    if state.counts or attacker != state.turn:
        state = State(
            state.rules, state.pieces, attacker, latecomers=state.latecomers, places=state.places
        )
    rolls = Counter[Piece]()
    for dice, often in ROLLS[state.dice]:
        rolls.update(dict.fromkeys(_victims(after_roll(state, dice)), often))
    return rolls


def capture_risks(state: State, colour: Colour) -> dict[int, float]:
    """By step, the exact chance that the next rival's roll can capture a piece on the circuit."""
    steps = [step for step in state.pieces[colour] if state.board.on_circuit(step)]
    rival = next_rival(state, colour)
    rolls = shots(state, rival) if steps and rival is not None else Counter()
    return {step: rolls[Piece(colour, step)] / 36 for step in steps}


def next_rival(state: State, colour: Colour) -> Colour | None:
    """The opponent of a colour who is next to roll, if the game goes on."""
    if state.turn is None:
        return None
    first = state.turn + bool(state.counts)
    for seat in range(first, first + state.board.arms):
        rival = state.board.colours[seat % state.board.arms]
        racing = state.pieces[rival] and rival not in state.places
        if racing and not state.rules.allied(colour, rival):
            return rival
    return None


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


def estimated_shots(state: State, layout: Layout, victim: Piece) -> int:
    """An estimate of the rolls with which any of its rivals could capture a piece."""
    hits = 0
    for rolls in _capturing_runs(state, layout, victim, longest=2):
        hits |= rolls
    return hits.bit_count()


def direct_attackers(state: State, layout: Layout, victim: Piece) -> int:
    """An estimate of the rivals' pieces that could capture a piece with a single die."""
    return len(list(_capturing_runs(state, layout, victim, longest=1)))


@cache
def shots_by_distance(dice: int, six: int) -> list[int]:
    """An estimate of the shots at a square for each set of pieces within `RANGE` behind it.

    The index has a bit for each distance. The top bit is the nearest.
    """
    hits = [0]
    for distance in range(RANGE, 0, -1):
        these = 0
        for rolls in _runs(dice, six).get(distance, {}).values():
            these |= rolls
        hits += [others | these for others in hits]
    return [rolls.bit_count() for rolls in hits]


def exit_shots(layout: Layout, attacker: Colour, target: int, sheltered: bool) -> int:
    """An estimate of the shots that a piece in the nest adds, at a step of its own route."""
    dice = layout.rules.dice
    if target == START:
        leaving = layout.attempt(attacker, NEST, EXIT_COUNT)
        captures = isinstance(leaving, Move) and leaving.captures
        return _runs(dice, 6)[EXIT_COUNT][EXIT_COUNT,].bit_count() if captures else 0
    # A 5 and the distance from the start, in either order.
    return 2 if dice == 2 and target <= START + 6 and not sheltered else 0


@cache
def _runs(dice: int, six: int) -> dict[int, dict[_Counts, int]]:
    """By distance: the counts that take one piece that far, each with its rolls as bits of 36.

    With one die, the second count is the roll that a 6 earns.
    """
    faces = (1, 2, 3, 4, 5, six)
    runs: dict[int, dict[_Counts, int]] = {}
    for bit, (a, b) in enumerate((a, b) for a in faces for b in faces):
        if dice == 2:
            playable = [(a,), (b,), (a, b), (b, a)]
        else:
            playable = [(a,), (a, b)] if a == six else [(a,)]
        for counts in playable:
            rolls = runs.setdefault(sum(counts), {})
            rolls[counts] = rolls.get(counts, 0) | 1 << bit
    return runs


def _capturing_runs(state: State, layout: Layout, victim: Piece, longest: int) -> Iterator[int]:
    """The rolls of each rival's run, of at most so many counts, that ends by capturing a piece."""
    if not state.board.on_circuit(victim.step):
        return
    rules, square = state.rules, state.board.square[victim.colour][victim.step]
    sheltered = square in rules.safe or len(layout.occupants[square]) > 1
    for colour in state.colours:
        target = state.board.step[colour].get(square)
        # Only a piece leaving its nest can capture a sheltered one.
        if not target or (sheltered and target != START) or rules.allied(colour, victim.colour):
            continue
        runs = _runs(rules.dice, state.six_for(colour))
        for step in set(state.pieces[colour]):
            distance = target - step if step != NEST else EXIT_COUNT + target - START
            if 0 < distance <= RANGE and distance in runs:
                for counts, rolls in runs[distance].items():
                    if len(counts) <= longest and victim in _captures(layout, colour, step, counts):
                        yield rolls


def _captures(layout: Layout, colour: Colour, step: int, counts: _Counts) -> tuple[Piece, ...]:
    """What the last count of a run captures, if the board as it stands allows every count."""
    for count in counts:
        move = layout.attempt(colour, step, count)
        if not isinstance(move, Move):
            return ()
        step, captures = move.target, move.captures
    return captures

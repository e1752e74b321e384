"""Which rolls can capture a piece? Its *shots* are the number of such rolls in 36.

`shots` and `capture_risks` are the exact answer: they play every roll in every legal way. Whatever
a player is told comes from them.

The computer levels ask too often for that, and use an estimate: one piece runs to the victim with
one count or two, as listed by `_runs`. It knows nothing of bonuses, of an exit by sum, of
compulsory moves, or of another piece that moves first. `estimated_shots` and `direct_attackers`
try each run on the board. `reach` takes it on trust, but does know the exits.
Online peers check one another's computer moves, so a better estimate is a new version of a level.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from parchis.engine.board import NEST, START, Colour
from parchis.engine.layout import Layout
from parchis.engine.moves import followers
from parchis.engine.rules import EXIT_COUNT, TRIES, Rules
from parchis.engine.state import Move, Piece, State
from parchis.engine.turn import after_roll

from .sequences import ROLLS
from .victims import victims

ONE_DIE_RANGE, RANGE = 7, 12
"""How far behind a piece the estimates look: for one die whatever a 6 counts, and for a roll."""

DOUBLES = sum(1 << 7 * face for face in range(6))
"""As bits of the 36 rolls."""

_Counts = tuple[int, ...]


def shots(state: State, attacker: Colour) -> Counter[Piece]:
    """Each piece's shots from a colour's next roll, as the pieces stand.

    A roll counts when any legal way to play it captures the piece, with a bonus too. The tries of
    `three_tries` all count, to the nearest shot. The further roll that a repeat earns does not.
    """
    return Counter({piece: round(n) for piece, n in _shots(_to_roll(state, attacker)).items()})


def capture_risks(state: State, colour: Colour) -> dict[int, float]:
    """By step, the exact chance that the next rival's roll, or tries, can capture a piece."""
    steps = [step for step in state.pieces[colour] if state.board.on_circuit(step)]
    rival = next_rival(state, colour)
    rolls = _shots(_to_roll(state, rival)) if steps and rival is not None else {}
    return {step: rolls.get(Piece(colour, step), 0) / 36 for step in steps}


def _to_roll(state: State, colour: Colour) -> State:
    if colour == state.turn and not state.counts:
        return state
    return State(
        state.rules, state.pieces, colour, latecomers=state.latecomers, places=state.places
    )


def _shots(state: State) -> dict[Piece, float]:
    found = defaultdict[Piece, float](float)
    further_tries = Counter[State]()
    for dice, often in ROLLS[state.dice]:
        rolled = after_roll(state, dice)
        if state.tries < rolled.tries < TRIES:
            further_tries[rolled] += often
        for piece in victims(rolled):
            found[piece] += often
    for again, often in further_tries.items():
        for piece, number in _shots(again).items():
            found[piece] += number * often / 36
    return found


def next_rival(state: State, colour: Colour) -> Colour | None:
    """The opponent of a colour who is next to roll, if the game goes on."""
    if state.turn is None:
        return None
    for seats in range(state.board.arms):
        rival = state.board.after(state.turn, seats + bool(state.counts))
        racing = state.pieces[rival] and rival not in state.places
        if racing and not state.rules.allied(colour, rival):
            return rival
    return None


def estimated_shots(state: State, layout: Layout, victim: Piece) -> int:
    """An estimate of the rolls with which any of its rivals could capture a piece."""
    hits = 0
    for rolls in _capturing_runs(state, layout, victim, longest=2):
        hits |= rolls
    return hits.bit_count()


def is_sheltered(layout: Layout, square: int) -> bool:
    """Whether only a piece that leaves its nest could capture on an occupied square."""
    rules = layout.rules
    return square in rules.safe or (len(layout.occupants[square]) > 1 and not rules.stacking)


def direct_attackers(state: State, layout: Layout, victim: Piece) -> int:
    """An estimate of the rivals' pieces that could capture a piece with a single die."""
    return len(list(_capturing_runs(state, layout, victim, longest=1)))


class Reach(NamedTuple):
    """Where the next roll can take a piece on an empty board. Each entry has a bit for a roll."""

    free: list[int]
    """By distance, when the nest is empty."""
    waiting: list[int]
    """The same when it is not, so that a compulsory exit takes its dice first."""
    exits: int
    past_start: list[int]
    """By distance from the start, for a piece in the nest."""


@lru_cache(maxsize=16)
def reach(rules: Rules) -> Reach:
    runs = _runs(rules.dice, 6)
    past_start = [0] * 7
    if rules.exits_on_doubles:
        exits = taken = DOUBLES
        past_start[1:] = [runs[2 * die][die, die] for die in range(1, 7)]
    else:
        taken = runs[5][1, 4] | runs[5][2, 3] if rules.dice == 2 and rules.sum_exit else 0
        exits = runs[EXIT_COUNT][EXIT_COUNT,] | taken
        if rules.dice == 2:
            past_start[1:] = [runs[EXIT_COUNT + die][EXIT_COUNT, die] for die in range(1, 7)]

    def by_distance(six: int, must_exit: bool) -> list[int]:
        found = [0] * (RANGE + 1)
        for distance in range(1, RANGE + 1):
            for counts, rolls in _runs(rules.dice, six).get(distance, {}).items():
                if not must_exit:
                    found[distance] |= rolls
                elif rules.exits_on_doubles or EXIT_COUNT not in counts:
                    found[distance] |= rolls & ~taken
        return found

    free = by_distance(rules.six_counts if rules.dice == 1 else 6, must_exit=False)
    return Reach(free, by_distance(6, rules.compulsory_exit), exits, past_start)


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
    sheltered = is_sheltered(layout, square)
    for colour in state.colours:
        if colour in state.places:
            continue
        target = state.board.step[colour].get(square)
        # Only a piece leaving its nest can capture a sheltered one.
        if not target or (sheltered and target != START) or rules.allied(colour, victim.colour):
            continue
        runs = _runs(rules.dice, state.six_for(colour))
        for step in set(state.pieces[colour]):
            if step == NEST and rules.exits_on_doubles:
                yield from _capturing_doubles(state, layout, colour, victim, longest)
                continue
            distance = target - step if step != NEST else EXIT_COUNT + target - START
            if 0 < distance <= RANGE and distance in runs:
                for counts, rolls in runs[distance].items():
                    if len(counts) <= longest and victim in _captures(layout, colour, step, counts):
                        yield rolls


def _capturing_doubles(
    state: State, layout: Layout, colour: Colour, victim: Piece, longest: int
) -> Iterator[int]:
    """The same for a piece that leaves the nest on a double."""
    leaving = layout.exit(colour, 1)
    if not isinstance(leaving, Move):
        return
    if victim in leaving.captures:
        yield DOUBLES
    die = state.board.step[colour][state.board.square[victim.colour][victim.step]] - START
    if longest > 1 and 0 < die <= 6 and victim in _captures(layout, colour, START, (die,)):
        rolled = State(state.rules, state.pieces, colour, (die, die))
        if not followers(rolled, leaving._replace(spent=die)):
            yield _runs(2, 6)[2 * die][die, die]


def _captures(layout: Layout, colour: Colour, step: int, counts: _Counts) -> tuple[Piece, ...]:
    """What the last count of a run captures, if the board as it stands allows every count."""
    for count in counts:
        move = layout.attempt(colour, step, count)
        if not isinstance(move, Move):
            return ()
        step, captures = move.target, move.captures
    return captures

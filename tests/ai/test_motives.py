"""Every reason that the coach gives, checked by playing its moves and the next rolls."""

from collections import Counter
from functools import cache, cached_property
from itertools import combinations_with_replacement, islice, permutations
from random import Random

import pytest
from hypothesis import given, settings

from parchis.ai.expert.motives import Motive, Why, contrast, explain
from parchis.ai.levels import best_move
from parchis.ai.sequences import sequences
from parchis.engine import events, move, opening, roll
from parchis.engine.board import NEST
from parchis.engine.notation import parse_rules
from parchis.engine.state import Piece, State
from tests.support import after, openings, random_game, seeds

AWKWARD = (
    "two-dice yellow=13,18,39,68 red=47,63,69,72 turn=yellow counts=4,6",
    "one-die yellow=1,1,24,34 red=0,0,1,36 turn=red counts=1",
    "two-dice yellow=25,37,42,47 red=1,13,33,57 turn=yellow counts=3 repeats=1 moved=37",
    "one-die yellow=0,0,6,30 red=0,0,44,68 turn=yellow counts=4",
    "parques yellow=0,0,0,9 red=0,0,40,40 turn=yellow counts=6,6 repeats=1",
    "parques yellow=9,30,70,72 red=0,0,40,40 turn=yellow counts=0",
    "sprint,play_for_places=true yellow=9,30,70,72 blue=0,0,5,9 red=0,0,40,41 turn=yellow "
    "counts=2,3",
    "fast,teams=true yellow=70,72,72,72 blue=0,0,9,30 red=0,3,20,22 green=0,0,1,50 turn=yellow "
    "counts=2,4",
    "one-die yellow=0,0,0,9 red=0,0,0,0 turn=yellow counts=2",
    "one-die yellow=0,0,20,63 red=0,0,0,0 turn=yellow counts=3",
    "one-die yellow=0,2,21,21 red=0,0,0,50 turn=yellow counts=2",
    "one-die yellow=0,2,19,21 red=0,0,44,45 turn=yellow counts=2",
    "one-die yellow=0,0,20,70 red=0,0,0,0 turn=yellow counts=2",
    "one-die yellow=0,0,6,16 red=0,0,44,54 turn=yellow counts=4",
)
GAMES = (
    ("one-die", 2),
    ("traditional", 4),
    ("fast,teams=true", 4),
    ("parques", 3),
    ("sprint,board=6,play_for_places=true", 5),
)


@cache
def victims(state):
    sequels = (victims(move(state, m.step, m.spent).state) for m in state.legal)
    return {piece for made in state.legal for piece in made.captures}.union(*sequels)


@cache
def shots(state, attacker):
    """For each piece, how many of 36 rolls capture it."""
    counted = Counter()
    if state.turn is None or attacker in state.places:
        return counted
    if state.counts or state.turn != attacker:
        rules, pieces, late, places = state.rules, state.pieces, state.latecomers, state.places
        state = State(rules, pieces, attacker, latecomers=late, places=places)
    for dice in combinations_with_replacement(range(1, 7), state.dice):
        often = 6 if len(dice) == 1 else len(set(dice))
        counted.update(dict.fromkeys(victims(roll(state, dice).state), often))
    return counted


class Seen:
    """A line as an onlooker would describe it, from the engine's events alone."""

    def __init__(self, start, line=()):
        self.start, self.end, self.colour = start, start, start.mover
        self.side, self.board = start.side(start.mover), start.board
        self.captured, self.paths = [], [[p] for p in self.pieces(start)]
        for made in line:
            self.end, happened = move(self.end, made.step, made.spent)
            for event in happened:
                self._note(event)
        self.moved = [(path[0], path[-1]) for path in self.paths if len(path) > 1]

    def _note(self, event):
        match event:
            case events.Moved(_, colour, made):
                self._follow(Piece(colour, made.step), made.target)
            case events.NestEmptied(_, colour, others):
                for _ in range(others):
                    self._follow(Piece(colour, NEST), 1)
            case events.Captured(_, victim):
                self.captured.append(victim.step)

    def _follow(self, piece, target):
        path = max((path for path in self.paths if path[-1] == piece), key=len)
        path.append(Piece(piece.colour, target))

    def pieces(self, state, ours=True):
        colours = [c for c in state.colours if (c in self.side) == ours]
        return [Piece(c, step) for c in colours for step in state.pieces[c]]

    def danger(self, state, piece):
        return sum(shots(state, c)[piece] for c in state.colours if c not in self.side)

    def square(self, piece):
        return self.board.square[piece.colour][piece.step]

    def pairs(self, state):
        on_circuit = [p for p in self.pieces(state) if self.board.on_circuit(p.step)]
        return {at for at, n in Counter(map(self.square, on_circuit)).items() if n > 1}

    def held_up(self, squares):
        if self.start.rules.stacking or not self.start.rules.barriers:
            return 0
        rivals = [piece for piece in self.pieces(self.end, ours=False) if piece.step]
        routes = [self.board.square[colour][step + 1 : step + 13] for colour, step in rivals]
        return max((sum(at in route for route in routes) for at in squares), default=0)

    def is_sheltered(self, state, piece):
        in_pair = self.square(piece) in self.pairs(state) and not state.rules.stacking
        return (self.square(piece) in state.rules.safe or in_pair) and not self.danger(state, piece)

    @cached_property
    def in_danger(self):
        return [piece for piece in self.pieces(self.end) if self.danger(self.end, piece)]

    @cached_property
    def exposure(self):
        return sum(self.danger(self.end, piece) for piece in self.pieces(self.end))

    @property
    def on_the_way(self):
        return [step for step in self.end.pieces[self.colour] if self.board.on_square(step)]

    def count(self, motive):
        """The number with which the motive's words are true of the line."""
        start, end, board, moved = self.start, self.end, self.board, self.moved
        match motive:
            case Motive.ONLY_MOVE:
                return len(start.legal) == 1
            case Motive.FINISHES:
                return len(end.places) > len(start.places)
            case Motive.CAPTURES:
                return len(self.captured)
            case Motive.ESCAPES:
                threatened = [path for path in self.paths if self.danger(start, path[0])]
                return sum(not self.danger(end, path[-1]) for path in threatened)
            case Motive.REACHES_GOAL:
                return sum(b.step == board.goal for _, b in moved)
            case Motive.ENTERS_COLUMN:
                return sum(
                    board.in_column(b.step) and not board.in_column(a.step) for a, b in moved
                )
            case Motive.LEAVES_NEST:
                return sum(a.step == NEST for a, _ in moved)
            case Motive.BUILDS_BARRIER:
                return self.held_up(self.pairs(end) - self.pairs(start))
            case Motive.KEEPS_BARRIER:
                return self.held_up(self.pairs(end) & self.pairs(start))
            case Motive.REACHES_SAFETY:
                safe = end.rules.safe
                return sum(self.square(b) in safe and not self.danger(end, b) for _, b in moved)
            case Motive.AVOIDS_ATTACKERS:
                return not self.in_danger
            case Motive.THREATENS:
                return sum(p in shots(end, self.colour) for p in self.pieces(end, ours=False))
            case Motive.LOWERS_RISK:
                return self.exposure < Seen(start).exposure
            case Motive.STAYS_SAFE:
                still = [path[0] for path in self.paths if len(path) == 1]
                return sum(self.is_sheltered(start, p) and self.is_sheltered(end, p) for p in still)
            case Motive.ADVANCES:
                return sum(b.step - a.step for a, b in moved)


def check_contrast(ours, theirs, why):
    match why.motive:
        case Motive.CAPTURES_FURTHER:
            assert sum(ours.captured) > sum(theirs.captured)
        case Motive.SPARES:
            assert why.number in map(theirs.square, theirs.in_danger)
            assert why.number not in map(ours.square, ours.in_danger)
        case Motive.RISKS_LESS:
            assert ours.exposure < theirs.exposure
        case Motive.THREATENS_MORE:
            assert shots(ours.end, ours.colour).total() > shots(theirs.end, ours.colour).total()
        case Motive.KEEPS_SHELTER:
            [piece, *_] = [a for a, _ in theirs.moved if theirs.square(a) == why.number]
            assert all(ours.is_sheltered(state, piece) for state in (ours.start, ours.end))
            assert why.number not in [ours.square(a) for a, _ in ours.moved]
        case Motive.SAVES_BONUS:
            assert ours.start.rules.goal_bonus
            assert ours.count(Motive.REACHES_GOAL) == 0 < theirs.count(Motive.REACHES_GOAL)
        case Motive.STAYS_OUT:
            last = ours.board.last_on_circuit
            entered = [any(a.step <= last < b.step for a, b in s.moved) for s in (ours, theirs)]
            assert entered == [False, True]
        case Motive.MOVES_FRONT:
            assert max(ours.on_the_way) > max(theirs.on_the_way)
        case Motive.MOVES_REAR:
            assert min(ours.on_the_way) > min(theirs.on_the_way)
        case Motive.NO_PLAIN_FACT:
            assert len(ours.captured) <= len(theirs.captured)
            assert ours.count(Motive.ADVANCES) <= theirs.count(Motive.ADVANCES)
        case motive:
            assert ours.count(motive) == why.number > theirs.count(motive)


def check(state, rng, most=2):
    """The motives that are given for some ways to play, whichever of them is taken as the best."""
    lines = [line for _, line in sequences(state, 12)]
    given = set()
    for one, other in list(permutations(rng.sample(lines, min(most, len(lines))), 2)) or [
        lines * 2
    ]:
        ours, why = Seen(state, one), explain(state, one, other)
        assert ours.count(why.motive) == why.number >= 1, why
        given.add(why.motive)
        if one != other:
            check_contrast(ours, Seen(state, other), why := contrast(state, one, other))
            given.add(why.motive)
    return given


def test_every_reason_is_true_in_awkward_positions_and_over_seeded_games():
    def medium(state, rng):
        return best_move("medium", state, rng)

    rng, given = Random(1), set()
    for position in AWKWARD:
        given |= check(after(position), rng, most=5)
    for seed, (written, players) in enumerate(GAMES):
        rules = parse_rules(written)
        colours = rules.gameboard.spread(players)
        game = islice(random_game(opening(rules, colours, colours[0]), seed, medium), 400)
        for state in rng.sample([state for state, _ in game if len(state.legal) > 1], 15):
            given |= check(state, rng)
    assert given == set(Motive)


@settings(max_examples=12)
@given(openings(), seeds)
def test_every_reason_is_true_under_any_switches(start, seed):
    choices = [state for state, _ in islice(random_game(start, seed), 900) if len(state.legal) > 1]
    rng = Random(seed)
    for state in rng.sample(choices, min(3, len(choices))):
        assert check(state, rng)


def line_from(state, *steps):
    """The moves of these pieces in turn, and then the first legal ones."""
    line, steps = [], list(steps)
    while state.legal:
        step = steps.pop(0) if steps else state.legal[0].step
        line.append(next(made for made in state.legal if made.step == step))
        state = move(state, step, line[-1].spent).state
    return tuple(line)


@pytest.mark.parametrize(
    ("position", "best", "second", "motive", "number"),
    [
        ("yellow=0,0,0,9 red=0,0,0,0 counts=2", 9, 9, Motive.ONLY_MOVE, 1),
        ("yellow=62,69,72,72 red=0,0,0,0 counts=3", 69, 62, Motive.FINISHES, 1),
        ("yellow=0,0,10,40 red=0,0,40,41 counts=4", 10, 40, Motive.ESCAPES, 1),
        ("yellow=0,0,20,70 red=0,0,0,0 counts=2", 70, 20, Motive.REACHES_GOAL, 1),
        ("yellow=0,0,20,63 red=0,0,0,0 counts=3", 63, 20, Motive.ENTERS_COLUMN, 1),
        ("yellow=0,0,0,20 red=0,0,0,0 counts=5", 0, 20, Motive.LEAVES_NEST, 1),
        ("yellow=0,2,19,21 red=0,0,44,45 counts=2", 19, 2, Motive.BUILDS_BARRIER, 2),
        ("yellow=0,0,5,20 red=0,0,0,0 counts=3", 5, 20, Motive.REACHES_SAFETY, 1),
        ("yellow=0,2,21,21 red=0,0,0,50 counts=2", 2, 21, Motive.KEEPS_BARRIER, 1),
        ("yellow=0,0,2,20 red=0,0,0,55 counts=3", 2, 20, Motive.AVOIDS_ATTACKERS, 1),
        ("yellow=0,0,2,40 red=0,0,0,45 counts=4", 2, 40, Motive.THREATENS, 1),
        ("yellow=0,0,8,20 red=0,0,0,0 counts=2", 20, 8, Motive.STAYS_SAFE, 1),
        ("yellow=0,0,2,20 red=0,0,0,0 counts=2", 20, 2, Motive.ADVANCES, 2),
    ],
)
def test_each_motive_is_read_from_the_board(position, best, second, motive, number):
    state = after(f"one-die {position} turn=yellow")
    assert explain(state, line_from(state, best), line_from(state, second)) == Why(motive, number)


@pytest.mark.parametrize(
    ("position", "better", "worse", "why"),
    [
        ("one-die yellow=0,0,2,20 red=0,0,0,55 counts=3", 2, 20, Why(Motive.SPARES, 27)),
        ("one-die yellow=0,0,2,20 red=0,0,0,0 counts=2", 2, 20, Why(Motive.MOVES_REAR)),
        ("one-die yellow=0,2,19,21 red=0,0,44,45 counts=2", 19, 2, Why(Motive.BUILDS_BARRIER, 2)),
        ("parques yellow=0,2,19,21 red=0,0,0,0 counts=2", 19, 2, Why(Motive.NO_PLAIN_FACT)),
        ("one-die yellow=0,0,8,20 red=0,0,0,0 counts=2", 20, 8, Why(Motive.KEEPS_SHELTER, 12)),
        ("parques yellow=0,9,30,72 red=0,0,0,0 counts=0", 9, 30, Why(Motive.ADVANCES, 63)),
    ],
)
def test_a_contrast_names_what_the_worse_line_lacks(position, better, worse, why):
    state = after(f"{position} turn=yellow")
    assert contrast(state, line_from(state, better), line_from(state, worse)) == why

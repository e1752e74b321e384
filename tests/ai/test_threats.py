from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings

from parchis.ai.expert import inputs
from parchis.ai.expert.evaluator import Evaluator
from parchis.ai.threats import (
    capture_risks,
    direct_attackers,
    estimated_shots,
    next_rival,
    reach,
    shots,
)
from parchis.ai.victims import victims
from parchis.engine import Colour, Rules, move, opening, position, roll
from parchis.engine.board import USUAL_BOARD
from parchis.engine.layout import Layout
from parchis.engine.rules import PRESETS, TRIES
from parchis.engine.state import Piece, State
from parchis.engine.turn import after_move
from tests.support import after, any_rules, openings, random_game, seeds


@pytest.mark.parametrize(
    ("position", "rolls"),
    [
        ("one-die yellow=0,0,0,10 red=0,0,0,41 turn=red", {10: 6}),
        ("two-dice yellow=0,0,0,10 red=0,0,0,43 turn=red", {10: 11}),
        ("two-dice yellow=0,0,0,10 red=0,0,0,43 turn=yellow counts=1,2", {10: 11}),
        # Safe, paired, and off the circuit.
        ("one-die yellow=8,10,10,66 red=0,0,0,41 turn=red", {8: 0, 10: 0}),
        # The second piece falls to the 20 that the first one earns.
        ("one-die yellow=0,0,3,23 red=0,0,0,35 turn=red", {3: 6, 23: 6}),
        # The 5 that would capture must bring a piece out.
        ("traditional yellow=0,0,0,10 red=0,0,0,39 turn=red", {10: 0}),
        # A 6 counts 7 once the nest is empty, and a third 6 is not played.
        ("one-die yellow=0,0,0,10 red=2,3,4,37 turn=red", {10: 6}),
        ("one-die yellow=0,0,0,10 red=2,3,4,37 turn=red repeats=2", {10: 0}),
        # Blue rolls before red does.
        ("one-die yellow=0,0,0,10 blue=0,0,0,0 red=0,0,0,41 turn=yellow", {10: 0}),
        # A stack is no shelter, and only doubles leave the nest.
        ("parques yellow=0,0,10,10 red=0,0,0,43 turn=red", {10: 10}),
        ("parques yellow=0,0,0,35 red=0,0,0,2 turn=red", {35: 6}),
        # The second die of a double runs only when no second piece waits.
        ("parques,three_tries=false yellow=0,0,0,38 red=0,72,72,72 turn=red", {38: 1}),
        ("parques yellow=0,0,0,38 red=0,0,72,72 turn=red", {38: 0}),
        # A 1 must capture, so 1 and 6 cannot make 7 by way of the 6.
        ("parques yellow=0,0,10,16 red=43,72,72,72 turn=red", {10: 11, 16: 6}),
        ("one-die,board=8 yellow=0,0,0,10 pink=0,0,0,24 turn=yellow", {10: 6}),
        # Blue has finished, and its nest threatens nobody.
        (
            "sprint,play_for_places=true yellow=0,0,0,18 blue=0,0,72,72 red=0,0,0,0 turn=yellow "
            "counts=1,3",
            {18: 0},
        ),
    ],
)
def test_the_exact_chance_follows_the_rules(position, rolls):
    risks = capture_risks(after(position), Colour.YELLOW)
    assert risks == {step: number / 36 for step, number in rolls.items()}


@pytest.mark.parametrize(
    ("rules", "misses", "chance"),
    [
        ("parques", [], 1 - (5 / 6) ** 3),
        ("parques", ["roll 1 2"], 1 - (5 / 6) ** 2),
        ("parques", ["roll 1 2", "roll 1 2"], 1 / 6),
        ("parques,three_tries=false", [], 1 / 6),
    ],
)
def test_every_try_to_leave_the_nest_counts(rules, misses, chance):
    state = after(f"{rules} yellow=0,0,0,35 red=0,0,0,0 turn=red", *misses)
    assert capture_risks(state, Colour.YELLOW) == {35: pytest.approx(chance)}
    assert shots(state, Colour.RED) == {Piece(Colour.YELLOW, 35): round(36 * chance)}


def test_a_partner_is_no_rival():
    table = "yellow=0,0,0,10 blue=0,0,0,0 red=0,0,0,41 green=0,0,0,0"
    assert next_rival(after(f"one-die,teams=true {table} turn=red"), Colour.YELLOW) is Colour.GREEN


def can_capture(state, victim):
    return any(
        victim in made.captures or can_capture(move(state, made.step, made.spent).state, victim)
        for made in state.legal
    )


def chance_of_capture(state, victim):
    outcomes = Counter(roll(state, dice).state for dice in product(range(1, 7), repeat=state.dice))
    hits = 0
    for rolled, often in outcomes.items():
        has_another_try = rolled.tries == state.tries + 1 < TRIES
        hits += often * (chance_of_capture if has_another_try else can_capture)(rolled, victim)
    return hits / outcomes.total()


@settings(max_examples=15)
@given(openings(), seeds)
def test_the_exact_chance_matches_trying_every_roll_and_move(start, seed):
    for state, _ in islice(random_game(start, seed), 40, 300, 20):
        for colour in state.colours:
            if not state.counts and next_rival(state, colour) == state.turn:
                for step, risk in capture_risks(state, colour).items():
                    assert risk == pytest.approx(chance_of_capture(state, Piece(colour, step)))


def all_victims(state, seen):
    for made in state.legal:
        yield from made.captures
        following = after_move(state, made)._replace(moved=())
        if following not in seen:
            seen.add(following)
            yield from all_victims(following, seen)


@pytest.mark.parametrize("seed", range(40))
def test_no_victim_is_missed_when_a_stack_earns_many_bonuses(seed):
    rng = Random(seed)
    house = {name: rng.random() < 0.5 for name in ("goal_bonus", "compulsory_capture", "teams")}
    rules = Rules.preset("two-dice", house | {"stacking": True})
    runners = [rng.choice((0, 72, rng.randint(6, 70))) for _ in range(3)]
    pieces = {Colour.YELLOW: [3, *runners], Colour.RED: [0, 0, 0, 0]}
    free = [s for s in range(6, 65) if s not in runners]
    squares = [USUAL_BOARD.square[Colour.YELLOW][step] for step in (5, 5, *rng.sample(free, 6))]
    for colour, some in (Colour.BLUE, squares[:4]), (Colour.GREEN, squares[4:]):
        pieces[colour] = [USUAL_BOARD.step[colour].get(square, 0) for square in some]
    state = roll(position(rules, pieces, Colour.YELLOW), (2, rng.randint(1, 6))).state
    assert victims(state) == set(all_victims(state, set()))


def experts_shots(state):
    """The shots of the colour on roll at yellow. An input stands for the least of its band."""
    bands = [fact - inputs.SHOTS for part in Evaluator(state).facts(state)[:4] for fact in part]
    return sum(inputs.ROLLS_BAND.index(band) for band in bands if 0 <= band < inputs.ROLL_BANDS)


def banded(rolls):
    return inputs.ROLLS_BAND.index(inputs.ROLLS_BAND[rolls])


def answers(state, step):
    """The shots that red has at a yellow piece: exactly, for Hard, and for Expert."""
    layout, victim = Layout(state.rules, state.pieces), Piece(Colour.YELLOW, step)
    return (
        shots(state, Colour.RED)[victim],
        estimated_shots(state, layout, victim),
        experts_shots(state),
    )


@pytest.mark.parametrize(
    ("position", "step", "attackers", "rolls"),
    [
        ("yellow=0,0,0,10 red=0,0,0,43", 10, 1, 11),
        ("yellow=0,0,0,10 red=0,0,0,38", 10, 1, 16),
        ("yellow=0,0,0,10 red=0,0,0,37", 10, 0, 6),
        ("yellow=0,0,0,8 red=0,0,0,41", 8, 0, 0),
        ("yellow=0,9,9,10 red=0,0,0,41", 10, 0, 0),
        ("yellow=0,0,0,35 red=0,0,0,0", 35, 1, 11),
        ("yellow=0,0,0,37 red=0,0,0,0", 37, 0, 2),
        ("yellow=0,0,0,31 red=0,0,0,63", 31, 0, 0),
    ],
)
def test_the_estimates_heed_safe_squares_barriers_and_exits(position, step, attackers, rolls):
    state = after(f"two-dice {position} turn=red")
    layout, victim = Layout(state.rules, state.pieces), Piece(Colour.YELLOW, step)
    assert direct_attackers(state, layout, victim) == attackers
    assert estimated_shots(state, layout, victim) == rolls


@pytest.mark.parametrize(
    ("position", "step", "exact", "hard", "expert"),
    [
        # 1 and 4, or 2 and 3, bring a piece out by their sum.
        ("fast yellow=0,0,0,35 red=0,0,0,0", 35, 15, 11, 15),
        # The 20 for one capture makes another.
        ("two-dice yellow=0,0,0,23 red=36,72,72,72 green=20,72,72,72", 23, 11, 0, 0),
        # So does the 10 for reaching the goal.
        ("two-dice yellow=0,0,0,20 red=44,71,72,72", 20, 14, 3, 3),
        # The 5 of 5 and 2 must bring a piece out.
        ("two-dice yellow=0,0,0,10 red=0,0,0,37", 10, 4, 6, 4),
        # A double must open the barrier, so 1 and 1 cannot capture.
        ("two-dice yellow=0,0,0,10 red=42,60,60,72", 10, 11, 12, 12),
        # One die opens red's own barrier, and the other passes.
        ("two-dice yellow=0,0,0,10 red=41,42,42,72", 10, 21, 12, 12),
        # A third double is not played.
        ("two-dice yellow=0,0,0,10 red=42,72,72,72 repeats=2", 10, 10, 12, 12),
        # With one die, the estimates also count the roll that a 6 earns.
        ("one-die yellow=0,0,0,10 red=35,72,72,72", 10, 0, 1, 1),
        # Expert misses that the only square to stop on is full.
        ("two-dice,barriers=false yellow=0,8,8,14 red=36,72,72,72", 14, 0, 0, 1),
    ],
)
def test_where_the_estimates_differ_from_the_exact_answer(position, step, exact, hard, expert):
    assert answers(after(f"{position} turn=red"), step) == (exact, hard, expert)


def duels(rules, games):
    """Positions from random games of yellow and red, with red to roll."""
    start = opening(rules, [Colour.YELLOW, Colour.RED], Colour.YELLOW)
    for seed in games:
        for state, _ in islice(random_game(start, seed), 0, 600, 3):
            yield State(rules, state.pieces, Colour.RED, latecomers=state.latecomers)


def exact_and_estimated(state):
    """The shots at each yellow piece on the circuit."""
    exact, layout = shots(state, Colour.RED), Layout(state.rules, state.pieces)
    steps = filter(state.board.on_circuit, state.pieces[Colour.YELLOW])
    pieces = {Piece(Colour.YELLOW, step) for step in steps}
    return [(exact[piece], estimated_shots(state, layout, piece)) for piece in pieces]


@settings(max_examples=10)
@given(any_rules, seeds)
def test_hard_is_exact_without_bonuses_duties_sums_or_shared_squares(rules, seed):
    off = "capture_bonus goal_bonus sum_exit compulsory_exit compulsory_capture teams"
    rules = replace(rules, dice=2, **dict.fromkeys(off.split(), False))
    for state in duels(rules, [seed]):
        if all(len(there) == 1 for there in Layout(rules, state.pieces).occupants.values()):
            for exact, estimated in exact_and_estimated(state):
                assert estimated == exact, state


@pytest.mark.parametrize("dice", [1, 2])
@pytest.mark.parametrize("distance", range(1, 14))
def test_every_answer_agrees_on_a_lone_attacker(dice, distance):
    rules = f"one-die,dice={dice},safe_squares=false"
    state = after(f"{rules} yellow=0,0,0,17 red={51 - distance},72,72,72 turn=red")
    exact, hard, expert = answers(state, 17)
    after_a_six = dice == 1 and distance in (8, 9, 10, 11, 12)
    assert (hard, expert) == (exact + after_a_six, banded(exact + after_a_six))
    if dice == 1:
        layout = Layout(state.rules, state.pieces)
        assert direct_attackers(state, layout, Piece(Colour.YELLOW, 17)) == exact / 6


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("waiting", [0, 72])
def test_reach_is_exact_for_a_lone_runner(preset, waiting):
    rules = replace(PRESETS[preset], safe_squares=False, pieces_to_win=4)
    runs = reach(rules).free if waiting else reach(rules).waiting
    for distance in range(1, 13 if rules.dice == 2 else 7):
        pieces = {Colour.YELLOW: [0, 0, 0, 17], Colour.RED: [waiting] * 3 + [51 - distance]}
        exact = shots(position(rules, pieces, Colour.RED), Colour.RED)
        assert runs[distance].bit_count() == exact[Piece(Colour.YELLOW, 17)]


@pytest.mark.parametrize("preset", PRESETS)
def test_in_play_the_estimates_are_mostly_exact_and_within_a_fifth_in_total(preset):
    pairs, expert = [], 0
    for state in duels(PRESETS[preset], range(5)):
        pairs += exact_and_estimated(state)
        expert += experts_shots(state)
    exact, hard = map(sum, zip(*pairs, strict=True))
    assert sum(a == b for a, b in pairs) >= 0.88 * len(pairs)
    assert [hard, expert] == pytest.approx([exact, exact], rel=0.2)

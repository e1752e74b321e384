from itertools import islice, product

import pytest
from hypothesis import given, settings

from parchis.ai.risk import capture_risks, next_rival
from parchis.engine import Colour, move, roll
from parchis.engine.state import Piece
from tests.support import after, openings, random_game, seeds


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
    ],
)
def test_the_chance_follows_the_rules(position, rolls):
    risks = capture_risks(after(position), Colour.YELLOW)
    assert risks == {step: number / 36 for step, number in rolls.items()}


def test_a_partner_is_no_rival():
    table = "yellow=0,0,0,10 blue=0,0,0,0 red=0,0,0,41 green=0,0,0,0"
    assert next_rival(after(f"one-die,teams=true {table} turn=red"), Colour.YELLOW) is Colour.GREEN


def can_capture(state, victim):
    return any(
        victim in made.captures or can_capture(move(state, made.step, made.spent).state, victim)
        for made in state.legal
    )


@settings(max_examples=15)
@given(openings(), seeds)
def test_the_chance_matches_trying_every_roll_and_move(start, seed):
    rolls = list(product(range(1, 7), repeat=start.rules.dice))
    for state, _ in islice(random_game(start, seed), 40, 300, 20):
        for colour in state.colours:
            if not state.counts and next_rival(state, colour) == state.turn:
                for step, risk in capture_risks(state, colour).items():
                    hits = [can_capture(roll(state, r).state, Piece(colour, step)) for r in rolls]
                    assert risk == pytest.approx(sum(hits) / len(rolls))

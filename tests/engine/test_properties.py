"""Whole random games under random switches."""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache

import hypothesis
from hypothesis import given, settings

from parchis.engine import events, parse_position, write_position
from parchis.engine.board import NEST
from parchis.engine.layout import Layout
from parchis.engine.moves import counts_taken, forms_barrier, refusal
from parchis.engine.rules import SWITCHES
from parchis.engine.turn import after_move, after_roll, pieces_after
from tests.support import openings, random_game, seeds

# Pyodide is several times slower, and runs these only to show that it agrees.
GAMES = 8 if sys.platform == "emscripten" else 40


def for_any_game(test):
    """Every test draws the same games, so that each is played only once."""
    return hypothesis.seed(1)(settings(max_examples=GAMES)(given(openings(), seeds)(test)))


@cache
def game(start, seed):
    return list(random_game(start, seed))


@for_any_game
def test_pieces_are_conserved_and_move_only_as_reported(start, seed):
    for before, (state, happened) in game(start, seed):
        steps = {colour: list(before.pieces[colour]) for colour in start.colours}
        for event in happened:
            match event:
                case events.Moved(_, colour, move):
                    ahead = move.step + move.spent if move.spent else start.board.goal
                    assert move.target == (ahead if move.step else 1)
                    steps[colour][steps[colour].index(move.step)] = move.target
                case events.NestEmptied(_, colour, followers):
                    assert steps[colour].count(NEST) == followers > 0
                    steps[colour] = [step or 1 for step in steps[colour]]
                case events.Withdrawn(colour, out):
                    steps[colour] = [NEST if step in out else step for step in steps[colour]]
                case events.Captured(_, (colour, step)) | events.ThirdRepeat(_, (colour, step)):
                    steps[colour][steps[colour].index(step)] = NEST
        assert {c: list(state.pieces[c]) for c in state.colours} == {
            colour: sorted(own) for colour, own in steps.items()
        }


@for_any_game
def test_no_square_holds_three_and_rivals_share_only_safe_ones(start, seed):
    for _, (state, _) in game(start, seed):
        squares = {}
        for colour in state.colours:
            for step in state.pieces[colour]:
                if step not in (NEST, start.board.goal):
                    squares.setdefault(start.board.square[colour][step], []).append(colour)
        for square, there in squares.items():
            assert len(there) <= 2 or state.rules.stacking, write_position(state)
            assert square in state.rules.safe or all(state.rules.allied(there[0], c) for c in there)


@for_any_game
def test_every_game_ends_with_a_winner_at_home(start, seed):
    *_, (_, (end, happened)) = game(start, seed)
    assert happened[-1] == events.GameOver(end.places)
    home = [step for colour in end.winners for step in end.pieces[colour]].count(start.board.goal)
    assert home == start.rules.pieces_to_win * len(end.winners)
    assert Counter(end.standings()) == Counter(start.colours)


@for_any_game
def test_notation_round_trips(start, seed):
    for _, (state, _) in game(start, seed):
        assert parse_position(write_position(state)) == state


@for_any_game
def test_a_move_is_either_legal_or_refused_with_a_reason(start, seed):
    for state, _ in game(start, seed):
        assert bool(state.legal) == bool(state.counts)
        legal = [(move.step, move.spent) for move in state.legal]
        assert legal == sorted(set(legal))
        for step in set(state.pieces[state.mover]):
            for count in {*state.counts, 5}:
                assert (refusal(state, step, count) is None) == ((step, count) in legal)


@for_any_game
def test_a_greyed_out_switch_has_no_effect(start, seed):
    firsts = [happened[0] for _, (_, happened) in game(start, seed)]

    def course(rules):
        state = start._replace(rules=rules)
        for event in firsts:
            if isinstance(event, events.Rolled):
                state = after_roll(state, event.dice)
            else:
                state = after_move(state, event.move)
            yield state.pieces, state.turn, state.legal, state.places

    others = {
        name: next(option for option in options if option != getattr(start.rules, name))
        for name, options, _ in SWITCHES.values()
        if not start.rules.applies(name)
    }
    expected = list(course(start.rules))
    for name, value in others.items():
        assert list(course(replace(start.rules, **{name: value}))) == expected, name


@for_any_game
def test_what_the_app_is_told_of_a_move_comes_true(start, seed):
    for state, _ in game(start, seed):
        for move in state.legal:
            layout = Layout(state.rules, pieces_after(state.pieces, state.mover, move))
            assert forms_barrier(state.rules, move) == layout.in_barrier(state.mover, move.target)
            if left := after_move(state, move).counts:
                taken = counts_taken(state, move)
                assert sorted(left + taken) == sorted(state.counts + move.bonuses)

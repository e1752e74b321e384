import pytest
from hypothesis import given, settings

from parchis.ai.expert import inputs
from parchis.ai.expert.evaluator import Evaluator
from parchis.ai.expert.inputs import DISTANCES, NESTED, OPEN, SHELTERED, WALL, WHOLE
from parchis.ai.expert.promise import promise
from parchis.ai.expert.tables import tables_for
from parchis.ai.sequences import sequences
from tests.support import after, openings, random_game, seeds


def told(position, part, first, number):
    """Which of some inputs hold of one of yellow's parts, counted from the first of them."""
    state = after(position)
    facts = Evaluator(state).facts(state)[part]
    return sorted(fact - first for fact in facts if first <= fact < first + number)


@pytest.mark.parametrize(
    ("red", "chasers"),
    [
        ("2,7,72,72", [(OPEN, 4), (OPEN, 9)]),
        ("7,7,8,72", [(SHELTERED, 3), (WALL, 4), (WALL, 4)]),
        ("0,0,12,72", [(NESTED, 10)]),
    ],
)
def test_chasers_are_told_by_stance_and_distance(red, chasers):
    position = f"one-die yellow=0,0,0,45 red={red} turn=red"
    found = told(position, 3, inputs.CHASED, inputs.STANCES * DISTANCES)
    assert [divmod(each, DISTANCES) for each in found] == chasers


def test_a_lone_piece_has_the_faces_that_outrun_its_attacker():
    # Red reaches steps 42 to 48, of which 47 is safe. A six counts seven.
    position = "one-die yellow=45,72,72,72 red=7,72,72,72 turn=yellow"
    names = (inputs.HARMLESS_FACES, inputs.SHELTERING_FACES, inputs.FORCING_FACES)
    assert [told(position, 0, first, inputs.FACES) for first in names] == [[4], [2], [2]]


@pytest.mark.parametrize(("others", "breaks"), [("72,72", 6), ("69,72", 3), ("23,72", 0)])
def test_a_barrier_breaks_on_the_faces_that_no_other_piece_can_take(others, breaks):
    position = f"two-dice yellow=20,20,{others} red=0,0,0,0 turn=yellow"
    assert told(position, WHOLE, inputs.COSTLY_FACES, inputs.FACES) == [breaks]


@pytest.mark.parametrize(("arms", "goal"), [(6, 106), (8, 140)])
def test_the_end_of_a_race_has_the_same_facts_on_every_board(arms, goal):
    def facts(arms, goal):
        yellow, blue = ([goal - to_go for to_go in each] for each in ((30, 9, 0, 0), (3, 2, 0, 0)))
        pieces = f"yellow={','.join(map(str, yellow))} blue={','.join(map(str, blue))}"
        state = after(f"two-dice,board={arms} {pieces} turn=blue")
        return Evaluator(state).facts(state)[: 2 * inputs.PARTS]

    assert facts(arms, goal) == facts(4, 72)


@settings(max_examples=15)
@given(openings(), seeds)
def test_every_fact_is_an_input_and_the_chances_add_up(start, seed):
    evaluator, colours = Evaluator(start), len(start.colours)
    states = [state for state, _ in random_game(start, seed) if not state.counts]
    for state in states[:: 1 + len(states) // 40]:
        assert all(0 <= fact < inputs.SEATED for part in evaluator.facts(state) for fact in part)
        rules = state.rules
        total = 2 if rules.teams else colours / 2 if rules.play_for_places else 1
        assert sum(evaluator.chances(state)) == pytest.approx(total)


def test_the_way_that_wins_is_the_most_promising():
    state = after("sprint yellow=3,20,70,72 red=0,0,0,59 turn=yellow counts=2,5")
    tables = tables_for(state.rules, 2)
    ends = [end for end, _ in sequences(state, 99)]
    assert not all(end.places for end in ends)
    assert max(ends, key=lambda end: promise(tables, end.pieces, 0b101, 0)).places

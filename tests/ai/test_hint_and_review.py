from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings

from parchis.ai.expert.hint import hint
from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.motives import Motive, Why
from parchis.ai.expert.review import luck_of, review
from parchis.ai.levels import best_move
from parchis.engine import Colour, InputError, Rules, move, opening, roll
from parchis.engine.notation import parse_rules
from parchis.tools.training import calibration
from tests.support import after, openings, random_game, seeds

YELLOW, RED = Colour.YELLOW, Colour.RED


def unhurried_hint(state):
    return finish(hint(state, lambda: 0, 1))


def test_a_hint_rates_every_move_and_explains_the_whole_line():
    state = after("two-dice yellow=0,0,4,40 red=0,0,0,45 turn=yellow counts=3,4")
    best, line, chances, why = unhurried_hint(state)
    assert set(chances) == set(state.legal)
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert best == line[0] == next(iter(chances))
    assert [made.target for made in line[:2]] in ([7, 11], [8, 11])
    assert why == Why(Motive.CAPTURES, 1)


def test_there_is_no_hint_before_a_roll():
    with pytest.raises(InputError, match="must roll"):
        unhurried_hint(after("one-die yellow=0,0,0,0 red=0,0,0,0 turn=red"))


@settings(max_examples=15)
@given(openings(), seeds)
def test_a_hurried_hint_is_whole_under_any_switches(start, seed):
    for state, _ in islice(random_game(start, seed), 0, 900, 13):
        if state.legal:
            advice = finish(hint(state, lambda: 0, 0))
            assert set(advice.chances) == set(state.legal)
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
            assert advice.why.number >= 1


def game(start, levels, seed):
    rng, states, actions = Random(seed), [start], []
    while (state := states[-1]).turn is not None:
        if state.counts:
            made = best_move(levels[state.turn], state, rng)
            actions.append((made.step, made.spent))
            states.append(move(state, *actions[-1]).state)
        else:
            actions.append(tuple(rng.randint(1, 6) for _ in range(state.rules.dice)))
            states.append(roll(state, actions[-1]).state)
    return states, actions


def test_a_review_tells_a_careless_player_from_a_careful_one():
    states, actions = game(opening(Rules(), [YELLOW, RED], RED), {YELLOW: "easy", RED: "expert"}, 1)
    progress = list(review(states, actions))
    assert progress == sorted(progress)
    assert progress[0] == 0 < 0.95 < progress[-1] < 1

    chart, players = finish(review(states, actions))
    assert chart[0].chances[YELLOW] == pytest.approx(0.5, abs=0.05)
    assert chart[-1].action == len(actions)
    assert chart[-1].chances[states[-1].places[0]] == 1
    assert players[YELLOW].luck == pytest.approx(-players[RED].luck)
    assert players[YELLOW].given_away > 0.1 > 0.02 > players[RED].given_away

    costliest = players[YELLOW].costliest
    assert len(costliest) == 3
    assert costliest[0].cost >= costliest[1].cost >= costliest[2].cost > 0
    for mistake in costliest:
        state = states[mistake.action]
        assert state.turn is YELLOW
        assert actions[mistake.action] == (mistake.played.step, mistake.played.spent)
        assert mistake.played != mistake.better in state.legal


def test_a_review_of_a_game_for_places_ends_with_the_first_winner():
    table = "yellow=60,72,72,72 blue=30,50,72,72 red=20,40,72,72"
    start = after(f"two-dice,play_for_places=true {table} turn=yellow")
    states, actions = game(start, dict.fromkeys(Colour, "easy"), 1)
    last = finish(review(states, actions)).chart[-1]
    assert last.action < len(actions)
    assert last.chances[states[-1].places[0]] == 1


@pytest.mark.parametrize("preset", ["one-die", "two-dice"])
def test_the_luck_of_all_the_rolls_adds_up_to_nothing(preset):
    state = after(f"{preset} yellow=0,0,6,30 blue=0,3,9,9 red=0,0,0,44 turn=yellow")
    rolls = product(range(1, 7), repeat=state.rules.dice)
    luck = [finish(luck_of(state, dice)) for dice in rolls]
    assert max(each[YELLOW] for each in luck) > 0.02
    assert [sum(column) for column in zip(*luck, strict=True)] == pytest.approx([0] * 4, abs=1e-9)


def test_chances_come_true_and_luck_averages_zero():
    bands, luck = calibration.measure(parse_rules("one-die"), 2, games=150, reviews=20, seed=7)
    assert len(bands) == calibration.BANDS + 1
    for _, rated, won in bands:
        assert won.error < 0.11
        assert abs(won.mean - rated) < 0.01 + 1.5 * won.error
    assert abs(luck.mean) < 1.5 * luck.error < 0.4

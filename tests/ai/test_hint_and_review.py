from itertools import islice, product
from random import Random

import pytest
from hypothesis import given, settings

from parchis.ai.expert.choices import MOST_MISTAKES
from parchis.ai.expert.hint import hint
from parchis.ai.expert.lookahead import finish
from parchis.ai.expert.motives import Motive, Why
from parchis.ai.expert.review import luck_of_rolls, review
from parchis.ai.puzzle import Puzzle
from parchis.engine import Colour, InputError, Rules, opening
from parchis.engine.notation import parse_rules
from parchis.tools.commands.whole_games import play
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


def test_a_review_tells_a_careless_player_from_a_careful_one():
    start = opening(Rules(), [YELLOW, RED], RED)
    states, actions = play(start, {YELLOW: "random", RED: "expert"}, Random(1))
    progress = list(review(states, actions))
    assert progress == sorted(progress)
    assert progress[0] == 0 < 0.95 < progress[-1] < 1

    chart, players = finish(review(states, actions, learners=[YELLOW]))
    assert chart[0].chances[YELLOW] == pytest.approx(0.5, abs=0.05)
    assert chart[-1].action == len(actions)
    assert chart[-1].chances[states[-1].places[0]] == 1
    assert players[YELLOW].luck == pytest.approx(-players[RED].luck)
    assert players[YELLOW].skill.accuracy < 0.5 < 0.9 < players[RED].skill.accuracy

    mistakes = players[YELLOW].mistakes
    assert 1 < len(mistakes) <= MOST_MISTAKES
    assert [each.action for each in mistakes] == sorted(each.action for each in mistakes)
    for action, puzzle, _, cost in mistakes:
        assert (puzzle.position, puzzle.dice) == (states[action], actions[action])
        assert puzzle.line(actions[action + 1 :][: len(puzzle.mistake)]) == puzzle.mistake
        assert cost > 0.01
        assert Puzzle.parse(puzzle.write()) == puzzle

    brief = finish(review(states, actions, learners=[YELLOW], judged=[YELLOW]))
    assert (brief.chart, list(brief.players)) == ((), [YELLOW])
    assert brief.players[YELLOW][:2] == players[YELLOW][:2]
    helped = finish(review(states, actions, [mistakes[0].action + 1], [YELLOW], [YELLOW]))
    assert helped.players[YELLOW].skill.choices == players[YELLOW].skill.choices - 1
    assert mistakes[0] not in helped.players[YELLOW].mistakes


@settings(max_examples=8)
@given(openings(), seeds)
def test_part_of_any_game_is_reviewed_and_its_mistakes_can_be_set_again(start, seed):
    states, actions = play_randomly(start, seed, most=300)
    first = max(0, len(actions) - 12)
    while states[first].counts:
        first -= 1
    _, players = finish(review(states[first:], actions[first:], learners=start.colours))
    assert players.keys() == set(start.colours)
    for skill, mistakes, luck, usual in players.values():
        assert 0 <= skill.best_choices <= skill.choices
        assert skill.accuracy <= 1
        assert abs(luck) <= 6 * usual * len(actions[first:]) ** 0.5 + 1e-9
        for _, puzzle, _, _ in mistakes:
            assert Puzzle.parse(puzzle.write()) == puzzle


def play_randomly(start, seed, most):
    states, actions = [start], []
    for _, (state, happened) in islice(random_game(start, seed), most):
        states.append(state)
        made = getattr(happened[0], "move", None)
        actions.append((made.step, made.spent) if made else happened[0].dice)
    return states, actions


def test_a_review_of_a_game_for_places_goes_on_to_the_last_place():
    table = "yellow=60,72,72,72 blue=30,50,72,72 red=20,40,72,72"
    start = after(f"two-dice,play_for_places=true {table} turn=yellow")
    states, actions = play(start, dict.fromkeys(Colour, "easy"), Random(1))
    last = finish(review(states, actions)).chart[-1]
    assert last.action == len(actions)
    assert [last.chances[colour] for colour in states[-1].places] == [1, 0.5, 0]


@pytest.mark.parametrize(
    "position",
    [
        "one-die yellow=0,0,6,30 blue=0,3,9,9 red=0,0,0,44",
        "two-dice yellow=0,0,6,30 blue=0,3,9,9 red=0,0,0,44",
        "parques yellow=69,72,72,72 red=68,72,72,72",
    ],
)
def test_the_luck_of_all_the_rolls_adds_up_to_nothing(position):
    state = after(f"{position} turn=yellow")
    by_roll = finish(luck_of_rolls(state))
    luck = [by_roll[tuple(sorted(dice))] for dice in product(range(1, 7), repeat=state.dice)]
    assert max(each[YELLOW] for each in luck) > 0.02
    assert [sum(column) for column in zip(*luck, strict=True)] == pytest.approx([0] * 4, abs=1e-9)


def test_chances_come_true_and_luck_averages_zero():
    bands, luck = calibration.measure(parse_rules("one-die"), 2, games=150, reviews=20, seed=7)
    assert len(bands) == calibration.BANDS + 1
    for _, rated, won in bands:
        assert won.error < 0.11
        assert abs(won.mean - rated) < 0.01 + 1.5 * won.error
    assert abs(luck.mean) < 1.5 * luck.error < 0.4

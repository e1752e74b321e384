"""The compiled engine and Expert against the real ones."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from parchis.ai.expert import search
from parchis.ai.expert.evaluator import Evaluator, network_name
from parchis.ai.expert.network import inflated
from parchis.engine import Colour, Rules, opening, write_position
from parchis.engine.board import BOARDS
from parchis.engine.events import Moved, Rolled
from parchis.engine.rules import PRESETS, SWITCHES
from parchis.tools.commands.arena import play_series
from parchis.tools.compiled import player
from parchis.tools.compiled.evaluator import evaluate, network_of
from parchis.tools.compiled.jit import entry
from parchis.tools.compiled.records import game_of, position_of
from parchis.tools.compiled.search import workspace
from parchis.tools.compiled.turn import dice_due, play_move, play_roll
from tests.support import after, random_game

compiled_roll, compiled_move, compiled_dice = map(entry, (play_roll, play_move, dice_due))
compiled_evaluate = entry(evaluate)
LISTS = ("counts", "moved", "places", "legal")


def any_opening(arms, seed):
    """Half have every switch at random, and half are near a preset."""
    rng = Random(f"{arms} {seed}")
    changed = rng.sample(list(SWITCHES), len(SWITCHES) if seed % 2 else 4)
    house = {name: rng.choice(SWITCHES[name].options) for name in changed}
    rules = Rules.preset(rng.choice(list(PRESETS)), house | {"board": arms})
    seats = rules.colours[: arms // 2] if rules.teams else rules.colours
    colours = rng.sample(seats, rng.randint(2, len(seats)))
    if rules.teams:
        colours += map(rules.gameboard.opposite, list(colours))
    return opening(rules, colours, colours[0])


def fields(record):
    """What lies past the end of a list means nothing."""
    found = {name: record[name].tolist() for name in record.dtype.names}
    return found | {name: found[name][1 : found[name][0] + 1] for name in LISTS}


@pytest.mark.parametrize(("arms", "games"), [(4, 60), (6, 16), (8, 10)])
def test_whole_games_agree_in_every_position_and_legal_move(arms, games):
    for seed in range(games):
        start = any_opening(arms, seed)
        game, position = game_of(start), position_of(start)
        for state, outcome in random_game(start, seed):
            match outcome.events[0]:
                case Rolled(dice=dice):
                    assert compiled_dice(game, position) == len(dice)
                    compiled_roll(game, position, *(*dice, 0)[:2])
                case Moved(move=made):
                    compiled_move(
                        game, position, int(position["legal"][1 + state.legal.index(made)])
                    )
            assert fields(position) == fields(position_of(outcome.state)), write_position(state)


@pytest.mark.parametrize("arms", BOARDS)
def test_chances_agree_to_the_last_bit_and_so_do_moves_at_both_depths(arms):
    facts, chances, choices = workspace().facts, np.zeros(8), 0
    for seed in range(12):
        start = any_opening(arms, seed)
        game, evaluator = game_of(start), Evaluator(start)
        network = network_of(inflated(network_name(start)))
        states = [outcome.state for _, outcome in random_game(start, seed)]
        for state in states[:: -max(1, len(states) // 150)]:
            if not state.counts:
                compiled_evaluate(game, network, position_of(state), facts, chances)
                assert tuple(chances[:arms]) == evaluator.chances(state), write_position(state)
            elif len(state.legal) > 1:
                choices += 1
                depth = 1 if choices % 8 else 2
                assert player.choose(state, depth) == search.choose(state, depth), state
    assert choices > 200


def test_the_arena_has_the_same_results_with_the_compiled_expert():
    def series(games):
        return play_series(PRESETS["sprint"], ["expert", "easy"], games, seed=3, depth=1)

    assert list(islice(series(100), 20)) == list(series(20))


def test_rollouts_find_a_known_chance_and_give_each_position_the_same_dice():
    # Whoever first rolls a 1 wins, and a 6 is not rolled again: 6 in 11 for the one who begins.
    race = after("one-die,roll_again=false yellow=71,72,72,72 red=71,72,72,72 turn=yellow")
    first, second = player.rollouts([race, race], Colour.YELLOW, games=40_000, seed=1)
    assert (first == second).all()
    assert first.mean() == pytest.approx(6 / 11, abs=0.008)

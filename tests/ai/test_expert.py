import subprocess
import sys
import zlib
from itertools import count, islice
from random import Random

import pytest
from hypothesis import given, settings

from parchis.ai.expert import network, search
from parchis.ai.expert.evaluator import Evaluator, network_name, network_names
from parchis.ai.expert.inputs import HOUSE_RULE, INPUTS, SCALES
from parchis.ai.expert.lookahead import finish
from parchis.ai.levels import best_move
from parchis.ai.sequences import ROLLS, sequences
from parchis.engine import Colour, InputError, roll
from parchis.engine.notation import parse_rules
from parchis.engine.rules import SWITCHES
from parchis.tools.build.node import ROOT
from parchis.tools.commands.arena import play_series, wilson
from tests.support import after, experts_rules, openings, random_game, seeds

CLOSE_CALL = "one-die yellow=0,3,15,25 red=0,0,1,3 turn=yellow counts=2"


def choice(position, depth=None):
    made = best_move("expert", after(position), Random(0), depth)
    return made.step, made.spent


@settings(max_examples=10)
@given(openings(experts_rules), seeds)
def test_finishes_a_game_under_any_switches(start, seed):
    def choose(state, rng):
        return best_move("expert", state, rng, 2 if rng.random() < 0.03 else 1)

    needed = set()
    for state, (end, _) in random_game(start, seed, choose):  # noqa: B007
        needed.add(network_name(state))
    assert end.places
    assert needed <= set(network_names(start))


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_takes_a_win_and_a_rich_capture(depth):
    assert choice("one-die yellow=62,69,72,72 red=70,72,72,72 turn=yellow counts=3", depth) == (
        69,
        3,
    )
    assert choice("one-die yellow=0,0,6,30 red=0,0,0,44 turn=yellow counts=4", depth) == (6, 4)


def test_plays_for_the_next_place_once_the_first_is_taken():
    position = (
        "yellow=62,69,72,72 blue=72,72,72,72 red=70,72,72,72 turn=yellow counts=3 places=blue"
    )
    assert choice(f"one-die,play_for_places=true {position}") == (69, 3)


def test_chances_do_not_depend_on_which_colour_holds_a_seat():
    first = after("two-dice yellow=0,5,20,66 blue=0,0,9,40 red=1,1,30,72 turn=blue")
    turned = after("two-dice red=0,5,20,66 green=0,0,9,40 yellow=1,1,30,72 turn=green")
    yellow, blue, red, green = Evaluator(first).chances(first)
    assert Evaluator(turned).chances(turned) == pytest.approx((red, green, yellow, blue))
    assert (yellow + blue + red, green) == (pytest.approx(1), 0)


def test_depth_two_is_the_average_over_the_next_roll():
    state = after(CLOSE_CALL)
    evaluator, looked = Evaluator(state), search.Search(state, compared=state.legal)
    finish(looked.deepen(2))
    assert len(looked.candidates) == len(state.legal)
    for way in looked.candidates:
        replies = [sequences(roll(way.end, dice).state, 99) for dice, _ in ROLLS[1]]
        worst = [min(evaluator.chances(end)[Colour.YELLOW] for end, _ in ends) for ends in replies]
        assert way.chance == pytest.approx(sum(worst) / 6)


def test_a_slow_clock_cuts_the_search_short():
    state = after(CLOSE_CALL)
    depths = []
    for budget in (0, 10**6):
        looked = search.Search(state, compared=state.legal)
        finish(looked.within(3, count().__next__, budget))
        depths.append(looked.depth)
    assert depths == [1, 3]


def test_thinking_offers_a_move_at_every_pause_and_ends_on_the_deepest():
    for state, _ in islice(random_game(after(CLOSE_CALL), 1), 60):
        if state.legal:
            assert set(search.think(state, lambda: 0, 1)) <= set(state.legal)
            deepest = search.choose(state, search.page_depth(state))
            assert finish(search.think(state, lambda: 0, 1)) == deepest
            assert finish(search.think(state, lambda: 0, 0)) == search.choose(state, 1)


@pytest.mark.parametrize(
    ("rules", "levels", "games", "even"),
    [
        ("one-die", "expert medium", 50, 1 / 2),
        ("two-dice", "expert medium", 25, 1 / 2),
        ("traditional", "expert medium medium medium", 60, 1 / 4),
        ("fast,teams=true", "expert medium expert medium", 15, 1 / 2),
    ],
)
def test_clearly_beats_medium_without_looking_ahead(rules, levels, games, even):
    series = play_series(parse_rules(rules), levels.split(), games, seed=7, jobs=2, depth=1)
    low, _ = wilson(sum("expert" in winners for winners in series), games)
    assert low > even


@pytest.mark.parametrize("width", [128, 384])
def test_the_packed_sum_is_the_plain_one(width):
    rng = Random(1)
    weights = [[rng.randint(-900, 900) for _ in range(width)] for _ in range(INPUTS)]
    packed = b"".join((w + network.FILE_ZERO).to_bytes(2, "little") for r in weights for w in r)
    inputs = [(index, rng.randint(1, 9)) for index in rng.sample(range(INPUTS), 40)]
    units = [
        max(0, sum(weights[index][unit] * network.GAINS[index] * n for index, n in inputs))
        for unit in range(width)
    ]
    half = width // 2
    net = network.Network(packed)
    assert net.score(net.weigh(inputs)) == sum(units[half:]) - sum(units[:half])


@pytest.mark.parametrize(
    ("content", "cause"), [(b"<html>", "damaged"), (zlib.compress(b"12"), "do not fit")]
)
def test_bad_weights_are_named(monkeypatch, content, cause):
    monkeypatch.setattr(network, "read_weights", lambda name: content)
    with pytest.raises(InputError, match=cause):
        network.load("another")


def test_the_inputs_are_those_that_the_weights_were_trained_on():
    assert (INPUTS, zlib.crc32(repr((SCALES, HOUSE_RULE)).encode())) == (472, 1215556357)
    assert all(value in SWITCHES[name].options for name, value in HOUSE_RULE)


def test_a_new_switch_or_option_moves_no_input():
    code = """if True:
        from parchis.engine.rules import SWITCHES, Switch
        SWITCHES["dummy"] = Switch("dummy", (False, True), ({},))
        SWITCHES["six_counts"] = SWITCHES["six_counts"]._replace(options=(6, 7, 8, 12))
        from parchis.ai.expert.inputs import HOUSE_RULE, INPUTS
        print(INPUTS, HOUSE_RULE)"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed == f"{INPUTS} {HOUSE_RULE}\n"


def test_the_weights_are_within_their_budget():
    assert 0 < sum(file.stat().st_size for file in network.WEIGHTS.iterdir()) <= 600_000


def test_the_levels_and_risks_load_without_expert():
    code = "import sys, parchis.ai.levels, parchis.ai.threats; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert "parchis.ai.levels" in modules
    assert "parchis.ai.expert" not in modules

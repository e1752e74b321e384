import subprocess
import sys
import zlib
from itertools import count, islice
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from parchis.ai.expert import inputs, network, search
from parchis.ai.expert.evaluator import Evaluator, network_name
from parchis.ai.expert.inputs import INPUTS, SWITCH
from parchis.ai.expert.lookahead import finish
from parchis.ai.levels import best_move
from parchis.ai.sequences import ROLLS, sequences
from parchis.engine import Colour, InputError, roll
from parchis.engine.notation import parse_rules
from parchis.engine.rules import SWITCHES
from parchis.tools.build.node import ROOT
from parchis.tools.commands.arena import play_series, wilson
from parchis.tools.training.plan import NETWORKS
from tests.support import after, openings, random_game, seeds

CLOSE_CALL = "one-die yellow=0,3,15,25 red=0,0,1,3 turn=yellow counts=2"


def choice(position, depth=None):
    made = best_move("expert", after(position), Random(0), depth)
    return made.step, made.spent


@settings(max_examples=10)
@given(openings(), seeds)
def test_finishes_a_game_under_any_switches(start, seed):
    def choose(state, rng):
        return best_move("expert", state, rng, 2 if rng.random() < 0.03 else 1)

    for state, (end, _) in random_game(start, seed, choose):  # noqa: B007
        assert network_name(state) == network_name(start)
    assert end.places


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_takes_a_win_and_a_rich_capture(depth):
    assert choice("one-die yellow=62,69,72,72 red=70,72,72,72 turn=yellow counts=3", depth) == (
        69,
        3,
    )
    assert choice("one-die yellow=0,0,6,30 red=0,0,0,44 turn=yellow counts=4", depth) == (6, 4)


def test_plays_on_for_the_best_place_that_is_left():
    position = (
        "one-die,play_for_places=true yellow=62,69,72,72 blue=72,72,72,72 red=70,72,72,72 "
        "turn=yellow places=blue"
    )
    assert choice(f"{position} counts=3") == (69, 3)
    yellow, blue, red, _ = Evaluator(after(position)).chances(after(position))
    assert (blue, yellow + red) == (1, pytest.approx(0.5))


def test_second_place_counts_in_a_game_for_places_and_only_there():
    pieces = "yellow=60,66,72,72 blue=68,72,72,72 red=0,0,0,0 green=0,0,0,0 turn=blue"
    for_first, for_places = (
        after(f"one-die,play_for_places={s} {pieces}") for s in ("false", "true")
    )
    assert Evaluator(for_first).chances(for_first)[0] < 0.35
    assert 0.6 < Evaluator(for_places).chances(for_places)[0] < 0.8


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


@pytest.mark.parametrize("sides", [2, 5])
def test_the_packed_network_is_the_plain_one(sides):
    rng = np.random.default_rng(1)
    weights = rng.integers(-300, 300, network.SIZE)
    rows, dense = np.split(weights, [INPUTS * network.UNITS])
    rows, dense = rows.reshape(INPUTS, -1), dense.reshape(network.UNITS, -1)
    facts = rng.integers(0, INPUTS, (sides, 30))
    own, for_rivals = np.hsplit(np.maximum(0, rows[facts].sum(axis=1)) @ dense, 2)
    gates, values = np.hsplit(own + (for_rivals.sum(axis=0) - for_rivals) / (sides - 1), 2)
    plain = (np.maximum(0, gates) * values).sum(axis=1) / network.SCORE_ONE

    high, low = np.divmod(weights + network.FILE_ZERO, 256)
    net = network.Network(bytes([*low, *high]))
    traits = [net.traits(net.weigh(each)) for each in facts]
    assert network.scores(traits) == pytest.approx(plain, rel=1e-9)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"<html>", "damaged"), (zlib.compress(b"12"), "do not fit")]
)
def test_bad_weights_are_named(monkeypatch, content, cause):
    monkeypatch.setattr(network, "read_weights", lambda name: content)
    with pytest.raises(InputError, match=cause):
        network.load("another")


def test_the_inputs_are_those_that_the_weights_were_trained_on():
    layout = {name: value for name, value in vars(inputs).items() if name.isupper()}
    del layout["USUAL_BOARD"], layout["COLOURS"]
    assert (INPUTS, zlib.crc32(repr(sorted(layout.items())).encode())) == (746, 2448635872)
    assert all(value in SWITCHES[name].options for name, value in SWITCH)


def test_a_new_switch_or_option_moves_no_input():
    code = """if True:
        from parchis.engine.rules import SWITCHES, Switch
        SWITCHES["dummy"] = Switch("dummy", (False, True), ({},))
        SWITCHES["six_counts"] = SWITCHES["six_counts"]._replace(options=(6, 7, 8, 12))
        from parchis.ai.expert.inputs import INPUTS, SWITCH
        print(INPUTS, SWITCH)"""
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed == f"{INPUTS} {SWITCH}\n"


def test_each_network_is_within_what_a_game_may_download():
    sizes = {file.stem: file.stat().st_size for file in network.WEIGHTS.iterdir()}
    assert sizes.keys() == set(NETWORKS)
    assert max(sizes.values()) <= 300_000


def test_the_levels_and_risks_load_without_expert():
    code = "import sys, parchis.ai.levels, parchis.ai.threats; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert "parchis.ai.levels" in modules
    assert "parchis.ai.expert" not in modules

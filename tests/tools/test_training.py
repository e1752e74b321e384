import sys
import zlib
from random import Random

import numpy as np
import pytest

from parchis.ai.expert.evaluator import Evaluator
from parchis.ai.expert.network import Network, load
from parchis.ai.levels import expert_knows
from parchis.engine import write_position
from parchis.tools.cli import main
from parchis.tools.training import rounds, selfplay
from parchis.tools.training.learner import Learner, Positions, packed
from tests.support import after


def shortened(stage):
    return stage and stage._replace(games=2, parent=shortened(stage.parent))


@pytest.fixture
def train(tmp_path, monkeypatch):
    short = {name: shortened(stage) for name, stage in rounds.STAGES.items()}
    monkeypatch.setattr(rounds, "STAGES", short)

    def run(folder, *options, name="one-die-duel"):
        folders = ["--work", str(tmp_path / folder), "--out", str(tmp_path / folder)]
        status = main(["train", name, "--rounds", "3", *folders, *options])
        return status or (tmp_path / folder / f"{name}.bin").read_bytes()

    return run


def test_an_interrupted_run_resumes_to_the_same_weights(train, monkeypatch, capsys):
    whole = train("whole")
    assert train("other", "--seed", "2") != whole
    save = Learner.save

    def save_and_stop(learner, path):
        save(learner, path)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Learner, "save", save_and_stop)
        assert train("parts") == 130
    capsys.readouterr()
    assert train("parts") == whole
    assert capsys.readouterr().err.startswith("basics: round 2/3")


def test_a_short_stage_and_its_parent_learn_that_a_lead_is_good(train):
    network = Network(zlib.decompress(train("child", name="two-dice-duel")))
    state = after("two-dice yellow=60,72,72,72 red=0,0,0,9 turn=red")
    assert Evaluator(state, network).chances(state)[0] > 0.6


def test_a_seed_draws_the_games_that_trained_the_shipped_weights():
    rng = Random(1)
    names = ["one-die-duel", "two-dice-table", "two-dice-teams"] * 200
    starts = [selfplay.draw_opening(name, rng) for name in names]
    assert all(expert_knows(start.rules) for start in starts)
    assert zlib.crc32("\n".join(map(write_position, starts)).encode()) == 0xACD488


def test_a_missing_numpy_is_named(train, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert train("none") == 1
    assert "needs NumPy" in capsys.readouterr().err


def test_a_damaged_checkpoint_is_named(train, tmp_path, capsys):
    train("damaged")
    [checkpoint] = (tmp_path / "damaged").glob("one-die-duel-wide*.npz")
    checkpoint.write_bytes(checkpoint.read_bytes()[:999])
    assert train("damaged") == 1
    assert checkpoint.name in capsys.readouterr().err


def test_a_widened_network_starts_with_its_parents_judgement():
    parent = Learner.untrained(1)
    parent.average += np.random.default_rng(1).normal(0, 0.1, parent.average.shape)
    start = selfplay.draw_opening("one-die-duel", Random(1))
    game = selfplay.play(start, load("one-die-duel"), Random(1), measure_luck=False, stride=9)
    same, wide = parent.successor(1, seed=1), parent.successor(3, seed=1)
    assert (same.weights == parent.average).all()
    assert wide.weights.shape[1] == 3 * same.weights.shape[1]
    chances = same.chances(Positions.of([game]))
    assert chances.std() > 0.1
    assert wide.chances(Positions.of([game])) == pytest.approx(chances, abs=0.02)


@pytest.mark.parametrize(("name", "parts"), [("two-dice-table", 1), ("one-die-teams", 3)])
def test_the_learner_and_the_packed_network_agree(name, parts):
    learner = Learner.untrained(1).successor(parts, seed=1)
    learner.weights += np.random.default_rng(1).normal(0, 0.03, learner.weights.shape)
    start = selfplay.draw_opening(name, Random(1))
    game = selfplay.play(start, load(name), Random(1), measure_luck=False, stride=9)
    evaluator = Evaluator(start, Network(packed(learner.weights)))
    chances = [evaluator.chances(start)[colour] for colour in start.colours]
    assert learner.chances(Positions.of([game]))[0] == pytest.approx(chances, abs=0.005)

import sys
import zlib
from itertools import islice
from math import log
from random import Random

import numpy as np
import pytest

from parchis.ai.expert.evaluator import Evaluator, network_name
from parchis.ai.expert.inputs import INPUTS, SWITCH
from parchis.ai.expert.network import DENSE_ONE, INPUT_ONE, SIZE, UNITS, WEIGHTS, Network
from parchis.ai.expert.tables import game_facts
from parchis.engine import InputError, Rules
from parchis.tools.cli import main
from parchis.tools.compiled.evaluator import aligned, as_layers
from parchis.tools.compiled.records import GAME, game_of, position_of
from parchis.tools.compiled.search import workspace
from parchis.tools.training import learner, mixes, stage
from parchis.tools.training.gradient import add_gradient
from parchis.tools.training.learner import Learner, packed, unpacked, untrained
from parchis.tools.training.plan import LAPS
from parchis.tools.training.selfplay import empty_lessons
from tests.support import after


def chances(weights, state):
    return Evaluator(state, Network(zlib.decompress(packed(weights)))).chances(state)


def test_a_run_learns_resumes_to_the_same_weights_and_names_a_damaged_checkpoint(
    tmp_path, monkeypatch, capfd
):
    """They are one test, since each would wait for the compiler."""
    monkeypatch.setattr(stage, "_VARIANTS", 5)
    for module in (stage, learner):
        monkeypatch.setattr(module, "MATCHES", 64)

    def train(folder, seed=1, lap=1, parent=None):
        (tmp_path / folder).mkdir(exist_ok=True)
        return stage.train("one-die-duel", lap, parent, 160, seed, tmp_path / folder)[2]

    whole = train("whole")
    lead = after("one-die yellow=69,72,72,72 red=0,0,0,9 turn=red")
    assert chances(whole, lead)[0] > 0.6
    assert (train("other", seed=2) != whole).any()

    save = Learner.save

    def save_and_stop(self, *where):
        save(self, *where)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(stage, "_SECONDS_A_CHECKPOINT", 0)
        patch.setattr(Learner, "save", save_and_stop)
        for _ in range(3):
            with pytest.raises(KeyboardInterrupt):
                train("parts")
    with np.load(next((tmp_path / "parts").iterdir())) as checkpoint:
        assert checkpoint["counts"][0] == 3
    assert (train("parts") == whole).all()

    refined = train("whole", lap=2, parent=unpacked(packed(whole)))
    assert chances(refined, lead)[0] > chances(whole, lead)[0]
    folders = ["--work", str(tmp_path / "parts"), "--out", str(tmp_path / "out")]
    assert main(["train", "one-die-duel", "--rounds", "160", *folders]) == 0
    assert (tmp_path / "out" / "one-die-duel.bin").read_bytes() == packed(refined)

    first_lap = tmp_path / "one-die-duel.bin"
    first_lap.write_bytes(packed(whole))
    going_on = ["train", "one-die-duel", "--rounds", "160", "--from", str(tmp_path)]
    going_on += ["--work", str(tmp_path / "again"), "--out", str(tmp_path / "again")]
    assert main(going_on) == 0
    assert (tmp_path / "again" / first_lap.name).read_bytes() == packed(refined)
    for damaged in (packed(whole)[:999], zlib.compress(b"too few weights")):
        first_lap.write_bytes(damaged)
        assert main(going_on) == 1
        assert f"{first_lap} is damaged" in capfd.readouterr().err
    first_lap.unlink()
    assert main(going_on) == 1
    assert str(first_lap) in capfd.readouterr().err

    [checkpoint] = (tmp_path / "parts").glob("one-die-duel-seed*")
    checkpoint.write_bytes(checkpoint.read_bytes()[:999])
    with pytest.raises(InputError, match=f"{checkpoint.name} is damaged"):
        train("parts")
    assert main(["train", "one-die-duel", "--rounds", "160", *folders]) == 1
    assert checkpoint.name in capfd.readouterr().err


@pytest.mark.parametrize(
    ("position", "targets"),
    [
        ("one-die yellow=0,5,20,66 red=1,1,30,72", [0.9, 0, 0.1]),
        ("sprint yellow=0,5,20,66 blue=0,0,9,40 red=1,1,30,72", [0.1, 0.8, 0.1]),
        (
            "two-dice,teams=true yellow=0,5,9,66 blue=0,0,9,40 red=1,1,30,72 green=0,0,0,3",
            [0.9, 0.1, 0.9, 0.1],
        ),
    ],
)
def test_the_gradient_is_that_of_the_packed_networks_cross_entropy(position, targets):
    state, lessons = after(f"{position} turn=red"), empty_lessons(1, 1)
    lessons.states[0, 0], lessons.targets[0, 0, : len(targets)] = position_of(state), targets
    ones = np.where(np.arange(SIZE) < INPUTS * UNITS, INPUT_ONE, DENSE_ONE)
    weights, gradient = aligned(SIZE, "f4"), aligned(SIZE, "f4")
    weights[:] = np.rint(untrained(1) * ones) / ones
    games, facts = np.array([[game_of(state)]], GAME), workspace().facts
    add_gradient(games, lessons, np.arange(1), as_layers(weights), facts, as_layers(gradient))

    def loss(weights):
        pairs = zip(targets, chances(weights, state), strict=False)
        return -sum(target * log(chance) for target, chance in pairs if target) / sum(targets)

    for layer in (ones == INPUT_ONE, ones == DENSE_ONE):
        step = np.sign(gradient) * layer * (np.random.default_rng(1).random(SIZE) < 0.05) / ones
        measured = (loss(weights + step) - loss(weights - step)) / 2
        assert measured == pytest.approx(gradient @ step, rel=0.03)


def test_every_network_has_a_stage_and_practises_only_its_own_games_and_every_switch():
    for stages in LAPS.values():
        assert mixes.MIXES.keys() == stages.keys() == {file.stem for file in WEIGHTS.iterdir()}
    practised = set()
    for name, kinds in mixes.MIXES.items():
        assert sum(kind.share for kind in kinds) == 100
        for kind in kinds:
            for start in islice(mixes.openings(name, kind, Random(name)), 30):
                assert network_name(start) == name
                practised.update(game_facts(start.rules, len(start.colours)))
    unusual = {index for (name, value), index in SWITCH.items() if value != getattr(Rules(), name)}
    assert unusual <= practised


def test_a_missing_numba_is_named(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.delitem(sys.modules, "parchis.tools.training.learner")
    assert main(["train", "--work", str(tmp_path), "--out", str(tmp_path)]) == 1
    assert "needs NumPy and Numba" in capsys.readouterr().err

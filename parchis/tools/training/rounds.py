"""Training Expert's networks by self-play, in rounds that can be interrupted and resumed."""

import sys
import time
import zlib
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from parchis.ai.expert.network import Network
from parchis.engine import InputError
from parchis.engine.errors import shown
from parchis.tools.build.node import SetupError

from . import selfplay

if TYPE_CHECKING:
    from .learner import Learner


class Stage(NamedTuple):
    table: str
    """The kind of game that it plays, by the name of the network for it."""
    parent: "Stage | None"
    """The stage whose weights it starts from."""
    rounds: int
    games: int
    """In each round."""
    first_rate: float
    parts: int = 1
    """How many units it makes of each of its parent's."""

    @property
    def label(self) -> str:
        if self.parent is None:
            return "basics"
        return self.table if self.parts == 1 else f"{self.table}-wide"


# Duels with one die teach tactics fastest, since their luck is the cheapest to measure.
_BASICS = Stage("one-die-duel", None, 4000, 50, 6e-3)
_ONE_DIE_DUEL = Stage("one-die-duel", _BASICS, 7000, 50, 2.5e-3)
_ONE_DIE_TABLE = Stage("one-die-table", _BASICS, 3000, 20, 4e-3)
_TWO_DICE_TABLE = Stage("two-dice-table", _BASICS, 7000, 60, 2e-3)
STAGES = {
    stage.table: stage
    for stage in (
        Stage("one-die-duel", _ONE_DIE_DUEL, 5000, 50, 1.5e-3, parts=3),
        _ONE_DIE_TABLE,
        Stage("one-die-teams", _ONE_DIE_TABLE, 500, 20, 3e-3),
        Stage("two-dice-duel", _BASICS, 3000, 100, 2e-3),
        _TWO_DICE_TABLE,
        Stage("two-dice-teams", _TWO_DICE_TABLE, 600, 60, 1.5e-3),
    )
}

_LAST_RATE = 5e-5
_FIRST_DECAY = 0.95
_LAST_DECAY, _LAST_NOISY_DECAY = 0.8, 0.6
_NOISY_ROUNDS = 200
"""Rounds with the luck left in: a new network cannot yet tell what luck is."""


def run(names: Sequence[str], rounds: int | None, seed: int, work: Path, out: Path) -> None:
    for name in names:
        if name not in STAGES:
            raise InputError(f"unknown network {shown(name)}: use one of {', '.join(STAGES)}")
    try:
        import numpy  # noqa: F401
    except ImportError:
        raise SetupError("training needs NumPy: pip install 'parchis[train]'") from None
    from .learner import packed

    work.mkdir(parents=True, exist_ok=True)
    out.mkdir(parents=True, exist_ok=True)
    for name in names or STAGES:
        learner = _train(STAGES[name], rounds, seed, work)
        target = out / f"{name}.bin"
        target.write_bytes(zlib.compress(packed(learner.average), 9))
        print(f"{name}: {learner.rounds} rounds, written to {target}")


def _train(stage: Stage, rounds: int | None, seed: int, work: Path) -> "Learner":
    """Bring a network to the end of its stage, and its parent first if need be."""
    from .learner import Learner, packed

    name, total, parent = stage.table, rounds or stage.rounds, stage.parent
    checkpoint = work / f"{stage.label}-seed{seed}-of{total}.npz"
    if checkpoint.exists():
        learner = Learner.restored(checkpoint)
    elif parent:
        learner = _train(parent, rounds, seed, work).successor(stage.parts, seed)
    else:
        learner = Learner.untrained(seed)

    while learner.rounds < total:
        began = time.perf_counter()
        # The arena's seeds begin with other words, so no game of a measurement is ever trained on.
        this_round = f"training {name} {seed} {learner.rounds}"
        # With two dice, playing out all 21 rolls costs as much as the noise that it saves.
        noisy = name.startswith("two-dice") or (not parent and learner.rounds < _NOISY_ROUNDS)
        network = Network(packed(learner.weights))
        games = [
            _play(name, network, Random(f"{this_round} {game}"), noisy)
            for game in range(stage.games)
        ]
        rate, decay = _schedule(stage, learner.rounds / total, noisy)
        error = learner.learn(games, rate, decay, Random(this_round).getrandbits(64))
        learner.save(checkpoint)
        print(
            f"{stage.label}: round {learner.rounds}/{total}, "
            f"error {error:.5f}, {time.perf_counter() - began:.1f} s",
            file=sys.stderr,
        )
    return learner


def _play(name: str, network: Network, rng: Random, noisy: bool) -> selfplay.Game:
    opening = selfplay.draw_opening(name, rng)
    # Neighbouring positions teach much the same, so only some are learned from.
    return selfplay.play(opening, network, rng, measure_luck=not noisy, stride=3 if noisy else 2)


def _schedule(stage: Stage, done: float, noisy: bool) -> tuple[float, float]:
    """The learning rate and λ. A high λ spreads results quickly, and a low one is less noisy."""
    rate = _LAST_RATE + (stage.first_rate - _LAST_RATE) * (1 - done)
    last = _LAST_NOISY_DECAY if noisy else _LAST_DECAY
    return rate, last + (_FIRST_DECAY - last) * (1 - done) ** 3

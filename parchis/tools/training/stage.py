"""One lap of a network's training, from its parent's weights or from its checkpoint."""

import sys
import time
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from parchis.tools.compiled.records import GAME, POSITION, Array, game_of, position_of

from . import mixes
from .learner import Learner, untrained
from .plan import LAPS, MATCHES
from .selfplay import Openings

_VARIANTS = 400
_SECONDS_A_CHECKPOINT = 30


def train(
    name: str, lap: int, parent: Array | None, rounds: int, seed: int, work: Path
) -> tuple[str, int, Array]:
    """It returns the name, the lap and the trained weights."""
    label = name if lap == 1 else f"{name}-lap{lap}"
    # The arena's dice come from another generator, so no measured game is ever trained on.
    rng = Random(f"training {label} {seed}")
    own_seed = rng.getrandbits(64)
    weights = untrained(own_seed) if parent is None else parent
    learner = Learner(weights, _openings(name, rng), _kinds(name), own_seed)
    checkpoint = work / f"{label}-seed{seed}-of{rounds}.npz"
    if checkpoint.exists():
        learner.restore(checkpoint)

    saved_at = time.monotonic()
    while learner.rounds < rounds:
        error = learner.play_round(LAPS[lap][name].pace(learner.rounds / rounds))
        is_last = learner.rounds == rounds
        if is_last or time.monotonic() > saved_at + _SECONDS_A_CHECKPOINT:
            learner.save(checkpoint, is_last)
            saved_at = time.monotonic()
            progress = f"round {learner.rounds:,} of {rounds:,}, {learner.games:,} games"
            print(f"{label}: {progress}, error {error:.4f}", file=sys.stderr, flush=True)
    return name, lap, learner.weights


def _openings(name: str, rng: Random) -> Openings:
    states = [
        list(islice(mixes.openings(name, kind, rng), _VARIANTS)) for kind in mixes.MIXES[name]
    ]
    game = cache(game_of)
    return Openings(
        np.array([[game(state) for state in row] for row in states], GAME),
        np.array([[position_of(state) for state in row] for row in states], POSITION),
    )


def _kinds(name: str) -> Array:
    by_share = [index for index, kind in enumerate(mixes.MIXES[name]) for _ in range(kind.share)]
    return np.array([by_share[match * len(by_share) // MATCHES] for match in range(MATCHES)])

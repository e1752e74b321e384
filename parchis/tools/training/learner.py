"""A network in training: its weights, its games in progress, and Adam's averages."""

import zlib
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numba import float32

from parchis.ai.expert.inputs import INPUTS, SEATED
from parchis.ai.expert.network import DENSE_ONE, FILE_ZERO, INPUT_ONE, SIZE, TRAITS, UNITS
from parchis.engine.errors import InputError
from parchis.tools.compiled.evaluator import aligned, as_layers, whole_numbers
from parchis.tools.compiled.jit import entry
from parchis.tools.compiled.records import NOBODY, POSITION, Array
from parchis.tools.compiled.search import workspace

from . import selfplay
from .gradient import add_gradient
from .plan import MATCHES, ROLLS, Pace
from .selfplay import Matches, Openings

_BATCH = 512
_WEIGHT_DECAY = 0.04
_WARM_UP = 100
"""The steps over which the rate rises, while Adam's averages settle."""
_ROWS = INPUTS * UNITS
_ONES = np.repeat(np.array([INPUT_ONE, DENSE_ONE], "f4"), [_ROWS, UNITS * TRAITS])


class Learner:
    def __init__(self, weights: Array, openings: Openings, kinds: Array, seed: int) -> None:
        """`kinds` gives the kind of each of the games that go on side by side."""
        self.weights, self._gradient, self._momentum, self._variance = (
            aligned(SIZE, "f4") for _ in range(4)
        )
        self.weights[:] = weights
        self.rounds = self.games = self._steps = 0
        self._seed, self._openings = seed, openings
        states = np.zeros(MATCHES, POSITION)
        states["turn"] = NOBODY
        generators = np.random.default_rng(seed).integers(0, 2**64, (MATCHES, 1), np.uint64)
        self._matches = Matches(kinds, np.zeros(MATCHES, np.int64), states, generators)
        self._lessons = selfplay.empty_lessons(MATCHES, ROLLS)
        self._whole, self._work = aligned(SIZE, "i2"), workspace()

    def play_round(self, pace: Pace) -> float:
        """Play some rolls of every game, and learn from them. It returns the typical error."""
        self._whole[:] = np.rint(self.weights * _ONES)
        openings, lessons, work = self._openings, self._lessons, self._work
        network = as_layers(self._whole)
        self.games += selfplay.play(
            openings, self._matches, network, pace.decay, pace.replies, work, lessons
        )
        rng, squares = np.random.default_rng([self._seed, self.rounds]), 0.0
        weights, gradient = as_layers(self.weights), as_layers(self._gradient)
        for _ in range(pace.passes):
            for batch in rng.permutation(MATCHES * ROLLS).reshape(-1, _BATCH):
                squares += add_gradient(
                    openings.games, lessons, batch, weights, work.facts, gradient
                )
                self._steps += 1
                rate = pace.rate * min(1, self._steps / _WARM_UP)
                _step(self.weights, self._gradient, self._momentum, self._variance, rate)
        self.rounds += 1
        return float(np.sqrt(squares / (pace.passes * MATCHES * ROLLS)))

    def save(self, path: Path, is_last: bool) -> None:
        """The last checkpoint keeps the weights alone, since nothing goes on from it."""
        arrays = {"weights": self.weights} if is_last else self._arrays()
        unfinished = path.with_suffix(".part.npz")
        np.savez_compressed(unfinished, counts=[self.rounds, self.games, self._steps], **arrays)
        unfinished.replace(path)

    def restore(self, path: Path) -> None:
        try:
            with path.open("rb") as file, np.load(file) as saved:
                self.rounds, self.games, self._steps = map(int, saved["counts"])
                for name, array in self._arrays().items():
                    if name == "weights" or name in saved:
                        array[:] = saved[name]
        except (BadZipFile, EOFError, KeyError, ValueError, zlib.error):
            raise InputError(f"{path} is damaged, or is for another network: delete it") from None

    def _arrays(self) -> dict[str, Array]:
        adam = {"momentum": self._momentum, "variance": self._variance}
        return {"weights": self.weights, **adam, **self._matches._asdict()}


def untrained(seed: int) -> Array:
    """Random weights. Those of the rules are zero, so that every game begins as the usual one."""
    rng, weights = np.random.default_rng(seed), np.zeros(SIZE, "f4")
    weights[: SEATED * UNITS] = rng.normal(0, 0.08, SEATED * UNITS)
    weights[_ROWS:] = rng.normal(0, 0.4 / UNITS**0.5, UNITS * TRAITS)
    return weights


def packed(weights: Array) -> bytes:
    """The content of a network's file."""
    whole = (np.rint(weights * _ONES) + FILE_ZERO).astype("<u2")
    return zlib.compress(whole.view(np.uint8).reshape(SIZE, 2).T.tobytes(), 9)


def unpacked(content: bytes) -> Array:
    """The weights in a network's file."""
    return np.divide(whole_numbers(zlib.decompress(content)), _ONES)


@entry
def _step(weights: Array, gradient: Array, momentum: Array, variance: Array, rate: float) -> None:
    """AdamW. It leaves the gradient at zero."""
    for index in range(SIZE):
        # An unused input's averages would otherwise fade into denormal numbers, which are slow.
        slope = gradient[index] + float32(1e-15)
        gradient[index] = 0
        momentum[index] += float32(0.1) * (slope - momentum[index])
        variance[index] += float32(0.01) * (slope * slope - variance[index])
        change = momentum[index] / (np.sqrt(variance[index]) + float32(1e-7))
        change *= float32(1 if index < _ROWS else 0.5)
        weights[index] -= float32(rate) * (change + float32(_WEIGHT_DECAY) * weights[index])

"""The network in floating point, and how it learns: Adam on TD(λ) targets. It needs NumPy."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from parchis.ai.expert.board import GOAL
from parchis.ai.expert.inputs import BIAS, INPUTS, OWN_STEP
from parchis.ai.expert.network import FILE_ONE, FILE_ZERO, FULL_GAIN, GAINS, UNITS_A_POINT
from parchis.engine.errors import InputError

from .selfplay import Game

Floats = NDArray[np.float32]

_FIRST_UNITS = 128
_SPLITTING = 0.006
"""How far apart the parts of a split unit start."""
_BATCH = 1536
"""Seats' views of positions."""
_WEIGHT_DECAY = 0.05
"""Weight decay, which clears the noise from inputs that are seldom seen."""
_AVERAGING = 0.03
"""How far a round moves the averaged weights."""
_LEAST_ACTIVE, _BIAS_RAISE = 0.1, 3
"""A unit that is seldom active has its bias raised. Left alone, most fall silent for good."""
_ROUNDS_A_WHITENING = 100

_PER_AMOUNT = (np.array(GAINS)[:, None] / FULL_GAIN).astype(np.float32)


class Positions(NamedTuple):
    inputs: NDArray[np.int16]
    """By position, seat and input."""
    absent: Floats
    """Minus infinity for a seat that a game of three leaves empty, and otherwise zero."""
    scale: Floats
    teams: bool

    @staticmethod
    def of(games: Sequence[Game]) -> "Positions":
        seats = max(game.seats for game in games)
        inputs = np.zeros((sum(len(game.scale) for game in games), seats, INPUTS), np.int16)
        absent = np.zeros(inputs.shape[:2], np.float32)
        for game, span in _spans(games):
            amounts = np.frombuffer(game.inputs, np.int16)
            inputs[span, : game.seats] = amounts.reshape(-1, game.seats, INPUTS)
            absent[span, game.seats :] = -np.inf
        scale = np.concatenate([np.frombuffer(game.scale, np.float32) for game in games])
        return Positions(inputs, absent, scale[:, None], teams=sum(games[0].won) == 2)

    def only(self, rows: NDArray[np.int64]) -> "Positions":
        return Positions(self.inputs[rows], self.absent[rows], self.scale[rows], self.teams)


class Learner:
    def __init__(self, weights: Floats) -> None:
        self.weights = weights.copy()
        self.average = weights.copy()
        """The weights averaged over recent rounds, which play better than the latest."""
        self.rounds = 0
        units = weights.shape[1]
        self._signs = np.repeat(np.array([-1, 1], np.float32) / UNITS_A_POINT, units // 2)
        self._parts = units // _FIRST_UNITS
        self._momentum = np.zeros_like(weights)
        self._variance = np.full_like(weights, 1e-7)
        self._whitening = np.eye(INPUTS, dtype=np.float32)

    @staticmethod
    def untrained(seed: int) -> "Learner":
        half = np.random.default_rng(seed).normal(0, 0.015, (INPUTS, _FIRST_UNITS // 2))
        half[OWN_STEP : OWN_STEP + GOAL + 1] = 0
        # The two halves start alike, so that they cancel and no position is preferred by chance.
        return Learner(np.hstack([half, half]).astype(np.float32))

    def successor(self, parts: int, seed: int) -> "Learner":
        """A learner that starts from this one's average, with each unit split into parts."""
        apart = np.random.default_rng(seed).normal(0, _SPLITTING, (*self.average.shape, parts))
        apart -= apart.mean(axis=2, keepdims=True)
        weights = self.average[:, :, None] / parts + apart
        return Learner(weights.reshape(INPUTS, -1).astype(np.float32))

    @staticmethod
    def restored(path: Path) -> "Learner":
        try:
            with path.open("rb") as file, np.load(file) as saved:
                learner = Learner(saved["weights"].reshape(INPUTS, saved["weights"].shape[-1]))
                learner.average, learner.rounds = saved["average"], int(saved["rounds"])
                learner._momentum, learner._variance = saved["momentum"], saved["variance"]
                learner._whitening = saved["whitening"]
        except (BadZipFile, EOFError, KeyError, ValueError):
            raise InputError(f"{path} is damaged, or is for another network: delete it") from None
        return learner

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(".part.npz")
        np.savez(
            unfinished,
            weights=self.weights,
            average=self.average,
            rounds=self.rounds,
            momentum=self._momentum,
            variance=self._variance,
            whitening=self._whitening,
        )
        unfinished.replace(path)

    def chances(self, positions: Positions) -> Floats:
        return self._forward(positions)[-1]

    def learn(self, games: Sequence[Game], rate: float, decay: float, seed: int) -> float:
        """Learn from one round of games. It returns the mean squared error met on the way."""
        positions = Positions.of(games)
        if self.rounds % _ROUNDS_A_WHITENING == 0:
            self._whitening = _whitening(positions)
        targets = np.zeros_like(positions.absent)
        for game, span in _spans(games):
            targets[span, : game.seats] = _returns(game, decay)[:: game.stride]
        order = np.random.default_rng(seed).permutation(len(targets))
        errors = [
            self._step(positions.only(batch), targets[batch], rate)
            for batch in np.array_split(order, max(1, targets.size // _BATCH))
        ]
        self.rounds += 1
        self.average += max(_AVERAGING, 1 / self.rounds) * (self.weights - self.average)
        return float(np.mean(errors))

    def _forward(self, positions: Positions) -> tuple[Floats, Floats, Floats]:
        amounts, absent, scale, teams = positions
        inputs = amounts.reshape(-1, INPUTS).astype(np.float32)
        units = inputs @ (self.weights * _PER_AMOUNT)
        np.maximum(units, 0, out=units)
        scores = (units @ self._signs).reshape(absent.shape) * scale + absent
        if teams:
            scores = scores + np.roll(scores, 2, axis=1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return inputs, units, odds / odds.sum(axis=1, keepdims=True) * (2 if teams else 1)

    def _step(self, positions: Positions, targets: Floats, rate: float) -> float:
        inputs, units, chances = self._forward(positions)
        errors = chances - targets
        deltas = np.greater(units, 0, out=units)
        inactive = deltas.mean(axis=0) < _LEAST_ACTIVE
        deltas *= (errors * positions.scale).reshape(-1, 1)
        gradient = inputs.T @ deltas * _PER_AMOUNT * (self._signs / len(targets))
        gradient = self._whitening @ gradient
        self._momentum += 0.1 * (gradient - self._momentum)
        self._variance += 0.002 * (gradient * gradient - self._variance)
        self.weights *= 1 - rate * _WEIGHT_DECAY
        rate /= self._parts  # Their steps add up.
        self.weights -= self._whitening @ (rate * self._momentum / (np.sqrt(self._variance) + 1e-7))
        self.weights[BIAS] += rate * _BIAS_RAISE * inactive
        return float(np.mean(errors * errors))


def packed(weights: Floats) -> bytes:
    """Weights as `Network` takes them."""
    whole = np.clip(np.rint(weights * FILE_ONE) + FILE_ZERO, 0, 0xFFFF)
    return bytes(whole.astype("<u2").tobytes())


def _whitening(positions: Positions) -> Floats:
    """A matrix that damps the directions in which many inputs move together.

    Adam steps each weight alike, so without this its steps add up along those directions, and
    the rate has to be too low for the others.
    """
    inputs = positions.inputs.reshape(-1, INPUTS) * _PER_AMOUNT.T
    sizes, directions = np.linalg.eigh(inputs.T @ inputs / len(inputs))
    whitening: Floats = (directions / np.sqrt(1 + sizes)) @ directions.T
    return whitening


def _spans(games: Sequence[Game]) -> Iterator[tuple[Game, slice]]:
    first = 0
    for game in games:
        yield game, slice(first, first := first + len(game.scale))


def _returns(game: Game, decay: float) -> Floats:
    """Each position's λ-return: its chances, corrected by the fading TD errors that followed."""
    chances = np.frombuffer(game.chances, np.float32).reshape(-1, game.seats)
    td_errors = np.diff(np.vstack([chances, np.array(game.won, np.float32)]), axis=0)
    # Luck averages zero, so taking it out leaves the same targets with far less noise.
    td_errors -= np.frombuffer(game.luck, np.float32).reshape(td_errors.shape)
    # Each doubling adds the next block of the geometric series to every position at once.
    reach = 1
    while reach < len(td_errors):
        td_errors[:-reach] += decay**reach * td_errors[reach:]
        reach *= 2
    returns: Floats = chances + td_errors
    return returns

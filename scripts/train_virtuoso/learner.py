"""Fits the network to lessons: the gradient of the cross-entropy, and Adam. It needs only NumPy."""

import numpy as np
from numpy.typing import NDArray

from palazzo.bots.virtuoso.features import FROM_THE_TURN
from palazzo.bots.virtuoso.network import NOBODY_WINS, PER_SIDE, SIZE, WIDTH, WINS, layers_of
from palazzo.rules.terms import MOST_PLAYERS
from scripts.train_virtuoso.self_play import Float32s, Lessons

_MOMENTUM, _MEMORY = 0.9, 0.995  # Adam's two betas
_AVERAGING = 0.003  # the share of each step in the weights that play
_DECAY = 0.05  # of the weights, for each unit of the rate


def random_weights(rng: np.random.Generator) -> Float32s:
    weights: Float32s = rng.standard_normal(SIZE, np.float32)
    for layer, gain in zip(layers_of(weights), (0.3, 1.4, 1.4, 0.3), strict=True):
        layer *= gain / np.sqrt(len(layer))
    return weights


def loss_and_gradient(weights: Float32s, lessons: Lessons) -> tuple[float, Float32s]:
    """The forward pass is `network.predict`, for many positions at once."""
    layers, count = layers_of(weights), len(lessons.targets)
    is_seated = lessons.seats[:, :, FROM_THE_TURN : FROM_THE_TURN + MOST_PLAYERS].sum(axis=2) > 0
    players = is_seated.sum(axis=1, dtype=np.float32)[:, None]
    is_owner = (lessons.owners[:, None, :] == np.arange(MOST_PLAYERS)[:, None]).astype(np.float32)
    mean_of_others = (1 - np.eye(MOST_PLAYERS, dtype=np.float32)) / (players[:, None] - 1)

    columns = lessons.columns.reshape(-1, len(layers[0]))
    by_column = np.maximum(columns @ layers[0], 0).reshape(count, -1, WIDTH)
    sides = np.concatenate([is_owner @ by_column, lessons.seats], axis=2)
    tables = lessons.table[is_seated.nonzero()[0]]
    signals = [np.hstack([sides[is_seated], (mean_of_others @ sides)[is_seated], tables])]
    for layer in layers[1:-1]:
        signals.append(np.maximum(signals[-1] @ layer, 0))
    ratings = _by_seat(signals[-1] @ layers[-1], is_seated)
    nobody = ratings[:, :, NOBODY_WINS].sum(axis=1, keepdims=True) / players
    logits = np.hstack([np.where(is_seated, ratings[:, :, WINS], -1e4), nobody])
    logs = logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)

    gradient = np.empty_like(weights)
    slopes, misses = layers_of(gradient), (np.exp(logs) - lessons.targets) / count
    error = np.stack(np.broadcast_arrays(misses[:, :-1], misses[:, -1:] / players), axis=2)[is_seated]
    for depth in (3, 2, 1):
        slopes[depth][:] = signals[depth - 1].T @ error
        error = (error @ layers[depth].T) * (signals[depth - 1] > 0)
    own, others = (_by_seat(error[:, start : start + WIDTH], is_seated) for start in (0, PER_SIDE))
    error = (is_owner.mT @ (own + mean_of_others @ others)) * (by_column > 0)
    slopes[0][:] = columns.T @ error.reshape(-1, WIDTH)
    return float(-(lessons.targets * logs).sum() / count), gradient


def _by_seat(rows: Float32s, is_seated: NDArray[np.bool_]) -> Float32s:
    """With zeros for the seats that a game lacks."""
    spread = np.zeros((*is_seated.shape, rows.shape[1]), rows.dtype)
    spread[is_seated] = rows
    return spread


class Learner:
    def __init__(self, weights: Float32s) -> None:
        self.weights = weights.copy()
        """A running average, which plays better than any one step's."""
        self._latest = weights.copy()
        self._mean, self._square, self._steps = np.zeros_like(weights), np.zeros_like(weights), 0

    def learn(self, lessons: Lessons, rate: float) -> float:
        """One step. Returns the loss before it."""
        loss, gradient = loss_and_gradient(self._latest, lessons)
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * (gradient**2 - self._square)
        spread = np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-7
        self._latest -= rate * (self._mean / spread + _DECAY * self._latest)
        self.weights += max(_AVERAGING, 1 / self._steps) * (self._latest - self.weights)
        return loss

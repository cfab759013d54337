"""The network. All columns share its first layer, and all seats the other three.

The columns' outputs add up by owner. A seat is then rated from its own numbers, the mean of the others' and
the table's, and a softmax turns the ratings into chances. Inputs that are always 1 stand for biases.
"""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from palazzo.bots.virtuoso.features import (
    FLOOR_MARGIN,
    PER_COLUMN,
    PER_SEAT,
    PER_TABLE,
    RISK,
    RUNS_OUT,
    UNSEEN,
    Features,
)
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.sim import state as s
from palazzo.world.compiled import Float32Matrix, Float32Vector, Floats1, Ints1, allocating, inner

WEIGHTS_FILE = Path(__file__).with_name("weights.npy")
OUTCOMES = MOST_PLAYERS + 1
"""The number of ways to end: a win for each seat, and last, at the index `NOBODY`, a win for none."""

WIDTH = 64
"""The width of a column's layer. Multiples of 32 are what the compiler's loops take in one go."""
PER_SIDE = WIDTH + PER_SEAT
INPUTS = 2 * PER_SIDE + PER_TABLE
WINS, NOBODY_WINS = range(2)
SHAPES = ((PER_COLUMN, WIDTH), (INPUTS, 2 * WIDTH), (2 * WIDTH, WIDTH), (WIDTH, 2))
_STARTS = tuple(np.cumsum([0, *map(math.prod, SHAPES)]).tolist())
SIZE = _STARTS[-1]
_FIRST_SIZE = 33_920  # of the first release, whose inputs ended before RISK, RUNS_OUT and FLOOR_MARGIN


class Network(NamedTuple):
    layers: tuple[Float32Matrix, Float32Matrix, Float32Matrix, Float32Matrix]
    """Each layer's weights, indexed by input and then by output."""
    sides: Float32Matrix
    signals: Float32Matrix
    """Scratch for what passes between the layers, as `sides` is for each seat's own numbers."""
    active: Ints1
    """Scratch for the numbers of a layer's inputs that are not 0."""


@cache
def trained_weights() -> Float32Vector:
    return read_weights(WEIGHTS_FILE)


def read_weights(path: Path) -> Float32Vector:
    """Load weights from a file. Raises `ValueError` unless they fit, since compiled code checks no bounds."""
    try:
        weights = np.asarray(np.load(path), np.float32)
    except (OSError, ValueError, EOFError) as error:
        raise ValueError(f"{path} cannot be read: {error}") from None
    if weights.shape == (_FIRST_SIZE,):
        weights = _widened(weights)
    if weights.shape != (SIZE,) or not np.isfinite(weights).all():
        raise ValueError(f"{path} is not the virtuoso's weights, which are {SIZE:,} numbers")
    return weights


def _widened(first: Float32Vector) -> Float32Vector:
    """Weights of the first release, with zeros for the inputs that it lacked."""
    is_known = np.ones(SIZE, np.float32)
    columns, seats, *_ = layers_of(is_known)
    columns[RISK:] = seats[2 * PER_SIDE + FLOOR_MARGIN :] = 0
    for side in (0, PER_SIDE):
        seats[side + WIDTH + RUNS_OUT : side + PER_SIDE] = 0
    weights = np.zeros(SIZE, np.float32)
    weights[is_known > 0] = first
    return weights


@allocating
def layers_of(weights: Float32Vector) -> tuple[Float32Matrix, Float32Matrix, Float32Matrix, Float32Matrix]:
    return (
        weights[_STARTS[0] : _STARTS[1]].reshape(SHAPES[0]),
        weights[_STARTS[1] : _STARTS[2]].reshape(SHAPES[1]),
        weights[_STARTS[2] : _STARTS[3]].reshape(SHAPES[2]),
        weights[_STARTS[3] : _STARTS[4]].reshape(SHAPES[3]),
    )


@allocating
def new_network(weights: Float32Vector) -> Network:
    sides, signals = np.zeros((MOST_PLAYERS, PER_SIDE), np.float32), np.zeros((4, INPUTS), np.float32)
    return Network(layers_of(weights), sides, signals, np.zeros(INPUTS, np.int64))


@inner
def _pass(
    inputs: Float32Vector, layer: Float32Matrix, outputs: Float32Vector, least: float, active: Ints1
) -> None:
    """Apply a layer, with no output under `least`.

    Half of the inputs are 0, and are skipped. Taking the rest four at a time is several times as fast.
    """
    count, width = 0, layer.shape[1]
    for i in range(len(layer)):
        active[count] = i
        count += int(inputs[i] != 0)
    for j in range(width):
        outputs[j] = 0
    for at in range(0, count - 3, 4):
        i, k, m, n = active[at], active[at + 1], active[at + 2], active[at + 3]
        a, b, c, d = inputs[i], inputs[k], inputs[m], inputs[n]
        to_a, to_b, to_c, to_d = layer[i], layer[k], layer[m], layer[n]
        for j in range(width):
            outputs[j] += (a * to_a[j] + b * to_b[j]) + (c * to_c[j] + d * to_d[j])
    for at in range(count - count % 4, count):
        a, to_a = inputs[active[at]], layer[active[at]]
        for j in range(width):
            outputs[j] += a * to_a[j]
    for j in range(width):
        outputs[j] = max(outputs[j], np.float32(least))


@inner
def _add(numbers: Float32Vector, share: float, to: Float32Vector, count: int) -> None:
    for at in range(count):
        to[at] += np.float32(share) * numbers[at]


@inner
def predict(network: Network, features: Features, players: int, chances: Floats1) -> None:
    """Write the chance of each of the OUTCOMES."""
    layers, sides, signals, active = network
    inputs, output = signals[0], signals[3]
    for seat in range(players):
        for at in range(PER_SIDE):
            sides[seat, at] = features.seats[seat, at - WIDTH] if at >= WIDTH else 0
    for column, owner in enumerate(features.owners):
        if owner != UNSEEN:
            _pass(features.columns[column], layers[0], output, 0.0, active)
            _add(output, 1.0, sides[owner], WIDTH)
    for outcome in range(OUTCOMES):
        chances[outcome] = 0.0
    for seat in range(players):
        for at in range(INPUTS):
            inputs[at] = features.table[at - 2 * PER_SIDE] if at >= 2 * PER_SIDE else 0
        for other in range(players):
            if other == seat:
                _add(sides[other], 1.0, inputs, PER_SIDE)
            else:
                _add(sides[other], 1 / (players - 1), inputs[PER_SIDE:], PER_SIDE)
        _pass(inputs, layers[1], signals[1], 0.0, active)
        _pass(signals[1], layers[2], signals[2], 0.0, active)
        _pass(signals[2], layers[3], output, -math.inf, active)
        chances[seat] = math.exp(float(output[WINS]))
        chances[s.NOBODY] += output[NOBODY_WINS] / players
    chances[s.NOBODY], total = math.exp(chances[s.NOBODY]), 0.0
    for outcome in range(OUTCOMES):
        total += chances[outcome]
    for outcome in range(OUTCOMES):
        chances[outcome] /= total

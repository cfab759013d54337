"""Turns in space as quaternions (w, x, y, z), in plain floats: for one at a time, NumPy is far slower."""

import math
from collections.abc import Sequence

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]


def about_the_upright(yaw: float) -> Quaternion:
    return math.cos(yaw / 2), 0.0, 0.0, math.sin(yaw / 2)


def inverse(turn: Sequence[float]) -> Quaternion:
    w, x, y, z = turn
    return w, -x, -y, -z


def product(outer: Sequence[float], inner: Sequence[float]) -> Quaternion:
    """The inner turn, followed by the outer one."""
    (a, b, c, d), (w, x, y, z) = outer, inner
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def turned(turn: Sequence[float], vector: Sequence[float]) -> Vector:
    return product(product(turn, (0.0, *vector)), inverse(turn))[1:]

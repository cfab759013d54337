"""The quick set-up, restated with a game's own random numbers. A test holds it to `world/quick_set_up.py`."""

import cmath
import math

import numpy as np

from palazzo.sim.rng import uniform
from palazzo.world.compiled import Floats2, Ints1, Ints2, inner
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, YAW, X, Y
from palazzo.world.quick_set_up import ELBOW_ROOM, SPREAD, TRIES


@inner
def set_up(traits: Floats2, rings: Ints2, rng: Ints1, rows: Floats2) -> None:
    """Write a quick set-up into `rows`. `rings` has the columns in play, by size and colour."""
    for row in rows:
        row[X], row[Y], row[YAW], row[LEVEL] = 0.0, 0.0, 0.0, ABSENT
    stood = 0
    while stood < len(rings):  # the first rings may leave no room for the rest
        stood = stood + 1 if _stand_ring(traits, rings, stood, rng, rows) else 0
    rows[BASE, LEVEL], rows[BASE + 1, LEVEL] = 0, 1
    rows[BASE + 1, YAW] = _rounded(uniform(rng) * math.tau, 1e4)


@inner
def _stand_ring(traits: Floats2, rings: Ints2, ring: int, rng: Ints1, rows: Floats2) -> bool:
    """Stand the columns of one size, and return whether there was room. Room for one is room for all."""
    radius, turn = traits[rings[ring, 0], RADIUS], cmath.rect(1.0, math.tau / rings.shape[1])
    nearest, farthest = (2 * radius + ELBOW_ROOM) / abs(1 - turn), SPREAD - radius
    for _ in range(TRIES):
        distance = math.sqrt(nearest**2 + uniform(rng) * (farthest**2 - nearest**2))  # evenly by area
        point = cmath.rect(distance, uniform(rng) * math.tau)
        if _is_free(traits, rows, rings[:ring], point, radius):
            for column in rings[ring]:
                row = rows[column]
                row[X], row[Y] = _rounded(point.real, 1e2), _rounded(point.imag, 1e2)
                row[YAW], row[LEVEL] = _rounded(cmath.phase(point) % math.tau, 1e4), 0
                point *= turn
            return True
    return False


@inner
def _is_free(traits: Floats2, rows: Floats2, standing: Ints2, point: complex, radius: float) -> bool:
    for ring in standing:
        for other in ring:
            apart = radius + traits[other, RADIUS] + ELBOW_ROOM
            if (rows[other, X] - point.real) ** 2 + (rows[other, Y] - point.imag) ** 2 < apart**2:
                return False
    return True


@inner
def _rounded(value: float, scale: float) -> float:
    """Round to the precision of a record, so that a saved palace is the one that was played."""
    return float(np.rint(value * scale)) / scale + 0.0

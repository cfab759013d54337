"""The quick set-up, restated with a game's own luck. A test holds it to `world/quick_set_up.py`."""

import cmath
import math

import numpy as np

from palazzo.sim.game import Sim
from palazzo.sim.luck import uniform
from palazzo.world.compiled import Ints1, Ints2, inner
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, YAW, X, Y
from palazzo.world.quick_set_up import ELBOW_ROOM, SPREAD, TRIES


@inner
def set_up(sim: Sim, start: Ints1, rings: Ints2) -> None:
    """Begin a game in the state `start`. `rings` has the columns in play, by size and colour.

    The workspace is left as it was, for `look_over`.
    """
    for field in range(len(start)):
        sim.state[field] = start[field]
    for row in sim.rows:
        row[X], row[Y], row[YAW], row[LEVEL] = 0.0, 0.0, 0.0, ABSENT
    stood = 0
    while stood < len(rings):  # the first rings may leave no room for the rest
        stood = stood + 1 if _stand_ring(sim, rings, stood) else 0
    sim.rows[BASE, LEVEL], sim.rows[BASE + 1, LEVEL] = 0, 1
    sim.rows[BASE + 1, YAW] = _rounded(uniform(sim.luck) * math.tau, 1e4)


@inner
def _stand_ring(sim: Sim, rings: Ints2, ring: int) -> bool:
    """Room for one column of a ring is, by symmetry, room for all."""
    radius, turn = sim.traits[rings[ring, 0], RADIUS], cmath.rect(1.0, math.tau / rings.shape[1])
    nearest, farthest = (2 * radius + ELBOW_ROOM) / abs(1 - turn), SPREAD - radius
    for _ in range(TRIES):
        distance = math.sqrt(nearest**2 + uniform(sim.luck) * (farthest**2 - nearest**2))  # evenly by area
        point = cmath.rect(distance, uniform(sim.luck) * math.tau)
        if _is_free(sim, rings[:ring], point, radius):
            for column in rings[ring]:
                row = sim.rows[column]
                row[X], row[Y] = _rounded(point.real, 1e2), _rounded(point.imag, 1e2)
                row[YAW], row[LEVEL] = _rounded(cmath.phase(point) % math.tau, 1e4), 0
                point *= turn
            return True
    return False


@inner
def _is_free(sim: Sim, standing: Ints2, point: complex, radius: float) -> bool:
    for ring in standing:
        for other in ring:
            apart = radius + sim.traits[other, RADIUS] + ELBOW_ROOM
            if (sim.rows[other, X] - point.real) ** 2 + (sim.rows[other, Y] - point.imag) ** 2 < apart**2:
                return False
    return True


@inner
def _rounded(value: float, scale: float) -> float:
    """Places have the precision of a record, so that a saved palace is the one that was played."""
    return float(np.rint(value * scale)) / scale + 0.0

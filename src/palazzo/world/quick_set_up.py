"""The quick set-up (rule 2.3). Points are complex numbers here, since those turn by multiplying."""

import cmath
import math
import random
from collections.abc import Sequence
from functools import cache

import numpy as np

from palazzo.world.compiled import Ints2
from palazzo.world.kit import BASE, RADIUS, Kit
from palazzo.world.palace import LEVEL, YAW, Palace, Place, X, Y

SPREAD = 205.0  # mm from the middle; within floor 1 however it is turned
ELBOW_ROOM = 36.0  # mm between columns
TRIES = 50

Ring = list[complex]
"""Where each colour's column of one size stands."""


def quick_set_up(kit: Kit, colours: Sequence[str], rng: random.Random) -> Palace:
    """Stand the columns and lay floor 1. Every colour gets the same pattern, turned about the middle."""
    sizes = by_size(kit, tuple(colours))
    radii = kit.traits[sizes[:, 0], RADIUS].tolist()
    while (rings := _scatter(radii, len(colours), rng)) is None:
        pass
    points, rows = np.array(rings), Palace.empty(kit).rows.copy()
    # To the precision of `Place.rounded`, but all at once, since learning agents set up all the time.
    rows[sizes, X], rows[sizes, Y] = points.real.round(2) + 0.0, points.imag.round(2) + 0.0
    rows[sizes, YAW], rows[sizes, LEVEL] = (np.angle(points) % math.tau).round(4), 0
    rows[BASE + 1] = Place(0.0, 0.0, rng.uniform(0, math.tau), 1).rounded()
    return Palace(kit, rows)


@cache
def by_size(kit: Kit, colours: tuple[str, ...]) -> Ints2:
    """Piece numbers, by size and colour. The thickest come first, since they need the most room."""
    teams = [[kit.numbers[piece] for piece in kit.pieces if piece.startswith(f"{c}-")] for c in colours]
    return np.array(teams).T[::-1]


def _scatter(radii: Sequence[float], colours: int, rng: random.Random) -> list[Ring] | None:
    """A ring for columns of each radius; None if the first ones leave no room for the rest."""
    turns = [cmath.rect(1, math.tau * colour / colours) for colour in range(colours)]
    rings: list[Ring] = []
    for radius in radii:
        taken = zip(rings, radii, strict=False)
        keep_off = [(at, radius + other + ELBOW_ROOM) for ring, other in taken for at in ring]
        if (first := _free_point(radius, keep_off, abs(1 - turns[1]), rng)) is None:
            return None
        rings.append([first * turn for turn in turns])
    return rings


def _free_point(
    radius: float, keep_off: Sequence[tuple[complex, float]], chord: float, rng: random.Random
) -> complex | None:
    """A free point for one column of a ring, and so by symmetry for all. `chord` is a unit ring's."""
    nearest, farthest = (2 * radius + ELBOW_ROOM) / chord, SPREAD - radius
    for _ in range(TRIES):
        distance = math.sqrt(nearest**2 + rng.random() * (farthest**2 - nearest**2))  # evenly by area
        point = cmath.rect(distance, rng.random() * math.tau)
        for at, apart in keep_off:
            if abs(point - at) < apart:
                break
        else:
            return point
    return None

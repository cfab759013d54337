"""Working space for kernels, so that their inner loops allocate nothing."""

from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats2, Floats3, Ints1, allocating
from palazzo.world.hull import RING_FIELDS, RING_SIZE
from palazzo.world.kit import BASE, MOST_CORNERS

_PATCH_CORNERS = 2 * MOST_CORNERS
_BURDEN_FIELDS = 6
GRAMS, MOMENT_X, MOMENT_Y, KNOWN_X, KNOWN_Y, KNOWN_MARGIN = range(_BURDEN_FIELDS)


class Bench(NamedTuple):
    patches: Floats3
    """By column, where it touches the floor above it."""
    sizes: Ints1
    """By column, how many corners its patch has."""
    burdens: Floats2
    """By floor: the GRAMS and MOMENTs of it and all it carries, and a point whose margin is KNOWN."""
    members: Ints1
    edges: Floats2
    spare: Floats2
    ring: Floats2


@allocating
def new_bench(rows: Floats2) -> Bench:
    return Bench(
        np.empty((BASE, _PATCH_CORNERS, 2)),
        np.zeros(BASE, np.int64),
        np.zeros((len(rows) - BASE, _BURDEN_FIELDS)),
        np.empty(BASE, np.int64),
        np.empty((MOST_CORNERS, 3)),
        np.empty((_PATCH_CORNERS, 2)),
        np.empty((RING_SIZE, RING_FIELDS)),
    )

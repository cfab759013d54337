"""Trying the next floor at one place, for kernels."""

import math

from palazzo.world.bench import Bench
from palazzo.world.burdens import palace_margin
from palazzo.world.compiled import Floats2, Floats3, inner
from palazzo.world.geometry import inset, polygon_inset, to_edges, trace
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, YAW, X, Y
from palazzo.world.patches import find_patches_under

FEWEST_SUPPORTS = 3
UNLAWFUL = -1e9  # ranks below every margin


@inner
def within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int, bench: Bench) -> bool:
    piece, count = BASE + floor, trace(outlines, traits, rows, BASE, bench.spare)
    to_edges(bench.spare, count, bench.edges)
    if inset(bench.edges, count, rows[piece, X], rows[piece, Y]) > traits[piece, RADIUS]:
        return True
    corners = trace(outlines, traits, rows, piece, bench.spare)
    return polygon_inset(bench.edges, count, bench.spare, corners) >= 0


@inner
def try_floor(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    floor: int,
    x: float,
    y: float,
    yaw: float,
    bench: Bench,
) -> float:
    """Put a floor into `rows`, and return the margin, or UNLAWFUL."""
    row = rows[BASE + floor]
    row[X], row[Y], row[YAW], row[LEVEL] = x, y, yaw, floor
    if find_patches_under(outlines, traits, rows, floor, bench) < FEWEST_SUPPORTS:
        return UNLAWFUL
    if not within_base(outlines, traits, rows, floor, bench):
        return UNLAWFUL
    return palace_margin(traits, rows, bench, math.inf)

"""Where the next floor may be laid: on three columns or more, within the base (rules 2.3 and 4.6)."""

import math
from functools import lru_cache

import numpy as np

from palazzo.errors import Reason, UnlawfulError
from palazzo.world.compiled import Floats2, Floats3, inner, kernel
from palazzo.world.geometry import polygon_inset, to_edges, trace
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, YAW, Palace, Place, X, Y
from palazzo.world.statics import (
    NO_COLUMN,
    Bench,
    find_patches,
    find_patches_under,
    margin_without,
    new_bench,
    supports,
    top_level,
)

FEWEST_SUPPORTS = 3
_TURNS = 12
_GRID = 7  # starting points along each side of the top floor
_UNLAWFUL = -1e9  # ranks below every margin


@inner
def within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int, bench: Bench) -> bool:
    count = trace(outlines, traits, rows, BASE, bench.spare)
    to_edges(bench.spare, count, bench.edges)
    corners = trace(outlines, traits, rows, BASE + floor, bench.spare)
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
    """Put a floor into `rows`, and return the margin, or a hopeless one if the place is unlawful."""
    row = rows[BASE + floor]
    row[X], row[Y], row[YAW], row[LEVEL] = x, y, yaw, floor
    if find_patches_under(outlines, traits, rows, floor, bench) < FEWEST_SUPPORTS:
        return _UNLAWFUL
    if not within_base(outlines, traits, rows, floor, bench):
        return _UNLAWFUL
    return margin_without(traits, rows, bench, NO_COLUMN, math.inf)


@kernel
def _within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int) -> bool:
    return within_base(outlines, traits, rows, floor, new_bench())


@kernel
def _search(outlines: Floats3, traits: Floats2, standing: Floats2) -> Floats2:
    """For each of several turns, the best place found: x, y, yaw and margin."""
    rows, bench, found = standing.copy(), new_bench(), np.empty((_TURNS, 4))
    find_patches(outlines, traits, rows, bench)
    floor = top_level(rows) + 1
    below = BASE + floor - 1
    pitch = traits[below, RADIUS] / (_GRID // 2 + 1)
    for turn in range(_TURNS):
        best, x, y, yaw = -math.inf, 0.0, 0.0, round(math.tau * turn / _TURNS, 4)
        for cell in range(_GRID * _GRID):
            at_x = np.rint(rows[below, X] + (cell % _GRID - _GRID // 2) * pitch)
            at_y = np.rint(rows[below, Y] + (cell // _GRID - _GRID // 2) * pitch)
            tried = try_floor(outlines, traits, rows, floor, at_x, at_y, yaw, bench)
            if tried > best:
                best, x, y = tried, at_x, at_y
        step = 16.0
        while step >= 1.0 and best > _UNLAWFUL:
            from_x, from_y = x, y
            for cell in range(9):
                at_x, at_y = from_x + (cell % 3 - 1) * step, from_y + (cell // 3 - 1) * step
                tried = try_floor(outlines, traits, rows, floor, at_x, at_y, yaw, bench)
                if tried > best + 0.01:
                    best, x, y = tried, at_x, at_y
            if x == from_x and y == from_y:
                step /= 2
        found[turn, 0], found[turn, 1], found[turn, 2], found[turn, 3] = x, y, yaw, best
    return found


def floor_at(palace: Palace, x: float, y: float, yaw: float) -> Place:
    """The next floor's place, if it is lawful; it may still fall. Raises `UnlawfulError`."""
    name, level = palace.next_floor, palace.floors + 1
    sane = math.hypot(x, y) <= palace.kit.radius("base") and math.isfinite(yaw)
    place = Place(float(x), float(y), yaw % math.tau, level).rounded()
    laid = palace.with_places({name: place})
    if not (sane and _within_base.run(*laid.arrays, level)):
        raise UnlawfulError(
            Reason.OFF_THE_BASE, f"{name} at ({x:g}, {y:g}) must lie within the base's outline"
        )
    if (count := len(supports(laid, level))) < FEWEST_SUPPORTS:
        raise UnlawfulError(
            Reason.TOO_FEW_SUPPORTS,
            f"{name} would rest on {count} of the columns; it needs {FEWEST_SUPPORTS}",
        )
    return place


@lru_cache(maxsize=256)
def floor_places(palace: Palace) -> tuple[tuple[Place, float], ...]:
    """Lawful places for the next floor, each with its margin, steadiest first."""
    level = palace.floors + 1
    found = sorted(_search.run(*palace.arrays).tolist(), key=lambda row: -row[3])
    return tuple((Place(x, y, yaw, level), left) for x, y, yaw, left in found if left > _UNLAWFUL)


def floor_fits(palace: Palace) -> bool:
    """Whether the search finds a lawful place where the next floor would stand."""
    return any(left > 0 for _, left in floor_places(palace))

"""Where the next floor may be laid: on three columns or more, within the base (rules 2.3 and 4.6).

The search for the steadiest places uses an upper bound: no floor does better than one that covers every
column. That ceiling is the same however the floor is turned, so it is worked out once for each place, and
spares most of the tries.
"""

import math
from functools import lru_cache

import numpy as np

from palazzo.errors import Reason, UnlawfulError
from palazzo.world.compiled import Floats2, Floats3, allocating, inlined, inner, kernel
from palazzo.world.kit import BASE, CORE, RADIUS
from palazzo.world.palace import LEVEL, YAW, Palace, Place, X, Y
from palazzo.world.statics.geometry import polygon_inset, trace
from palazzo.world.statics.loads import palace_margin, refresh, survey_all
from palazzo.world.statics.margins import supports
from palazzo.world.statics.workspace import (
    COLUMN,
    NO_COLUMN,
    MutablePalace,
    find_patches,
    find_patches_under,
    top_level,
    trace_floor,
    unsurveyed,
)

FEWEST_SUPPORTS = 3
UNLAWFUL = -1e9  # ranks below every margin
MARGIN = YAW + 1  # where a row with a floor's place has its margin

_TURNS = 12
_GRID = 7  # starting points along each side of the top floor
_GAIN = 0.01  # mm that make a step worth taking
_REMEMBERED = 1021  # slots for ceilings; a prime spreads the places over them


@inner
def within_base(palace: MutablePalace, floor: int) -> bool:
    outlines, traits, rows, work = palace
    piece, reach = BASE + floor, 0.0
    if math.sqrt(rows[piece, X] ** 2 + rows[piece, Y] ** 2) + traits[piece, RADIUS] < traits[BASE, CORE]:
        return True
    corners = trace(outlines, traits, rows, piece, work.foot)
    for corner in range(corners):
        reach = max(reach, work.foot[corner, X] ** 2 + work.foot[corner, Y] ** 2)
    if not traits[BASE, CORE] <= math.sqrt(reach) <= traits[BASE, RADIUS]:
        return bool(math.sqrt(reach) < traits[BASE, CORE])
    return polygon_inset(work.edges[0], trace_floor(palace, 0), work.foot, corners) >= 0


@inner
def try_floor(palace: MutablePalace, floor: int, x: float, y: float, yaw: float) -> float:
    """Put a floor into `rows`, and return the margin, or UNLAWFUL."""
    row = palace.rows[BASE + floor]
    row[X], row[Y], row[YAW], row[LEVEL] = x, y, yaw, floor
    if not within_base(palace, floor) or find_patches_under(palace, floor) < FEWEST_SUPPORTS:
        return UNLAWFUL
    return palace_margin(palace, math.inf)


@inlined
def _is_worth_a_try(
    covering: MutablePalace, floor: int, x: float, y: float, yaw: float, needed: float, ceilings: Floats2
) -> bool:
    """Whether a place is new at this turn, and its ceiling is above the margin that is `needed`."""
    rows, note = covering.rows, ceilings[int(x * 31 + y) % _REMEMBERED]
    if note[X] != x or note[Y] != y:
        rows[BASE + floor, X], rows[BASE + floor, Y] = x, y
        note[X], note[Y], note[YAW], note[MARGIN] = x, y, math.nan, palace_margin(covering, math.inf)
    is_new, note[YAW] = note[YAW] != yaw, yaw
    return bool(is_new and note[MARGIN] > needed)


@allocating
def search_floor(standing: MutablePalace, found: Floats2) -> None:
    """For each of twelve turns of the next floor, write the best place found: X, Y, YAW and MARGIN."""
    outlines, traits, rows = standing.outlines, standing.traits, standing.rows.copy()
    palace, covering = unsurveyed(outlines, traits, rows), unsurveyed(outlines, traits, rows)
    refresh(palace)
    find_patches(covering)
    floor, covered = top_level(rows) + 1, covering.work
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            covered.sizes[column] = trace(outlines, traits, rows, column, covered.patches[column])
    rows[BASE + floor, LEVEL], covered.hulls[floor, 0, COLUMN] = floor, NO_COLUMN
    survey_all(covering)
    ceilings = np.full((_REMEMBERED, MARGIN + 1), math.nan)

    below = BASE + floor - 1
    pitch = traits[below, RADIUS] / (_GRID // 2 + 1)
    for turn in range(_TURNS):
        best, x, y, yaw = -math.inf, 0.0, 0.0, round(math.tau * turn / _TURNS, 4)
        for cell in range(_GRID * _GRID):
            at_x = np.rint(rows[below, X] + (cell % _GRID - _GRID // 2) * pitch)
            at_y = np.rint(rows[below, Y] + (cell // _GRID - _GRID // 2) * pitch)
            if _is_worth_a_try(covering, floor, at_x, at_y, yaw, best, ceilings):
                tried = try_floor(palace, floor, at_x, at_y, yaw)
                if tried > best:
                    best, x, y = tried, at_x, at_y
        step = 16.0
        while step >= 1.0 and best > UNLAWFUL:
            from_x, from_y = x, y
            for cell in range(9):
                at_x, at_y = from_x + (cell % 3 - 1) * step, from_y + (cell // 3 - 1) * step
                if _is_worth_a_try(covering, floor, at_x, at_y, yaw, best + _GAIN, ceilings):
                    tried = try_floor(palace, floor, at_x, at_y, yaw)
                    if tried > best + _GAIN:
                        best, x, y = tried, at_x, at_y
            if x == from_x and y == from_y:
                step /= 2
        found[turn, X], found[turn, Y], found[turn, YAW], found[turn, MARGIN] = x, y, yaw, best


@kernel
def _search_floor(outlines: Floats3, traits: Floats2, rows: Floats2) -> Floats2:
    found = np.empty((_TURNS, MARGIN + 1))
    search_floor(unsurveyed(outlines, traits, rows), found)
    return found


@kernel
def _within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int) -> bool:
    return within_base(unsurveyed(outlines, traits, rows), floor)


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
    found = sorted(_search_floor.run(*palace.arrays).tolist(), key=lambda row: -row[MARGIN])
    return tuple((Place(x, y, yaw, level), left) for x, y, yaw, left in found if left > UNLAWFUL)


def floor_fits(palace: Palace) -> bool:
    """Whether the search finds a lawful place where the next floor would stand."""
    return any(left > 0 for _, left in floor_places(palace))

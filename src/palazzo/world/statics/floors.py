"""Where the next floor may be laid: on three columns or more, within the base (rules 2.3 and 4.6).

The search for the steadiest places uses an upper bound: no floor does better than one that covers every
column. That ceiling is the same however the floor is turned, so it is worked out once for each place, and
spares most of the tries.
"""

import math
from functools import lru_cache

import numpy as np

from palazzo.errors import Reason, UnlawfulError
from palazzo.world.compiled import Floats2, Floats3, allocating, inner, kernel
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, YAW, Palace, Place, X, Y
from palazzo.world.statics.geometry import inset, polygon_inset, to_edges, trace
from palazzo.world.statics.loads import palace_margin, survey_all
from palazzo.world.statics.margins import supports
from palazzo.world.statics.workspace import (
    KNOWN_MARGIN,
    Workspace,
    find_patches,
    find_patches_under,
    new_workspace,
    top_level,
)

FEWEST_SUPPORTS = 3
UNLAWFUL = -1e9  # ranks below every margin

_TURNS = 12
_GRID = 7  # starting points along each side of the top floor
_GAIN = 0.01  # mm that make a step worth taking
_REMEMBERED = 1021  # slots for ceilings; a prime spreads the places over them


@inner
def within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int, work: Workspace) -> bool:
    piece, count = BASE + floor, trace(outlines, traits, rows, BASE, work.spare)
    to_edges(work.spare, count, work.edges)
    if inset(work.edges, count, rows[piece, X], rows[piece, Y]) > traits[piece, RADIUS]:
        return True
    corners = trace(outlines, traits, rows, piece, work.spare)
    return polygon_inset(work.edges, count, work.spare, corners) >= 0


@inner
def try_floor(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    floor: int,
    x: float,
    y: float,
    yaw: float,
    work: Workspace,
) -> float:
    """Put a floor into `rows`, and return the margin, or UNLAWFUL."""
    row = rows[BASE + floor]
    row[X], row[Y], row[YAW], row[LEVEL] = x, y, yaw, floor
    if find_patches_under(outlines, traits, rows, floor, work) < FEWEST_SUPPORTS:
        return UNLAWFUL
    if not within_base(outlines, traits, rows, floor, work):
        return UNLAWFUL
    return palace_margin(traits, rows, work, math.inf)


@inner
def _ceiling(
    traits: Floats2, rows: Floats2, floor: int, x: float, y: float, covering: Workspace, ceilings: Floats2
) -> float:
    note = ceilings[int(x * 31 + y) % _REMEMBERED]
    if note[0] != x or note[1] != y:
        rows[BASE + floor, X], rows[BASE + floor, Y], rows[BASE + floor, LEVEL] = x, y, floor
        note[0], note[1], note[2] = x, y, palace_margin(traits, rows, covering, math.inf)
    return float(note[2])


@allocating
def search_floor(outlines: Floats3, traits: Floats2, standing: Floats2, found: Floats2) -> None:
    """For each of twelve turns, write the best place found: x, y, yaw and margin."""
    rows, floor = standing.copy(), top_level(standing) + 1
    work, covering = new_workspace(rows), new_workspace(rows)
    for each in (work, covering):
        find_patches(outlines, traits, rows, each)
        survey_all(traits, rows, each)
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            covering.sizes[column] = trace(outlines, traits, rows, column, covering.patches[column])
    covering.loads[floor, KNOWN_MARGIN] = -math.inf
    ceilings = np.full((_REMEMBERED, 3), math.nan)

    below = BASE + floor - 1
    pitch = traits[below, RADIUS] / (_GRID // 2 + 1)
    for turn in range(_TURNS):
        best, x, y, yaw = -math.inf, 0.0, 0.0, round(math.tau * turn / _TURNS, 4)
        for cell in range(_GRID * _GRID):
            at_x = np.rint(rows[below, X] + (cell % _GRID - _GRID // 2) * pitch)
            at_y = np.rint(rows[below, Y] + (cell // _GRID - _GRID // 2) * pitch)
            if _ceiling(traits, rows, floor, at_x, at_y, covering, ceilings) > best:
                tried = try_floor(outlines, traits, rows, floor, at_x, at_y, yaw, work)
                if tried > best:
                    best, x, y = tried, at_x, at_y
        step = 16.0
        while step >= 1.0 and best > UNLAWFUL:
            from_x, from_y = x, y
            for cell in range(9):
                at_x, at_y = from_x + (cell % 3 - 1) * step, from_y + (cell // 3 - 1) * step
                if cell != 4 and _ceiling(traits, rows, floor, at_x, at_y, covering, ceilings) > best + _GAIN:
                    tried = try_floor(outlines, traits, rows, floor, at_x, at_y, yaw, work)
                    if tried > best + _GAIN:
                        best, x, y = tried, at_x, at_y
            if x == from_x and y == from_y:
                step /= 2
        found[turn, 0], found[turn, 1], found[turn, 2], found[turn, 3] = x, y, yaw, best


@kernel
def _search_floor(outlines: Floats3, traits: Floats2, rows: Floats2) -> Floats2:
    found = np.empty((_TURNS, 4))
    search_floor(outlines, traits, rows, found)
    return found


@kernel
def _within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int) -> bool:
    return within_base(outlines, traits, rows, floor, new_workspace(rows))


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
    found = sorted(_search_floor.run(*palace.arrays).tolist(), key=lambda row: -row[3])
    return tuple((Place(x, y, yaw, level), left) for x, y, yaw, left in found if left > UNLAWFUL)


def floor_fits(palace: Palace) -> bool:
    """Whether the search finds a lawful place where the next floor would stand."""
    return any(left > 0 for _, left in floor_places(palace))

"""Where the next floor may be laid: on three columns or more, within the base (rules 2.3 and 4.6).

The search for the steadiest places uses an upper bound: no floor does better than one that covers every
column. That ceiling is the same however the floor is turned, so it is worked out once for each place. It
spares most of the tries, and leaves the rest only the new floor's own margin to find.
"""

import math
from functools import lru_cache

import numpy as np

from palazzo.errors import Reason, UnlawfulError
from palazzo.world.compiled import Floats2, Floats3, allocating, copy_into, inlined, inner, kernel
from palazzo.world.kit import BASE, CORE, CORNERS, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, YAW, Palace, Place, X, Y
from palazzo.world.statics.geometry import cut, inset, polygon_inset, to_edges, trace, trace_at
from palazzo.world.statics.hull import hull_margin
from palazzo.world.statics.loads import middle_of_level, palace_margin, refresh, survey, weigh
from palazzo.world.statics.margins import supports
from palazzo.world.statics.workspace import (
    COLUMN,
    IS_SURE,
    NO_COLUMN,
    MutablePalace,
    find_patches_under,
    top_level,
    trace_floor,
    unsurveyed,
)

FEWEST_SUPPORTS = 3
UNLAWFUL = -1e9  # ranks below every margin
MARGIN = YAW + 1  # where a row with a floor's place has its margin

_TURNS = 12
_YAWS = np.array([round(math.tau * turn / _TURNS, 4) for turn in range(_TURNS)])
_GRID = 7  # starting points along each side of the top floor
_COVERED = 0  # the base rests on nothing, so its place among the hulls can keep that of a covering floor
_GAIN = 0.01  # mm that make a step worth taking
_REMEMBERED = 1021  # slots for ceilings; a prime spreads the places over them


@inner
def within_base(palace: MutablePalace, floor: int, x: float, y: float, yaw: float) -> bool:
    outlines, traits, _, work = palace
    piece, reach = BASE + floor, 0.0
    if math.sqrt(x * x + y * y) + traits[piece, RADIUS] < traits[BASE, CORE]:
        return True
    corners = trace_at(outlines, traits, piece, x, y, yaw, work.foot)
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
    if not within_base(palace, floor, x, y, yaw) or find_patches_under(palace, floor) < FEWEST_SUPPORTS:
        return UNLAWFUL
    return palace_margin(palace, math.inf)


@inner
def lift_floor(palace: MutablePalace, floor: int) -> None:
    """Take a floor that was only tried out of `rows` again."""
    row = palace.rows[BASE + floor]
    row[X], row[Y], row[YAW], row[LEVEL] = 0.0, 0.0, 0.0, ABSENT
    weigh(palace)


@inner
def _cover(palace: MutablePalace, floor: int, x: float, y: float) -> None:
    """Lay and survey a floor that rests on the whole of every column, wherever it is moved."""
    outlines, traits, rows, work = palace
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            work.sizes[column] = trace(outlines, traits, rows, column, work.patches[column])
    row = rows[BASE + floor]
    row[X], row[Y], row[LEVEL], work.hulls[floor, 0, COLUMN] = x, y, floor, NO_COLUMN
    weigh(palace)
    survey(palace, floor)


@inner
def _ceiling(covering: MutablePalace, floor: int, x: float, y: float) -> float:
    """The margin with a floor that covers every column; UNLAWFUL if no turn could be lawful there."""
    _, traits, rows, _ = covering
    piece, in_reach = BASE + floor, 0
    for column in range(BASE):
        reach = traits[piece, RADIUS] + traits[column, RADIUS]
        is_near = (rows[column, X] - x) ** 2 + (rows[column, Y] - y) ** 2 < reach * reach
        in_reach += is_near & (rows[column, LEVEL] == floor - 1)
    if in_reach < FEWEST_SUPPORTS or math.sqrt(x * x + y * y) + traits[piece, CORE] > traits[BASE, RADIUS]:
        return UNLAWFUL
    rows[piece, X], rows[piece, Y] = x, y
    return palace_margin(covering, math.inf)


@inner
def _turn(palace: MutablePalace, floor: int, turn: int) -> float:
    """Write the edges that a floor has at one of its turns, around the origin, and return its yaw."""
    outlines, traits, _, work = palace
    yaw = _YAWS[turn]
    to_edges(
        work.spare, trace_at(outlines, traits, BASE + floor, 0.0, 0.0, yaw, work.spare), work.edges[floor]
    )
    return float(yaw)


@inlined
def _keep_corners_under(palace: MutablePalace, floor: int, x: float, y: float, at_the_edge: int) -> None:
    """Begin a floor's hull with those corners of the covering floor's that lie under it too."""
    work, count, kept = palace.work, int(palace.traits[BASE + floor, CORNERS]), 0
    for corner in work.hulls[_COVERED]:
        column = int(corner[COLUMN])
        if column == NO_COLUMN:
            break
        if not at_the_edge >> column & 1 or inset(work.edges[floor], count, corner[X] - x, corner[Y] - y) > 0:
            own, kept = work.hulls[floor, kept], kept + 1
            own[X], own[Y], own[COLUMN], own[IS_SURE] = corner[X], corner[Y], column, False
    work.hulls[floor, kept, COLUMN] = NO_COLUMN


@inner
def _margin_under(palace: MutablePalace, floor: int, x: float, y: float, yaw: float, ceiling: float) -> float:
    """What `try_floor` gives at a place whose ceiling is known, once the floor has had its `_turn`."""
    outlines, traits, rows, work = palace
    if ceiling == UNLAWFUL or not within_base(palace, floor, x, y, yaw):
        return UNLAWFUL
    edges, count, core = work.edges[floor], int(traits[BASE + floor, CORNERS]), traits[BASE + floor, CORE]
    touched = at_the_edge = 0
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            u, v, radius = rows[column, X] - x, rows[column, Y] - y, traits[column, RADIUS]
            depth = radius if u * u + v * v < (core - radius) ** 2 else inset(edges, count, u, v)
            touched |= int(depth > -radius) << column
            at_the_edge |= int(depth < radius) << column
    if not at_the_edge:
        return ceiling
    supports = 0
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            patch, u, v = work.patches[column], rows[column, X] - x, rows[column, Y] - y
            size = trace(outlines, traits, rows, column, patch) if touched >> column & 1 else 0
            for i in range(count if size and at_the_edge >> column & 1 else 0):
                nx, ny, offset = edges[i, 0], edges[i, 1], edges[i, 2]
                if offset - nx * u - ny * v < traits[column, RADIUS]:
                    size = cut(patch, size, nx, ny, offset + nx * x + ny * y, work.spare)
            work.sizes[column] = size if size >= 3 else 0
            supports += size >= 3
    if supports < FEWEST_SUPPORTS:
        return UNLAWFUL
    _keep_corners_under(palace, floor, x, y, at_the_edge)
    return min(hull_margin(palace, floor, NO_COLUMN, x, y, ceiling), ceiling)


@inner
def fill_turns(palace: MutablePalace, x: float, y: float, needed: float, found: Floats2) -> bool:
    """Whether the next floor has the `needed` margin at a place, at one of twelve turns.

    If so, `found` has the X, Y, YAW and MARGIN of each, the last turn first.
    """
    floor, best = top_level(palace.rows) + 1, UNLAWFUL
    _cover(palace, floor, x, y)
    copy_into(palace.work.hulls[_COVERED], palace.work.hulls[floor])
    ceiling = _ceiling(palace, floor, x, y)
    lift_floor(palace, floor)
    for turn in range(_TURNS if ceiling >= needed else 0):
        place, yaw = found[_TURNS - 1 - turn], _turn(palace, floor, turn)
        margin = _margin_under(palace, floor, x, y, yaw, ceiling)
        place[X], place[Y], place[YAW], place[MARGIN], best = x, y, yaw, margin, max(best, margin)
    return best >= needed


@inner
def steadiest_first(places: Floats2) -> None:
    """Sort a floor's places by margin. It is an insertion sort, since NumPy's is slow to compile."""
    for unsorted in range(1, len(places)):
        at = unsorted
        while at and places[at, MARGIN] > places[at - 1, MARGIN]:
            for field in range(places.shape[1]):
                places[at, field], places[at - 1, field] = places[at - 1, field], places[at, field]
            at -= 1


@inlined
def _new_ceiling(
    covering: MutablePalace, floor: int, x: float, y: float, yaw: float, ceilings: Floats2
) -> float:
    """A place's ceiling, which is remembered; or UNLAWFUL if the place has been tried at this turn."""
    note = ceilings[int(x * 31 + y) % _REMEMBERED]
    if note[X] != x or note[Y] != y:
        note[X], note[Y], note[YAW], note[MARGIN] = x, y, math.nan, _ceiling(covering, floor, x, y)
    is_new, note[YAW] = note[YAW] != yaw, yaw
    return float(note[MARGIN]) if is_new else UNLAWFUL


@allocating
def search_floor(palace: MutablePalace, found: Floats2) -> None:
    """For each of twelve turns of the next floor, write the best place found: X, Y, YAW and MARGIN."""
    covering = unsurveyed(palace.outlines, palace.traits, palace.rows.copy())
    refresh(covering)
    floor, rows = top_level(palace.rows) + 1, palace.rows
    x, y = middle_of_level(rows, floor - 1)
    _cover(covering, floor, x, y)
    copy_into(palace.work.hulls[_COVERED], covering.work.hulls[floor])
    ceilings, grid = np.full((_REMEMBERED, MARGIN + 1), math.nan), np.zeros((_GRID * _GRID, MARGIN + 1))
    below = BASE + floor - 1
    pitch = palace.traits[below, RADIUS] / (_GRID // 2 + 1)
    for cell in range(len(grid)):
        x = np.rint(rows[below, X] + (cell % _GRID - _GRID // 2) * pitch)
        y = np.rint(rows[below, Y] + (cell // _GRID - _GRID // 2) * pitch)
        grid[cell, X], grid[cell, Y], grid[cell, MARGIN] = x, y, _ceiling(covering, floor, x, y)
    steadiest_first(grid)
    _climb(palace, covering, grid, ceilings, found)


@inner
def _climb(
    palace: MutablePalace, covering: MutablePalace, grid: Floats2, ceilings: Floats2, found: Floats2
) -> None:
    """At each turn, begin at the best place of the `grid`, and take ever shorter steps to better ones."""
    floor = top_level(covering.rows)
    for turn in range(_TURNS):
        best, x, y, yaw = UNLAWFUL, 0.0, 0.0, _turn(palace, floor, turn)
        for place in grid:
            if place[MARGIN] <= best:
                break
            tried = _margin_under(palace, floor, place[X], place[Y], yaw, place[MARGIN])
            if tried > best:
                best, x, y = tried, place[X], place[Y]
        step = 16.0
        while step >= 1.0 and best > UNLAWFUL:
            from_x, from_y = x, y
            for cell in range(9):
                at_x, at_y = from_x + (cell % 3 - 1) * step, from_y + (cell // 3 - 1) * step
                ceiling = _new_ceiling(covering, floor, at_x, at_y, yaw, ceilings)
                if ceiling > best + _GAIN:
                    tried = _margin_under(palace, floor, at_x, at_y, yaw, ceiling)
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
    row = rows[BASE + floor]
    return within_base(unsurveyed(outlines, traits, rows), floor, row[X], row[Y], row[YAW])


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

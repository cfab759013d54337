"""Where a column may be stood: wholly on one floor, touching no column, open to the sky (rule 3.1)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from palazzo.errors import Reason, UnlawfulError
from palazzo.world.compiled import Floats2, Floats3, Ints1, inner, kernel
from palazzo.world.kit import BASE, CORE, RADIUS
from palazzo.world.palace import LEVEL, YAW, Palace, Place, X, Y
from palazzo.world.statics.geometry import (
    inset,
    nearest_on_segment,
    polygon_inset,
    separation,
    to_edges,
    trace,
    trace_at,
)
from palazzo.world.statics.workspace import MutablePalace, top_level, trace_floor, unsurveyed

ROOM = 1.0  # mm that the hand needs around a column that it lowers
OVER_AN_EDGE, TOUCHING = -1, -2


class SpotTable(NamedTuple):
    """Many spots, as a list for each field, which is much quicker to make than a `Place` for each spot."""

    columns: list[str]
    xs: list[float]
    ys: list[float]
    levels: list[int]


def _rings(*rings: tuple[float, int]) -> list[tuple[float, float]]:
    return [
        (size, math.tau * (i + ring / 2) / count)
        for ring, (size, count) in enumerate(rings)
        for i in range(count)
    ]


# The spots that are offered on each floor: a share of the way to its edge, and a bearing.
PATTERN = np.array(_rings((0.0, 1), (0.36, 6), (0.68, 10), (0.97, 15)))
_COSINES, _SINES = np.cos(PATTERN[:, 1]), np.sin(PATTERN[:, 1])
_NUDGES = [
    (size * math.cos(turn), size * math.sin(turn))
    for size, turn in _rings((0, 1), (6, 8), (14, 12), (24, 16), (36, 16))
]


@inner
def level_of_spot(palace: MutablePalace, column: int, x: float, y: float) -> int:
    """The level that a column would come down on, or OVER_AN_EDGE, or TOUCHING."""
    outlines, traits, rows, work = palace
    foot, other, radius = work.foot, work.spare, traits[column, RADIUS]
    corners = trace_at(outlines, traits, column, x, y, rows[column, YAW], foot)
    for level in range(top_level(rows), -1, -1):
        edges, count = work.edges[level], trace_floor(palace, level)
        depth = inset(edges, count, x, y)
        if depth >= radius or (depth > 0 and polygon_inset(edges, count, foot, corners) >= 0):
            for each in range(BASE):
                reach = radius + traits[each, RADIUS] + ROOM
                near = (rows[each, X] - x) ** 2 + (rows[each, Y] - y) ** 2 < reach * reach
                if near and each != column and rows[each, LEVEL] >= level:
                    count = trace(outlines, traits, rows, each, other)
                    if separation(foot, corners, other, count) < ROOM:
                        return TOUCHING
            return level
        if depth > -radius - ROOM and separation(foot, corners, other, count) < ROOM:
            break
    return OVER_AN_EDGE


@inner
def fill_spots(palace: MutablePalace, column: int, spots: Floats3) -> None:
    """Write the X and Y of a column's spots, by higher level and slot of the PATTERN. X is NaN for none.

    `level_of_spot` agrees, but is slower: here a floor is traced once for all spots, and two outlines are
    compared only if the circles inside and around the column leave a doubt.
    """
    rows = palace.rows
    lowest, top = int(rows[column, LEVEL]) + 1, top_level(rows)
    for level in range(lowest, top + 1):
        _lay_out(palace, column, level, spots[level])
        if level > lowest:
            _strike_covered(palace, column, level, spots[lowest:level])
    for level in range(lowest, top + 1):
        _strike_touching(palace, column, level, spots[level])


@inner
def _distance(polygon: Floats2, count: int, x: float, y: float) -> float:
    """The distance from a point to a polygon's rim."""
    least = math.inf
    for i in range(count):
        j = i + 1 if i + 1 < count else 0
        dx, dy = nearest_on_segment(polygon[i, 0], polygon[i, 1], polygon[j, 0], polygon[j, 1], x, y)
        least = min(least, dx * dx + dy * dy)
    return math.sqrt(least)


@inner
def _lay_out(palace: MutablePalace, column: int, level: int, spots: Floats2) -> None:
    """Spread the PATTERN over a floor. Rounding takes less than ROOM, so the column is wholly on it."""
    outlines, traits, rows, work = palace
    floor, edges = BASE + level, work.edges[level]
    count = trace_at(outlines, traits, floor, 0.0, 0.0, rows[floor, YAW], work.spare)
    to_edges(work.spare, count, edges)
    nearness = work.spare.flat  # by slot, the reciprocal of how far its ray reaches
    for slot in range(len(PATTERN)):
        nearness[slot] = 0.0
    for i in range(count):
        scale = 1 / (edges[i, 2] - traits[column, RADIUS] - ROOM)
        nx, ny = edges[i, 0] * scale, edges[i, 1] * scale
        for slot in range(len(PATTERN)):
            nearness[slot] = max(nearness[slot], nx * _COSINES[slot] + ny * _SINES[slot])
    for slot in range(len(PATTERN)):
        reach = PATTERN[slot, 0] / nearness[slot]
        spots[slot, X] = np.rint(rows[floor, X] + reach * _COSINES[slot])
        spots[slot, Y] = np.rint(rows[floor, Y] + reach * _SINES[slot])


@inner
def _strike_covered(palace: MutablePalace, column: int, level: int, below: Floats3) -> None:
    """Strike out the spots to which a floor above them bars the way."""
    count, core = trace_floor(palace, level), palace.traits[column, CORE]
    for spots in below:
        for slot in range(len(spots)):
            x, y = spots[slot, X], spots[slot, Y]
            depth = -math.inf if math.isnan(x) else inset(palace.work.edges[level], count, x, y)
            if depth > -palace.traits[column, RADIUS] - ROOM:
                surely = depth > 0 or _distance(palace.work.spare, count, x, y) < core + ROOM
                if surely or _grazes(palace, column, x, y, count):
                    spots[slot, X] = math.nan


@inner
def _strike_touching(palace: MutablePalace, column: int, level: int, spots: Floats2) -> None:
    """Strike out a level's spots that are too near to a column on it, or higher."""
    outlines, traits, rows, work = palace
    for other in range(BASE):
        if rows[other, LEVEL] < level:
            continue
        reach = traits[column, RADIUS] + traits[other, RADIUS] + ROOM
        for slot in range(len(spots)):
            x, y = spots[slot, X], spots[slot, Y]
            squared = (rows[other, X] - x) ** 2 + (rows[other, Y] - y) ** 2
            if squared < reach * reach and (
                math.sqrt(squared) < traits[column, CORE] + traits[other, CORE] + ROOM
                or _grazes(palace, column, x, y, trace(outlines, traits, rows, other, work.spare))
            ):
                spots[slot, X] = math.nan


@inner
def _grazes(palace: MutablePalace, column: int, x: float, y: float, count: int) -> bool:
    """Whether a column at a spot comes within ROOM of the polygon of `count` corners in `work.spare`."""
    outlines, traits, rows, work = palace
    corners = trace_at(outlines, traits, column, x, y, rows[column, YAW], work.foot)
    return separation(work.foot, corners, work.spare, count) < ROOM


@kernel
def _level_of_spot(outlines: Floats3, traits: Floats2, rows: Floats2, column: int, x: float, y: float) -> int:
    return level_of_spot(unsurveyed(outlines, traits, rows), column, x, y)


@kernel
def _open_spots(
    outlines: Floats3, traits: Floats2, rows: Floats2, columns: Ints1
) -> tuple[Floats2, Ints1, Ints1]:
    """A row of Xs and one of Ys, the spots' levels, and how many spots each column has."""
    top, palace, total = top_level(rows), unsurveyed(outlines, traits, rows), 0
    spots, most = np.empty((top + 1, len(PATTERN), 2)), len(columns) * top * len(PATTERN)
    points, levels, counts = np.empty((2, most)), np.empty(most, np.int64), np.zeros(len(columns), np.int64)
    for i, column in enumerate(columns):
        fill_spots(palace, column, spots)
        for level in range(top, int(rows[column, LEVEL]), -1):
            for slot in range(len(PATTERN)):
                if not math.isnan(spots[level, slot, X]):
                    points[X, total], points[Y, total] = spots[level, slot, X], spots[level, slot, Y]
                    levels[total] = level
                    counts[i] += 1
                    total += 1
    return points[:, :total], levels[:total], counts


def spot_at(palace: Palace, column: str, x: float, y: float) -> Place:
    """Where a column would stand if lowered here. It keeps its turn. Raises `UnlawfulError`."""
    number = palace.kit.numbers[column]
    x, y, level = round(float(x), 2), round(float(y), 2), OVER_AN_EDGE
    if math.hypot(x, y) <= 2 * palace.kit.radius("base"):  # a knock can push a floor out over the base's edge
        level = _level_of_spot.run(*palace.arrays, number, x, y)
    if level == OVER_AN_EDGE:
        raise UnlawfulError(
            Reason.OFF_THE_FLOOR,
            f"{column} at ({x:g}, {y:g}) must stand wholly on one floor, open to the sky",
        )
    if level == TOUCHING:
        raise UnlawfulError(Reason.TOUCHES_A_COLUMN, f"{column} at ({x:g}, {y:g}) would touch another column")
    return Place(x, y, float(palace.rows[number, YAW]), level)


def spot_near(palace: Palace, column: str, x: float, y: float, level: int) -> Place | None:
    """The nearest spot on a level, within a fingertip of where somebody points."""
    for dx, dy in _NUDGES:
        try:
            spot = spot_at(palace, column, x + dx, y + dy)
        except UnlawfulError:
            continue
        if spot.level == level:
            return spot
    return None


def open_spots(palace: Palace, column: str) -> list[Place]:
    """A spread of spots on the levels above a column, from the top down."""
    yaw = palace[column].yaw
    spots = spot_table(palace, [column])
    return [Place(x, y, yaw, level) for x, y, level in zip(spots.xs, spots.ys, spots.levels, strict=True)]


def spot_table(palace: Palace, columns: Sequence[str]) -> SpotTable:
    """The `open_spots` of several columns, one column after another."""
    numbers = np.array([palace.kit.numbers[column] for column in columns], np.int64)
    points, levels, counts = _open_spots.run(*palace.arrays, numbers)
    names: list[str] = []
    for column, count in zip(columns, counts.tolist(), strict=True):
        names += [column] * count
    xs, ys = points.tolist()
    return SpotTable(names, xs, ys, levels.tolist())

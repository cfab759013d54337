"""The straight way out from under the floors, for a column that is drawn."""

import math
from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats2, Floats3, inner, kernel
from palazzo.world.kit import BASE, CORNERS, RADIUS
from palazzo.world.palace import LEVEL, Palace, X, Y
from palazzo.world.statics.geometry import nearest_on_segment, separation, trace
from palazzo.world.statics.workspace import MutablePalace, top_level, trace_floor, unsurveyed

AMPLE = 15.0  # mm of clearance, past which the shorter lane is the better one
_BEARINGS = 72
_WAYS = np.array([(math.cos(turn), math.sin(turn)) for turn in math.tau * np.arange(_BEARINGS) / _BEARINGS])
_OPEN = 0.5  # mm from every floor above, past which a column needs no lane
_PAST_THE_EDGE = 6.0  # mm
_SHORTCUT = 1.0  # mm of clearance that a lane loses for each metre of length, which breaks ties
_GLANCES = np.array([(math.cos(turn), math.sin(turn)) for turn in np.arange(8) * 3 * math.tau / 8])


class Lane(NamedTuple):
    dx: float
    dy: float
    """`dx` and `dy` lead from the column to where it is open to the sky, in millimetres."""
    clearance: float
    """The room to the nearest column on the way, up to AMPLE; negative if one must be pushed aside."""


@inner
def sky_gap(palace: MutablePalace, column: int) -> float:
    """How far a column is from being under any floor, seen from above; negative if it is covered."""
    outlines, traits, rows, work = palace
    corners, least = trace(outlines, traits, rows, column, work.foot), math.inf
    for level in range(int(rows[column, LEVEL]) + 1, top_level(rows) + 1):
        count = trace(outlines, traits, rows, BASE + level, work.spare)
        least = min(least, separation(work.foot, corners, work.spare, count))
    return least


@inner
def _leaves_at(edges: Floats2, count: int, x: float, y: float, dx: float, dy: float, pad: float) -> float:
    """How far a ray runs before it leaves a polygon that is widened by `pad`; 0 if it misses."""
    enters, leaves = 0.0, math.inf
    for i in range(count):
        room = edges[i, 2] + pad - edges[i, 0] * x - edges[i, 1] * y
        toward = edges[i, 0] * dx + edges[i, 1] * dy
        if toward > 0:
            leaves = min(leaves, room / toward)
        elif toward < 0:
            enters = max(enters, room / toward)
    return leaves if leaves > enters else 0.0


@inner
def _trace_floors_above(palace: MutablePalace, column: int) -> None:
    for above in range(int(palace.rows[column, LEVEL]) + 1, top_level(palace.rows) + 1):
        trace_floor(palace, above)


@inner
def _lane_along(palace: MutablePalace, column: int, top: int, bearing: int) -> tuple[float, float, float]:
    """The length, the clearance and the worth of one lane, once the floors above have been traced."""
    _, traits, rows, work = palace
    x, y, radius, level = rows[column, X], rows[column, Y], traits[column, RADIUS], int(rows[column, LEVEL])
    dx, dy = _WAYS[bearing, 0], _WAYS[bearing, 1]
    length, clearance = 0.0, AMPLE
    for above in range(level + 1, top + 1):
        edges, count = work.edges[above], int(traits[BASE + above, CORNERS])
        length = max(length, _leaves_at(edges, count, x, y, dx, dy, radius + _PAST_THE_EDGE))
    for other in range(BASE):
        if rows[other, LEVEL] == level and (rows[other, X] - x) * dx + (rows[other, Y] - y) * dy > 0:
            u, v = nearest_on_segment(x, y, x + dx * length, y + dy * length, rows[other, X], rows[other, Y])
            clearance = min(clearance, math.sqrt(u * u + v * v) - radius - traits[other, RADIUS])
    return length, clearance, clearance - _SHORTCUT * length / 1000


@inner
def widest_lane(palace: MutablePalace, column: int) -> tuple[float, float, float]:
    """A column's lane with the most room, as the fields of a `Lane`."""
    if sky_gap(palace, column) > _OPEN:
        return 0.0, 0.0, AMPLE
    _trace_floors_above(palace, column)
    top, best, lane = top_level(palace.rows), -math.inf, (0.0, 0.0, 0.0)
    for bearing in range(_BEARINGS):
        length, clearance, worth = _lane_along(palace, column, top, bearing)
        if worth > best:
            best, lane = worth, (_WAYS[bearing, 0] * length, _WAYS[bearing, 1] * length, clearance)
    return lane


@inner
def has_room(palace: MutablePalace, column: int, needed: float) -> bool:
    """Whether a column has a lane with the `needed` clearance. A look along a few bearings mostly tells."""
    traits, rows = palace.traits, palace.rows
    if needed > AMPLE:
        return False
    x, y, plenty = rows[column, X], rows[column, Y], needed + _SHORTCUT
    for glance in range(len(_GLANCES) if plenty <= AMPLE else 0):
        dx, dy, is_blocked = _GLANCES[glance, 0], _GLANCES[glance, 1], False
        for other in range(BASE):
            u, v = rows[other, X] - x, rows[other, Y] - y
            is_near = abs(u * dy - v * dx) - traits[column, RADIUS] - traits[other, RADIUS] < plenty
            is_blocked |= is_near & (u * dx + v * dy > 0) & (rows[other, LEVEL] == rows[column, LEVEL])
        if not is_blocked:
            return True
    return widest_lane(palace, column)[2] >= needed


@kernel
def _widest_lane(
    outlines: Floats3, traits: Floats2, rows: Floats2, column: int
) -> tuple[float, float, float]:
    return widest_lane(unsurveyed(outlines, traits, rows), column)


@kernel
def _all_lanes(outlines: Floats3, traits: Floats2, rows: Floats2, column: int) -> Floats2:
    palace, lanes = unsurveyed(outlines, traits, rows), np.empty((_BEARINGS, 3))
    _trace_floors_above(palace, column)
    for bearing in range(_BEARINGS):
        length, clearance, _ = _lane_along(palace, column, top_level(rows), bearing)
        lanes[bearing] = _WAYS[bearing, 0] * length, _WAYS[bearing, 1] * length, clearance
    return lanes


@kernel
def _sky_gap(outlines: Floats3, traits: Floats2, rows: Floats2, column: int) -> float:
    return sky_gap(unsurveyed(outlines, traits, rows), column)


def way_out(palace: Palace, column: str) -> Lane:
    """The lane with the most room. A column that is open to the sky needs none, and gets one of no length."""
    return Lane(*map(float, _widest_lane.run(*palace.arrays, palace.kit.numbers[column])))


def ways_out(palace: Palace, column: str) -> list[Lane]:
    """A lane for every fifth degree around a column that a floor covers."""
    return [Lane(*lane) for lane in _all_lanes.run(*palace.arrays, palace.kit.numbers[column]).tolist()]


def is_in_the_open(palace: Palace, column: str, room: float = _OPEN) -> bool:
    """Whether a column is more than `room` millimetres from being under any floor."""
    return bool(_sky_gap.run(*palace.arrays, palace.kit.numbers[column]) > room)

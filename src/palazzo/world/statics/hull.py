"""The distance from a point to the edge of the convex hull of some patches, without building the hull.

Only the side of the hull that is nearest to the point is ever worked out: an expanding polygon finds it
from inside, and the Gilbert-Johnson-Keerthi descent from outside.
"""

import math

from palazzo.world.compiled import Floats2, Floats3, Ints1, inner
from palazzo.world.kit import RADIUS
from palazzo.world.palace import X, Y
from palazzo.world.statics.geometry import nearest_on_segment
from palazzo.world.statics.workspace import RING_FIELDS, RING_SIZE, MutablePalace

_X, _Y, _NX, _NY, _DISTANCE, _NEXT = range(RING_FIELDS)
_EXACT = 1e-9  # mm


@inner
def _farthest(
    traits: Floats2, rows: Floats2, patches: Floats3, sizes: Ints1, members: Ints1, nx: float, ny: float
) -> tuple[float, float]:
    """The corner that lies farthest in a unit direction."""
    best, best_x, best_y = -math.inf, 0.0, 0.0
    for column in members:
        if rows[column, X] * nx + rows[column, Y] * ny + traits[column, RADIUS] > best:
            for i in range(sizes[column]):
                reach = patches[column, i, 0] * nx + patches[column, i, 1] * ny
                if reach > best:
                    best, best_x, best_y = reach, patches[column, i, 0], patches[column, i, 1]
    return best_x, best_y


@inner
def _link(ring: Floats2, start: int, end: int, x: float, y: float) -> None:
    nx, ny = ring[end, _Y] - ring[start, _Y], ring[start, _X] - ring[end, _X]
    scale = 1.0 / math.sqrt(nx * nx + ny * ny)
    ring[start, _NX], ring[start, _NY], ring[start, _NEXT] = nx * scale, ny * scale, end
    ring[start, _DISTANCE] = (nx * (ring[start, _X] - x) + ny * (ring[start, _Y] - y)) * scale


@inner
def hull_margin(palace: MutablePalace, members: Ints1, x: float, y: float, enough: float) -> float:
    """How far a point lies inside the hull of the members' patches; negative outside.

    The search stops early, with a lower bound, once the margin is known to be `enough`.
    """
    _, traits, rows, work = palace
    patches, sizes, ring = work.patches, work.sizes, work.ring
    if len(members) == 0:
        return -math.inf
    ring[0, _X], ring[0, _Y] = _farthest(traits, rows, patches, sizes, members, 0.6, 0.8)
    ring[1, _X], ring[1, _Y] = _farthest(traits, rows, patches, sizes, members, -0.6, -0.8)
    if ring[0, _X] == ring[1, _X] and ring[0, _Y] == ring[1, _Y]:
        return -math.sqrt((ring[0, _X] - x) ** 2 + (ring[0, _Y] - y) ** 2)
    _link(ring, 0, 1, x, y)
    _link(ring, 1, 0, x, y)
    start = 0
    for count in range(2, RING_SIZE):
        for i in range(count):
            if ring[i, _DISTANCE] < ring[start, _DISTANCE]:
                start = i
        if ring[start, _DISTANCE] >= max(enough, 0.0):  # from outside, a side's distance is no bound
            return float(ring[start, _DISTANCE])
        nx, ny = ring[start, _NX], ring[start, _NY]
        far_x, far_y = _farthest(traits, rows, patches, sizes, members, nx, ny)
        if nx * (far_x - x) + ny * (far_y - y) <= ring[start, _DISTANCE] + _EXACT:
            break
        ring[count, _X], ring[count, _Y] = far_x, far_y
        _link(ring, count, int(ring[start, _NEXT]), x, y)
        _link(ring, start, count, x, y)
    if ring[start, _DISTANCE] >= 0.0:
        return float(ring[start, _DISTANCE])

    end = int(ring[start, _NEXT])
    ax, ay, bx, by = ring[start, _X], ring[start, _Y], ring[end, _X], ring[end, _Y]
    distance = math.inf
    for _ in range(RING_SIZE):
        dx, dy = nearest_on_segment(ax, ay, bx, by, x, y)
        distance = math.sqrt(dx * dx + dy * dy)
        if distance <= _EXACT:
            break
        far_x, far_y = _farthest(traits, rows, patches, sizes, members, dx / distance, dy / distance)
        if (dx * (x - far_x) + dy * (y - far_y)) / distance >= distance - _EXACT:
            break
        ux, uy = nearest_on_segment(ax, ay, far_x, far_y, x, y)
        vx, vy = nearest_on_segment(bx, by, far_x, far_y, x, y)
        if ux * ux + uy * uy < vx * vx + vy * vy:
            bx, by = far_x, far_y
        else:
            ax, ay = far_x, far_y
    return -distance


@inner
def has_corner_near(ring: Floats2, x: float, y: float, radius: float) -> bool:
    """Whether a point is near a corner of the `ring` that `hull_margin` left, for a positive margin."""
    corner = 0
    while (ring[corner, _X] - x) ** 2 + (ring[corner, _Y] - y) ** 2 > (radius + _EXACT) ** 2:
        corner = int(ring[corner, _NEXT])
        if corner == 0:
            return False
    return True

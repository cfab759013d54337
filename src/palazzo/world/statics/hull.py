"""The distance from a point to the edge of the convex hull of some patches, without building the hull.

Only the side of the hull that is nearest to the point is ever worked out: an expanding polygon finds it
from inside, and the Gilbert-Johnson-Keerthi descent from outside. A corner of a hull stays one when other
columns leave, so the polygon starts from those that the floor's last survey found, and seldom grows far.
A side stays one too, as long as both its ends do.
"""

import math

from palazzo.world.compiled import Floats2, Floats3, Ints1, inlined, inner
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.statics.geometry import nearest_on_segment
from palazzo.world.statics.workspace import COLUMN, IS_SURE, NO_COLUMN, RING_FIELDS, RING_SIZE, MutablePalace

_NX, _NY, _DISTANCE, _NEXT = range(
    IS_SURE + 1, RING_FIELDS
)  # of the side that begins at a corner of the ring
_UNUSED = -1  # a row that no ring reaches, where a write spares a branch
_EXACT = 1e-9  # mm


@inner
def _farthest(
    traits: Floats2, rows: Floats2, patches: Floats3, sizes: Ints1, members: Ints1, nx: float, ny: float
) -> tuple[float, float, int]:
    """The corner that lies farthest in a unit direction, and its column."""
    # Beginning with the likeliest column spares a look at the corners of nearly all others.
    likeliest, most, next_most = NO_COLUMN, -math.inf, -math.inf
    for column in members:
        bound = rows[column, X] * nx + rows[column, Y] * ny + traits[column, RADIUS]
        next_most = max(next_most, min(most, bound))
        likeliest, most = column if bound > most else likeliest, max(most, bound)
    best, corner = _farthest_of(patches, sizes, likeliest, nx, ny)
    owner = likeliest
    for column in members[: len(members) * (next_most > best)]:
        bound = rows[column, X] * nx + rows[column, Y] * ny + traits[column, RADIUS]
        if (bound > best) & (column != likeliest):
            reach, its_corner = _farthest_of(patches, sizes, column, nx, ny)
            if reach > best:
                best, corner, owner = reach, its_corner, column
    return patches[owner, corner, X], patches[owner, corner, Y], owner


@inner
def _farthest_of(patches: Floats3, sizes: Ints1, column: int, nx: float, ny: float) -> tuple[float, int]:
    best, corner = -math.inf, 0
    for i in range(sizes[column]):
        reach = patches[column, i, X] * nx + patches[column, i, Y] * ny
        corner, best = i if reach > best else corner, max(best, reach)
    return best, corner


@inner
def _link(ring: Floats2, start: int, end: int, x: float, y: float) -> None:
    nx, ny = ring[end, Y] - ring[start, Y], ring[start, X] - ring[end, X]
    scale = 1.0 / math.sqrt(nx * nx + ny * ny)
    ring[start, _NX], ring[start, _NY], ring[start, _NEXT] = nx * scale, ny * scale, end
    ring[start, _DISTANCE] = (nx * (ring[start, X] - x) + ny * (ring[start, Y] - y)) * scale


@inner
def _list_supports(rows: Floats2, sizes: Ints1, level: int, skipped: int, members: Ints1) -> int:
    """List the columns of a level that touch the floor above, and return how many there are."""
    count = 0
    for column in range(BASE):  # without a branch, which the processor could not foresee
        members[count] = column
        count += (rows[column, LEVEL] == level) & (sizes[column] > 0) & (column != skipped)
    return count


@inner
def _recall(hull: Floats2, rows: Floats2, level: int, skipped: int, ring: Floats2) -> int:
    """Copy those of a hull's known corners whose columns still count into the ring, and return how many."""
    count, keeps_first = 0, False
    for corner in range(len(hull)):
        column = int(hull[corner, COLUMN])
        if column == NO_COLUMN:
            break
        ring[count, X], ring[count, Y], ring[count, COLUMN] = hull[corner, X], hull[corner, Y], column
        counts = (rows[column, LEVEL] == level) & (column != skipped)
        ring[count, IS_SURE] = hull[corner, IS_SURE]
        ring[_UNUSED if counts else count - 1, IS_SURE] = False
        count, keeps_first = count + counts, keeps_first | (counts & (corner == 0))
    ring[_UNUSED if keeps_first else count - 1, IS_SURE] = False
    return count


@inlined
def hull_margin(palace: MutablePalace, floor: int, skipped: int, x: float, y: float, enough: float) -> float:
    """How far a point lies inside the hull of a floor's patches but a `skipped` one; negative outside.

    The search stops early, with a lower bound, once the margin is known to be `enough`.
    """
    _, traits, rows, work = palace
    known = _recall(work.hulls[floor], rows, floor - 1, skipped, work.ring)
    return _expand(
        traits,
        rows,
        work.patches,
        work.sizes,
        work.members,
        work.ring,
        known,
        floor - 1,
        skipped,
        x,
        y,
        enough,
    )


@inner
def _expand(
    traits: Floats2,
    rows: Floats2,
    patches: Floats3,
    sizes: Ints1,
    room: Ints1,
    ring: Floats2,
    known: int,
    level: int,
    skipped: int,
    x: float,
    y: float,
    enough: float,
) -> float:
    """`hull_margin`, from a ring of `known` corners. A call with the whole palace would be much slower."""
    members = room[:0]
    if known < 2:
        members = room[: _list_supports(rows, sizes, level, skipped, room)]
        if len(members) == 0:
            return -math.inf
        ring[0, X], ring[0, Y], ring[0, COLUMN] = _farthest(traits, rows, patches, sizes, members, 0.6, 0.8)
        ring[1, X], ring[1, Y], ring[1, COLUMN] = _farthest(traits, rows, patches, sizes, members, -0.6, -0.8)
        if ring[0, X] == ring[1, X] and ring[0, Y] == ring[1, Y]:
            return -math.sqrt((ring[0, X] - x) ** 2 + (ring[0, Y] - y) ** 2)
        known, ring[0, IS_SURE], ring[1, IS_SURE] = 2, False, False
    for i in range(known):
        _link(ring, i, i + 1 if i + 1 < known else 0, x, y)
    start = 0
    for count in range(known, RING_SIZE):
        least = ring[start, _DISTANCE]
        for i in range(count):  # without a branch, which the processor could not foresee
            start, least = i if ring[i, _DISTANCE] < least else start, min(least, ring[i, _DISTANCE])
        if ring[start, _DISTANCE] >= max(enough, 0.0):  # from outside, a side's distance is no bound
            return float(ring[start, _DISTANCE])
        if ring[start, IS_SURE]:
            break
        if len(members) == 0:  # only now, since the known corners are often enough
            members = room[: _list_supports(rows, sizes, level, skipped, room)]
        nx, ny = ring[start, _NX], ring[start, _NY]
        far_x, far_y, owner = _farthest(traits, rows, patches, sizes, members, nx, ny)
        if nx * (far_x - x) + ny * (far_y - y) <= ring[start, _DISTANCE] + _EXACT:
            ring[start, IS_SURE] = True
            break
        ring[count, X], ring[count, Y], ring[count, COLUMN], ring[count, IS_SURE] = far_x, far_y, owner, False
        _link(ring, count, int(ring[start, _NEXT]), x, y)
        _link(ring, start, count, x, y)
    if ring[start, _DISTANCE] >= 0.0:
        return float(ring[start, _DISTANCE])

    if len(members) == 0:
        members = room[: _list_supports(rows, sizes, level, skipped, room)]
    end = int(ring[start, _NEXT])
    ax, ay, bx, by = ring[start, X], ring[start, Y], ring[end, X], ring[end, Y]
    distance = math.inf
    for _ in range(RING_SIZE):
        dx, dy = nearest_on_segment(ax, ay, bx, by, x, y)
        distance = math.sqrt(dx * dx + dy * dy)
        if distance <= _EXACT:
            break
        far_x, far_y, _ = _farthest(traits, rows, patches, sizes, members, dx / distance, dy / distance)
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
def keep_ring(ring: Floats2, hull: Floats2) -> None:
    """Note the corners of the `ring` that `hull_margin` left, for a positive margin."""
    corner = 0
    for kept in range(len(hull) - 1):
        for field in range(IS_SURE + 1):
            hull[kept, field] = ring[corner, field]
        hull[kept + 1, COLUMN], corner = NO_COLUMN, int(ring[corner, _NEXT])
        if corner == 0:
            return
    hull[len(hull) - 2, IS_SURE] = False  # its side ends at a corner for which there is no room


@inner
def columns_in_ring(ring: Floats2) -> int:
    """A bit for each column with a corner in the `ring` that `hull_margin` left, for a positive margin."""
    columns, corner = 1 << int(ring[0, COLUMN]), int(ring[0, _NEXT])
    while corner:
        columns, corner = columns | 1 << int(ring[corner, COLUMN]), int(ring[corner, _NEXT])
    return columns

"""The statics worked out again with Shapely, slowly and plainly."""

import math

import numpy as np
from shapely import Point, Polygon, union_all


def shape(palace, piece):
    return Polygon(palace.outline(piece))


def shapely_margin(palace):
    return min((_floor_margin(palace, floor) for floor in range(1, palace.floors + 1)), default=math.inf)


def shapely_patches(palace, floor):
    slab = shape(palace, f"floor-{floor}")
    patches = {column: shape(palace, column) & slab for column in palace.columns(floor - 1)}
    return {column: patch for column, patch in patches.items() if patch.area > 0}


def _floor_margin(palace, floor):
    carried = {piece: shape(palace, piece) for piece, at in palace.places().items() if at.level >= floor}
    volumes = [outline.area * palace.kit.height(piece) for piece, outline in carried.items()]
    centres = [outline.centroid.coords[0] for outline in carried.values()]
    centre = Point(np.average(centres, axis=0, weights=volumes))
    hull = union_all(list(shapely_patches(palace, floor).values())).convex_hull
    if hull.is_empty:
        return -math.inf
    return hull.exterior.distance(centre) * (1 if hull.contains(centre) else -1)

"""The statics as anyone would first write them with Shapely: the peer for speed."""

import math

from shapely import Point, Polygon, unary_union

from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace


def margin(palace: Palace) -> float:
    plans = {piece: Polygon(palace.outline(piece)) for piece in palace.places()}
    mass, moment_x, moment_y, least = 0.0, 0.0, 0.0, math.inf
    for level in range(palace.floors, 0, -1):
        floor = floor_name(level)
        for piece in (floor, *palace.columns(level)):
            grams, (x, y) = palace.kit.mass(piece), plans[piece].centroid.coords[0]
            mass, moment_x, moment_y = mass + grams, moment_x + grams * x, moment_y + grams * y
        hull = unary_union([plans[column] & plans[floor] for column in palace.columns(level - 1)]).convex_hull
        if not isinstance(hull, Polygon):
            return -math.inf
        centre = Point(moment_x / mass, moment_y / mass)
        least = min(least, hull.exterior.distance(centre) * (1 if hull.contains(centre) else -1))
    return least


def removal_margins(palace: Palace) -> dict[str, float]:
    return {column: margin(palace.without(column)) for column in palace.columns()}

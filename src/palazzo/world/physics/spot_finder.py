"""Which spot a player means by pointing at the palace with a column in hand."""

from functools import cache

import numpy as np

from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.orders import Sight
from palazzo.world.statics import ROOM

_GRID = 3.0  # mm between the spots that are tried
_WELL_INSIDE = 10.0  # mm of room for a spot that the hand chooses, so that its ring lies on the floor
_CROWDING = 6.0  # mm further from the pointer that a spot may be, for each millimetre more of room
_LEDGE = 12.0  # mm by which a spot below the top must be nearer, since the top is the usual choice
_EXACTLY = 15.0  # mm from the line of sight, within which a spot counts as pointed at
_BESIDE = 25.0  # mm around a floor that still count as over it
_ABOVE_THE_TOP = 2.2  # columns' heights that still count as over the top


class SpotFinder:
    """Lengths are in millimetres. Columns count as the circles around them, so every spot is lawful."""

    def __init__(self, palace: Palace, column: str, room: float) -> None:
        """`room` is what the hand would like around the column."""
        self._palace, self._column, self._wanted = palace, column, room
        self._ample = max(room, _WELL_INSIDE)
        self._levels = range(palace[column].level + 1, palace.floors + 1)
        self._edges = {level: _edges(palace.outline(floor_name(level))) for level in self._levels}
        self._grid = cache(self._new_grid)

    def seen(self, sight: Sight, drift: Floats1, is_passing: bool) -> Place | None:
        """The spot under the pointer, or the nearest; None if the pointer is not over the palace.

        `drift` moves the spot. A stroke that `is_passing`, with its column not yet out, is over a lower
        floor only where it points right at a spot.
        """
        struck = max(filter(lambda level: self._passes(sight, level, 0.0, 0.0), self._levels), default=0)
        spots = [self._nearest(sight, drift, level) for level in self._levels if level >= struck]
        if not (found := [each for each in spots if each]):
            return None
        distance, spot = min(found, key=lambda each: each[0] + _LEDGE * (each[1].level != self._levels[-1]))
        height = self._palace.kit.column_height
        is_over = self._passes(sight, self._levels[-1], _ABOVE_THE_TOP * height, _BESIDE) or (
            not is_passing and any(self._passes(sight, level, height, _BESIDE) for level in self._levels)
        )
        return spot if is_over or distance < _EXACTLY else None

    def with_room(self, spot: Place) -> Place | None:
        """A spot, moved on its level as little as gives the hand its room; None if the level is full."""
        overhead = Sight((spot.x, spot.y, 1.0), (spot.x, spot.y, 0.0))
        nearest = self._nearest(overhead, np.zeros(2), spot.level)
        return nearest[1] if nearest else None

    def _nearest(self, sight: Sight, drift: Floats1, level: int) -> tuple[float, Place] | None:
        """The spot on a level that looks nearest to the pointer, and how far from it that looks."""
        under = sight.at_height(self._surface(level)) + drift
        grid, rooms = self._grid(level)
        if (room := self._room(under[None], level)) >= self._wanted:
            grid, rooms = under[None], room
        if not len(grid):
            return None
        way = np.subtract(sight.toward, sight.eye)
        offsets = grid - under
        along = offsets @ way[:2] / np.linalg.norm(way)
        distances = np.sqrt(np.maximum((offsets**2).sum(axis=1) - along**2, 0.0))
        best = np.argmin(distances + _CROWDING * np.maximum(self._ample - rooms, 0.0))
        x, y = grid[best].tolist()
        return float(distances[best]), Place(x, y, self._palace[self._column].yaw, level).rounded()

    def _new_grid(self, level: int) -> tuple[Floats2, Floats1]:
        """The lawful spots that could be nearest to a pointer that is over none, with the room at each."""
        outline = self._palace.outline(floor_name(level))
        xs, ys = (np.arange(axis.min(), axis.max(), _GRID) for axis in outline.T)
        grid = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        rooms = self._room(grid, level)
        is_kept = (rooms > 2 * ROOM) & (rooms < self._ample + 2 * _GRID)
        return grid[is_kept], rooms[is_kept]

    def _room(self, points: Floats2, level: int) -> Floats1:
        """From the column at each point to the floor's edge, to a higher floor, or to another column."""
        palace, kit = self._palace, self._palace.kit
        rooms = [self._inset(points, level)]
        rooms += [-self._inset(points, above) for above in self._levels if above > level]
        for other in palace.columns():
            if other != self._column and (at := palace[other]).level >= level:
                rooms.append(np.hypot(*(points - at[:2]).T) - kit.radius(other))
        least: Floats1 = np.min(rooms, axis=0) - kit.radius(self._column)
        return least

    def _passes(self, sight: Sight, level: int, above: float, beside: float) -> bool:
        """Whether a line of sight strikes a floor, or passes within so much above it and beside it."""
        surface = self._surface(level)
        ends = sight.at_height(surface - self._palace.kit.floor_thickness), sight.at_height(surface + above)
        return bool(self._inset(np.linspace(*ends, 24), level).max() > -beside)

    def _inset(self, points: Floats2, level: int) -> Floats1:
        """How far each point is inside a floor's outline; negative outside."""
        normals, offsets = self._edges[level]
        insets: Floats1 = (offsets - points @ normals.T).min(axis=1)
        return insets

    def _surface(self, level: int) -> float:
        return level * (self._palace.kit.column_height + self._palace.kit.floor_thickness)


def _edges(outline: Floats2) -> tuple[Floats2, Floats1]:
    """Each edge's outward normal, and how far along it the edge lies."""
    sides = np.roll(outline, -1, axis=0) - outline
    normals = sides[:, ::-1] * (1, -1) / np.hypot(*sides.T)[:, None]
    return normals, (normals * outline).sum(axis=1)

"""Which spot a player means by pointing at the palace with a column in hand."""

import math

import numpy as np

from palazzo.errors import UnlawfulError
from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.orders import Sight
from palazzo.world.physics.styles import Style
from palazzo.world.statics import ROOM, spot_at

_HEADROOM = 25.0  # mm over the highest columns, sway aside
_LEAST_ROOM = 3.0  # mm that the hand would like around a column that it sets down
_ROOM_FOR_SWAY = 0.35  # and so much more, as a share of its sway
_GRID = 3.0  # mm between the spots that are tried
_WELL_INSIDE = 10.0  # mm of room for a spot that the hand chooses, so that its ring lies on the floor
_CROWDING = 6.0  # mm further from the pointer that a spot may be, for each millimetre more of room
_LEDGE = 12.0  # mm by which a spot below the top must be nearer, since the top is the usual choice
_EXACTLY = 15.0  # mm from the line of sight, within which a spot counts as pointed at
_BESIDE = 25.0  # mm around a floor that still count as over it
_ABOVE_THE_TOP = 2.2  # columns' heights that still count as over the top
_ALONG = np.linspace(0.0, 1.0, 24)[:, None]  # the shares of a line at which it is tried


class SpotFinder:
    """Lengths are in millimetres. Columns count as the circles around them, so every spot is lawful."""

    def __init__(self, palace: Palace, column: str, style: Style) -> None:
        self._palace, self._column, self._start, kit = palace, column, palace[column], palace.kit
        self.sway = style.sway_at(palace.floors)
        self.hover = kit.centre_height(column, palace.floors) + kit.column_height + _HEADROOM + self.sway
        self.unaimed: Place | None = None
        self._wanted = _LEAST_ROOM + _ROOM_FOR_SWAY * self.sway
        self._ample = max(self._wanted, _WELL_INSIDE)
        self._levels = range(self._start.level + 1, palace.floors + 1)
        # Each of these is filled, by level, as it is needed.
        self._edges: dict[int, tuple[Floats2, Floats1]] = {}
        self._circles: dict[int, Floats2] = {}
        self._grids: dict[int, tuple[Floats2, Floats1]] = {}

    def seen(self, sight: Sight, drift: Floats1, yaw: float | None, is_passing: bool) -> Place | None:
        """The spot under the pointer, or the nearest; None if the pointer is not over the palace.

        `drift` moves the spot. A stroke that `is_passing`, with its column not yet out, is over a lower
        floor only where it points right at a spot.
        """
        struck = next((level for level in reversed(self._levels) if self._passes(sight, level, 0.0, 0.0)), 0)
        spots = [self._nearest(sight, drift, level) for level in self._levels if level >= struck]
        if not (found := [each for each in spots if each]):
            return None
        distance, spot = min(found, key=lambda each: each[0] + _LEDGE * (each[1].level != self._levels[-1]))
        return spot if distance < _EXACTLY or self._is_over(sight, is_passing) else None

    def near(self, place: Place) -> Place | None:
        """A spot, moved on its level as little as gives the hand its room; None if the level is full."""
        overhead = Sight((place.x, place.y, 1.0), (place.x, place.y, 0.0))
        nearest = self._nearest(overhead, np.zeros(2), place.level)
        return nearest[1] if nearest else None

    def lawful(self, palace: Palace, x: float, y: float, yaw: float) -> Place | None:
        try:
            spot = spot_at(palace, self._column, x, y)
        except UnlawfulError:
            return None
        return spot if spot.level > self._start.level else None

    def _is_over(self, sight: Sight, is_passing: bool) -> bool:
        height = self._palace.kit.column_height
        return self._passes(sight, self._levels[-1], _ABOVE_THE_TOP * height, _BESIDE) or (
            not is_passing and any(self._passes(sight, level, height, _BESIDE) for level in self._levels)
        )

    def _nearest(self, sight: Sight, drift: Floats1, level: int) -> tuple[float, Place] | None:
        """The spot on a level that looks nearest to the pointer, and how far from it that looks."""
        under = sight.at_height(self._palace.kit.surface_height(level)) + drift
        if self._room(under[None], level).item() >= self._wanted:
            return 0.0, self._spot(under, level)
        if level not in self._grids:
            self._grids[level] = self._new_grid(level)
        grid, rooms = self._grids[level]
        if not len(grid):
            return None
        offsets = grid - under
        along = offsets @ sight.way[:2] / math.hypot(*sight.way)
        distances = np.sqrt(np.maximum(offsets**2 @ (1.0, 1.0) - along**2, 0.0))
        best = np.argmin(distances + _CROWDING * np.maximum(self._ample - rooms, 0.0))
        return float(distances[best]), self._spot(grid[best], level)

    def _spot(self, point: Floats1, level: int) -> Place:
        return Place(point.item(0), point.item(1), self._start.yaw, level).rounded()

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
        rooms = self._inset(points, level)
        for above in range(level + 1, self._levels.stop):
            rooms = np.minimum(rooms, -self._inset(points, above))
        if level not in self._circles:
            self._circles[level] = self._new_circles(level)
        x, y, radius = self._circles[level]
        gaps = np.sqrt((points[:, 0] - x) ** 2 + (points[:, 1] - y) ** 2) - radius
        least: Floats1 = np.minimum(rooms, np.minimum.reduce(gaps, initial=math.inf))
        return least - self._palace.kit.radius(self._column)

    def _new_circles(self, level: int) -> Floats2:
        """The x, the y and the radius of the other columns on a level or above it, each as one column."""
        palace = self._palace
        others = (each for each in palace.columns() if each != self._column and palace[each].level >= level)
        return np.array([(*palace[each][:2], palace.kit.radius(each)) for each in others]).T.reshape(3, -1, 1)

    def _passes(self, sight: Sight, level: int, above: float, beside: float) -> bool:
        """Whether a line of sight strikes a floor, or passes within so much above it and beside it."""
        surface = self._palace.kit.surface_height(level)
        low = sight.at_height(surface - self._palace.kit.floor_thickness)
        high = sight.at_height(surface + above)
        return bool(max(self._inset(low + (high - low) * _ALONG, level).tolist()) > -beside)

    def _inset(self, points: Floats2, level: int) -> Floats1:
        """How far each point is inside a floor's outline; negative outside."""
        if level not in self._edges:
            self._edges[level] = _edges(self._palace.outline(floor_name(level)))
        normals, offsets = self._edges[level]
        insets: Floats1 = np.minimum.reduce(offsets[:, None] - normals @ points.T)
        return insets


def _edges(outline: Floats2) -> tuple[Floats2, Floats1]:
    """Each edge's outward normal, and how far along it the edge lies."""
    sides = np.roll(outline, -1, axis=0) - outline
    normals = sides[:, ::-1] * (1, -1) / np.hypot(*sides.T)[:, None]
    return normals, (normals * outline).sum(axis=1)

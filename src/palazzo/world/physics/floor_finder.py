"""Which place a player means by pointing at the palace with a floor in hand."""

import math

import numpy as np

from palazzo.errors import UnlawfulError
from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.moves import Lay, stages
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.orders import Sight
from palazzo.world.physics.styles import Style
from palazzo.world.statics import balances, floor_at, floor_places, margin

_HEADROOM = 70.0  # mm over the highest columns, sway aside
_SWAY = 0.6  # of the sway with a column, since a floor is held with both hands
_ROOM = 10.0  # mm by which a floor keeps inside the places that bear it
_ENOUGH = 15.0  # mm of margin that a forgiving hand leaves, if the steadiest place has plenty
_HALVINGS = 7
_BESIDE = 90.0  # mm around the top floor that still count as over it
_STOREYS_BELOW = 1.5  # columns' heights under the new floor that still count as over the top


class FloorFinder:
    """A floor that would not stay where it is aimed moves toward a steady place. Lengths are millimetres."""

    def __init__(self, laid: Palace, floor: str, style: Style, offered: tuple[Place, ...]) -> None:
        """The `laid` palace has the floor where it starts. With `offered` places, it goes to no other."""
        self._palace, self._floor, self._start = laid.without(floor), floor, laid[floor]
        self._is_forgiving, self._offered = style.is_forgiving, offered
        height = laid.kit.centre_height(floor, laid.floors)
        self.sway = style.sway_at(laid.floors) * _SWAY
        self.hover = height + _HEADROOM + self.sway
        self.unaimed = self.near(self._start)
        self._heights = self.hover, height

    def seen(self, sight: Sight, drift: Floats1, yaw: float | None, is_passing: bool) -> Place | None:
        """None if the pointer is not over the palace, or if the floor has no lawful place at all."""
        palace, top = self._palace, floor_name(self._palace.floors)
        yaw = self._start.yaw if yaw is None else yaw
        lowest = self._heights[1] - _STOREYS_BELOW * palace.kit.column_height
        middle = np.array(palace[top][:2])
        beside = math.dist(_nearest(sight, self._heights[0], lowest, middle), middle)
        if beside > palace.kit.radius(top) + _BESIDE:
            return None
        if self._offered:
            return min(self._offered, key=lambda at: math.dist(self._meant(sight, at), at[:2]))
        if not (places := floor_places(palace)):
            return None
        standing = [each for each in places if each[1] > 0] or places
        steady, best = min(standing, key=lambda each: abs(math.remainder(each[0].yaw - yaw, math.tau)))
        return self._borne(self._meant(sight, steady) + drift, yaw, steady, min(_ENOUGH, best / 2))

    def near(self, place: Place) -> Place | None:
        return self.lawful(self._palace, *place[:3])

    def lawful(self, palace: Palace, x: float, y: float, yaw: float) -> Place | None:
        try:
            return floor_at(palace.without(self._floor), x, y, yaw)
        except UnlawfulError:
            return None

    def _meant(self, sight: Sight, likely: Place) -> Floats1:
        """A player points at the floor in the air, at the columns under it, or anywhere between."""
        return _nearest(sight, *self._heights, np.array(likely[:2]))

    def _borne(self, wish: Floats1, yaw: float, steady: Place, enough: float) -> Place:
        """The place nearest to the wish, on the way from a steady one, that bears the floor."""
        start = np.array(steady[:2])
        length = math.dist(start, wish)
        way = (wish - start) / (length or 1.0)
        near, far = 0.0, length + _ROOM
        if self._bearing(start + far * way, yaw, enough):
            near = far
        for _ in range(_HALVINGS if near < far else 0):
            half = (near + far) / 2
            near, far = (half, far) if self._bearing(start + half * way, yaw, enough) else (near, half)
        return self._bearing(start + max(near - _ROOM, 0.0) * way, yaw, enough) or steady

    def _bearing(self, at: Floats1, yaw: float, enough: float) -> Place | None:
        """The place at a point, if it is lawful and the floor would stay on its columns."""
        if (place := self.lawful(self._palace, at[0], at[1], yaw)) is None:
            return None
        (laid,) = stages(self._palace, Lay(place))
        stays = margin(laid) >= enough or (not self._is_forgiving and balances(laid)[-1].holds)
        return place if stays else None


def _nearest(sight: Sight, high: float, low: float, point: Floats1) -> Floats1:
    """The x and y nearest to a point that a line of sight has between two heights."""
    start = sight.at_height(high)
    way = sight.at_height(low) - start
    nearest: Floats1 = start + way * np.clip((point - start) @ way / (way @ way or 1.0), 0.0, 1.0)
    return nearest

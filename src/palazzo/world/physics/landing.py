"""Where a piece in hand would come down, and whether it has come to rest on a lawful place."""

import cmath
import math
from contextlib import suppress

import numpy as np

from palazzo.errors import UnlawfulError
from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.arm import Arm
from palazzo.world.physics.floor_finder import FloorFinder
from palazzo.world.physics.orders import Errand, Sight
from palazzo.world.physics.spot_finder import SpotFinder
from palazzo.world.statics import floor_at, spot_at

_HEADROOM, _FLOOR_HEADROOM = 25.0, 70.0  # mm over the highest columns, sway aside
_LEAST_ROOM, _ROOM_FOR_SWAY = (
    3.0,
    0.35,
)  # mm around a column that is set down; and more, as a share of the sway
_LAYING_SWAY = 0.6  # of the sway with a column, since a floor is held with both hands
_SLACK = 2.0  # mm by which a piece may slip from a lawful place as it settles
_MOST_LEAN = 12.0  # mm
_AROUND = [cmath.rect(1, math.tau * i / 6) for i in range(6)]


class Landing:
    """Lengths are in millimetres."""

    def __init__(self, arm: Arm, offered: tuple[Place, ...]) -> None:
        """`offered` has the only places that a floor may take, if there is such a list."""
        self._arm, self._scene, self._piece = arm, arm.scene, arm.piece
        kit, self._start = arm.scene.palace.kit, arm.scene.palace[arm.piece]
        self.is_column = kit.is_column(arm.piece)
        self._palace = arm.scene.palace if self.is_column else arm.scene.palace.without(arm.piece)
        top = arm.scene.palace.floors
        self.sway = arm.style.sway_at(top) * (1.0 if self.is_column else _LAYING_SWAY)
        """The root mean square of the sway over the top."""
        room = kit.column_height + _HEADROOM if self.is_column else _FLOOR_HEADROOM
        self.hover = kit.centre_height(arm.piece, top) + room + self.sway
        """The height of the piece's middle while it is carried."""
        self._unaimed = None if self.is_column else self._lawful(self._palace, *self._start[:3])
        self.place = self._unaimed
        """Where the piece comes down if it is let go now."""
        self.swinging: Floats1 = np.zeros(2)
        """The sway's velocity, as of the moment of letting go."""
        self._drift: Floats1 = np.zeros(2)
        self._granted: Place | None = None
        self._question: object = None
        self._offered = offered
        self._finder = self._new_finder()

    def survey(self) -> None:
        """Look at the palace again, once drawing a column has shifted its floors."""
        self._palace, self._question = self._scene.snapped(), None
        self._finder = self._new_finder()

    def aim(self, is_out: bool) -> None:
        """Find the `place` that the orders mean. A release over one ends the move."""
        arm, orders = self._arm, self._arm.orders
        is_released = orders.is_released  # first, so that the sight is at least as new
        errand, sight, yaw = orders.errand, orders.sight, orders.yaw
        if errand or not orders.is_let_go:
            self._drift = arm.swayed(arm.style.drift * self.sway)[:2]
            self.swinging = self.sway * arm.sway.velocity[:2]
        if (question := (errand, sight, yaw, is_out, self._drift.round().tolist())) != self._question:
            self._question = question
            found = self._place_of(errand) if errand else self._seen(sight, yaw, is_out)
            self.place = found or (self.place if orders.is_let_go else None)
        if is_released:
            orders.answer_release(self.place is not None)

    def over(self, place: Place) -> Floats1:
        """The middle of the piece on a place, on a floor that may since have leaned or shifted."""
        kit, floor = self._palace.kit, floor_name(place.level - (not self.is_column))
        height = kit.centre_height(self._piece, place.level)
        if floor not in self._scene.pieces:
            return np.array([place.x, place.y, height])
        was = self._palace[floor]
        flat = complex(place.x - was.x, place.y - was.y) * cmath.rect(1, -was.yaw)
        return self._scene.point_on(
            floor, (flat.real, flat.imag, height - kit.centre_height(floor, was.level))
        )

    def is_lawful_in(self, palace: Palace) -> bool:
        """Whether the piece has come to rest on a lawful place (rules 3.1 and 4.6)."""
        x, y, yaw, level = palace[self._piece]
        if self._granted and math.dist((x, y), self._granted[:2]) < _MOST_LEAN:
            return True
        rest = palace if self.is_column else palace.without(self._piece)
        nearby = (complex(x, y) + way * _SLACK for way in (0j, *_AROUND))
        places = (self._lawful(rest, at.real, at.imag, yaw) for at in nearby)
        return any(place and place.level == level for place in places)

    def _seen(self, sight: Sight | None, yaw: float | None, is_out: bool) -> Place | None:
        if sight is None:
            return self._unaimed
        if not sight.is_falling:
            return None
        if isinstance(self._finder, SpotFinder):
            return self._finder.seen(
                sight, self._drift, is_passing=not is_out and self._arm.orders.stroke.reach > 0
            )
        return self._finder.seen(sight, self._drift, self._start.yaw if yaw is None else yaw)

    def _place_of(self, errand: Errand) -> Place | None:
        """A sure hand keeps to the place that the referee has granted, however the palace leans."""
        if (place := errand.place) is None:
            return None
        if self.is_column:  # whose floor may have shifted since the place was chosen
            was, now = (each[floor_name(place.level)] for each in (self._scene.palace, self._palace))
            at = complex(place.x - was.x, place.y - was.y) * cmath.rect(1, now.yaw - was.yaw)
            place = place._replace(x=now.x + at.real, y=now.y + at.imag).rounded()
        if self._arm.is_sure:
            self._granted = place
            return place
        swayed = place._replace(x=place.x + self._drift[0], y=place.y + self._drift[1])
        if isinstance(self._finder, SpotFinder):
            return self._finder.with_room(swayed) or place
        return self._lawful(self._palace, *swayed[:3]) or place

    def _new_finder(self) -> SpotFinder | FloorFinder:
        if self.is_column:
            return SpotFinder(self._palace, self._piece, _LEAST_ROOM + _ROOM_FOR_SWAY * self.sway)
        return FloorFinder(self._palace, self.hover, self._arm.style.is_forgiving, self._offered)

    def _lawful(self, palace: Palace, x: float, y: float, yaw: float) -> Place | None:
        with suppress(UnlawfulError):
            if not self.is_column:
                return floor_at(palace, x, y, yaw)
            if (spot := spot_at(palace, self._piece, x, y)).level > self._start.level:
                return spot
        return None

"""Where a piece in hand would come down, and whether it has come to rest on a lawful place."""

import cmath
import math
from typing import Protocol

import numpy as np

from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.arm import Arm
from palazzo.world.physics.floor_finder import FloorFinder
from palazzo.world.physics.orders import Errand, Sight
from palazzo.world.physics.spot_finder import SpotFinder

_SLACK = 2.0  # mm by which a piece may slip from a lawful place as it settles
_MOST_LEAN = 12.0  # mm
_AROUND = [cmath.rect(1, math.tau * i / 6) for i in range(6)]


class Finder(Protocol):
    """Knows the places of one piece in hand, on a palace as it stood when the finder was made."""

    sway: float
    """The root mean square of the sway over the top."""
    hover: float
    """The height of the piece's middle while it is carried."""
    unaimed: Place | None
    """Where the piece comes down if nobody points anywhere."""

    def seen(self, sight: Sight, drift: Floats1, yaw: float | None, is_passing: bool) -> Place | None:
        """The place that a pointer means, moved by `drift`. A stroke `is_passing` until its column is out."""

    def near(self, place: Place) -> Place | None:
        """A lawful place for a hand that has drifted to this one."""

    def lawful(self, palace: Palace, x: float, y: float, yaw: float) -> Place | None:
        """The place at a point of a palace that includes the piece, if the rules allow it."""


class Landing:
    """Lengths are in millimetres."""

    def __init__(self, arm: Arm, offered: tuple[Place, ...]) -> None:
        """`offered` has the only places that a floor may take, if there is such a list."""
        self._arm, self._scene, self._piece, self._offered = arm, arm.scene, arm.piece, offered
        self._palace = arm.scene.palace
        self.is_column = self._palace.kit.is_column(arm.piece)
        self._finder = self._new_finder()
        self.sway, self.hover = self._finder.sway, self._finder.hover
        self.place = self._finder.unaimed
        """Where the piece comes down if it is let go now."""
        self.swinging: Floats1 = np.zeros(2)
        """The sway's velocity, as of the moment of letting go."""
        self._drift: Floats1 = np.zeros(2)
        self._granted: Place | None = None
        self._question: object = None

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
            self.swinging = np.array(arm.sway.velocity(self.sway)[:2])
        if (question := (errand, sight, yaw, is_out, np.rint(self._drift).tolist())) != self._question:
            self._question = question
            found = self._place_of(errand) if errand else self._seen(sight, yaw, is_out)
            self.place = found or (self.place if orders.is_let_go else None)
        if is_released:
            orders.answer_release(self.place is not None)

    def level_under(self, place: Place) -> int:
        """The number of the highest floor that bears the piece on a place."""
        return place.level if self.is_column else place.level - 1

    def over(self, place: Place) -> Floats1:
        """The middle of the piece on a place, on a floor that may since have leaned or shifted."""
        kit, floor = self._palace.kit, floor_name(self.level_under(place))
        height = kit.centre_height(self._piece, place.level)
        if floor not in self._scene.pieces:
            return np.array([place.x, place.y, height])
        was = self._palace[floor]
        flat = complex(place.x - was.x, place.y - was.y) * cmath.rect(1, -was.yaw)
        rise = height - kit.centre_height(floor, was.level)
        return self._scene.point_on(floor, (flat.real, flat.imag, rise))

    def is_lawful_in(self, palace: Palace) -> bool:
        """Whether the piece has come to rest on a lawful place (rules 3.1 and 4.6)."""
        x, y, yaw, level = palace[self._piece]
        if self._granted and math.dist((x, y), self._granted[:2]) < _MOST_LEAN:
            return True
        nearby = (complex(x, y) + way * _SLACK for way in (0j, *_AROUND))
        places = (self._finder.lawful(palace, at.real, at.imag, yaw) for at in nearby)
        return any(place and place.level == level for place in places)

    def _seen(self, sight: Sight | None, yaw: float | None, is_out: bool) -> Place | None:
        if sight is None:
            return self._finder.unaimed
        is_passing = not is_out and self._arm.orders.stroke.reach > 0
        return self._finder.seen(sight, self._drift, yaw, is_passing) if sight.is_falling else None

    def _place_of(self, errand: Errand) -> Place | None:
        """A sure hand keeps to the place that the referee has granted, however the palace leans."""
        if (place := errand.place) is None:
            return None
        floor = floor_name(self.level_under(place))
        was, now = self._scene.palace[floor], self._palace[floor]  # it may have shifted since the choice
        at = complex(place.x - was.x, place.y - was.y) * cmath.rect(1, now.yaw - was.yaw)
        place = place._replace(x=now.x + at.real, y=now.y + at.imag).rounded()
        if self._arm.is_sure:
            self._granted = place
            return place
        swayed = place._replace(x=place.x + self._drift[0], y=place.y + self._drift[1])
        return self._finder.near(swayed) or place

    def _new_finder(self) -> Finder:
        if self.is_column:
            return SpotFinder(self._palace, self._piece, self._arm.style)
        return FloorFinder(self._palace, self._piece, self._arm.style, self._offered)

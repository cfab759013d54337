"""What a hand has been told. One thread gives the orders, and the engine's thread reads them."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats1
from palazzo.world.palace import Place
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.quaternions import Vector

_PATIENCE = 6.0  # s without an order, for which a hand goes on swaying
_SHORT_PATIENCE = 0.4  # s, if it does not sway or is told to hold still
_LATELY = 0.12  # s, over which a stroke's speed is taken
_LEAST_FALL = 1e-3  # mm between a sight's two points, or it would meet the floors out of all range
_PACE_STEP = 5.0  # mm of a stroke between two notes of its speed


class Sight(NamedTuple):
    """The line of sight through a pointer, by two points on it, in the base's millimetres."""

    eye: Vector
    toward: Vector

    @property
    def is_falling(self) -> bool:
        return self.toward[2] < self.eye[2] - _LEAST_FALL

    @property
    def way(self) -> Vector:
        (x, y, z), (to_x, to_y, to_z) = self
        return to_x - x, to_y - y, to_z - z

    def at_height(self, height: float) -> Floats1:
        """The x and y at which a falling line is so high."""
        (x, y, z), (dx, dy, dz) = self.eye, self.way
        return np.array([x + dx * (height - z) / dz, y + dy * (height - z) / dz])


class Stroke:
    """One press of a pointer, timed by the pointer's own clock, so that a slow line changes no speed."""

    def __init__(self) -> None:
        self.pull: Vector = (0.0, 0.0, 0.0)
        """From where it began, in millimetres. Up the screen is z, and down the screen is toward the eye."""
        self.reach = 0.0
        """The farthest that it has been from where it began."""
        self.velocity: Floats1 = np.zeros(3)
        """Millimetres a second, of late."""
        self._trail = deque([(0.0, *self.pull)], 64)
        self._paces = [(0.0, 0.0)]

    @property
    def seconds(self) -> float:
        return self._trail[-1][0]

    def extend(self, pull: Vector, seconds: float) -> None:
        """Note where the pointer is, so many seconds after the press."""
        if seconds > self.seconds:
            self._trail.append((seconds, *pull))
        times, *axes = np.array(self._trail).T
        earlier = [np.interp(seconds - _LATELY, times, axis) for axis in axes]
        self.pull, self.velocity = pull, (np.array(pull) - earlier) / _LATELY
        self.reach = max(self.reach, math.hypot(*pull))
        if self.reach > self._paces[-1][0] + _PACE_STEP:
            self._paces.append((self.reach, (self.reach - math.hypot(*earlier)) / _LATELY))

    def speed_at(self, reach: float) -> float:
        """How fast it went outward when it had come so far; past its end, how fast on average."""
        paces = self._paces[:]
        mean = sum(speed for _, speed in paces) / len(paces)
        return next((speed for end, speed in paces if end >= reach), mean)


class Errand(NamedTuple):
    """A whole move, as a bot or the clock orders it."""

    place: Place | None
    """None for a column that is taken away."""
    is_sure: bool = False
    """The hand does not sway or hurry, whatever its style."""


class Orders:
    def __init__(self, is_steady: bool) -> None:
        self.stroke = Stroke()
        """The present one, or else the last."""
        self.sight: Sight | None = None
        self.yaw: float | None = None
        """How a floor is to be turned, in radians."""
        self.errand: Errand | None = None
        self.is_released = False
        """The pointer has been lifted, and the hand has yet to find out whether that ends the move."""
        self.is_let_go = False
        """The hand finishes the move by itself."""
        self.is_abandoned = False
        self._is_pressed = self._wants_breath = False
        self._patience = self._usual_patience = _SHORT_PATIENCE if is_steady else _PATIENCE
        self._given = self._read = 0
        self._idle = 0.0

    @property
    def are_stale(self) -> bool:
        """Whether all has long been calm, with no new order."""
        return not self.is_let_go and self._given == self._read and self._idle > self._patience

    def steer(self, pull: Vector, seconds: float, sight: Sight | None, yaw: float | None = None) -> None:
        """Begin a stroke, or go on with it."""
        if self.is_let_go:
            return
        if not self._is_pressed or seconds < self.stroke.seconds:
            self.stroke = Stroke()
        self.stroke.extend(pull, seconds)
        self.sight, self.yaw, self._is_pressed, self.is_released = sight, yaw, True, False
        self._renew()

    def let_go(self) -> None:
        """End the stroke. Over a place, that finishes the move."""
        self._is_pressed, self.is_released = False, True
        self._renew()

    def hold_still(self) -> None:
        """Break a stroke off, so that no move comes of it."""
        if self._is_pressed:
            self._is_pressed, self.sight, self.stroke = False, None, Stroke()
        self._renew()
        self._patience = _SHORT_PATIENCE

    def send_on(self, errand: Errand) -> None:
        self.errand, self.is_let_go, self.stroke = errand, True, Stroke()
        self._renew()

    def hold_breath(self) -> None:
        self._wants_breath = True
        self._renew()

    def abandon(self) -> None:
        """Put the piece back on purpose."""
        self.is_abandoned = True
        self._renew()

    def note_tick(self, is_calm: bool) -> None:
        """For the engine, before it reads the orders."""
        given = self._given
        self._idle = self._idle + TICK * (1.0 if is_calm else 0.05) if given == self._read else 0.0
        self._read = given

    def answer_release(self, ends_the_move: bool) -> None:
        """For the engine: a release that ends no move leaves the piece in hand."""
        self.is_released, self.is_let_go = False, self.is_let_go or ends_the_move

    def take_breath(self) -> bool:
        """For the engine: whether the breath is to be held now."""
        if wanted := self._wants_breath:
            self._wants_breath = False
        return wanted

    def _renew(self) -> None:
        self._patience = self._usual_patience
        self._given += 1

"""Moves the hand that holds the piece: toward an aim, and with the sway around that aim."""

import math
import random
from collections.abc import Iterator

import numpy as np

from palazzo.world.compiled import Floats1
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.hands import CarryingHand, capped, eased
from palazzo.world.physics.orders import Orders
from palazzo.world.physics.rest import Ticks
from palazzo.world.physics.scene import Scene
from palazzo.world.physics.styles import Style
from palazzo.world.physics.sway import Sway

LONGEST_HOLD = 300.0  # s for which the engine runs with a piece in hand; it bounds the film of an action
_SWAYING = 60.0  # mm a second, under which a hand is only swaying
_FOLLOWING = 0.05  # s, in which the aim closes the gap to its target


class PutBackError(Exception):
    """The piece goes back where it was: on purpose, because it is stuck, or because time has run out."""


class Arm:
    """Lengths are in millimetres, and speeds in millimetres a second."""

    def __init__(self, scene: Scene, hand: CarryingHand, style: Style, rng: random.Random) -> None:
        self.scene, self.hand, self.piece, self.style = scene, hand, hand.piece, style
        self.orders, self.sway = Orders(style.is_steady), Sway(rng)
        self.aim = hand.position
        """Where the hand would be without its sway."""
        self.speed = 0.0
        self.seconds_left = LONGEST_HOLD

    @property
    def is_sure(self) -> bool:
        """Whether the hand neither sways nor hurries."""
        return self.style.is_steady or bool(self.orders.errand and self.orders.errand.is_sure)

    def heed(self) -> Iterator[Orders]:
        """The orders, once for each tick. Raises `PutBackError`."""
        while not self.orders.is_abandoned and self.seconds_left > 0:
            self.seconds_left -= 0.0 if self.orders.is_let_go else TICK
            self.orders.note_tick(is_calm=self.speed < _SWAYING and self.scene.is_calm(but=self.piece))
            if self.orders.take_breath():
                self.sway.hold_breath()
            self.sway.advance(TICK)
            yield self.orders
        raise PutBackError

    def swayed(self, size: float) -> Floats1:
        """The present offset of a sway that has a root mean square of `size`."""
        return np.zeros(3) if self.is_sure else np.array(self.sway.offset(size))

    def follow(self, target: Floats1, top_speed: float) -> Floats1:
        """Move the aim on by one tick, and return its velocity."""
        velocity = capped((target - self.aim) / _FOLLOWING, top_speed)
        self.aim = self.aim + velocity * TICK
        self.speed = math.hypot(*velocity.tolist())
        return velocity

    def glide(self, to: Floats1, seconds: float) -> Ticks:
        """Go in a straight line, gently at both ends."""
        start, ticks, self.speed = self.hand.lead, round(seconds / TICK), 0.0
        for tick in range(1, ticks + 1):
            self.hand.lead = start + (to - start) * eased(tick / ticks)
            yield
        self.aim = to

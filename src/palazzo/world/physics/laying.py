"""Laying a floor."""

import random

import numpy as np

from palazzo.world.palace import Palace, Place
from palazzo.world.physics.action import Action, wait
from palazzo.world.physics.hands import Hand, Ticks, Tremor
from palazzo.world.physics.model import MM, STEADYING
from palazzo.world.physics.scene import Scene

_START_HEIGHT = 70 * MM
# From any higher, a floor slips off a column that only its very edge covers.
_RELEASE_HEIGHT = 0.1 * MM


class Laying(Action):
    def __init__(self, palace: Palace, place: Place, hand: float, rng: random.Random) -> None:
        floor = palace.next_floor
        super().__init__(palace, Scene(palace.with_places({floor: place}), {STEADYING: floor}))
        self._hand = Hand(self.scene, STEADYING)
        self._tremor = Tremor(hand, rng)
        self._sag = STEADYING.sag(palace.kit.mass(floor))

    def _script(self) -> Ticks:
        over = self._hand.pose[:3] + np.array([0, 0, _RELEASE_HEIGHT + self._sag])
        self._hand.pose[2] += _START_HEIGHT
        self._hand.grip()
        yield from self._hand.glide(over, 0.9, self._tremor)
        yield from wait(0.1)
        self._hand.let_go()
        yield from self._tremor.lean_on(self.scene, self.palace.floors + 1)
        yield from self._settle()

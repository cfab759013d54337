"""A hand's sway, which is smooth and seeded, and the breath that calms it for a while."""

import math
import random

import numpy as np

from palazzo.world.compiled import Floats1

_PERIODS = ((1.5, 2.0), (2.9, 4.1))  # s, of the two swings that add up along each axis
_AXES = np.array([1.0, 1.0, 0.4])
_HELD, _RECOVERING = 3.5, 4.0  # s
_CALMED, _WINDED = 0.45, 1.5  # shares of the usual sway
_EASING = 0.25  # s


class Sway:
    def __init__(self, rng: random.Random) -> None:
        self._rates = np.array([[math.tau / rng.uniform(*each) for _ in _AXES] for each in _PERIODS])
        self._phases = np.array([[rng.uniform(0, math.tau) for _ in _AXES] for _ in _PERIODS])
        self.rashness = abs(rng.gauss(0, 1))
        """How many times its usual error a bot's haste costs it in this action."""
        self._seconds = 0.0
        self._since_breath = math.inf
        self._size = 1.0
        self.offset: Floats1 = np.zeros(3)
        """Where the hand is, from where it is meant to be, in units of its usual root mean square."""

    @property
    def holds_breath(self) -> bool:
        return self._since_breath < _HELD

    @property
    def breath(self) -> float:
        """From 1 down to 0 while it is held, and back up to 1, when it can be held again."""
        if self.holds_breath:
            return 1 - self._since_breath / _HELD
        return min((self._since_breath - _HELD) / _RECOVERING, 1.0)

    @property
    def velocity(self) -> Floats1:
        """How fast the offset changes, each second."""
        swings = self._rates * np.cos(self._rates * self._seconds + self._phases)
        velocity: Floats1 = self._size * _AXES * swings.sum(axis=0)
        return velocity

    def hold_breath(self) -> None:
        if self.breath == 1:
            self._since_breath = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._since_breath += seconds
        size = _CALMED if self.holds_breath else _WINDED + (1 - _WINDED) * self.breath
        self._size += (size - self._size) * seconds / _EASING
        self.offset = self._size * _AXES * np.sin(self._rates * self._seconds + self._phases).sum(axis=0)

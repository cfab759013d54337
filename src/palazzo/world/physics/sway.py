"""A hand's sway, which is smooth and seeded, and the breath that calms it for a while."""

import math
import random

_PERIODS = ((1.5, 2.0), (2.9, 4.1))  # s, of the two swings that add up along each axis
_AXES = (1.0, 1.0, 0.4)
_HELD, _RECOVERING = 3.5, 4.0  # s
_CALMED, _WINDED = 0.45, 1.5  # shares of the usual sway
_EASING = 0.25  # s


class Sway:
    def __init__(self, rng: random.Random) -> None:
        rates = [math.tau / rng.uniform(*each) for each in _PERIODS for _ in _AXES]
        swings = [(rate, rng.uniform(0, math.tau)) for rate in rates]  # each with its phase
        self._axes = list(zip(_AXES, swings[: len(_AXES)], swings[len(_AXES) :], strict=True))
        self.rashness = abs(rng.gauss(0, 1))
        """How many times its usual error a bot's haste costs it in this action."""
        self._seconds = 0.0
        self._since_breath = math.inf
        self._size = 1.0

    @property
    def holds_breath(self) -> bool:
        return self._since_breath < _HELD

    @property
    def breath(self) -> float:
        """From 1 down to 0 while it is held, and back up to 1, when it can be held again."""
        if self.holds_breath:
            return 1 - self._since_breath / _HELD
        return min((self._since_breath - _HELD) / _RECOVERING, 1.0)

    def offset(self, size: float) -> list[float]:
        """Where the hand is, from where it is meant to be, if its usual root mean square is `size`."""
        size, now = size * self._size, self._seconds
        return [
            size * share * (math.sin(fast * now + phase) + math.sin(slow * now + slow_phase))
            for share, (fast, phase), (slow, slow_phase) in self._axes
        ]

    def velocity(self, size: float) -> list[float]:
        """How fast that offset changes, each second."""
        size, now = size * self._size, self._seconds
        return [
            size * share * (fast * math.cos(fast * now + phase) + slow * math.cos(slow * now + slow_phase))
            for share, (fast, phase), (slow, slow_phase) in self._axes
        ]

    def hold_breath(self) -> None:
        if self.breath == 1:
            self._since_breath = 0.0

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._since_breath += seconds
        size = _CALMED if self.holds_breath else _WINDED + (1 - _WINDED) * self.breath
        self._size += (size - self._size) * seconds / _EASING

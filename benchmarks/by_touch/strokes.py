"""The strokes that people make on a screen. A point is a complex number of pixels."""

import cmath
import math
import random
from collections.abc import Callable

SHAPES = ("straight", "curved", "wobbly", "overshooting", "interrupted")

Path = Callable[[float], complex]
"""From 0 at the press to 1 at the end."""


def path_of(shape: str, start: complex, end: complex, rng: random.Random) -> Path:
    """An interrupted stroke is a straight one here: its player breaks it off."""
    way, side = end - start, rng.choice((-1j, 1j))
    across = side * way / abs(way)
    if shape == "curved":
        bulge = rng.uniform(0.12, 0.35) * abs(way)
        return lambda share: start + share * way + across * bulge * math.sin(math.pi * share)
    if shape == "wobbly":
        size, waves = rng.uniform(4, 12), rng.randint(4, 9)
        return lambda share: start + share * way + across * size * math.sin(math.pi * waves * share)
    if shape == "overshooting":
        beyond = end + rng.uniform(20, 70) * way / abs(way) * cmath.rect(1, rng.gauss(0, 0.3))
        turn = abs(beyond - start) / (abs(beyond - start) + abs(end - beyond))
        return lambda share: (
            start + (beyond - start) * share / turn
            if share < turn
            else beyond + (end - beyond) * (share - turn) / (1 - turn)
        )
    return lambda share: start + share * way


def reaching(time: float) -> float:
    """The share of its way that an arm has come in a share of its time, by the minimum-jerk law."""
    time = min(time, 1.0)
    return time**3 * (10 - 15 * time + 6 * time * time)


def flinging(time: float) -> float:
    """The same for an arm that lets go before it has stopped."""
    return reaching(0.75 * min(time, 1.0)) / reaching(0.75)

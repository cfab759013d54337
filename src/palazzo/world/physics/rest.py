"""Waiting for a palace to come to rest. Speeds spike in one that stands, so rest is a distance over time.

Each wait is a script: a generator that yields whenever the engine should take a tick.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np

from palazzo.world.compiled import Floats2
from palazzo.world.palace import Palace
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.scene import Scene
from palazzo.world.physics.storeys import loose_storeys
from palazzo.world.statics import margin

Ticks = Iterator[None]

THIN = 8.0  # mm of margin, under which a palace may take seconds to tip
_LONGEST_WAIT = 5.0  # s; a column that has fallen may roll for ever
_PROOF = 12.0  # s
_TIME_LAPSE, _TIPPING = 16, 5.0  # so many times faster it is shown, until a piece has moved so many mm
_STILL = 0.15  # mm
HARMLESS_CREEP = 0.01  # of the margin, a second
_WATCH = 16  # ticks, over which places are averaged, since a palace that stands may still tremble


def wait(seconds: float) -> Ticks:
    for _ in range(round(seconds / TICK)):
        yield


def come_to_rest(scene: Scene, seconds: float = 0.35) -> Ticks:
    """Wait until no piece has moved noticeably for so many seconds, turning included."""
    seen: deque[Floats2] = deque(maxlen=round(seconds / TICK))
    radii = np.array([scene.palace.kit.radius(piece) for piece in scene.pieces])
    for _ in wait(_LONGEST_WAIT):
        yield
        seen.append(scene.engine.poses)
        if len(seen) == seen.maxlen:
            change = seen[-1] - seen[0]
            turned = 2 * np.linalg.norm(change[:, 3:], axis=1) * radii
            if (np.linalg.norm(change[:, :3], axis=1) + turned).max() < _STILL:
                return


def prove(scene: Scene, palace: Palace) -> Ticks:
    """Let a thin palace stand as the next action will find it, so that nobody inherits a fall.

    The proof ends early once the palace creeps so slowly that its margin would last for minutes.
    """
    if (left := margin(palace)) >= THIN:
        return
    scene.let_sleep(left)
    scene.stand_up(palace, loose_storeys(palace))
    start = mean = scene.engine.poses[:, :3]
    seen: list[Floats2] = []
    for tick in range(round(_PROOF / TICK)):
        if tick % _TIME_LAPSE and np.abs(seen[-1] - start).max() < _TIPPING:
            scene.tick()
        else:
            yield
        seen.append(scene.engine.poses[:, :3])
        if len(seen) % _WATCH == 0:
            before, mean = mean, np.mean(seen[-_WATCH:], axis=0)
            if np.abs(mean - before).max() < HARMLESS_CREEP * left * _WATCH * TICK:
                return

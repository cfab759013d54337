"""When a scene is at rest. Speeds spike in a standing palace, so rest is judged by distance over time."""

from collections import deque

import numpy as np

from palazzo.world.compiled import Floats2
from palazzo.world.physics.model import MM
from palazzo.world.physics.scene import TICK, Scene

LONGEST_WAIT = 5.0  # s; a column that has fallen may roll for ever
_DISTANCE, _SECONDS = 0.2 * MM, 0.5


class RestWatch:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._seen: deque[Floats2] = deque(maxlen=round(_SECONDS / TICK))

    def sees_rest(self) -> bool:
        """Ask once after every tick."""
        self._seen.append(self._scene.poses.copy())
        return len(self._seen) == self._seen.maxlen and self._travel() < _DISTANCE

    def _travel(self) -> float:
        """The most that any piece moved, turning included."""
        change = self._seen[-1] - self._seen[0]
        turned = 2 * np.linalg.norm(change[:, 3:], axis=1) * self._scene.radii
        return float((np.linalg.norm(change[:, :3], axis=1) + turned).max())

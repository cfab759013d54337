"""A palace in the engine, built anew for one action."""

import math

import mujoco
import numpy as np

from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.moves import BlowUpError
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.model import MM, TIME_STEP, HandBuild, build_model

TICK = 0.016  # s between two decisions of a hand
_FALLEN_TILT, _ASKEW_TILT = math.cos(math.radians(5)), math.cos(math.radians(1))
_FALLEN_DROP = 30 * MM


class Scene:
    def __init__(self, palace: Palace, grips: dict[HandBuild, str]) -> None:
        self.palace = palace
        self.grips = grips
        self.pieces = tuple(palace.places())
        self.model = build_model(palace, grips)
        self.data = mujoco.MjData(self.model)
        self.poses: Floats2 = self.data.qpos[: 7 * len(self.pieces)].reshape(-1, 7)
        self.speeds: Floats2 = self.data.qvel[: 6 * len(self.pieces)].reshape(-1, 6)
        self.radii = np.array([palace.kit.radius(piece) * MM for piece in self.pieces])
        self._levels = {piece: place.level for piece, place in palace.places().items()}
        self._heights = self.poses[:, 2].copy()
        self._is_floor = np.array([not palace.kit.is_column(piece) for piece in self.pieces])
        self._warnings = self.data.warning.number

    def pose(self, piece: str) -> Floats1:
        pose: Floats1 = self.poses[self.pieces.index(piece)]
        return pose

    def tick(self) -> None:
        mujoco.mj_step(self.model, self.data, round(TICK / TIME_STEP))
        if self._warnings.any():
            raise BlowUpError("the physics engine reported a numerical error")

    def has_collapsed(self) -> bool:
        """Whether a floor no longer lies level on upright columns (rule 6.6)."""
        return bool((self._is_floor & self._leaning_or_down(_FALLEN_TILT)).any())

    def is_askew(self, but: str | None = None) -> bool:
        """Whether a piece is down or left tilted."""
        return any(self.pieces[i] != but for i in np.flatnonzero(self._leaning_or_down(_ASKEW_TILT)))

    def expect(self, column: str, level: int) -> None:
        """From now on, a column belongs on another level."""
        self._levels[column] = level
        self._heights[self.pieces.index(column)] = self.palace.kit.centre_height(column, level) * MM

    def snapped(self) -> Palace:
        """The palace as it stands now, with every piece set exactly upright."""
        places = {}
        for piece, (x, y, _, qw, _, _, qz) in zip(self.pieces, self.poses.tolist(), strict=True):
            yaw = 2 * math.atan2(qz, qw) % math.tau
            places[piece] = Place(x / MM, y / MM, yaw, self._levels[piece]).rounded()
        return self.palace.with_places(places)

    def _leaning_or_down(self, tilt: float) -> Floats1:
        upright = 1 - 2 * (self.poses[:, 4] ** 2 + self.poses[:, 5] ** 2)
        amiss: Floats1 = (upright < tilt) | (self._heights - self.poses[:, 2] > _FALLEN_DROP)
        return amiss

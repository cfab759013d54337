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
_FALLING_SPEEDS = (2.0, 4.0)  # m/s; past each, a step would be longer than 8 mm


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
        self._shorten_steps_in_a_fall()
        mujoco.mj_step(self.model, self.data, round(TICK / self.model.opt.timestep))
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
        for piece, (x, y, z, *_) in zip(self.pieces, self.poses.tolist(), strict=True):
            lean_x, lean_y = self._lean_at(z)
            yaw = self.palace[piece].yaw + self._turned(piece)
            places[piece] = Place((x - lean_x) / MM, (y - lean_y) / MM, yaw, self._levels[piece]).rounded()
        return self.palace.with_places(places)

    def _turned(self, piece: str) -> float:
        """By how many radians a piece has turned since the scene was built."""
        qw, _, _, qz = self.pose(piece)[3:].tolist()
        return math.remainder(2 * math.atan2(qz, qw) - self.palace[piece].yaw, math.tau)

    def _shorten_steps_in_a_fall(self) -> None:
        """At the usual step, a column that falls from the top would pass through a floor."""
        fastest = -self.speeds[:, 2].min()
        step = TIME_STEP / (1 + sum(fastest > speed for speed in _FALLING_SPEEDS))
        if step != self.model.opt.timestep:
            self.model.opt.timestep = step
            self.model.geom_solref[:, 0] = 2 * step

    def _lean_at(self, height: float) -> tuple[float, float]:
        """How far the floors' tilt carries things sideways at a height.

        Contacts are springy, so a lopsided palace leans. Kept as a shift, that would grow with every action.
        """
        _, _, z, qw, qx, qy, qz = self.poses[self._is_floor].T
        storeys = np.diff(np.minimum(z, height), append=height)
        return float(2 * (qx * qz + qw * qy) @ storeys), float(2 * (qy * qz - qw * qx) @ storeys)

    def _leaning_or_down(self, tilt: float) -> Floats1:
        upright = 1 - 2 * (self.poses[:, 4] ** 2 + self.poses[:, 5] ** 2)
        amiss: Floats1 = (upright < tilt) | (self._heights - self.poses[:, 2] > _FALLEN_DROP)
        return amiss

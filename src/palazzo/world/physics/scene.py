"""A palace in the engine, built anew for one action."""

import math

import mujoco
import numpy as np

from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.kit import TABLE_WIDTH, floor_name
from palazzo.world.moves import BlowUpError
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.model import (
    DEEP_SLEEP,
    LIGHT_SLEEP,
    MM,
    TIME_STEP,
    HandBuild,
    build_model,
    give_the_table_edges,
)

TICK = 0.016  # s between two decisions of a hand
_FALLEN_TILT, _ASKEW_TILT = math.cos(math.radians(5)), math.cos(math.radians(1))
_FALLEN_DROP = 30 * MM
_CALM_SPEED = 50 * MM  # a second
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
        self.contacts = np.empty((0, 2), int)
        """The pairs of bodies that touch. The table and the base are body 0, and the pieces follow."""
        self._warnings = self.data.warning.number
        reaches = np.hypot(self.radii, [palace.kit.height(piece) * MM / 2 for piece in self.pieces])
        self._well_on_the_table = TABLE_WIDTH * MM / 2 - reaches[:, None]

    def pose(self, piece: str) -> Floats1:
        pose: Floats1 = self.poses[self.pieces.index(piece)]
        return pose

    def tick(self) -> None:
        self._shorten_steps_in_a_fall()
        if (np.abs(self.poses[:, :2]) > self._well_on_the_table).any():
            give_the_table_edges(self.model)
        mujoco.mj_step(self.model, self.data, round(TICK / self.model.opt.timestep))
        self.contacts = self.model.geom_bodyid[self.data.contact.geom]
        if self._warnings.any():
            raise BlowUpError("the physics engine reported a numerical error")

    def point_on(self, piece: str, local: tuple[float, float, float]) -> Floats1:
        """Where a point is now that is given along a piece's own axes, from its middle, in millimetres."""
        point, pose = np.empty(3), self.pose(piece)
        mujoco.mju_rotVecQuat(point, np.array(local), pose[3:])
        return point + pose[:3] / MM

    def has_collapsed(self, but: str | None = None) -> bool:
        """Whether a floor no longer lies level on upright columns (rule 6.6)."""
        fallen = self._is_floor & self._leaning_or_down(_FALLEN_TILT)
        return any(self.pieces[i] != but for i in np.flatnonzero(fallen))

    def has_a_fallen_piece(self) -> bool:
        return bool((self._heights - self.poses[:, 2] > _FALLEN_DROP).any())

    def is_askew(self, but: str | None = None) -> bool:
        """Whether a piece is down or left tilted."""
        return any(self.pieces[i] != but for i in np.flatnonzero(self._leaning_or_down(_ASKEW_TILT)))

    def is_calm(self, but: str) -> bool:
        """Whether nothing else is falling or toppling."""
        moving = np.abs(self.speeds[:, :3]).max(axis=1) > _CALM_SPEED
        return all(self.pieces[i] == but for i in np.flatnonzero(moving))

    def touching(self, piece: str, sideways: bool = False) -> list[str]:
        """The pieces that touch one; or only the columns."""
        body, pairs = self.pieces.index(piece) + 1, self.contacts
        others = set(pairs[(pairs == body).any(axis=1)].ravel().tolist()) - {body}
        names = (self.pieces[each - 1] if each else floor_name(0) for each in sorted(others))
        return [name for name in names if not sideways or self.palace.kit.is_column(name)]

    def let_sleep(self, is_steady: bool) -> None:
        """A palace with margin to spare may sleep before its swaying has quite died down."""
        self.model.opt.sleep_tolerance = DEEP_SLEEP if is_steady else LIGHT_SLEEP

    def drop_everything(self) -> None:
        self.data.eq_active[:] = False
        self.data.xfrc_applied[1 : len(self.pieces) + 1] = 0

    def stand_up(self, palace: Palace) -> None:
        """Put a palace's pieces exactly upright and at rest, as a new scene would have them."""
        for piece, (x, y, yaw, level) in palace.places().items():
            height = palace.kit.centre_height(piece, level)
            self.pose(piece)[:] = x * MM, y * MM, height * MM, math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)
        self.speeds[:] = self.data.qacc_warmstart[:] = 0

    def expect(self, piece: str, level: int) -> None:
        """From now on, a piece belongs on this level."""
        self._levels[piece] = level
        self._heights[self.pieces.index(piece)] = self.palace.kit.centre_height(piece, level) * MM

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

"""The one module that knows MuJoCo. It takes and gives millimetres and newtons, and lends out no array."""

import math

import mujoco
import numpy as np

from palazzo.world.compiled import Floats1, Floats2, Ints2
from palazzo.world.kit import TABLE_WIDTH
from palazzo.world.moves import BlowUpError
from palazzo.world.palace import Palace
from palazzo.world.physics.model import MM, TIME_STEP, HandBuild, describe

TICK = 0.016  # s between two decisions of a hand
_FALLING_SPEEDS = (2.0, 4.0)  # m/s; past each, a step would be longer than 8 mm
_POSE_UNITS = np.array([MM] * 3 + [1.0] * 4)

# Warnings are read from each engine's data; by default MuJoCo would also write them to a file.
mujoco.set_mju_user_warning(lambda _: None)


class Engine:
    """A palace's pieces and some hands, each numbered in the order given.

    A pose is a piece's middle, and then its quaternion (w, x, y, z).
    """

    def __init__(self, palace: Palace, grips: dict[HandBuild, str]) -> None:
        self._model = mujoco.MjModel.from_xml_string(describe(palace, grips))
        self._data = mujoco.MjData(self._model)
        pieces, kit = list(palace.places()), palace.kit
        self._held = [pieces.index(piece) for piece in grips.values()]
        self._poses = self._data.qpos[: 7 * len(pieces)].reshape(-1, 7)
        self._speeds = self._data.qvel[: 6 * len(pieces)].reshape(-1, 6)
        self._slides = self._data.qpos[self._poses.size :].reshape(-1, 3)
        self._forces = self._data.xfrc_applied[1:]  # of the pieces, and then of the hands
        self._warnings = self._data.warning.number
        reaches = [math.hypot(kit.radius(piece), kit.height(piece) / 2) for piece in pieces]
        self._well_on_the_table = TABLE_WIDTH / 2 - np.array(reaches)[:, None]
        self.poses: Floats2
        """By piece, as of the last tick. Each tick makes a new array."""
        self.velocities: Floats2
        """By piece, a second, as of the last tick."""
        self.contacts: Ints2 = np.empty((0, 2), int)
        """The pairs of pieces that touch. The table and the base are -1."""
        self._read()

    @property
    def seconds(self) -> float:
        """How much time has been simulated."""
        return float(self._data.time)

    def tick(self) -> None:
        """Raises `BlowUpError`."""
        self._shorten_steps_in_a_fall()
        if (np.abs(self.poses[:, :2]) > self._well_on_the_table).any():
            self._give_the_table_edges()
        mujoco.mj_step(self._model, self._data, round(TICK / self._model.opt.timestep))
        if self._warnings.any():
            raise BlowUpError("the physics engine reported a numerical error")
        self.contacts = self._model.geom_bodyid[self._data.contact.geom] - 1
        self._read()

    def put(self, piece: int, pose: Floats1, velocity: Floats1 | float = 0.0) -> None:
        """Move a piece at once, without turning motion."""
        self._poses[piece] = pose * _POSE_UNITS
        self._speeds[piece] = self._data.qacc_warmstart[:] = 0
        self._speeds[piece, :3] = velocity * MM
        self._read()

    def push(self, piece: int, newtons: float, at: Floats1) -> None:
        """From now on, press a piece down at an x and y."""
        arm_x, arm_y = (at - self.poses[piece, :2]) * MM
        # Adding zero turns -0.0 into 0.0. MuJoCo takes the first for a force, and lets nothing sleep.
        self._forces[piece] = np.array([0, 0, -newtons, -arm_y * newtons, arm_x * newtons, 0]) + 0.0

    def let_sleep(self, speed: float) -> None:
        """Pieces that are slower than this, a second, are not simulated until a hand's piece touches them."""
        self._model.opt.sleep_tolerance = speed * MM

    def grip(self, hand: int) -> None:
        """Weld a hand to its piece, where the piece is."""
        pose = self._poses[self._held[hand]]
        self._slides[hand] = self._data.ctrl[_axes(hand)] = pose[:3]
        self._model.eq_data[hand, 6:10] = pose[3:]
        self._data.eq_active[hand] = True

    def grips(self, hand: int) -> bool:
        return bool(self._data.eq_active[hand])

    def let_go(self, hand: int) -> None:
        self._data.eq_active[hand] = False

    def drop_everything(self) -> None:
        self._data.eq_active[:] = False
        self._forces[: len(self._poses)] = 0

    def lead(self, hand: int, to: Floats1) -> None:
        """Set the point that a hand's springs pull it toward."""
        self._data.ctrl[_axes(hand)] = to * MM

    def turn(self, hand: int, yaw: float) -> None:
        self._model.eq_data[hand, 6:10] = math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)

    def bear(self, hand: int, newtons: float) -> None:
        """From now on, a hand bears this weight without its springs."""
        self._forces[len(self._poses) + hand, 2] = newtons

    def lift_of(self, hand: int) -> float:
        """How hard a hand's springs pull upward."""
        return float(self._data.actuator_force[_axes(hand)][2])

    def set_springs(self, hand: int, stiffness: float, damping: float, hardest_press: float) -> None:
        """In newtons a metre, newton seconds a metre, and newtons."""
        self._model.actuator_gainprm[_axes(hand), 0] = stiffness
        self._model.actuator_biasprm[_axes(hand), 1:3] = -stiffness, -damping
        self._model.actuator_forcerange[_axes(hand)][2, 0] = -hardest_press

    def _read(self) -> None:
        self.poses, self.velocities = self._poses / _POSE_UNITS, self._speeds[:, :3] / MM

    def _shorten_steps_in_a_fall(self) -> None:
        """At the usual step, a column that falls from the top would pass through a floor."""
        fastest = -self._speeds[:, 2].min()
        step = TIME_STEP / (1 + sum(fastest > speed for speed in _FALLING_SPEEDS))
        if step != self._model.opt.timestep:
            self._model.opt.timestep = step
            self._model.geom_solref[:, 0] = 2 * step

    def _give_the_table_edges(self) -> None:
        """Until a piece comes near an edge, a plane stands in for the table, and costs far less."""
        for name, felt in (("endless table", 0), ("table", 1), ("ground", 1)):
            self._model.geom(name).contype = self._model.geom(name).conaffinity = felt


def _axes(hand: int) -> slice:
    return slice(3 * hand, 3 * hand + 3)

"""The one module that knows MuJoCo. It takes and gives millimetres and newtons, and lends out no array."""

import math

import mujoco
import numpy as np

from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.kit import TABLE_WIDTH, floor_name
from palazzo.world.moves import BlowUpError
from palazzo.world.palace import Palace
from palazzo.world.physics.model import (
    FIXED_GEOMS,
    MM,
    TIME_STEP,
    HandBuild,
    blocks_of,
    describe,
    upright_poses,
)
from palazzo.world.physics.quaternions import about_the_upright, inverse, turned

TICK = 0.016  # s between two decisions of a hand
_STEPS = round(TICK / TIME_STEP)  # in a tick
_FALLING_SPEEDS = (2.0, 4.0)  # m/s; past each, a step would be longer than 8 mm
_POSE_UNITS = np.array([MM] * 3 + [1.0] * 4)
_STRIDE = 11 * MM  # that any corner may fall in a step of a collapse: less than a floor is thick
_FEWEST_STEPS, _MOST_STEPS = 3, 9  # in a tick of a collapse

# Warnings are read from each engine's data; by default MuJoCo would also write them to a file.
mujoco.set_mju_user_warning(lambda _: None)


class Engine:
    """A palace's pieces and some hands, each numbered in the order given.

    A pose is a piece's middle, and then its quaternion (w, x, y, z). A piece is free, or else merged with its
    carrier, which is a free piece or the base.
    """

    def __init__(self, palace: Palace, grips: dict[HandBuild, str], carriers: dict[str, str]) -> None:
        upright, kit = upright_poses(palace), palace.kit
        self._kit, self._grips, self._pieces = kit, grips, list(upright)
        self._held = [self._pieces.index(piece) for piece in grips.values()]
        self._reaches = np.array([math.hypot(kit.radius(each), kit.height(each) / 2) for each in upright])
        self._well_on_the_table = TABLE_WIDTH / 2 - self._reaches[:, None]
        self._is_rough = False
        self.seconds = 0.0
        """How much time has been simulated."""
        self.poses: Floats2 = np.array(list(upright.values()))
        """By piece, as of the last tick. Each tick makes a new array."""
        self.velocities: Floats2 = np.zeros((len(upright), 3))
        """By piece, a second, as of the last tick. A merged piece has none of its own."""
        self.contacts: frozenset[tuple[int, int]] = frozenset()
        """The pairs of pieces that touch, the lower number first. The table and the base are -1."""
        self._build(carriers)

    def tick(self) -> None:
        """Raises `BlowUpError`."""
        steps = _STEPS
        if not self.carriers:  # or else nothing is falling
            steps = self._steps_in_a_fall()
            self._model.opt.timestep = TICK / steps
            self._give_the_table_edges()
        mujoco.mj_step(self._model, self._data, steps)
        if any(self._warnings.tolist()):
            raise BlowUpError("the physics engine reported a numerical error")
        self.seconds += TICK
        self._read_contacts()
        self._read()

    def merge(self, carriers: dict[str, str]) -> None:
        """Go on from the present state with these pieces merged, and all others free."""
        if carriers != self.carriers:
            self._change_to(carriers)

    def stand_up(self, palace: Palace, carriers: dict[str, str]) -> None:
        """Put a palace's pieces exactly upright and at rest, as a new engine would have them."""
        upright = upright_poses(palace)
        self.poses = np.array([upright.get(*each) for each in zip(self._pieces, self.poses, strict=True)])
        self._rebuild(carriers, np.zeros((len(self._pieces), 6)))

    def put(self, piece: int, pose: Floats1, velocity: Floats1 | float = 0.0) -> None:
        """Move a piece at once, without turning motion."""
        if self._pieces[piece] in self.carriers:
            self.merge({})
        joint = self._joints[self._pieces[piece]]
        self._poses[joint] = pose * _POSE_UNITS
        self._speeds[joint] = 0
        self._speeds[joint, :3] = velocity * MM
        self.poses = self.poses.copy()
        self.poses[piece] = pose

    def push(self, piece: int, newtons: float, x: float, y: float) -> None:
        """From now on, press a piece down at a point."""
        arm_x, arm_y = (x - self.poses.item(piece, 0)) * MM, (y - self.poses.item(piece, 1)) * MM
        force = (0, 0, -newtons, -arm_y * newtons, arm_x * newtons, 0)
        # MuJoCo takes -0.0 for a force, and would let nothing sleep.
        self._forces[self._bodies[piece]] = force if newtons else 0.0

    def let_sleep(self, speed: float) -> None:
        """Pieces that are slower than this, a second, are not simulated until a hand's piece touches them."""
        self._model.opt.sleep_tolerance = speed * MM

    def let_fall(self) -> None:
        """Free every piece from the hands and from the others, and from now on simulate more roughly."""
        self._welds[:], self._forces[self._bodies] = False, 0.0
        self._is_rough = True
        self._change_to({})

    def grip(self, hand: int) -> None:
        """Weld a hand to its piece, where the piece is."""
        pose = self.poses[self._held[hand]] * _POSE_UNITS
        self._slides[hand] = self._leads[hand] = pose[:3]
        self._model.eq_data[hand, 6:10] = pose[3:]
        self._welds[hand] = True

    def grips(self, hand: int) -> bool:
        return bool(self._welds[hand])

    def let_go(self, hand: int) -> None:
        self._welds[hand] = False

    def lead(self, hand: int, x: float, y: float, z: float) -> None:
        """Set the point that a hand's springs pull it toward."""
        self._leads[hand] = x * MM, y * MM, z * MM

    def turn(self, hand: int, yaw: float) -> None:
        self._model.eq_data[hand, 6:10] = about_the_upright(yaw)

    def bear(self, hand: int, newtons: float) -> None:
        """From now on, a hand bears this weight without its springs."""
        self._forces[1 + len(self._pieces) + hand, 2] = newtons

    def lift_of(self, hand: int) -> float:
        """How hard a hand's springs pull upward."""
        return float(self._pulls[hand, 2])

    def set_springs(self, hand: int, stiffness: float, damping: float, hardest_press: float) -> None:
        """In newtons a metre, newton seconds a metre, and newtons."""
        axes = slice(3 * hand, 3 * hand + 3)
        self._model.actuator_gainprm[axes, 0] = stiffness
        self._model.actuator_biasprm[axes, 1:3] = -stiffness, -damping
        self._model.actuator_forcerange[axes][2, 0] = -hardest_press

    def _build(self, carriers: dict[str, str]) -> None:
        """Make a model with the pieces at their present poses."""
        self.carriers = carriers
        """The carrier of each merged piece."""
        blocks = blocks_of(self._kit, self._pieces, carriers)
        poses = dict(zip(self._pieces, (self.poses * _POSE_UNITS).tolist(), strict=True))
        xml = describe(self._kit, blocks, poses, self._grips, self._is_rough)
        self._model = mujoco.MjModel.from_xml_string(xml)
        self._data = data = mujoco.MjData(self._model)
        base, *bodies = (piece for carrier, merged in blocks.items() for piece in (carrier, *merged))
        self._joints = {piece: joint for joint, piece in enumerate(each for each in blocks if each != base)}
        self._bodies = np.array([1 + bodies.index(piece) for piece in self._pieces])
        self._free = np.array([self._pieces.index(piece) for piece in self._joints], int)
        self._piece_of_geom = [-1] * FIXED_GEOMS + [self._pieces.index(piece) for piece in bodies]
        self._geoms_in_touch: bytes | None = None
        free = len(self._joints)
        self._poses, self._speeds = data.qpos[: 7 * free].reshape(-1, 7), data.qvel[: 6 * free].reshape(-1, 6)
        self._slides, self._sliding = data.qpos[7 * free :].reshape(-1, 3), data.qvel[6 * free :]
        self._leads, self._pulls = data.ctrl.reshape(-1, 3), data.actuator_force.reshape(-1, 3)
        self._frames = data.xpos, data.xquat
        self._forces, self._welds, self._warnings = data.xfrc_applied, data.eq_active, data.warning.number

    def _change_to(self, carriers: dict[str, str]) -> None:
        """Change to a new model, in which every piece goes on as it was moving."""
        mujoco.mj_forward(self._model, self._data)  # a step leaves merged pieces' poses one step behind
        self._read()
        self._rebuild(carriers, self._speeds_of_all())

    def _rebuild(self, carriers: dict[str, str], speeds: Floats2) -> None:
        """Change to a new model, in which the hands and the forces go on as they were."""
        hands, pushes = [each.copy() for each in self._hands()], self._forces[self._bodies]
        sleep = self._model.opt.sleep_tolerance
        self._build(carriers)
        for array, was in zip(self._hands(), hands, strict=True):
            array[:] = was
        self._forces[self._bodies], self._speeds[:] = pushes, speeds[self._free]
        self._model.opt.sleep_tolerance = sleep

    def _hands(self) -> list[Floats2]:
        """All the arrays that hold the hands' state."""
        model, bearing = self._model, self._forces[1 + len(self._pieces) :]
        springs = model.actuator_gainprm, model.actuator_biasprm, model.actuator_forcerange
        moving = self._slides, self._sliding, self._leads, self._pulls
        return [*moving, *springs, bearing, self._welds, model.eq_data]

    def _speeds_of_all(self) -> Floats2:
        """By piece, as MuJoCo has them for a free one: its velocity, and then its spin about its own axes."""
        speeds, poses = np.zeros((len(self._pieces), 6)), (self.poses * _POSE_UNITS).tolist()
        speeds[self._free] = self._speeds
        for piece, carrier in self.carriers.items():
            if carrier != floor_name(0):
                own, its = self._pieces.index(piece), self._pieces.index(carrier)
                (x, y, z, *turn), (at_x, at_y, at_z, *its_turn) = poses[own], poses[its]
                spin = a, b, c = turned(its_turn, speeds[its, 3:].tolist())
                x, y, z = x - at_x, y - at_y, z - at_z
                speeds[own, :3] = speeds[its, :3] + (b * z - c * y, c * x - a * z, a * y - b * x)
                speeds[own, 3:] = turned(inverse(turn), spin)
        return speeds

    def _read(self) -> None:
        poses = np.concatenate(self._frames, axis=1).take(self._bodies, axis=0)
        velocities = np.zeros((len(poses), 3))
        poses[self._free], velocities[self._free] = self._poses, self._speeds[:, :3]
        self.poses, self.velocities = poses / _POSE_UNITS, velocities / MM

    def _read_contacts(self) -> None:
        """While the same pieces touch, `contacts` stays the same object."""
        geoms, pieces = self._data.contact.geom, self._piece_of_geom
        if (in_touch := geoms.tobytes()) != self._geoms_in_touch:
            self._geoms_in_touch = in_touch
            pairs = ((pieces[a], pieces[b]) for a, b in set(zip(*geoms.T.tolist(), strict=True)))
            if (contacts := frozenset((a, b) if a < b else (b, a) for a, b in pairs)) != self.contacts:
                self.contacts = contacts

    def _steps_in_a_fall(self) -> int:
        """At the usual step, a column that falls from the top would pass through a floor."""
        speeds = self._speeds
        if not self._is_rough:
            fastest = -speeds[:, 2].min()
            return _STEPS * (1 + sum(fastest > speed for speed in _FALLING_SPEEDS))
        tumbling = np.hypot(speeds[:, 3], speeds[:, 4]) * self._reaches[self._free] * MM
        strides = (np.abs(speeds[:, 2]) + tumbling).max() * TICK / _STRIDE
        return max(math.ceil(strides), _FEWEST_STEPS) if strides < _MOST_STEPS else _MOST_STEPS

    def _give_the_table_edges(self) -> None:
        """Until a piece comes near an edge, a plane stands in for the table, and costs far less."""
        felt = self._model.geom_contype
        if felt[0] and (np.abs(self.poses[:, :2]) > self._well_on_the_table).any():
            felt[:3] = 0, 1, 1  # the plane, the table and the ground

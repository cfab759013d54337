"""The two hands in the engine: one moves a piece, the other steadies the floor above it (rule 3.2)."""

import math

import numpy as np

from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.physics.model import MM, STEADYING, HandBuild, weight
from palazzo.world.physics.scene import TICK, Scene
from palazzo.world.statics import floor_load

# A floor that is only held creeps; at 2 mm a brushed thin column has room to topple.
FLOOR_LIFT = 1.0 * MM
LIFTING_SECONDS = 0.2
_SOFT_RATE = 16.0  # radians a second at which a soft hand's spring swings: about 100 N/m with a column
_HARDEST_PRESS = 8.0  # N
CALM_SPEED = 250.0  # mm a second, up to which the second hand does not stray
_STRAY_LAG = 0.1  # s, so that a twitch costs less than a yank
_STRAY_JERK = (
    700.0  # mm a second, each second; a sharper one topples the thin columns that stand on the floor
)
_STOPPED = 1.0  # mm from where a jolt takes the floor


class Hand:
    """A mass on springs that pull it toward its `lead`, welded to a piece while it grips."""

    def __init__(self, scene: Scene, build: HandBuild) -> None:
        self._scene, self._build, self.piece = scene, build, scene.grips[build]
        self._number = list(scene.grips).index(build)
        self._slides = slice(3 * self._number, 3 * self._number + 3)
        self._pose = scene.pose(self.piece)
        self._lead: Floats1 = scene.data.ctrl[self._slides]

    @property
    def position(self) -> Floats1:
        """The middle of the piece, in millimetres."""
        return self._pose[:3] / MM

    @property
    def lead(self) -> Floats1:
        """The point that the springs pull toward, in millimetres."""
        return self._lead / MM

    @lead.setter
    def lead(self, point: Floats1) -> None:
        self._lead[:] = point * MM

    @property
    def grips(self) -> bool:
        return bool(self._scene.data.eq_active[self._number])

    def grip(self, height: float | None = None) -> None:
        """Take the piece where it is, or at a height in millimetres."""
        data = self._scene.data
        if height is not None:
            self._pose[2] = height * MM
        data.qpos[self._scene.poses.size :][self._slides] = self._lead[:] = self._pose[:3]
        self._scene.model.eq_data[self._number, 6:10] = self._pose[3:]
        data.eq_active[self._number] = True

    def let_go(self) -> None:
        self._scene.data.eq_active[self._number] = False


class CarryingHand(Hand):
    """It bears the weight of its piece, so that it does not sag."""

    def __init__(self, scene: Scene, build: HandBuild) -> None:
        super().__init__(scene, build)
        self._grams = scene.palace.kit.mass(self.piece)
        self._push = scene.data.xfrc_applied[len(scene.pieces) + 1 + self._number]

    def grip(self, height: float | None = None) -> None:
        super().grip(height)
        self.press(0.0)

    def press(self, newtons: float) -> None:
        self._push[2] = weight(self._grams) - newtons

    def turn_to(self, yaw: float) -> None:
        self._scene.model.eq_data[self._number, 6:10] = math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)

    def soften(self) -> None:
        """A firm hand moves a piece truly. A soft one gives way when its piece meets wood from above."""
        model, mass = self._scene.model, self._build.mass + self._grams / 1000
        stiffness = mass * _SOFT_RATE**2
        model.actuator_gainprm[self._slides, 0] = stiffness
        model.actuator_biasprm[self._slides, 1:3] = -stiffness, -2 * math.sqrt(stiffness * mass)
        model.actuator_forcerange[self._slides][2, 0] = -_HARDEST_PRESS


class SteadyingHand(Hand):
    """Lifts a floor, and bears down on the floor below with the weight that it takes.

    Without that, lifting would take away weight that may be balancing the lower floors.
    """

    def __init__(self, scene: Scene, floor: int, stray: float) -> None:
        super().__init__(scene, STEADYING)
        self.floor = floor_name(floor)
        grams, self._centre = floor_load(scene.palace, floor)
        self._weight, self._stray = weight(grams), stray
        self._rise = FLOOR_LIFT + STEADYING.sag(grams)
        self._below = floor_name(floor - 1) if floor > 1 else None
        self._home, self._strayed = np.zeros(3), np.zeros(2)
        self._lifted, self._way = 0.0, 0
        self._straying = np.zeros(2)
        self.jolt: Floats1 = np.zeros(2)
        """How far haste drags the floor in the end, in millimetres."""

    @property
    def is_straying(self) -> bool:
        return math.dist(self.jolt, self._strayed) > _STOPPED

    def lift(self) -> None:
        self.grip()
        self._home, self._way = self._lead.copy(), 1

    def lower(self) -> None:
        """Where the floor is now, and on whatever is left under it (rule 6.6). It lets go by itself."""
        self._way = -1

    def follow(self, velocity: Floats1, sway: Floats1) -> None:
        """Move with the other hand: sway a little, and stray with its greatest haste, in millimetres."""
        speed = math.hypot(*velocity)
        if self._stray * (speed - CALM_SPEED) > math.hypot(*self.jolt):
            self.jolt += (velocity * (self._stray * (1 - CALM_SPEED / speed)) - self.jolt) * (
                TICK / _STRAY_LAG
            )
        left = self.jolt - self._strayed
        wanted = capped(left / _STRAY_LAG, math.sqrt(1.5 * _STRAY_JERK * math.hypot(*left)))
        self._straying += capped(wanted - self._straying, _STRAY_JERK * TICK)
        self._strayed += self._straying * TICK
        self._lead[:2] = self._home[:2] + (self._strayed + sway) * MM

    def before_tick(self) -> None:
        if self._way:
            share = self._lifted = min(max(self._lifted + self._way * TICK / LIFTING_SECONDS, 0.0), 1.0)
            self._lead[2] = self._home[2] + self._rise * share * share * (3 - 2 * share)
            if not share:
                self._way = 0
                self.let_go()
            self._bear_down()

    def _bear_down(self) -> None:
        if self._below is None:
            return
        data = self._scene.data
        force = min(max(data.actuator_force[self._slides][2], 0.0), self._weight) if self.grips else 0.0
        arm_x, arm_y = self._centre * MM - self._scene.pose(self._below)[:2]
        wrench = 0, 0, -force, -arm_y * force, arm_x * force, 0
        data.xfrc_applied[self._scene.pieces.index(self._below) + 1] = wrench


def capped(vector: Floats1, length: float) -> Floats1:
    """The vector, shortened if it is longer than a length."""
    size = math.hypot(*vector)
    return vector if size <= length else vector * (length / size)

"""The two hands in the engine: one moves a piece, the other steadies the floor above it (rule 3.2)."""

import math

from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.model import MM, STEADYING, HandBuild, weight
from palazzo.world.physics.scene import Scene
from palazzo.world.statics import floor_load

LIFTING_SECONDS = 0.2
CALM_SPEED = 250.0  # mm a second, up to which the second hand does not stray
_FLOOR_LIFT = 1.0  # mm; a floor that is only held creeps, and at 2 a brushed thin column has room to topple
_SOFT_RATE = 16.0  # radians a second at which a soft hand's spring swings: about 100 N/m with a column
_HARDEST_PRESS = 8.0  # N
_STRAY_LAG = 0.1  # s, so that a twitch costs less than a yank
_STRAY_ACCELERATION = 700.0  # mm/s²; any more topples the thin columns that stand on the floor
_STOPPED = 1.0  # mm from where a jolt takes the floor


class Hand:
    """A mass on springs that pull it toward its `lead`, welded to a piece while it grips.

    Lengths are in millimetres.
    """

    def __init__(self, scene: Scene, build: HandBuild) -> None:
        self._scene, self._engine, self._build, self.piece = scene, scene.engine, build, scene.grips[build]
        self._number, self._row = list(scene.grips).index(build), scene.pieces.index(self.piece)
        self._lead = self.position

    @property
    def position(self) -> Floats1:
        """The middle of the piece."""
        middle: Floats1 = self._engine.poses[self._row, :3].copy()
        return middle

    @property
    def lead(self) -> Floats1:
        return self._lead.copy()

    @lead.setter
    def lead(self, point: Floats1) -> None:
        self._lead = point.copy()
        self._engine.lead(self._number, *point.tolist())

    @property
    def grips(self) -> bool:
        return self._engine.grips(self._number)

    def grip(self) -> None:
        self._engine.grip(self._number)
        self._lead = self.position

    def let_go(self) -> None:
        self._engine.let_go(self._number)


class CarryingHand(Hand):
    """It bears the weight of its piece, so that it does not sag."""

    def grip(self, height: float | None = None) -> None:
        """Take the piece where it is, or at a height."""
        if height is not None:
            pose = self._scene.pose(self.piece)
            pose[2] = height
            self._engine.put(self._row, pose)
        super().grip()
        self.press(0.0)

    def press(self, newtons: float) -> None:
        self._engine.bear(self._number, weight(self._scene.palace.kit.mass(self.piece)) - newtons)

    def turn_to(self, yaw: float) -> None:
        self._engine.turn(self._number, yaw)

    def soften(self) -> None:
        """A firm hand moves a piece truly. A soft one gives way when its piece meets wood from above."""
        mass = self._build.mass + self._scene.palace.kit.mass(self.piece) / 1000
        self._engine.set_springs(self._number, mass * _SOFT_RATE**2, 2 * mass * _SOFT_RATE, _HARDEST_PRESS)


class SteadyingHand(Hand):
    """Lifts a floor, and bears down on the floor below with the weight that it takes.

    Without that, lifting would take away weight that may be balancing the lower floors. Ways along
    the floor are complex numbers.
    """

    def __init__(self, scene: Scene, floor: int, stray: float) -> None:
        super().__init__(scene, STEADYING)
        grams, centre = floor_load(scene.palace, floor)
        self._centre = centre.tolist()
        self._weight, self._stray = weight(grams), stray
        self._rise = _FLOOR_LIFT + self._weight / STEADYING.stiffness / MM
        self._below = scene.pieces.index(floor_name(floor - 1)) if floor > 1 else None
        self._home = self.position.tolist()
        self._lifted, self._way = 0.0, 0
        self._strayed = self._straying = self._sway = 0j
        self.jolt = 0j
        """How far haste drags the floor in the end."""

    @property
    def shift(self) -> complex:
        """How far aside the floor will be once it has stopped straying."""
        return self.jolt + self._sway

    @property
    def is_straying(self) -> bool:
        return abs(self.jolt - self._strayed) > _STOPPED

    def lift(self) -> None:
        self.grip()
        self._home, self._way = self.lead.tolist(), 1

    def lower(self) -> None:
        """Lower the floor where it now is, on whatever is left under it (rule 6.6), and then let go."""
        self._way = -1

    def follow(self, velocity: complex, sway: complex) -> None:
        """Move with the other hand: sway a little, and stray with its greatest haste."""
        speed, self._sway = abs(velocity), sway
        if (far := self._stray * (speed - CALM_SPEED)) > abs(self.jolt):
            self.jolt += (far * velocity / speed - self.jolt) * (TICK / _STRAY_LAG)

    def before_tick(self) -> None:
        left = self.jolt - self._strayed
        wanted = shortened(left / _STRAY_LAG, math.sqrt(1.5 * _STRAY_ACCELERATION * abs(left)))
        self._straying += shortened(wanted - self._straying, _STRAY_ACCELERATION * TICK)
        self._strayed += self._straying * TICK
        share = self._lifted = min(max(self._lifted + self._way * TICK / LIFTING_SECONDS, 0.0), 1.0)
        (x, y, z), aside = self._home, self._strayed + self._sway
        self._engine.lead(self._number, x + aside.real, y + aside.imag, z + self._rise * eased(share))
        if not share:
            self.let_go()
        if self._below is not None:
            taken = min(max(self._engine.lift_of(self._number), 0.0), self._weight) if self.grips else 0.0
            self._engine.push(self._below, taken, *self._centre)


def capped(vector: Floats1, length: float) -> Floats1:
    """The vector, shortened if it is longer than a length."""
    size = math.hypot(*vector.tolist())
    return vector if size <= length else vector * (length / size)


def shortened(way: complex, length: float) -> complex:
    """A way in the plane, shortened if it is longer than a length."""
    return way if abs(way) <= length else way * (length / abs(way))


def flat(vector: Floats1) -> complex:
    """A vector's x and y."""
    return complex(vector.item(0), vector.item(1))


def eased(share: float) -> float:
    """The share of a way that is gone in a share of its time, with a gentle start and end."""
    return share * share * (3 - 2 * share)

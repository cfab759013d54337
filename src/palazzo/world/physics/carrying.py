"""Carries a piece over the palace to where it is aimed, and sets it down there."""

import math

import numpy as np

from palazzo.world.compiled import Floats1
from palazzo.world.kit import floor_name
from palazzo.world.palace import Place
from palazzo.world.physics.arm import Arm
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.hands import capped
from palazzo.world.physics.landing import Landing
from palazzo.world.physics.orders import Orders, Sight
from palazzo.world.physics.rest import Ticks, wait
from palazzo.world.physics.storeys import Shove, loose_storeys

_CARRYING_SPEED, _RISING_SPEED = 1100.0, 1600.0  # mm a second
_LOWERING_SPEED, _TOUCHING_SPEED = 800.0, 45.0
_ACCELERATION = 12_000.0  # mm a second, each second
_BRAKING = 14.0  # a second: the speed that each millimetre of height adds
_TURNING_SPEED = 3.0  # radians a second
_LIFTED = 25.0  # mm above its place, at which a column waits that is out and aimed nowhere
_ALOFT, _ARRIVED = 15.0, 1.5  # mm from the height of carrying; and from over the place
_NEAR = 25.0  # mm above the surface, from which the storeys under it are loose, in time to settle
_SOFT_HEIGHT = 3.0  # mm above the surface, from which an unsteady hand gives way
_RELEASE_HEIGHT = 0.1  # mm; from any higher, a floor slips off a column that only its very edge covers
_LONGEST_STEP = 3.0  # s for lining up, and for coming down, over a palace that will not hold still
_OPENING_SECONDS = 0.25
_SLIDING_SPEED = 110.0  # mm a second at most, while the fingers open
_OVERSHOOT = 0.15  # s for which a hand that lands too fast goes on downward
_PRESS, _DRAG = 0.025, 0.014  # N at most from a soft hand, for each mm a second of landing and of sliding


class Carrying:
    """Lengths are in millimetres, and speeds in millimetres a second."""

    def __init__(self, arm: Arm, landing: Landing) -> None:
        self._arm, self._landing, palace = arm, landing, arm.scene.palace
        self._yaw = palace[arm.piece].yaw
        floors = map(floor_name, range(1, palace.floors + 1))
        widest = max(math.hypot(*palace[floor][:2]) + palace.kit.radius(floor) for floor in floors)
        over_the_base = palace.kit.radius("base") - palace.kit.radius(arm.piece)
        self._range = widest if landing.is_column else over_the_base

    def rise(self) -> Ticks:
        """Straight up beside the palace, as high as the pointer, and over it once the pointer has a place."""
        arm, hover = self._arm, self._landing.hover
        lowest = arm.aim[2] + _LIFTED
        for orders in arm.heed():
            self._landing.aim(is_out=True)
            height = hover if self._landing.place else _height_beside(orders.sight, arm.aim)
            self._go(np.array([*arm.aim.tolist()[:2], min(max(height, lowest), hover)]), _RISING_SPEED)
            yield
            if arm.scene.touching(arm.piece):
                arm.scene.loosen_all()
            if arm.hand.position[2] > hover - _ALOFT:
                return

    def carry(self) -> Ticks:
        """Over the landing place, or after the pointer, until the piece is let go."""
        arm, landing = self._arm, self._landing
        for orders in arm.heed():
            landing.aim(is_out=True)
            if orders.is_let_go:
                return
            if place := landing.place:
                self._turn_to(place.yaw)
            rest_of_the_sway = arm.swayed(landing.sway * (1 - arm.style.drift if place else 1.0))
            self._go(self._over(place, orders) + rest_of_the_sway, _CARRYING_SPEED)
            yield

    def line_up(self, place: Place) -> Ticks:
        """Until the piece hangs still over its place."""
        arm = self._arm
        for _, orders in zip(wait(_LONGEST_STEP), arm.heed(), strict=False):
            self._go(over := self._over(place, orders), _CARRYING_SPEED)
            is_turned = self._turn_to(place.yaw)
            yield
            if is_turned and math.dist(arm.hand.position[:2], over[:2]) < _ARRIVED:
                return

    def lower(self, place: Place) -> Ticks:
        """Until the piece meets wood. It comes down as fast as the pointer was when it let go."""
        arm = self._arm
        arm.scene.expect(arm.piece, place.level)
        is_near = False
        for _ in wait(_LONGEST_STEP):
            goal = self._landing.over(place)
            if arm.scene.touching(arm.piece) or arm.hand.position[2] - goal[2] < _RELEASE_HEIGHT:
                break
            gap = arm.aim[2] - goal[2]
            if gap < _NEAR and not is_near:
                is_near = True
                arm.scene.loosen_only(self._storeys_stirred_at(place), but=arm.piece)
            braked = self._landing_speed + _BRAKING * max(gap - _SOFT_HEIGHT, 0.0)
            arm.speed = min(braked, _LOWERING_SPEED, arm.speed + _ACCELERATION * TICK)
            gap -= arm.speed * TICK
            if gap < _SOFT_HEIGHT and not arm.is_sure:
                arm.hand.soften()
            arm.aim = arm.hand.lead = goal + np.array([0, 0, max(gap, 0.0) if arm.is_sure else gap])
            yield
        if not is_near:  # it has met something on the way
            arm.scene.loosen_all()

    def open_fingers(self) -> Ticks:
        """That takes a moment, in which the hand rests on the piece and moves on as it was moving."""
        arm, style = self._arm, self._arm.style
        if not arm.is_sure:
            arm.hand.press(style.weight)
            slide = np.array([*self._slide, 0]) * _OPENING_SECONDS
            start = arm.aim - np.array([0, 0, (self._landing_speed - _TOUCHING_SPEED) * _OVERSHOOT])
            for tick, _ in enumerate(wait(_OPENING_SECONDS), start=1):
                done = tick * TICK / _OPENING_SECONDS
                arm.hand.lead = start + slide * (done - done * done / 2)
                yield
        arm.speed = 0.0
        arm.hand.let_go()

    @property
    def _landing_speed(self) -> float:
        speed = math.hypot(*self._arm.orders.stroke.velocity)
        return max(min(speed, self._arm.style.landing_speed), _TOUCHING_SPEED)

    @property
    def _slide(self) -> Floats1:
        """The velocity along the floor with which the hand moves on while its fingers open."""
        moving = self._landing.swinging + self._arm.orders.stroke.velocity[:2]
        return capped(moving, min(self._arm.style.landing_speed, _SLIDING_SPEED))

    def _storeys_stirred_at(self, place: Place) -> set[int]:
        """The storeys that could move when the piece is set down on a place."""
        arm = self._arm
        landed = arm.scene.snapped().with_places({arm.piece: place})
        if arm.is_sure and self._landing.is_column:
            return loose_storeys(landed)
        down = 0.0 if arm.is_sure else arm.style.weight + _PRESS * self._landing_speed
        shove = Shove(place, down, min(_DRAG * math.hypot(*self._slide), landed.kit.friction * down))
        return loose_storeys(landed, shove) | {self._landing.level_under(place)}

    def _over(self, place: Place | None, orders: Orders) -> Floats1:
        hover, sight = self._landing.hover, orders.sight
        if place:
            over = self._landing.over(place)
            over[2] = hover
            return over
        if sight and sight.is_falling:
            return np.array([*capped(sight.at_height(hover), self._range), hover])
        return np.array([*self._arm.aim.tolist()[:2], hover])

    def _go(self, target: Floats1, top_speed: float) -> None:
        arm = self._arm
        braking = math.sqrt(_ACCELERATION * math.dist(arm.aim.tolist(), target.tolist()))
        arm.follow(target, min(top_speed, braking, arm.speed + _ACCELERATION * TICK))
        arm.hand.lead = arm.aim

    def _turn_to(self, yaw: float) -> bool:
        """Turn a floor on by one tick, and return whether it was turned so already."""
        turn = 0.0 if self._landing.is_column else math.remainder(yaw - self._yaw, math.tau)
        if abs(turn) < 1e-6:
            return True
        self._yaw += min(max(turn, -_TURNING_SPEED * TICK), _TURNING_SPEED * TICK)
        self._arm.hand.turn_to(self._yaw)
        return False


def _height_beside(sight: Sight | None, point: Floats1) -> float:
    """The height at which a line of sight passes nearest to the upright through a point."""
    if sight is None:
        return 0.0
    (x, y, z), (dx, dy, dz) = sight.eye, sight.way
    along = (point.item(0) - x) * dx + (point.item(1) - y) * dy
    return z + dz * along / (dx * dx + dy * dy) if dx or dy else 0.0

"""Draws a column out from under its floor. A stroke says how far and how fast, and the hand finds the way."""

import math
from collections.abc import Callable

import numpy as np

from palazzo.world.compiled import Floats1
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.arm import Arm, PutBackError
from palazzo.world.physics.engine import TICK
from palazzo.world.physics.hands import CALM_SPEED, LIFTING_SECONDS, SteadyingHand, flat, shortened
from palazzo.world.physics.orders import Orders, Stroke
from palazzo.world.physics.quaternions import Vector
from palazzo.world.physics.rest import Ticks, wait
from palazzo.world.physics.storeys import loose_storeys, shaken_storeys
from palazzo.world.statics import Lane, is_in_the_open, way_out, ways_out

_OWN_SPEED = 0.92 * CALM_SPEED  # at which the hand catches up with a stroke, or goes on by itself
_TIGHT, _TIGHT_SPEED = 3.0, 80.0  # in a lane with less clearance than this, it slows down to that
_STILL = 2.0  # mm a second
_LEASH = 12.0  # mm by which the aim may run ahead of a column that is held back
_JAMMED = 1.5  # s for which a column may be held back
_OUT, _CLEAR = 3.0, 3.0  # mm from every floor above; and how much further a column goes before it rises
_LIFTED_BY = 8.0  # mm of a stroke, from which a column that no floor covers is on its way
_DRAWING_SWAY = 0.4  # the sway while drawing, as a share of that in the air
_STEADYING_SWAY = 0.5  # the second hand's sway, as a share of the first's
_EASING = 0.25  # s, in which the sway sets in
_SHAKE = 0.5  # mm of straying, from which the storeys on the floor may rock
_JOLT = 3.0  # mm of straying, from which a fall is no longer a matter of balance alone
_HASTE = 0.7  # mm that a bot's second hand strays for each of its error

_PICKS = 1.5  # a stroke picks a way if it goes so many times as far across as upward
_OBEDIENCE = math.radians(20)  # within which a lane is the one that was picked
_DEEPER = math.radians(90)  # from the shortest way out, past which a lane leads deeper in
# Lanes are ranked by their clearance in millimetres, less these penalties.
_DETOUR = 0.03  # for each millimetre of length
_DISOBEDIENCE = 12.0  # for each radian away from the stroke


def lane_for(palace: Palace, column: str, pull: Vector) -> Lane:
    """The way that a stroke picks, if it leads out; or else the best one that leads no deeper in.

    A column with no such way takes the widest that it has.
    """
    lanes = [lane for lane in ways_out(palace, column) if lane.dx or lane.dy]
    shortest = min(lanes, key=_length)
    clear = [lane for lane in lanes if lane.clearance >= _TIGHT and _angle(lane, shortest[:2]) <= _DEEPER]
    is_picking = math.hypot(*pull[:2]) > _PICKS * abs(pull[2])
    if picked := [lane for lane in clear if is_picking and _angle(lane, pull[:2]) <= _OBEDIENCE]:
        return max(picked, key=lambda lane: lane.clearance - _DISOBEDIENCE * _angle(lane, pull[:2]))
    if clear:
        return max(clear, key=lambda lane: lane.clearance - _DETOUR * _length(lane))
    return max(lanes, key=lambda lane: lane.clearance - _DETOUR / 10 * _length(lane))


def _length(lane: Lane) -> float:
    return math.hypot(lane.dx, lane.dy)


def _angle(lane: Lane, way: tuple[float, float]) -> float:
    return abs(math.remainder(math.atan2(lane.dy, lane.dx) - math.atan2(way[1], way[0]), math.tau))


class _Pull:
    """The way along which one stroke, or one errand, draws the column."""

    def __init__(self, source: object, start: Floats1, lane: Lane) -> None:
        self.source, self.start, self.is_tight = source, start, lane.clearance < _TIGHT
        self.way = np.array([lane.dx, lane.dy, 0.0]) / (_length(lane) or 1.0)


class Drawing:
    """Lengths are in millimetres. `second` steadies the floor, if one covers the column."""

    def __init__(self, arm: Arm, second: SteadyingHand | None) -> None:
        self._arm, self._second, self._palace = arm, second, arm.scene.palace
        self._start = self._palace[arm.piece]
        self._is_shaken = False
        self._pull: _Pull | None = None
        self._touched: set[str] = set()
        self._swaying = 0.0  # the share of the sway that has set in since taking hold

    @property
    def struck(self) -> tuple[str, ...]:
        """The columns that this one has struck, and the floor if the second hand has dragged it."""
        dragged = [self._second.piece] if self._second and abs(self._second.jolt) > _JOLT else []
        return (*sorted(self._touched), *dragged)

    def take_hold(self) -> Ticks:
        arm = self._arm
        yield from wait(0.06)  # a new scene sinks into its contacts
        arm.hand.grip()
        arm.aim = arm.hand.lead = arm.hand.lead + np.array([0, 0, 0.5])
        if self._second:
            self._second.lift()
            arm.scene.let_sleep(margin=math.inf)  # nothing that a hand holds or presses ever sleeps
            yield from wait(0.7 * LIFTING_SECONDS)

    def draw_out(self, goes_on: Callable[[], bool]) -> Ticks:
        """Until the column is open to the sky. While it `goes_on`, the hand needs no more stroke."""
        arm, scene, held_back = self._arm, self._arm.scene, 0.0
        for orders in arm.heed():
            is_unasked = goes_on()
            if not self._second:
                if is_unasked or orders.stroke.reach > _LIFTED_BY:
                    return
                yield
                continue
            held_back = held_back + TICK if self._move(orders, is_unasked, self._second) else 0.0
            yield
            self._touched.update(scene.touching(arm.piece, sideways=True))
            if is_in_the_open(self._seen_from_the_floor(arm.hand.position), arm.piece, _OUT):
                return
            # Once a piece is down nothing can save the move, so nobody is left to go on with it.
            is_lost = arm.speed < _STILL and scene.has_a_fallen_piece() and scene.is_calm(arm.piece)
            if is_lost or held_back > _JAMMED:
                raise PutBackError

    def lower_the_floor(self) -> Ticks:
        """The floor is let go before the column goes anywhere (rule 3.2)."""
        arm = self._arm
        arm.aim = np.array([*arm.hand.position[:2], arm.aim[2]])
        if self._second:
            while self._second.is_straying:
                yield
            arm.scene.let_sleep(margin=0.0)
            arm.scene.loosen(loose_storeys(arm.scene.snapped().without(arm.piece)))
            self._second.lower()
            onward = self._pull.way * _CLEAR if self._pull else 0.0
            yield from arm.glide(arm.aim + onward, LIFTING_SECONDS + TICK)

    def _move(self, orders: Orders, is_unasked: bool, second: SteadyingHand) -> bool:
        """Pull for one tick, and return whether the column is held back."""
        arm, stroke = self._arm, orders.stroke
        velocity, arm.speed = 0j, 0.0
        if pull := self._pull_of(orders, stroke, is_unasked):
            along = float((arm.aim - pull.start) @ pull.way)
            target = pull.start + pull.way * (along + 100 if is_unasked else max(stroke.reach, along))
            velocity = flat(arm.follow(target, self._top_speed(orders, pull, along)))
        size = _DRAWING_SWAY * arm.style.sway_at(self._start.level)
        at, leash = flat(arm.hand.position), _LEASH + 3 * size
        ahead = flat(arm.aim) - at
        aim, height = at + shortened(ahead, leash), arm.aim.item(2)
        self._swaying += (1 - self._swaying) * TICK / _EASING
        sway = flat(arm.swayed(size * self._swaying))
        arm.aim = np.array([aim.real, aim.imag, height])
        arm.hand.lead = np.array([aim.real + sway.real, aim.imag + sway.imag, height])
        second.follow(velocity, _STEADYING_SWAY * sway)
        if not self._is_shaken and abs(second.jolt) > _SHAKE:
            self._is_shaken = True
            arm.scene.loosen(shaken_storeys(self._palace, self._start.level + 1))
        return abs(ahead) > leash

    def _pull_of(self, orders: Orders, stroke: Stroke, is_unasked: bool) -> _Pull | None:
        """Each stroke chooses its lane as it begins to pull, from wherever the column then is."""
        source = orders.errand or stroke
        if not (is_unasked or stroke.reach):
            return None
        if self._pull is None or self._pull.source is not source:
            palace, column = self._seen_from_the_floor(self._arm.aim), self._arm.piece
            if self._pull and is_in_the_open(palace, column):  # all but out, so it keeps to its way
                lane = Lane(self._pull.way[0], self._pull.way[1], _TIGHT)
            else:
                lane = way_out(palace, column) if orders.errand else lane_for(palace, column, stroke.pull)
            self._pull = _Pull(source, self._arm.aim.copy(), lane)
        return self._pull

    def _top_speed(self, orders: Orders, pull: _Pull, along: float) -> float:
        arm, style = self._arm, self._arm.style
        own = _TIGHT_SPEED if pull.is_tight else _OWN_SPEED
        if pull.is_tight and (orders.errand or style.is_forgiving):
            return own
        if not orders.errand:
            return min(max(orders.stroke.speed_at(along), own), style.drawing_speed)
        if arm.is_sure:
            return own
        # An unsteady bot hurries, the more the higher it has to reach, and so its second hand strays.
        stray = _HASTE * arm.sway.rashness * style.sway_at((orders.errand.place or self._start).level)
        return min(CALM_SPEED + stray / style.stray, style.drawing_speed)

    def _seen_from_the_floor(self, position: Floats1) -> Palace:
        """The palace with the column at a position, less the way that the floor above strays."""
        assert self._second is not None
        at = flat(position) - self._second.shift
        return self._palace.with_places({self._arm.piece: Place(at.real, at.imag, *self._start[2:])})

"""Places to try for a column or a floor: anywhere, or near one that looked good."""

import math

from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, Sim, random_floor
from palazzo.sim.rng import below, normal, uniform
from palazzo.world.compiled import inner
from palazzo.world.kit import BASE, CORNERS, RADIUS
from palazzo.world.palace import YAW, X, Y
from palazzo.world.statics.mutable import level_of_spot

_AT_THE_RIM = 0.4  # the share of spots on the top, since the rim decides who carries the next floor
_CLEAR_OF_THE_RIM = 5.0  # mm, for a hand that sways
_FLOOR_SCATTER = 45.0  # mm
_SPOT_STEP, _FLOOR_STEP, _TURN_STEP = 25.0, 12.0, 0.3  # mm, mm and radians
_TURNS = 628  # hundredths of a radian in a whole turn


@inner
def _whole(length: float) -> float:
    """Round to the millimetre, so that a place is the same once a record has rounded it."""
    return float(math.floor(length + 0.5))


@inner
def any_spot(sim: Sim, column: int, level: int) -> Ply:
    """A raise to a random spot between a floor's middle and its rim. The spot need not be open."""
    (outlines, traits, rows, _), floor, rng = sim.palace, BASE + level, sim.rng
    corners = int(traits[floor, CORNERS])
    first, along = below(rng, corners), uniform(rng)
    start, end = outlines[floor, first], outlines[floor, (first + 1) % corners]
    u, v = start[X] + along * (end[X] - start[X]), start[Y] + along * (end[Y] - start[Y])
    to_side = (start[X] * end[Y] - start[Y] * end[X]) / math.hypot(end[X] - start[X], end[Y] - start[Y])
    share = 1 - (traits[column, RADIUS] + _CLEAR_OF_THE_RIM) / to_side
    if level == sim.state[s.FLOORS_LAID] and uniform(rng) > _AT_THE_RIM:
        share *= math.sqrt(uniform(rng))
    cos, sin = share * math.cos(rows[floor, YAW]), share * math.sin(rows[floor, YAW])
    x, y = rows[floor, X] + cos * u - sin * v, rows[floor, Y] + sin * u + cos * v
    return Ply(book.RAISED, column, level, _whole(x), _whole(y), 0.0)


@inner
def is_open(sim: Sim, ply: Ply) -> bool:
    return level_of_spot(sim.palace, ply.column, ply.x, ply.y) == ply.level


@inner
def any_floor(sim: Sim) -> Ply:
    """A random place for the next floor, rounded so that a record keeps it. It need not be lawful."""
    event, column, level, x, y, yaw = random_floor(sim, _FLOOR_SCATTER)
    return Ply(event, column, level, _whole(x), _whole(y), int(yaw / math.tau * _TURNS) / 100)


@inner
def near(sim: Sim, ply: Ply) -> Ply:
    """The same raise or floor, at a random place nearby. That need not be lawful."""
    rng = sim.rng
    step = 2 * uniform(rng) * (_FLOOR_STEP if ply.event == book.LAID else _SPOT_STEP)
    x, y, yaw = _whole(ply.x + normal(rng, step)), _whole(ply.y + normal(rng, step)), ply.yaw
    if ply.event == book.LAID:
        yaw = _whole(100 * (yaw + normal(rng, _TURN_STEP * step / _FLOOR_STEP))) % _TURNS / 100
    return Ply(ply.event, ply.column, ply.level, x, y, yaw)

"""Places to try for a column or a floor: anywhere, or near one that looked good."""

import math

from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, Sim
from palazzo.sim.luck import below, normal, uniform
from palazzo.world.compiled import inner
from palazzo.world.kit import BASE, CORNERS, RADIUS
from palazzo.world.palace import YAW, X, Y
from palazzo.world.statics.loads import NO_COLUMN, middle_of_level
from palazzo.world.statics.spots import level_of_spot

_AT_THE_RIM = 0.4  # the share of spots on the top, since the rim decides who carries the next floor
_CLEAR_OF_THE_RIM = 5.0  # mm, for a hand that sways
_FLOOR_SCATTER = 45.0  # mm
_SPOT_STEP, _FLOOR_STEP, _TURN_STEP = 25.0, 12.0, 0.3  # mm, mm and radians


@inner
def _whole(length: float) -> float:
    """To the millimetre, so that a place is the same once a record has rounded it."""
    return float(math.floor(length + 0.5))


@inner
def any_spot(sim: Sim, column: int, level: int) -> Ply:
    """On the way from a floor's middle to a point of its rim. It need not be open."""
    floor, luck = BASE + level, sim.luck
    corners = int(sim.traits[floor, CORNERS])
    first, along = below(luck, corners), uniform(luck)
    start, end = sim.outlines[floor, first], sim.outlines[floor, (first + 1) % corners]
    u, v = start[X] + along * (end[X] - start[X]), start[Y] + along * (end[Y] - start[Y])
    to_side = (start[X] * end[Y] - start[Y] * end[X]) / math.hypot(end[X] - start[X], end[Y] - start[Y])
    share = 1 - (sim.traits[column, RADIUS] + _CLEAR_OF_THE_RIM) / to_side
    if level == sim.state[s.FLOORS_LAID] and uniform(luck) > _AT_THE_RIM:
        share *= math.sqrt(uniform(luck))
    cos, sin = share * math.cos(sim.rows[floor, YAW]), share * math.sin(sim.rows[floor, YAW])
    x, y = sim.rows[floor, X] + cos * u - sin * v, sim.rows[floor, Y] + sin * u + cos * v
    return Ply(book.RAISED, column, level, _whole(x), _whole(y), 0.0)


@inner
def is_open(sim: Sim, ply: Ply) -> bool:
    return level_of_spot(sim.outlines, sim.traits, sim.rows, ply.column, ply.x, ply.y, sim.work) == ply.level


@inner
def any_floor(sim: Sim) -> Ply:
    """About the top's columns. It need not be lawful."""
    top = sim.state[s.FLOORS_LAID]
    x, y = middle_of_level(sim.rows, top)
    x, y = x + normal(sim.luck, _FLOOR_SCATTER), y + normal(sim.luck, _FLOOR_SCATTER)
    return Ply(book.LAID, NO_COLUMN, top + 1, _whole(x), _whole(y), below(sim.luck, 628) / 100)


@inner
def near(sim: Sim, ply: Ply) -> Ply:
    luck = sim.luck
    step = 2 * uniform(luck) * (_FLOOR_STEP if ply.event == book.LAID else _SPOT_STEP)
    x, y, yaw = _whole(ply.x + normal(luck, step)), _whole(ply.y + normal(luck, step)), ply.yaw
    if ply.event == book.LAID:
        yaw = _whole(100 * (yaw + normal(luck, _TURN_STEP * step / _FLOOR_STEP))) % 628 / 100
    return Ply(ply.event, ply.column, ply.level, x, y, yaw)

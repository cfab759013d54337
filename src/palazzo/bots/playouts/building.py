"""Where the playout policy stands a column or lays a floor: the first good one of a few random places."""

import math

from palazzo.bots.playouts.playout import Playout, safe
from palazzo.bots.sight import A_FLOOR
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, laid_margin, plain, stood_margin
from palazzo.sim.luck import normal, uniform
from palazzo.world.compiled import inner
from palazzo.world.kit import BASE, CORNERS, RADIUS
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.statics.geometry import inset
from palazzo.world.statics.loads import NO_COLUMN, middle_of_level
from palazzo.world.statics.spots import ROOM

_SPOT_TRIES = 24
_STANDING_TRIES = 4
_FLOOR_TRIES = 12
_FLOOR_SCATTER = 25.0  # mm
_STEADY, _STEADY_FLOOR = 12.0, 16.0  # mm of margin, beyond the sway, at which a player looks no further


@inner
def _open_spot(playout: Playout, column: int, top: int) -> tuple[bool, float, float]:
    """Whether there is room for a column on the top floor, and where."""
    rows, traits, luck, floor = playout.sim.rows, playout.sim.traits, playout.sim.luck, BASE + top
    radius, span = traits[column, RADIUS], 2 * (traits[floor, RADIUS] - traits[column, RADIUS])
    for _ in range(_SPOT_TRIES):
        x, y = rows[floor, X] + span * (uniform(luck) - 0.5), rows[floor, Y] + span * (uniform(luck) - 0.5)
        if inset(playout.top_edges, int(traits[floor, CORNERS]), x, y) > radius:
            touches = False
            for other in range(BASE):
                reach = radius + traits[other, RADIUS] + 2 * ROOM
                near = (rows[other, X] - x) ** 2 + (rows[other, Y] - y) ** 2 < reach * reach
                touches |= near & (rows[other, LEVEL] == top)
            if not touches:
                return True, x, y
    return False, 0.0, 0.0


@inner
def steady_raise(playout: Playout, column: int) -> tuple[Ply, float]:
    """A raise to the top, and the margin once the column stands; or asking, if there is no room."""
    top, error = playout.sim.state[s.FLOORS_LAID], float(playout.errors[column])
    best, most = plain(book.ASKED), -math.inf
    for _ in range(_STANDING_TRIES):
        found, x, y = _open_spot(playout, column, top)
        if found:
            ply = Ply(book.RAISED, column, top, x, y, 0.0)
            margin = stood_margin(playout.sim, ply, safe(playout) - error) + error
            if margin > most:
                best, most = ply, margin
        if best.event == book.ASKED or most >= _STEADY + playout.sway * top:
            break
    return best, most


@inner
def steady_floor(playout: Playout) -> tuple[Ply, float]:
    """The next floor over the top's columns, and its margin; or declining, having found no place."""
    sim, top = playout.sim, playout.sim.state[s.FLOORS_LAID]
    middle_x, middle_y = middle_of_level(sim.rows, top)
    best, most = plain(book.DECLINED), 0.0
    for tries in range(_FLOOR_TRIES):
        x, y = middle_x + normal(sim.luck, _FLOOR_SCATTER), middle_y + normal(sim.luck, _FLOOR_SCATTER)
        ply = Ply(book.LAID, NO_COLUMN, top + 1, x, y, math.tau * uniform(sim.luck))
        margin = laid_margin(sim, ply) + playout.errors[A_FLOOR]
        if margin > most:
            best, most = ply, margin
        if most >= _STEADY_FLOOR + playout.sway * top - tries:
            break
    return best, most

"""The playout policy, for every seat: it plays like the mason, and takes risks when it would lose."""

import math
import random

import numpy as np

from palazzo.bots.playouts.playout import EYE, Playout, margin_without, safe, trace_top, unpin
from palazzo.bots.sight import FLOOR_ERROR, HAND
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, attempt, random_floor, simple_ply
from palazzo.sim.rng import below, normal, uniform
from palazzo.world.compiled import Ints1, inner
from palazzo.world.kit import BASE, CORNERS, RADIUS
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.statics import ROOM
from palazzo.world.statics.mutable import NO_COLUMN, inset, laid_margin, stood_margin

_CAUTION = 12.0  # mm that a column must seem to spare, beyond the sway at the top
_DOUBT = 8.0  # mm more, for a challenge
_HOPE = -5.0  # mm, for a player who would otherwise lose
_SPOT_TRIES = 24
_STANDING_TRIES = 4
_FLOOR_TRIES = 12
_FLOOR_SCATTER = 25.0  # mm
_STEADY, _STEADY_FLOOR = 12.0, 16.0  # mm of margin, beyond the sway, at which a player looks no further
_TIES = random.Random(0)  # not NumPy's generator, which the site leaves out for its size
# Several orders of the columns, each with the dearest first.
_ORDERS = np.array([np.argsort([_TIES.random() for _ in s.POINTS] - s.POINTS) for _ in range(64)])


@inner
def _open_spot(playout: Playout, column: int, top: int) -> tuple[bool, float, float]:
    """Whether there is room for a column on the top floor, and where."""
    rows, traits, rng, floor = playout.sim.palace.rows, playout.sim.palace.traits, playout.sim.rng, BASE + top
    radius, span = traits[column, RADIUS], 2 * (traits[floor, RADIUS] - traits[column, RADIUS])
    for _ in range(_SPOT_TRIES):
        x, y = rows[floor, X] + span * (uniform(rng) - 0.5), rows[floor, Y] + span * (uniform(rng) - 0.5)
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
def _steady_raise(playout: Playout, column: int) -> tuple[Ply, float]:
    """A raise to the top, and the margin once the column stands; or asking, if there is no room."""
    top, error = playout.sim.state[s.FLOORS_LAID], float(playout.errors[column])
    best, most = simple_ply(book.ASKED), -math.inf
    for _ in range(_STANDING_TRIES):
        found, x, y = _open_spot(playout, column, top)
        if found:
            ply = Ply(book.RAISED, column, top, x, y, 0.0)
            margin = stood_margin(playout.sim.palace, column, x, y, top, safe(playout) - error) + error
            if margin > most:
                best, most = ply, margin
        if best.event == book.ASKED or most >= _STEADY + playout.sway * top:
            break
    return best, most


@inner
def _steady_floor(playout: Playout) -> tuple[Ply, float]:
    """The next floor over the top's columns, and its margin; or declining, having found no place."""
    sim, top = playout.sim, playout.sim.state[s.FLOORS_LAID]
    best, most = simple_ply(book.DECLINED), 0.0
    for tries in range(_FLOOR_TRIES):
        ply = random_floor(sim, _FLOOR_SCATTER)
        margin = laid_margin(sim.palace, ply.level, ply.x, ply.y, ply.yaw) + playout.errors[FLOOR_ERROR]
        if margin > most:
            best, most = ply, margin
        if most >= _STEADY_FLOOR + playout.sway * top - tries:
            break
    return best, most


@inner
def _pick(playout: Playout, caution: float, least: float) -> tuple[int, float]:
    """A column of the player in turn, and its margin.

    It is the dearest that looks to spare `caution`, or else the best above `least`.
    """
    state, rng, picked = playout.sim.state, playout.sim.rng, (NO_COLUMN, -math.inf)
    columns = s.movable(state, state[s.TURN])
    for column in _ORDERS[below(rng, len(_ORDERS))]:
        if s.has(columns, column):
            error = normal(rng, EYE)
            margin = margin_without(playout, column, least - error, caution - error)
            seen = margin + error
            if seen > caution:
                return column, margin
            if seen > least:
                picked, least = (column, margin), seen
    return picked


@inner
def _dearest(state: Ints1, seat: int) -> int:
    """Of a seat's live columns, the one worth most, from the top if any stands there."""
    columns = s.live(state, seat)
    if columns & state[s.TOP_COLUMNS]:
        columns &= state[s.TOP_COLUMNS]
    for column in _ORDERS[0]:
        if s.has(columns, column):
            return int(column)
    return NO_COLUMN


@inner
def _choose(playout: Playout) -> tuple[Ply, float]:
    """A ply, and its margin if it moves a piece."""
    state = playout.sim.state
    phase, caution = state[s.PHASE], _CAUTION + playout.sway * state[s.FLOORS_LAID]
    if phase == s.IN_FLOOR:
        return _steady_floor(playout)
    if phase == s.IN_FORFEIT:
        return simple_ply(book.FORFEITED_DEAD, _dearest(state, state[s.CHALLENGER])), math.inf
    if phase == s.IN_QUESTION:
        caution += _DOUBT
    is_lost = phase == s.IN_TURN and book.leader(state) != state[s.TURN] and not book.floor_can_follow(state)
    column, margin = _pick(playout, caution, _HOPE if is_lost else caution)
    if phase == s.IN_QUESTION:
        return simple_ply(book.ACCEPTED if column == NO_COLUMN else book.CHALLENGED), math.inf
    if phase == s.IN_CHALLENGE:
        return simple_ply(book.GAVE_UP if column == NO_COLUMN else book.REMOVED, column), margin
    if column == NO_COLUMN:
        return simple_ply(book.ASKED), math.inf
    ply, standing = _steady_raise(playout, column)
    return ply, min(margin, standing)


@inner
def act(playout: Playout) -> Ply:
    """Make a move for whoever is to act, and return what came of it."""
    ply, margin = _choose(playout)
    made = attempt(playout.sim, ply, margin, HAND, playout.sway)
    if made.event == book.RAISED:
        unpin(playout, made.column)
    elif made.event == book.LAID:
        trace_top(playout)
    return made

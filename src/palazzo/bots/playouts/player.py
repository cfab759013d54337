"""The playout policy, for every seat: it plays like the mason, and takes risks when it would lose."""

import math

import numpy as np

from palazzo.bots.playouts.building import steady_floor, steady_raise
from palazzo.bots.playouts.playout import EYE, HAND, Playout, margin_without, trace_top, unpin
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, attempt, plain
from palazzo.sim.luck import below, normal
from palazzo.world.compiled import Ints1, inner
from palazzo.world.statics.loads import NO_COLUMN

_CAUTION = 12.0  # mm that a column must seem to spare, beyond the sway at the top
_DOUBT = 8.0  # mm more, for a challenge
_HOPE = -5.0  # mm, for a player who would otherwise lose
# Several orders of the columns, each with the dearest first.
_ORDERS = np.array(
    [np.argsort(ties - s.POINTS) for ties in np.random.default_rng(0).random((64, len(s.POINTS)))]
)


@inner
def _pick(playout: Playout, caution: float, least: float) -> tuple[int, float]:
    """A column of the player in turn, and its margin.

    It is the dearest that looks to spare `caution`, or else the best above `least`.
    """
    state, luck, picked = playout.sim.state, playout.sim.luck, (NO_COLUMN, -math.inf)
    columns = s.movable(state, state[s.TURN])
    for column in _ORDERS[below(luck, len(_ORDERS))]:
        if s.has(columns, column):
            error = normal(luck, EYE)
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
        return steady_floor(playout)
    if phase == s.IN_FORFEIT:
        return plain(book.FORFEITED_DEAD, _dearest(state, state[s.CHALLENGER])), math.inf
    if phase == s.IN_QUESTION:
        caution += _DOUBT
    is_lost = phase == s.IN_TURN and book.leader(state) != state[s.TURN] and not book.floor_can_follow(state)
    column, margin = _pick(playout, caution, _HOPE if is_lost else caution)
    if phase == s.IN_QUESTION:
        return plain(book.ACCEPTED if column == NO_COLUMN else book.CHALLENGED), math.inf
    if phase == s.IN_CHALLENGE:
        return plain(book.GAVE_UP if column == NO_COLUMN else book.REMOVED, column), margin
    if column == NO_COLUMN:
        return plain(book.ASKED), math.inf
    ply, standing = steady_raise(playout, column)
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

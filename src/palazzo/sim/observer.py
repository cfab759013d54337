"""Writes a game into an observation, as one seat sees it."""

import math
from functools import cache

import numpy as np

from palazzo.rules.terms import MOST_PLAYERS
from palazzo.rules.turns import FLOORS
from palazzo.sim import observations as at
from palazzo.sim import state as s
from palazzo.sim.game import Sim
from palazzo.world.compiled import Float32Vector, Floats1, Ints1, inner
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, YAW, X, Y

_WORTHS = s.POINTS / s.POINTS.max()
_ROLES = (s.TURN, s.CHALLENGER, s.HOLDER, s.PREVIOUS)
_FLOORS, _PHASE, _SEATS = at.ALL_FLOORS.start, at.PHASE.start, at.SEATS.start


@inner
def observe(
    sim: Sim, seat: int, in_hand: int, margins: Floats1, errors: Floats1, seen: Float32Vector
) -> None:
    """Write what a seat observes into `seen`. `margins` and the eye's `errors` are by column."""
    state, rows, scale = sim.state, sim.palace.rows, 1 / sim.palace.traits[BASE, RADIUS]
    seen[:] = 0
    for column in range(BASE):
        own, row = seen[column * at.A_COLUMN :], rows[column]
        if row[LEVEL] != ABSENT:
            own[at.X], own[at.Y] = _clipped(row[X] * scale), _clipped(row[Y] * scale)
            own[at.LEVEL], own[at.WORTH] = row[LEVEL] * (1 / FLOORS), _WORTHS[column]
            own[at.MARGIN] = _clipped((margins[column] + errors[column]) * (1 / at.WIDEST_MARGIN))
            is_free, is_live = s.has(state[s.FREE_COLUMNS], column), s.has(state[s.LIVE_COLUMNS], column)
            own[at.FREE if is_free else at.LOCKED if is_live else at.DEAD] = 1
            own[at.IN_HAND] = column == in_hand
    _note_owners(state, seat, seen)
    for floor in range(state[s.FLOORS_LAID]):
        own, row = seen[_FLOORS + floor * at.A_FLOOR :], rows[BASE + 1 + floor]
        own[at.X], own[at.Y], own[at.LAID] = _clipped(row[X] * scale), _clipped(row[Y] * scale), 1
        own[at.COSINE], own[at.SINE] = math.cos(row[YAW]), math.sin(row[YAW])
    seen[_PHASE + state[s.PHASE]] = 1
    for role, field in enumerate(_ROLES):
        if state[field] != s.NOBODY:
            seen[_SEATS + role * MOST_PLAYERS + (state[field] - seat) % state[s.PLAYERS]] = 1
    seen[at.IDLE_TURNS] = state[s.IDLE_TURNS] / state[s.PLAYERS]


@inner
def show_in_hand(column: int, seen: Float32Vector) -> None:
    """Bring an observation up to date when a column is taken in hand, which changes nothing else."""
    seen[column * at.A_COLUMN + at.IN_HAND] = 1


@inner
def _note_owners(state: Ints1, seat: int, seen: Float32Vector) -> None:
    """Flag each column's owner. It has only one, so the columns that a team shares are the observer's."""
    noted = 0
    for later in range(state[s.PLAYERS]):
        columns = state[s.COLUMNS_OF + (seat + later) % state[s.PLAYERS]] & ~noted
        noted |= columns
        while columns:
            column, columns = s.take_first(columns)
            seen[column * at.A_COLUMN + at.OWNER + later] = 1


@inner
def _clipped(value: float) -> float:
    return min(max(value, -1.0), 1.0)


@cache
def seen_from(later: int, players: int) -> Ints1:
    """The indices that turn one seat's observation into that of a seat so many places later."""
    indices = np.arange(at.SIZE)
    owners = indices[at.ALL_COLUMNS].reshape(-1, at.A_COLUMN)[:, at.OWNER :]
    for flags in (owners, indices[at.SEATS].reshape(-1, MOST_PLAYERS)):
        flags[:, :players] = np.roll(flags[:, :players], -later, axis=1)
    return indices

"""Rough margins for any set of a level's columns, from how far each reaches in a fan of directions.

A hull's margin is the least, over all directions, of its reach beyond the centre. With the fan it comes out
a millimetre or two too wide, and many times as fast as the statics would give it.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from palazzo.rules.turns import FLOORS
from palazzo.sim import state as s
from palazzo.sim.game import Sim
from palazzo.world.compiled import allocating, inner
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.statics.mutable import patch_corner, patch_size

Fans = NDArray[np.int16]
"""Lengths by direction. The compiler compares sixteen such numbers at once, but no floats."""

_FAN = 96
_STRIDE = 3  # where a rough direction will do
_TO_A_MILLIMETRE = 16
_COSINES, _SINES = (way(np.arange(_FAN) * math.tau / _FAN).astype(np.float32) for way in (np.cos, np.sin))
_NOWHERE = np.int16(-1000 * _TO_A_MILLIMETRE)  # the reach of no column at all


class Spans(NamedTuple):
    reaches: Fans
    """By column, how far its patch reaches."""
    scratch: Fans
    """By level: the reach of the CENTRE, and the FARTHEST and NEXT_FARTHEST of a set of columns."""


_CENTRE, _FARTHEST, _NEXT_FARTHEST = range(3)


@allocating
def new_spans() -> Spans:
    return Spans(np.zeros((BASE, _FAN), np.int16), np.zeros((FLOORS + 1, 3, _FAN), np.int16))


@inner
def _clear(fan: Fans) -> None:
    for way in range(_FAN):
        fan[way] = _NOWHERE


@inner
def _reach_to(fan: Fans, x: float, y: float, radius: float) -> None:
    u, v = np.float32(x * _TO_A_MILLIMETRE), np.float32(y * _TO_A_MILLIMETRE)
    more = np.float32(radius * _TO_A_MILLIMETRE)
    for way in range(_FAN):
        fan[way] = max(fan[way], np.int16(u * _COSINES[way] + v * _SINES[way] + more))


@inner
def measure_patches(spans: Spans, sim: Sim, level: int) -> None:
    """Note how far the patches of a level's columns reach, once a floor has covered that level."""
    for column in range(BASE):
        if sim.palace.rows[column, LEVEL] == level:
            _clear(spans.reaches[column])
            for corner in range(patch_size(sim.palace, column)):
                x, y = patch_corner(sim.palace, column, corner)
                _reach_to(spans.reaches[column], x, y, 0.0)


@inner
def measure_foot(spans: Spans, sim: Sim, column: int) -> None:
    """Note how far a column on the top reaches, as if a floor were to cover all of it."""
    row, radius = sim.palace.rows[column], sim.palace.traits[column, RADIUS]
    _clear(spans.reaches[column])
    _reach_to(spans.reaches[column], row[X], row[Y], radius)


@inner
def aim(spans: Spans, level: int, x: float, y: float) -> None:
    """Choose the point whose margins are wanted on a level."""
    _clear(spans.scratch[level, _CENTRE])
    _reach_to(spans.scratch[level, _CENTRE], x, y, 0.0)


@inner
def margin_on(spans: Spans, level: int, columns: int) -> float:
    """The margin of the point chosen by `aim`, on a set of a level's columns, whose hull it keeps."""
    scratch, least = spans.scratch[level], np.int16(-_NOWHERE)
    centre, farthest, next_farthest = scratch[_CENTRE], scratch[_FARTHEST], scratch[_NEXT_FARTHEST]
    _clear(farthest)
    _clear(next_farthest)
    while columns:
        column, columns = s.take_first(columns)
        reaches = spans.reaches[column]
        for way in range(_FAN):
            before, reach = farthest[way], reaches[way]
            next_farthest[way] = max(next_farthest[way], min(before, reach))
            farthest[way] = max(before, reach)
    for way in range(_FAN):
        least = min(least, np.int16(farthest[way] - centre[way]))
    return float(least) / _TO_A_MILLIMETRE


@inner
def margin_less(spans: Spans, level: int, column: int) -> float:
    """The margin that a level's last `margin_on` would have given without one of its columns."""
    scratch, reaches, least = spans.scratch[level], spans.reaches[column], np.int16(-_NOWHERE)
    centre, farthest, next_farthest = scratch[_CENTRE], scratch[_FARTHEST], scratch[_NEXT_FARTHEST]
    for way in range(_FAN):
        first, second = farthest[way], next_farthest[way]
        least = min(least, np.int16((second if reaches[way] == first else first) - centre[way]))
    return float(least) / _TO_A_MILLIMETRE


@inner
def margin_at(spans: Spans, level: int, x: float, y: float) -> float:
    """The margin of any point, in the hull that a level's last `margin_on` has kept."""
    farthest, least = spans.scratch[level, _FARTHEST], np.int16(-_NOWHERE)
    u, v = np.float32(x * _TO_A_MILLIMETRE), np.float32(y * _TO_A_MILLIMETRE)
    for way in range(_FAN):
        least = min(least, np.int16(farthest[way] - np.int16(u * _COSINES[way] + v * _SINES[way])))
    return float(least) / _TO_A_MILLIMETRE


@inner
def nearest_side(spans: Spans, level: int, x: float, y: float) -> tuple[float, float]:
    """Roughly the direction in which the margin that `margin_at` gives is measured."""
    farthest, nearest, least = spans.scratch[level, _FARTHEST], 0, math.inf
    for way in range(0, _FAN, _STRIDE):
        room = farthest[way] - _TO_A_MILLIMETRE * (x * _COSINES[way] + y * _SINES[way])
        nearest, least = way if room < least else nearest, min(room, least)
    return float(_COSINES[nearest]), float(_SINES[nearest])

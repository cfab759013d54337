"""A quick guess at the margin that the next floor would leave, which tells whether it is safe to ask."""

import math

from palazzo.bots.virtuoso.spans import Spans, margin_at, margin_on, nearest_side
from palazzo.sim import state as s
from palazzo.sim.game import Sim
from palazzo.world.compiled import inner
from palazzo.world.kit import BASE, MASS, RADIUS
from palazzo.world.palace import X, Y
from palazzo.world.statics.mutable import centre_of_load, grams_of_load, middle_of_level

_STEPS = (40.0, 25.0, 15.0, 0.0)  # mm, each away from the side on which the palace would fall
_COVERED = 0.95  # the share of a floor's radius within which some turn of it covers a column


@inner
def _columns_under(sim: Sim, x: float, y: float) -> int:
    """The columns of the top that the next floor would rest on, at some place."""
    rows, rest, under = sim.palace.rows, sim.state[s.TOP_COLUMNS], 0
    radius = _COVERED * sim.palace.traits[BASE + sim.state[s.FLOORS_LAID] + 1, RADIUS]
    while rest:
        column, rest = s.take_first(rest)
        under |= int((rows[column, X] - x) ** 2 + (rows[column, Y] - y) ** 2 < radius * radius) << column
    return under


@inner
def next_floors_margin(spans: Spans, top_spans: Spans, sim: Sim) -> float:
    """The best margin of a few places. A floor must be able to follow, and the covered levels need hulls."""
    top, best = sim.state[s.FLOORS_LAID], -math.inf
    grams = sim.palace.traits[BASE + top + 1, MASS]
    x, y = middle_of_level(sim.palace.rows, top)
    for step in _STEPS:
        margin_on(top_spans, top, _columns_under(sim, x, y))
        least, weakest, at_x, at_y = margin_at(top_spans, top, x, y), top, x, y
        for level in range(top):
            u, v = centre_of_load(sim.palace, level + 1)
            share = grams / (grams + grams_of_load(sim.palace, level + 1))
            u, v = u + share * (x - u), v + share * (y - v)
            margin = margin_at(spans, level, u, v)
            if margin < least:
                least, weakest, at_x, at_y = margin, level, u, v
        best = max(best, least)
        if step:
            dx, dy = nearest_side(top_spans if weakest == top else spans, weakest, at_x, at_y)
            x, y = x - step * dx, y - step * dy
    return best

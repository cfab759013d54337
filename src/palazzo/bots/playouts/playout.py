"""The game of one playout, with what its imagined players remember of it."""

import math
from typing import NamedTuple

import numpy as np

from palazzo.bots.sight import HAND
from palazzo.sim import state as s
from palazzo.sim.game import SURE, Sim, go_back
from palazzo.world.compiled import Floats1, Floats2, Ints1, Records, allocating, inner
from palazzo.world.kit import BASE, MOST_CORNERS
from palazzo.world.palace import LEVEL
from palazzo.world.statics.mutable import centre_of_load, fill_edges, lean, margin_above, margin_elsewhere

EYE = 5.0  # mm; the error of the imagined players, who have the usual hand
_PIN = np.dtype([("x", float), ("y", float), ("margin", float)])


class Playout(NamedTuple):
    sim: Sim
    top_edges: Floats2
    pins: Records
    """By column: the most `margin` that the floor above has without it, if its load is at `x` and `y`."""
    errors: Floats1
    """The errors of the bot's own eye, as in `Sight`. Every margin in a playout is off by them."""
    sway: float


@allocating
def new_playout(sim: Sim, errors: Floats1, sway: float) -> Playout:
    return Playout(sim, np.empty((MOST_CORNERS, 3)), np.zeros(BASE, _PIN), errors, sway)


@inner
def begin(playout: Playout, rows: Floats2, state: Ints1) -> None:
    go_back(playout.sim, rows, state)
    for column in range(BASE):
        unpin(playout, column)
    trace_top(playout)


@inner
def unpin(playout: Playout, column: int) -> None:
    playout.pins[column]["margin"] = math.inf


@inner
def trace_top(playout: Playout) -> None:
    """Note the edges of the top floor, whenever there is a new one."""
    fill_edges(playout.sim.palace, playout.sim.state[s.FLOORS_LAID], playout.top_edges)


@inner
def safe(playout: Playout) -> float:
    """A margin that no hand uses up, even on the top."""
    return SURE * lean(HAND, playout.sway, playout.sim.state[s.FLOORS_LAID]) + 1


@inner
def margin_without(playout: Playout, column: int, needed: float, ample: float) -> float:
    """The margin for drawing a column. Below `needed`, or above `ample` and `safe`, it is only a bound.

    A covered level only loses columns, so one that is pinned stays so until the weight on it has shifted.
    """
    sim, error, pin = playout.sim, float(playout.errors[column]), playout.pins[column]
    x, y = centre_of_load(sim.palace, int(sim.palace.rows[column, LEVEL]) + 1)
    most: float = pin["margin"] + math.sqrt((x - pin["x"]) ** 2 + (y - pin["y"]) ** 2)
    if most + error > needed:
        enough = max(ample + 1, safe(playout)) - error
        most = margin_above(sim.palace, column, enough)
        pin["x"], pin["y"], pin["margin"] = x, y, most if most < enough else math.inf
    if most + error > needed:
        most = margin_elsewhere(sim.palace, column, most)
    return most + error

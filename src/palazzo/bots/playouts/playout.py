"""The game of one playout, with what its imagined players remember of it."""

import math
from typing import NamedTuple

import numpy as np

from palazzo.sim import state as s
from palazzo.sim.game import SURE, Sim, go_back
from palazzo.world.compiled import Floats1, Floats2, Ints1, allocating, inner
from palazzo.world.kit import BASE, MOST_CORNERS
from palazzo.world.palace import LEVEL
from palazzo.world.statics.geometry import to_edges, trace
from palazzo.world.statics.loads import centre, margin_above, margin_elsewhere
from palazzo.world.statics.world import lean

EYE = HAND = 5.0  # mm; the errors of the imagined players


class Playout(NamedTuple):
    sim: Sim
    top_edges: Floats2
    pins: Floats2
    """By column: a centre of mass for the floor above, and the most margin that it would have there."""
    errors: Floats1
    """The searching bot's own, as in `Sight`. Every margin here is off by them, so it learns nothing."""
    sway: float


@allocating
def new_playout(sim: Sim, errors: Floats1, sway: float) -> Playout:
    return Playout(sim, np.empty((MOST_CORNERS, 3)), np.zeros((BASE, 3)), errors, sway)


@inner
def begin(playout: Playout, rows: Floats2, state: Ints1) -> None:
    go_back(playout.sim, rows, state)
    for column in range(BASE):
        unpin(playout, column)
    trace_top(playout)


@inner
def unpin(playout: Playout, column: int) -> None:
    playout.pins[column, 2] = math.inf


@inner
def trace_top(playout: Playout) -> None:
    """Needed whenever there is a new top floor."""
    sim = playout.sim
    count = trace(sim.outlines, sim.traits, sim.rows, BASE + sim.state[s.FLOORS_LAID], sim.work.spare)
    to_edges(sim.work.spare, count, playout.top_edges)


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
    x, y = centre(sim.work, int(sim.rows[column, LEVEL]) + 1)
    most: float = pin[2] + math.sqrt((x - pin[0]) ** 2 + (y - pin[1]) ** 2)
    if most + error > needed:
        enough = max(ample + 1, safe(playout)) - error
        most = margin_above(sim.traits, sim.rows, sim.work, column, enough)
        pin[0], pin[1], pin[2] = x, y, most if most < enough else math.inf
    if most + error > needed:
        most = margin_elsewhere(sim.traits, sim.rows, sim.work, column, most)
    return most + error

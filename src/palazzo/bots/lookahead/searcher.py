"""A game in the searcher's head, on which a ply can be tried, judged and taken back."""

from typing import NamedTuple

import numpy as np

from palazzo.bots.evaluation.features import Features, describe, new_features
from palazzo.bots.evaluation.network import OUTCOMES, Network, new_network, predict
from palazzo.bots.evaluation.spans import measure_patches
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, Sim, carry_out, go_back
from palazzo.world.compiled import Floats1, Floats2, Ints1, Singles1, allocating, inner
from palazzo.world.kit import BASE


class Searcher(NamedTuple):
    sim: Sim
    errors: Floats1
    """The searcher's own, as in `Sight`. Every margin here is off by them, so it learns nothing."""
    features: Features
    network: Network
    judged: Ints1
    """Its one number counts the positions judged, which is how a search measures its work."""
    kept_row: Floats1
    kept_loads: Floats2
    kept_state: Ints1


@allocating
def new_searcher(sim: Sim, errors: Floats1, weights: Singles1) -> Searcher:
    row, loads, state = sim.rows[0].copy(), sim.work.loads.copy(), sim.state.copy()
    return Searcher(
        sim, errors, new_features(), new_network(weights), np.zeros(1, np.int64), row, loads, state
    )


@inner
def set_to(searcher: Searcher, rows: Floats2, state: Ints1) -> None:
    go_back(searcher.sim, rows, state)
    for level in range(state[s.FLOORS_LAID]):
        measure_patches(searcher.features.spans, searcher.sim, level)


@inner
def play(searcher: Searcher, ply: Ply) -> None:
    """As hoped."""
    carry_out(searcher.sim, ply)
    if ply.event == book.LAID:
        measure_patches(searcher.features.spans, searcher.sim, ply.level - 1)


@inner
def judge(searcher: Searcher, chances: Floats1) -> None:
    """Write the chance of each of the OUTCOMES."""
    state = searcher.sim.state
    if state[s.PHASE] == s.OVER:
        for outcome in range(OUTCOMES):
            chances[outcome] = 0.0
        chances[state[s.WINNER]] = 1.0
    else:
        searcher.judged[0] += 1
        describe(searcher.features, searcher.sim, searcher.errors)
        predict(searcher.network, searcher.features, state[s.PLAYERS], chances)


@inner
def judge_after(searcher: Searcher, ply: Ply, chances: Floats1) -> None:
    """The same for the position that a ply hopes for."""
    sim, column = searcher.sim, max(ply.column, 0)
    row, size = sim.rows[BASE + ply.level if ply.event == book.LAID else column], sim.work.sizes[column]
    _keep(row, sim.work.loads, sim.state, searcher.kept_row, searcher.kept_loads, searcher.kept_state)
    play(searcher, ply)
    judge(searcher, chances)
    _keep(searcher.kept_row, searcher.kept_loads, searcher.kept_state, row, sim.work.loads, sim.state)
    sim.work.sizes[column] = size


@inner
def _keep(
    row: Floats1, loads: Floats2, state: Ints1, to_row: Floats1, to_loads: Floats2, to_state: Ints1
) -> None:
    for field in range(len(row)):
        to_row[field] = row[field]
    for floor in range(len(loads)):
        for field in range(loads.shape[1]):
            to_loads[floor, field] = loads[floor, field]
    for field in range(len(state)):
        to_state[field] = state[field]

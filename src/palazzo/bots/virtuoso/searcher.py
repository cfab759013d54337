"""A game in the searcher's head, on which a ply can be tried, judged and taken back."""

from typing import NamedTuple

import numpy as np

from palazzo.bots.virtuoso.features import Features, describe, new_features
from palazzo.bots.virtuoso.network import OUTCOMES, Network, new_network, predict
from palazzo.bots.virtuoso.spans import measure_patches
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, Sim, carry_out, go_back
from palazzo.world.compiled import Float32Vector, Floats1, Floats2, Ints1, allocating, copy_into, inner
from palazzo.world.kit import BASE
from palazzo.world.statics.mutable import Undo, new_undo, remember, restore


class Searcher(NamedTuple):
    sim: Sim
    errors: Floats1
    """The errors of the virtuoso's eye, as in `Sight`. Every margin in the search is off by them."""
    features: Features
    network: Network
    weaknesses: Floats1
    """By seat, how weak its player is taken to be: the share of its moves that follow rules of thumb."""
    undo: Undo
    kept_state: Ints1


@allocating
def new_searcher(sim: Sim, errors: Floats1, weights: Float32Vector) -> Searcher:
    weaknesses, undo = np.zeros(MOST_PLAYERS), new_undo(sim.palace)
    return Searcher(sim, errors, new_features(), new_network(weights), weaknesses, undo, sim.state.copy())


@inner
def set_to(searcher: Searcher, rows: Floats2, state: Ints1) -> None:
    go_back(searcher.sim, rows, state)
    for level in range(state[s.FLOORS_LAID]):
        measure_patches(searcher.features.spans, searcher.sim, level)


@inner
def play(searcher: Searcher, ply: Ply) -> None:
    """Play a ply in the searcher's game, with no fumble and no collapse."""
    carry_out(searcher.sim, ply)
    if ply.event == book.LAID:
        measure_patches(searcher.features.spans, searcher.sim, ply.level - 1)


@inner
def judge(searcher: Searcher, chances: Floats1) -> None:
    """Write the chance of each of the OUTCOMES in the searcher's present position."""
    state = searcher.sim.state
    if state[s.PHASE] == s.OVER:
        for outcome in range(OUTCOMES):
            chances[outcome] = 0.0
        chances[state[s.WINNER]] = 1.0
    else:
        describe(searcher.features, searcher.sim, searcher.errors, searcher.weaknesses)
        predict(searcher.network, searcher.features, state[s.PLAYERS], chances)


@inner
def _piece_of(ply: Ply) -> int:
    return BASE + ply.level if ply.event == book.LAID else max(ply.column, 0)


@inner
def try_out(searcher: Searcher, ply: Ply) -> None:
    """Play a ply so that `take_back` can undo it, along with any that follow and move no piece."""
    remember(searcher.sim.palace, _piece_of(ply), searcher.undo)
    copy_into(searcher.kept_state, searcher.sim.state)
    play(searcher, ply)


@inner
def take_back(searcher: Searcher, ply: Ply) -> None:
    restore(searcher.sim.palace, _piece_of(ply), searcher.undo)
    copy_into(searcher.sim.state, searcher.kept_state)


@inner
def judge_after(searcher: Searcher, ply: Ply, chances: Floats1) -> None:
    """Write the chance of each of the OUTCOMES after a ply that succeeds, and take the ply back."""
    try_out(searcher, ply)
    judge(searcher, chances)
    take_back(searcher, ply)

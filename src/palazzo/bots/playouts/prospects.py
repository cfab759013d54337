"""What a position is worth, by playing it out many times."""

from typing import NamedTuple

import numpy as np

from palazzo.bots.playouts.playout import begin, new_playout
from palazzo.bots.playouts.policy import act
from palazzo.bots.sight import Sight
from palazzo.sim import state as s
from palazzo.sim.game import new_sim
from palazzo.sim.rng import reseed
from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, search_kernel
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL


class Prospects(NamedTuple):
    wins: list[int]
    """How many playouts each seat has won."""
    team_score: int
    turns: int
    """The turns of all playouts together. `team_score` is such a sum too."""


def play_out(sight: Sight, playouts: int, seed: int) -> Prospects:
    """Play a position to its end many times. Use one seed for positions that are to be compared."""
    state, errors = s.packed(sight.position.game), np.array(sight.errors)
    arrays, sway = sight.position.palace.arrays, float(sight.sway)
    wins, team_score, turns = _play_out.run(*arrays, state, errors, sway, playouts, seed)
    return Prospects(wins.tolist(), team_score, turns)


@search_kernel
def _play_out(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    start: Ints1,
    errors: Floats1,
    sway: float,
    playouts: int,
    seed: int,
) -> tuple[Ints1, int, int]:
    sim = new_sim(outlines, traits, rows, start, seed)
    playout, wins, score, turns = new_playout(sim, errors, sway), np.zeros(start[s.PLAYERS], np.int64), 0, 0
    for number in range(playouts):
        reseed(sim.rng, seed + number)
        begin(playout, rows, start)
        while sim.state[s.PHASE] != s.OVER:
            turns += sim.state[s.PHASE] == s.IN_TURN
            act(playout)
        for column in range(BASE):
            score += max(0, int(sim.palace.rows[column, LEVEL]))
        if sim.state[s.WINNER] != s.NOBODY:
            wins[sim.state[s.WINNER]] += 1
    return wins, score, turns

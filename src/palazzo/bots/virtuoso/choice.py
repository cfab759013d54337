"""The virtuoso's choice: of all the options that it tries, the one that leaves it the best chance to win."""

from typing import NamedTuple

import numpy as np

from palazzo.bots.risks import Skill
from palazzo.bots.sight import Sight
from palazzo.bots.virtuoso.network import OUTCOMES
from palazzo.bots.virtuoso.options import new_options, ply_of, weigh_options
from palazzo.bots.virtuoso.searcher import new_searcher, set_to
from palazzo.intents import DeclineFloor, Intent
from palazzo.sim import state as s
from palazzo.sim.game import Ply, new_sim
from palazzo.sim.intents import intent_of
from palazzo.world.compiled import Float32Vector, Floats1, Floats2, Floats3, Ints1, search_kernel
from palazzo.world.statics import floor_fits

_POSITIONS_AN_EFFORT = 20  # about as many as a turn's options come to at an effort of 1
_LEAST_EFFORT = 2  # any less is careless, and only for training


class BestMove(NamedTuple):
    intent: Intent | None
    """The move; None if the search found no place for a floor, although the rules know of one."""
    chances: tuple[float, ...]
    """Each seat's chance of winning if the intent is tried."""


def best_move(
    sight: Sight,
    seat: int,
    hand: float,
    weights: Float32Vector,
    positions: int,
    seed: int,
    weakness: float = 0.0,
) -> BestMove:
    """A seat's best move, after judging about so many `positions`.

    `weakness` is what it takes the other players for: from 0 for its equals, to 1 for rules of thumb.
    """
    game, palace = sight.position.game, sight.position.palace
    if seat != game.next_seat:  # it answers out of order, so take it that the others accept
        game = game._replace(asked=(seat,))
    errors, skill = np.array(sight.errors), Skill(float(sight.eye), float(hand), float(sight.sway))
    effort = max(_LEAST_EFFORT, positions // _POSITIONS_AN_EFFORT)
    ply, outcomes = _choose.run(
        *palace.arrays, s.packed(game), errors, skill, weights, weakness, effort, seed
    )
    intent, chances = intent_of(ply), tuple(outcomes[: len(game.terms.players)].tolist())
    return BestMove(None if intent == DeclineFloor() and floor_fits(palace) else intent, chances)


@search_kernel
def _choose(
    outlines: Floats3,
    traits: Floats2,
    rows: Floats2,
    state: Ints1,
    errors: Floats1,
    skill: Skill,
    weights: Float32Vector,
    weakness: float,
    effort: int,
    seed: int,
) -> tuple[Ply, Floats1]:
    """The best ply, and its chance of each outcome."""
    searcher = new_searcher(new_sim(outlines, traits, rows, state, seed), errors, weights)
    options, chances = new_options(skill), np.empty(OUTCOMES)
    set_to(searcher, rows, state)
    for seat in range(state[s.PLAYERS]):
        searcher.weaknesses[seat] = weakness * (seat != s.next_seat(state))
    best = options.table[weigh_options(searcher, options, effort)]
    for outcome in range(OUTCOMES):
        chances[outcome] = best["expected"][outcome]
    return ply_of(best), chances

"""The compiled search, in the library's terms."""

from typing import NamedTuple

import numpy as np

from palazzo.bots.lookahead.lines import search
from palazzo.bots.lookahead.options import EXPECTED, ply_of
from palazzo.bots.sight import Sight
from palazzo.intents import DeclineFloor, Intent
from palazzo.sim import state as s
from palazzo.sim.intents import intent_of
from palazzo.world.compiled import Singles1
from palazzo.world.statics import floor_fits


class Advice(NamedTuple):
    intent: Intent | None
    """None if it found no place for a floor, although the rules know of one."""
    chances: tuple[float, ...]
    """By seat, of winning if the intent is tried."""


def advise(sight: Sight, seat: int, hand: float, weights: Singles1, budget: int, seed: int) -> Advice:
    """A seat's best move, after judging about `budget` positions. With none, it looks one move ahead."""
    game, palace = sight.position.game, sight.position.palace
    if seat != game.next_seat:  # it answers out of order, so take it that the others accept
        game = game._replace(asked=(seat,))
    errors, skill = np.array(sight.errors), np.array([sight.eye, hand, sight.sway], float)
    run = search.compile()  # as plain Python, a search would take longer than compiling does
    best = run(*palace.arrays, s.packed(game), errors, skill, weights, budget, seed).tolist()
    intent, chances = intent_of(ply_of(best)), tuple(best[EXPECTED:][: len(game.terms.players)])
    return Advice(None if intent == DeclineFloor() and floor_fits(palace) else intent, chances)

"""The architect: a heuristic makes a shortlist of moves, and compiled playouts choose from it."""

import math

from palazzo.bots.architect.options import best_option
from palazzo.bots.architect.shortlist import shortlist
from palazzo.bots.bot import Bot, View, sight_of
from palazzo.bots.caution import ask_or_gamble
from palazzo.intents import AskFloor, Intent
from palazzo.rules.turns import FLOORS

PLAYOUTS = 1000


class Architect(Bot):
    """Plays its most promising moves out to the end, many times, and takes the one that wins most often.

    Its budget is a number of `playouts` a move, and no time, so that a seed fixes a game. It spends a
    sixth of them for each floor laid: early playouts are long, and say little.
    """

    def __init__(self, playouts: int = PLAYOUTS) -> None:
        if playouts < 1:
            raise ValueError(f"the architect needs at least one playout, not {playouts}")
        self.playouts = int(playouts)

    def choose(self, view: View) -> Intent:
        sight = sight_of(view)._replace(sway=self.sway)
        playouts = math.ceil(self.playouts * view.game.floors / FLOORS)
        best = best_option(options := shortlist(sight, view.seat, view.rng), playouts, view.rng)
        if len(options) == 1 and isinstance(best.intent, AskFloor):  # it had no rival, and so no playouts
            best.try_out(playouts, seed=0)
        if isinstance(best.intent, AskFloor) and best.is_hopeless:
            return ask_or_gamble(view)
        return best.intent

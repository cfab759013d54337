"""The virtuoso: a network trained by self-play weighs its options, and short lines of play test the best."""

from pathlib import Path

from palazzo.bots.architect import Architect
from palazzo.bots.bot import Bot, View, sight_of
from palazzo.bots.caution import steadiest_floor
from palazzo.bots.virtuoso.lines import best_move
from palazzo.bots.virtuoso.network import read_weights, trained_weights
from palazzo.intents import Intent
from palazzo.rules.terms import Rules

POSITIONS = 4000
_POSITIONS_A_PLAYOUT = 4  # so that its usual budget is about the architect's
_OPENING = 10  # times less on floor 1, where the next few moves reveal little


class Virtuoso(Bot):
    """Looks a few moves ahead, and judges what it finds with a network that was trained by self-play.

    Its budget is a number of `positions` judged for a move, and no time, so that a seed fixes a game.
    `weights` is a file from another run of its training.
    """

    def __init__(self, positions: int = POSITIONS, weights: Path | None = None) -> None:
        if positions < 0:
            raise ValueError(f"the virtuoso cannot judge {positions} positions")
        self.positions = int(positions)
        self._weights = trained_weights() if weights is None else read_weights(weights)

    def choose(self, view: View) -> Intent:
        if view.game.terms.rules is Rules.TOGETHER:  # it has only learned to win
            return Architect(1 + self.positions // _POSITIONS_A_PLAYOUT).choose(view)
        sight, seed = sight_of(view)._replace(sway=self.sway), view.rng.getrandbits(48)
        budget = self.positions // (_OPENING if view.game.floors == 1 else 1)
        found = best_move(sight, view.seat, self.hand, self._weights, budget, seed)
        return found.intent or steadiest_floor(view)

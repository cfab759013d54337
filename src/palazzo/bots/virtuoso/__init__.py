"""The virtuoso: a network trained by self-play weighs its options."""

from pathlib import Path

from palazzo.bots.architect import Architect
from palazzo.bots.bot import Bot, View, sight_of
from palazzo.bots.caution import steadiest_floor
from palazzo.bots.virtuoso.choice import best_move
from palazzo.bots.virtuoso.network import read_weights, trained_weights
from palazzo.intents import Intent
from palazzo.rules.terms import Rules

POSITIONS = 500
_PLAYOUTS_A_POSITION = 2  # so that its usual budget is about the architect's
_WEAKNESS = 0.9
"""How weak it takes the others to be, from 0 to 1. A player who expects to win has more to lose by a risk."""


class Virtuoso(Bot):
    """Tries many moves, and judges each by its risks and by a network that was trained by self-play.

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
            return Architect(1 + self.positions * _PLAYOUTS_A_POSITION).choose(view)
        sight, seed = sight_of(view)._replace(sway=self.sway), view.rng.getrandbits(48)
        found = best_move(sight, view.seat, self.hand, self._weights, self.positions, seed, _WEAKNESS)
        return found.intent or steadiest_floor(view)

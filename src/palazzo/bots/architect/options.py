"""Candidate moves, and the choice among them: a heuristic ranks them, and playouts decide."""

import math
import random
from collections.abc import Sequence
from statistics import NormalDist

from palazzo import referee
from palazzo.bots.playouts.prospects import play_out
from palazzo.bots.sight import HAND, Sight
from palazzo.intents import Intent
from palazzo.rules.columns import POINTS_OF, ColumnState
from palazzo.rules.game import Game
from palazzo.rules.terms import Rules
from palazzo.rules.turns import FLOORS
from palazzo.world.statics import lean, reach

_POINTS_A_WIN = 20  # when building together; scales the team's score to the range of a chance
_LOOSE = 20.0  # mm of margin without a column, at which it counts as wholly free
_TEAM_POINTS = 2  # when building together, every column is worth the same
_RISK = 40.0  # points at stake for each floor to come, shared among the rivals
_TRUST = 0.03  # the chance of winning that a point of the heuristic stands for; it steadies noisy playouts


def rough_chance_to_stand(sight: Sight, seen: float, level: int) -> float:
    """The chance that a move to a level, with the margin `seen`, outlasts the eye's and the hand's errors."""
    if seen <= -2 * sight.eye:
        return 0.0
    return NormalDist(0, math.hypot(sight.eye, lean(HAND, sight.sway, level))).cdf(seen) ** 2


class Option:
    """A candidate move, and how its playouts have gone so far."""

    def __init__(self, sight: Sight, seat: int, intent: Intent) -> None:
        """Plan an intent for a seat. Raises `UnlawfulError` if the referee refuses it."""
        plan = referee.plan(sight.position, seat, intent)
        self.intent = intent
        self.seat = seat
        level = reach(sight.position.palace, plan.move) if plan.move else 0
        self.chance = rough_chance_to_stand(sight, sight.margin(plan.move), level)
        self.ahead = sight.after(plan)
        self._together = sight.position.game.terms.rules is Rules.TOGETHER
        self._if_it_falls = sight.position.game.team_score() / _POINTS_A_WIN if self._together else 0.0
        self._playouts = 0
        self._gained = 0.0

    def try_out(self, playouts: int, seed: int) -> None:
        prospects = play_out(self.ahead, playouts, seed)
        self._playouts += playouts
        self._gained += prospects.team_score / _POINTS_A_WIN if self._together else prospects.wins[self.seat]

    @property
    def is_hopeless(self) -> bool:
        """Whether the move has been played out, and never won."""
        return self._playouts > 0 and self._gained == 0

    @property
    def worth(self) -> float:
        """The chance of winning, as far as it has been tried out. A game that nobody wins is lost."""
        return self.chance * self._gained / self._playouts + (1 - self.chance) * self._if_it_falls


def heuristic(option: Option) -> float:
    """A move's worth in points: the mover's lead in columns that can still reach the top, less its risk.

    Playouts undervalue staying in a long game, since their players cannot catch up by skill.
    """
    game, lead = option.ahead.position.game, 0.0
    together, opponents = game.terms.rules is Rules.TOGETHER, len(game.terms.players) - 1
    for column, margin in option.ahead.removal_margins().items():
        side = 1 if column in game.terms.columns_of[option.seat] else -1 / opponents
        lead += _freedom(game, column, margin) * (_TEAM_POINTS if together else POINTS_OF[column]) * side
    stake = _RISK / (2 if together else opponents + 1) * (FLOORS + 0.5 - game.floors)
    return lead - stake * (1 - option.chance)


def _freedom(game: Game, column: str, margin_without: float) -> float:
    """How free a column is: from 0 if it will never score again, to 1 if it is loose or on the top."""
    state = game.state(column)
    if game.level(column) == game.floors:
        return float(state is not ColumnState.DEAD)
    return min(max(margin_without / _LOOSE, 0.0), 1.0) if state is ColumnState.FREE else 0.0


def best_option(options: Sequence[Option], playouts: int, rng: random.Random) -> Option:
    """Sequential halving: try every option a little, drop the worse half, and try the rest some more.

    It spends about `playouts` in all.
    """
    bias = {option: _TRUST * heuristic(option) for option in options}
    rounds = math.ceil(math.log2(len(options)))
    for _ in range(rounds):
        seed = rng.getrandbits(31)
        for option in options:
            option.try_out(math.ceil(playouts / rounds / len(options)), seed)
        ranked = sorted(options, key=lambda option: option.worth + bias[option], reverse=True)
        options = ranked[: math.ceil(len(ranked) / 2)]
    return options[0]

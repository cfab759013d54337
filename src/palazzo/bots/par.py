"""The score to beat when building together."""

import random
from typing import Self

from palazzo import referee
from palazzo.bots.architect import Architect
from palazzo.bots.bot import View
from palazzo.position import Position
from palazzo.rules.columns import Colour
from palazzo.rules.events import SetUp
from palazzo.rules.game import Game
from palazzo.rules.terms import Player, Rules, Terms
from palazzo.world.palace import Palace
from palazzo.world.statics import StaticsWorld

_PLAYOUTS = 60  # a player is waiting for all of this game's moves at once
_ALONE = Terms((Player("Architect", tuple(Colour)),), rules=Rules.TOGETHER)


class ParGame:
    """The architect builds alone on a set-up, in the statics world, and always reaches the same score.

    It is played a move at a time, so that a server can do other work in between.
    """

    def __init__(self, set_up: Palace) -> None:
        self._position = Position(Game.start(_ALONE).play(SetUp()), set_up)
        self._head, self._hand = random.Random("head"), random.Random("hand")

    @property
    def score(self) -> int | None:
        """The team's score, or None until the game is over."""
        game = self._position.game
        return game.team_score() if game.outcome else None

    def play_a_move(self) -> Self:
        architect, position = Architect(_PLAYOUTS), self._position
        plan = referee.plan(position, 0, architect.choose(View(position, 0, architect.eye, self._head)))
        if resolution := referee.attempt(plan, StaticsWorld(), architect.hand, self._hand, architect.sway):
            self._position = resolution.position
        return self

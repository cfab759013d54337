"""A trained policy as a bot."""

from abc import abstractmethod
from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from palazzo.bots.bot import Bot, View, sight_of
from palazzo.bots.sight import FLOOR_ERROR
from palazzo.env.board import Board
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.sim.intents import intent_of


class PolicyBot(Bot):
    """Sees the environments' observations, through its own `eye`, and answers with their actions."""

    @abstractmethod
    def act(self, observation: NDArray[np.float32], action_mask: NDArray[np.int8]) -> SupportsIndex:
        """An action that the mask allows. A raise takes two calls, as it takes two steps in training."""

    def choose(self, view: View) -> Intent:
        sight, game = sight_of(view), view.game
        if view.seat in game.asked:  # at a table, opponents answer in any order
            game = game._replace(asked=(view.seat,))
        board = Board(game.terms)
        board.look_at(Position(game, sight.position.palace), sight.errors[:FLOOR_ERROR])
        while (ply := board.ply(action := self._checked_action(board))) is None:
            board.order(action)
        return intent_of(ply)

    def _checked_action(self, board: Board) -> int:
        seen, method = board.observe(board.seat), f"{type(self).__name__}.act"
        answer = self.act(seen["observation"], seen["action_mask"])
        try:
            action = index(answer)
        except TypeError:
            raise TypeError(f"{method} must return an integer, not {answer!r:.200}") from None
        if not board.allows(action):
            raise ValueError(f"{method} returned action {action}; the mask allows {board.allowed()}")
        return action

"""A `Match` that is stepped by numbered actions: for the physics, and for bots, who need its positions."""

from contextlib import suppress

import numpy as np

from palazzo.env.arguments import Arguments
from palazzo.env.board import Board, Observation
from palazzo.env.ending import GameEnd
from palazzo.intents import Intent
from palazzo.match import Match
from palazzo.rules.columns import COLUMNS
from palazzo.sim import batch
from palazzo.sim.intents import intent_of
from palazzo.sim.state import NOBODY, packed
from palazzo.world.moves import BlowUpError


class RefereedGame:
    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments
        self._board = Board(arguments.terms)
        self._rng = np.random.default_rng()

    def reset(self, seed: int | None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        _, world, die, put_back, _ = self._arguments
        match_seed = int(self._rng.integers(2**63))
        self.match = Match(self._arguments.names, seed=match_seed, world=world, die=die, put_back=put_back)
        self.ending: GameEnd | None = None
        self._steps, self._has_looked = 0, False

    @property
    def board(self) -> Board:
        """The compiled view of the position. It is brought up to date only on demand, as bots need none."""
        if not self._has_looked:
            errors = self._rng.normal(0, self._arguments.conditions.eye, len(COLUMNS))
            self._board.look_at(self.match.position, errors)
            self._has_looked = True
        return self._board

    def observe(self, seat: int) -> Observation:
        seen = self.board.observe(seat)
        if self.ending:
            seen["action_mask"].fill(0)
        return seen

    def step(self, action: int) -> None:
        """Play a numbered action. A masked one loses the game."""
        board, conditions = self.board, self._arguments.conditions
        if not board.allows(action):
            self.ending = GameEnd(
                batch.MASKED_ACTION, batch.winner_by_default(packed(self.match.game), board.seat)
            )
        elif ply := board.ply(action):
            self.play(intent_of(ply), conditions.hand, conditions.sway)
        else:
            board.order(action)
            self._count_a_step()

    def play(self, intent: Intent, hand: float, sway: float) -> None:
        """Play a whole intent, as one step."""
        with suppress(BlowUpError):  # nobody's move: the player acts again
            self.match.play(intent, hand=hand, sway=sway)
        self._has_looked = False
        self._count_a_step()

    def _count_a_step(self) -> None:
        self._steps += 1
        if outcome := self.match.game.outcome:
            seats = (NOBODY if seat is None else seat for seat in (outcome.winner, outcome.toppled_by))
            self.ending = GameEnd(batch.STANDSTILL if outcome.toppled_by is None else batch.COLLAPSE, *seats)
        elif self._steps >= self._arguments.conditions.most_steps:
            self.ending = GameEnd(batch.TRUNCATED)

"""The Gymnasium environment, in which one learner plays against bots."""

import random
from operator import index
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from palazzo.bots.bot import Bot, View
from palazzo.bots.entrant import Entrant
from palazzo.env import actions
from palazzo.env.arguments import Arguments, DieName, action_space, observation_space
from palazzo.env.board import Observation
from palazzo.env.opponent import Opponent, checked_opponent
from palazzo.env.refereed_game import RefereedGame
from palazzo.env.rendering import FRAMES_A_SECOND, RENDER_MODES, Rendering, RenderMode, render
from palazzo.match import Match, PutBackName, WorldName
from palazzo.sim.state import NOBODY


class SingleEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The learner gets a random seat, and `opponent` all others. It earns 1 for a win, and otherwise -1.

    `opponent` is a name as the arena takes it, a `Bot` class or an instance. With None, each step is for
    whoever is to act. `eye`, `hand` and `sway` are the learner's, since a bot has its own.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        opponent: Opponent | None = "mason",
        *,
        players: SupportsIndex = 2,
        world: WorldName = "statics",
        die: DieName = "each-floor",
        put_back: PutBackName = "goes-on",
        eye: float = Bot.eye,
        hand: float = Bot.hand,
        sway: float = Bot.sway,
        max_cycles: int = 1000,
        render_mode: RenderMode | None = None,
    ) -> None:
        arguments = Arguments.checked(players, world, die, put_back, eye, hand, sway, max_cycles, render_mode)
        self._game, self._players = RefereedGame(arguments), index(players)
        self._opponent = None if opponent is None else checked_opponent(opponent)
        self._seat, self._awaits_a_step = NOBODY, False
        self.render_mode = render_mode
        self.action_space, self.observation_space = action_space(), observation_space()

    @property
    def match(self) -> Match:
        """The game so far, to look at or to save."""
        return self._game.match

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=None if seed is None else index(seed))
        game_seed, bots_seed, self._seat = self.np_random.integers([2**62, 2**62, self._players]).tolist()
        self._awaits_a_step = False
        self._game.reset(game_seed)
        self._dice = random.Random(bots_seed)
        self._bots = self._seat_the_bots()
        self._let_the_bots_play()
        self._awaits_a_step = True
        return self._observe(), {"seat": self._seat}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play the learner's action, and then the bots' moves. A masked action loses the game."""
        if not self._awaits_a_step:
            raise gymnasium.error.ResetNeeded("no game is going on; call reset() first")
        if not 0 <= (number := index(action)) < actions.COUNT:
            raise ValueError(f"an action is from 0 to {actions.COUNT - 1}, not {action}")
        self._awaits_a_step = False  # and it stays so, should a bot raise an error
        if self._game.ending is None:
            self._game.step(number)
            self._let_the_bots_play()
        ending, info = self._game.ending, {"seat": self._seat}
        if ending is None:
            self._awaits_a_step = True
            return self._observe(), 0.0, False, False, info
        reward, truncated = ending.reward(self._seat), ending.is_truncation
        return self._observe(), reward, not truncated, truncated, info | ending.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, under the name that sb3-contrib looks for."""
        if self._seat == NOBODY:
            raise gymnasium.error.ResetNeeded("no game has begun; call reset() first")
        return self._observe()["action_mask"].astype(bool)

    def render(self) -> Rendering:
        return render(self.match.position, self.render_mode)

    def _seat_the_bots(self) -> dict[int, Bot]:
        if (opponent := self._opponent) is None:
            return {}
        kind = opponent.load() if isinstance(opponent, Entrant) else opponent
        others = (seat for seat in range(self._players) if seat != self._seat)
        return {seat: kind if isinstance(kind, Bot) else kind() for seat in others}

    def _let_the_bots_play(self) -> None:
        game = self._game
        while game.ending is None:
            seat = game.match.game.next_seat
            if (bot := self._bots.get(seat)) is None:
                self._seat = seat
                break
            game.play(bot.choose(View(game.match.position, seat, bot.eye, self._dice)), bot.hand, bot.sway)
        if self.render_mode == "human":
            self.render()

    def _observe(self) -> Observation:
        seen = self._game.observe(self._seat)
        if self._game.ending:
            # A policy is still asked: for the step that starts a vector's next game, or for the one that
            # brings the reward of a game which ended before the learner's first move.
            seen["action_mask"][actions.ASK] = 1
        return seen

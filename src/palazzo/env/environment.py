"""The PettingZoo environment, in which every seat is an agent."""

from operator import index
from typing import Any, ClassVar, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from palazzo.bots.bot import Bot
from palazzo.env.arguments import Arguments, DieName, action_space, observation_space
from palazzo.env.board import Observation
from palazzo.env.compiled_game import CompiledGame
from palazzo.env.ending import GameEnd
from palazzo.env.refereed_game import RefereedGame
from palazzo.env.rendering import FRAMES_A_SECOND, RENDER_MODES, Rendering, RenderMode, render
from palazzo.match import Match, PutBackName, WorldName


class PalazzoEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Agents `player_0` and up. The winner's reward is 1 and everyone else's -1, also if nobody wins.

    `eye` and `hand` are the sizes of all agents' errors, in millimetres. `sway` is added to `hand` for each
    level that a hand reaches up.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "palazzo_v0",
        "render_modes": list(RENDER_MODES),
        "render_fps": FRAMES_A_SECOND,
        "is_parallelizable": False,
    }
    agent_selection: str

    def __init__(
        self,
        players: SupportsIndex = 2,
        *,
        world: WorldName = "statics",
        die: DieName = "each-floor",
        put_back: PutBackName = "goes-on",
        eye: float = Bot.eye,
        hand: float = Bot.hand,
        sway: float = Bot.sway,
        max_cycles: int = 1000,
        render_mode: RenderMode | None = None,
    ) -> None:
        super().__init__()
        arguments = Arguments.checked(players, world, die, put_back, eye, hand, sway, max_cycles, render_mode)
        self._game = CompiledGame(arguments) if world == "statics" else RefereedGame(arguments)
        self.render_mode = render_mode
        self.possible_agents = arguments.names
        self.agents: list[str] = []
        self.action_spaces = {agent: action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}

    @property
    def match(self) -> Match:
        """The game so far, to look at or to save."""
        return self._game.match

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        self._game.reset(None if seed is None else index(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._game.board.seat]

    def observe(self, agent: str) -> Observation:
        return self._game.observe(self.possible_agents.index(agent))

    def step(self, action: SupportsIndex | None) -> None:
        """Play the selected agent's action. Raises `ValueError`, and changes nothing, if it is masked."""
        if not self.agents:
            raise RuntimeError("no game is going on; call reset() first")
        agent, game = self.agent_selection, self._game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not game.board.allows(number := index(action)):
            raise ValueError(f"{agent} cannot take action {action}; the mask allows {game.board.allowed()}")

        game.step(number)
        self.agent_selection = self.possible_agents[game.board.seat]
        if ending := game.ending:
            self._end(ending)
        if self.render_mode == "human":
            self.render()

    def render(self) -> Rendering:
        return render(self.match.position, self.render_mode)

    def close(self) -> None:
        """Do nothing, since rendering opens no window."""

    def _end(self, ending: GameEnd) -> None:
        self.rewards = {agent: ending.reward(seat) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, not ending.is_truncation)
        self.truncations = dict.fromkeys(self.agents, ending.is_truncation)
        self.infos = {agent: ending.info() for agent in self.agents}

"""Gymnasium's vector environments."""

from collections.abc import Iterable
from functools import partial
from operator import index
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from palazzo.bots.bot import Bot
from palazzo.env import actions as numbers
from palazzo.env.arguments import Arguments, DieName, action_space, observation_space
from palazzo.env.board import Observation
from palazzo.env.ending import NAMES, all_rewards
from palazzo.env.opponent import Opponent, compiled_opponent
from palazzo.env.rendering import RenderMode
from palazzo.env.single_env import SingleEnv
from palazzo.env.threads import advance_on_threads
from palazzo.match import PutBackName, WorldName
from palazzo.rules.terms import Terms
from palazzo.sim import batch
from palazzo.sim.state import NOBODY
from palazzo.world.compiled import Ints1

Infos = dict[str, Any]
Seeds = SupportsIndex | Iterable[SupportsIndex | None] | None
Steps = tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]

_NAMES = np.array(NAMES, object)
_LAST_MASK = (np.arange(numbers.COUNT) == numbers.ASK).astype(np.int8)
"""The mask of a game that is over. It offers one action, since a policy is still asked for one."""


def vector(
    num_envs: SupportsIndex,
    opponent: Opponent | None = None,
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
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    threads: SupportsIndex = 1,
) -> "CompiledGames | SequentialGames":
    """Many games at once. A step is for the learner against an opponent, or with none for whoever is to act.

    `infos["seat"]` has the seats that the observations are for, and `infos["rewards"]` all seats' rewards.
    Games that are compiled are shared among `threads`.
    """
    if (count := index(num_envs)) < 1:
        raise ValueError(f"num_envs must be at least 1, not {num_envs}")
    if index(threads) < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    mode, compiled = AutoresetMode(autoreset_mode), compiled_opponent(opponent)
    if compiled is not None and world == "statics" and render_mode is None:
        arguments = Arguments.checked(players, world, die, put_back, eye, hand, sway, max_cycles, None)
        conditions = arguments.conditions._replace(restarts=True, opponent=compiled)
        return CompiledGames(count, arguments.terms, conditions, mode, index(threads))
    game = partial(SingleEnv, opponent, players=players, world=world, die=die, put_back=put_back)
    make = partial(game, eye=eye, hand=hand, sway=sway, max_cycles=max_cycles, render_mode=render_mode)
    return SequentialGames(count, make, index(players), mode)


class CompiledGames(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """A vector environment in which all games take their step in one compiled call.

    That call follows a game that ends with a new one at once. Unless the autoreset mode is `SAME_STEP`, the
    new game is held back, and the old one's last observation is shown in its place.
    """

    def __init__(
        self,
        num_envs: int,
        terms: Terms,
        conditions: batch.Conditions,
        autoreset_mode: AutoresetMode,
        threads: int,
    ) -> None:
        self.num_envs, self.metadata = num_envs, {"autoreset_mode": autoreset_mode}
        self.single_action_space, self.single_observation_space = action_space(), observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._players, self._threads = len(terms.players), threads
        self._games = batch.new_batch(num_envs, terms, conditions)
        self._all, self._has_begun = np.ones(num_envs, bool), np.zeros(num_envs, bool)
        self._have_all_begun = False
        self._held_back: Ints1 = np.zeros(0, np.int64)
        """The numbers of the games whose end is still shown."""

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        seeds, chosen = _seeds(seed, self.num_envs), np.ones(self.num_envs, bool)
        if options and "reset_mask" in options:
            chosen = np.array(options["reset_mask"])
            if chosen.dtype != bool or chosen.shape != (self.num_envs,):
                raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans, not {chosen!r}")
        super().reset(seed=seeds[0])
        for game in np.flatnonzero(chosen):
            if seeds[game] is not None or not self._has_begun[game]:
                self._games.rng[game] = batch.seeded_rng(seeds[game])
        self._has_begun |= chosen
        self._have_all_begun = bool(self._has_begun.all())
        self._held_back = self._held_back[~chosen[self._held_back]]
        self._advance(np.where(chosen, batch.NEW_GAME, batch.WAIT))
        return self._observe(), _for(chosen, seat=self._games.notes[:, batch.SEAT].copy())

    def step(self, actions: ArrayLike) -> Steps:
        """Play one action in each game, and reward the seat that acted. A masked action loses its game."""
        mode, waiting, notes = self.metadata["autoreset_mode"], self._held_back, self._games.notes
        if not self._have_all_begun or (mode is AutoresetMode.DISABLED and len(waiting)):
            raise gymnasium.error.ResetNeeded("not every game is going on; call reset() first")
        actors, orders = notes[:, batch.SEAT].copy(), _checked(actions, self.num_envs)
        orders[waiting] = batch.WAIT
        self._advance(orders)
        endings, seats = notes[:, batch.ENDING].copy(), notes[:, batch.SEAT].copy()
        endings[waiting] = batch.GOES_ON
        ended, truncated = endings != batch.GOES_ON, endings == batch.TRUNCATED
        terminated, over = ended ^ truncated, ended.nonzero()[0]
        rewards = all_rewards(terminated, notes[:, batch.WINNER], self._players)
        if mode is not AutoresetMode.SAME_STEP:
            self._held_back, seats[over] = over, actors[over]
        infos, own_rewards = _for(self._all, seat=seats, rewards=rewards), np.zeros(self.num_envs)
        if len(over):
            own_rewards[over] = rewards[over, actors[over]]
            winners, topplers = notes[:, batch.WINNER].copy(), notes[:, batch.TOPPLED_BY].copy()
            news = _for(ended, ending=_NAMES.take(endings), winner=winners, toppled_by=topplers)
            if mode is AutoresetMode.SAME_STEP:
                news = _for(
                    ended, final_obs=self._last_seen(over), final_info=_for(ended, seat=actors) | news
                )
            infos |= news
        return self._observe(), own_rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        masks = self._games.masks.view(bool).copy()
        if len(self._held_back):
            masks[self._held_back] = _LAST_MASK
        return masks

    def _advance(self, orders: Ints1) -> None:
        advance_on_threads(self._games, orders, self._threads)

    def _observe(self) -> Observation:
        seen = self._games.seen.copy()
        if len(self._held_back):
            seen[self._held_back] = self._games.last_seen[self._held_back]
        return {"observation": seen, "action_mask": self.action_masks().view(np.int8)}

    def _last_seen(self, over: Ints1) -> NDArray[np.object_]:
        """The last observation of each game that is over, and None for the others."""
        last_seen = np.empty(self.num_envs, object)
        for game, seen in zip(over.tolist(), self._games.last_seen[over], strict=True):
            last_seen[game] = {"observation": seen, "action_mask": _LAST_MASK.copy()}
        return last_seen


class SequentialGames(SyncVectorEnv):
    """A vector of `single` games that step one by one: most bots, physics and pictures need a `Match`."""

    def __init__(self, num_envs: int, make: partial[SingleEnv], players: int, mode: AutoresetMode) -> None:
        super().__init__([make] * num_envs, autoreset_mode=mode)
        self._players = players

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Infos]:
        return super().reset(seed=_seeds(seed, self.num_envs), options=options)

    def step(self, actions: Any) -> Steps:
        seen, rewards, terminated, truncated, infos = super().step(_checked(actions, self.num_envs))
        winners = infos.get("final_info", infos).get("winner", np.full(self.num_envs, NOBODY))
        infos |= _for(np.ones(self.num_envs, bool), rewards=all_rewards(terminated, winners, self._players))
        return seen, rewards, terminated, truncated, infos

    def action_masks(self) -> NDArray[np.bool_]:
        return np.stack(self.call("action_masks"))


def _seeds(seed: Seeds, count: int) -> list[int | None]:
    """A seed for each game. A single seed counts up from game to game."""
    if seed is None:
        return [None] * count
    if not isinstance(seed, Iterable):
        return [index(seed) + game for game in range(count)]
    if len(seeds := [None if each is None else index(each) for each in seed]) != count:
        raise ValueError(f"{count} games need one seed or {count}, not {len(seeds)}")
    return seeds


def _checked(actions: ArrayLike, count: int) -> Ints1:
    given = np.asarray(actions)
    if given.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {given.dtype}")
    if given.shape != (count,):
        raise ValueError(f"{count} games need {count} actions, not an array of shape {given.shape}")
    orders = given.astype(np.int64)
    if orders.view(np.uint64).max() >= numbers.COUNT:  # seen so, a negative number is a huge one
        wrong = given[(given < 0) | (given >= numbers.COUNT)]
        raise ValueError(f"an action is from 0 to {numbers.COUNT - 1}, not {wrong[0]}")
    return orders


def _for(games: NDArray[np.bool_], **values: Any) -> Infos:
    """`infos` in Gymnasium's form, which pairs each key with a mask of the games that it holds for."""
    return values | {f"_{key}": games.copy() for key in values}

"""Trains a policy with MaskablePPO, and has the bot that plays it. It needs `pip install sb3-contrib`.

python examples/train_ppo.py --minutes 10
palazzo arena examples/train_ppo.py:Learner apprentice --games 400 --eye 5 --hand 5 --sway 5
palazzo --bot examples/train_ppo.py:Learner
"""

import time
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
import typer
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from torch import Tensor, nn

from palazzo.env import PolicyBot, actions, single
from palazzo.env import observations as at

WEIGHTS = Path("policy.pt")
COLUMN, PALACE = 32, 96  # the numbers with which the network describes each
FLOORS = len(actions.STAND) // actions.SPOTS_A_FLOOR
OTHER_ACTIONS = actions.COUNT - actions.STAND.stop

torch.set_num_threads(1)  # more would only wait for each other, on a network this small


class Network(nn.Module):
    """Gives a score to every action, and last the position's value.

    All columns share their weights, so what is learned of one holds for the other nineteen.
    """

    features_dim = actions.COUNT + 1

    def __init__(self, _space: object = None) -> None:
        super().__init__()
        self.column = nn.Sequential(nn.Linear(at.A_COLUMN + 1, COLUMN), nn.ReLU())
        inputs = 4 * COLUMN + at.SIZE - at.ALL_COLUMNS.stop
        self.palace = nn.Sequential(
            nn.Linear(inputs, PALACE), nn.ReLU(), nn.Linear(PALACE, PALACE), nn.ReLU()
        )
        self.alone, self.in_context = nn.Linear(COLUMN, COLUMN), nn.Linear(PALACE, COLUMN)
        self.take_or_leave = nn.Linear(COLUMN, 2)
        self.rest = nn.Linear(PALACE, FLOORS + actions.SPOTS_A_FLOOR + OTHER_ACTIONS + 1)

    def forward(self, seen: dict[str, Tensor]) -> Tensor:
        numbers = seen["observation"]
        columns = numbers[:, at.ALL_COLUMNS].unflatten(1, (-1, at.A_COLUMN))
        top = numbers[:, at.ALL_FLOORS][:, at.LAID :: at.A_FLOOR].mean(1, keepdim=True)
        is_on_top = torch.isclose(columns[..., at.LEVEL], top).float()
        each = self.column(torch.cat([columns, is_on_top[..., None]], 2))

        is_mine = columns[..., at.OWNER]
        groups = torch.stack([is_mine / 5, (1 - is_mine) / 5, is_on_top / 2, columns[..., at.IN_HAND]], 1)
        palace = self.palace(torch.cat([(groups @ each).flatten(1), numbers[:, at.ALL_COLUMNS.stop :]], 1))

        by_column = self.take_or_leave((self.alone(each) + self.in_context(palace)[:, None]).relu())
        floor, spot, others = self.rest(palace).split([FLOORS, actions.SPOTS_A_FLOOR, OTHER_ACTIONS + 1], 1)
        return torch.cat([by_column.mT.flatten(1), (floor[..., None] + spot[:, None]).flatten(1), others], 1)


class Part(nn.Module):
    def __init__(self, part: slice) -> None:
        super().__init__()
        self.part = part

    def forward(self, outputs: Tensor) -> Tensor:
        return outputs[:, self.part]


class Policy(MaskableMultiInputActorCriticPolicy):
    """The network already gives scores and a value, so the usual last layers only pick them out."""

    def __init__(self, *spaces_and_rate: Any) -> None:
        super().__init__(*spaces_and_rate, net_arch=[], ortho_init=False, features_extractor_class=Network)
        self.action_net, self.value_net = Part(slice(actions.COUNT)), Part(slice(actions.COUNT, None))


class Learner(PolicyBot):
    """Plays the action that the trained network likes best."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self.network = Network().requires_grad_(False)
        self.network.load_state_dict(torch.load(weights))

    def act(self, observation: NDArray[np.float32], action_mask: NDArray[np.int8]) -> int:
        scores = self.network({"observation": torch.from_numpy(observation)[None]})[0, : actions.COUNT]
        return int(np.where(action_mask, scores.numpy(), -np.inf).argmax())


def train(
    minutes: Annotated[float, typer.Option(min=0.01, help="Of CPU time.")] = 10,
    opponent: str = "apprentice:eye=5,hand=5",
    weights: Path = WEIGHTS,
    seed: int = 0,
) -> None:
    games = make_vec_env(lambda: single(opponent), n_envs=64, seed=seed)
    games.reset()  # the first run compiles the game, which is no part of the training
    start = time.process_time()

    def time_left() -> float:
        return max(0.0, 1 - (time.process_time() - start) / (60 * minutes))

    model = MaskablePPO(
        Policy,
        games,
        learning_rate=lambda _: 2e-3 * time_left(),
        n_steps=64,
        batch_size=256,
        n_epochs=3,
        gamma=1.0,
        gae_lambda=0.9,
        ent_coef=0.003,
        stats_window_size=1000,
        verbose=1,
        seed=seed,
    )
    model.learn(10**12, callback=lambda *_: time_left() > 0, log_interval=10)
    torch.save(model.policy.features_extractor.state_dict(), weights)
    print(f"Trained for {model.num_timesteps:,} steps, and saved {weights}.")


if __name__ == "__main__":
    typer.run(train)

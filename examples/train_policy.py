"""Trains a small policy by REINFORCE against a random opponent, and measures it before and after.

python examples/train_policy.py [GAMES]
"""

import math
import sys

import numpy as np
from numpy.typing import NDArray

from palazzo.env import actions, env, observations

Array = NDArray[np.float64]

BATCH, RATE, TEST_GAMES = 32, 0.1, 1000
SUMMARY = 4
WEIGHTS = actions.COUNT * SUMMARY + observations.A_COLUMN


def decide(weights: Array, seen: Array, mask: Array, rng: np.random.Generator) -> tuple[int, Array]:
    """Draw an action from a softmax. Also returns the gradient of its log probability.

    Every action weighs a summary of the palace. Taking a column also weighs that column's own numbers.
    """
    columns = seen[observations.ALL_COLUMNS].reshape(-1, observations.A_COLUMN)
    top = seen[observations.ALL_FLOORS].reshape(-1, observations.A_FLOOR)[:, observations.LAID].mean()
    on_top = np.isclose(columns[:, observations.LEVEL], top).sum()
    summary = np.array([1.0, top, on_top / 5, on_top >= 3])

    by_action, by_column = np.split(weights, [actions.COUNT * SUMMARY])
    scores = by_action.reshape(-1, SUMMARY) @ summary
    scores[: len(actions.TAKE)] += columns @ by_column
    chances = np.exp(np.where(mask, scores - scores.max(), -np.inf))
    chances /= chances.sum()
    action = int(rng.choice(actions.COUNT, p=chances))

    surprise = -chances
    surprise[action] += 1
    return action, np.append(np.outer(surprise, summary), surprise[: len(actions.TAKE)] @ columns)


def play(weights: Array, seeds: range) -> tuple[Array, Array]:
    """For each game, whether the policy won it, and the gradient of all its choices. Seats alternate."""
    game, won, gradients = env(players=2), np.zeros(len(seeds)), np.zeros((len(seeds), WEIGHTS))
    for index, seed in enumerate(seeds):
        game.reset(seed=seed)
        learner, rng = game.agents[seed % 2], np.random.default_rng([seed, 1])
        for agent in game.agent_iter():
            seen, reward, terminated, truncated, _ = game.last()
            if terminated or truncated:
                won[index] += agent == learner and reward > 0
                game.step(None)
            elif agent == learner:
                action, gradient = decide(weights, seen["observation"], seen["action_mask"], rng)
                gradients[index] += gradient
                game.step(action)
            else:
                game.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    return won, gradients


def train(games: int) -> Array:
    weights, mean_square = np.zeros(WEIGHTS), np.ones(WEIGHTS)
    for start in range(TEST_GAMES, TEST_GAMES + games, BATCH):  # never on the games that it is tested on
        won, gradients = play(weights, range(start, start + BATCH))
        step = (won - won.mean()) @ gradients
        mean_square += 0.05 * (step**2 - mean_square)  # RMSProp
        weights += RATE * step / (np.sqrt(mean_square) + 0.5)
    return weights


def win_rate(weights: Array) -> str:
    rate = play(weights, range(TEST_GAMES))[0].mean()
    return f"wins {rate:.1%} ± {1.96 * math.sqrt(rate * (1 - rate) / TEST_GAMES):.1%} of {TEST_GAMES} games"


if __name__ == "__main__":
    print("before:", win_rate(np.zeros(WEIGHTS)), flush=True)
    print("after: ", win_rate(train(int(sys.argv[1]) if sys.argv[1:] else 10_000)))

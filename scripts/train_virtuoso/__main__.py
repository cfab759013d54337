"""python -m scripts.train_virtuoso [--start FILE] [--games N] [--seed S] [--jobs J] [--out FILE]

Rounds of games alternate with learning from the latest of them. The next rounds are played meanwhile.
"""

import os
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the cores are for the games

import numpy as np
import typer

from palazzo.bots.virtuoso.network import WEIGHTS_FILE, read_weights
from scripts.train_virtuoso.learner import Learner, random_weights
from scripts.train_virtuoso.self_play import Lessons, play_games

GAMES = 130_000
ROUND = 50  # games
AHEAD = 3  # rounds that are begun before the first of them is learned from
REMEMBERED = 400_000  # positions
BATCH = 512
REUSE = 4  # how often a position is learned from, on average
FIRST_RATE, LAST_RATE = 1.2e-3, 5e-5
FIRST_TRACE, LAST_TRACE = 0.94, 0.82  # at first, only the ends of games say anything
HEAD_START = 0.25  # the share of the way to the last rate and trace that given weights skip


class Memory:
    """The latest lessons, in a ring."""

    def __init__(self, like: Lessons) -> None:
        self._ring = Lessons(*(np.zeros((REMEMBERED, *part.shape[1:]), part.dtype) for part in like))
        self.count = 0

    def add(self, lessons: Lessons) -> None:
        rows = (self.count + np.arange(len(lessons.targets))) % REMEMBERED
        for kept, new in zip(self._ring, lessons, strict=True):
            kept[rows] = new
        self.count += len(rows)

    def sample(self, rng: np.random.Generator) -> Lessons:
        """From the later half, since early lessons are soon outdated."""
        ages = rng.integers(min(self.count // 2, REMEMBERED), size=BATCH)
        return Lessons(*(part[(self.count - 1 - ages) % REMEMBERED] for part in self._ring))


def main(
    games: Annotated[int, typer.Option(min=ROUND)] = GAMES,
    start: Annotated[Path | None, typer.Option(help="Weights to go on from, instead of random ones.")] = None,
    seed: int = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Threads that play. They change no result.")] = 2,
    out: Annotated[Path, typer.Option(help="By default, the weights that ship.")] = WEIGHTS_FILE,
) -> None:
    if not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    rng, rounds, began = np.random.default_rng(seed), games // ROUND, time.monotonic()
    try:
        learner = Learner(read_weights(start) if start else random_weights(rng))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--start") from None
    memory, losses = Memory(play_games(learner.weights, 1, FIRST_TRACE, seed)), []
    with ThreadPoolExecutor(jobs) as threads:
        playing: deque[Future[Lessons]] = deque()
        for number in range(1, rounds + 1):
            progress = float(np.interp(number, (0, rounds), (HEAD_START if start else 0, 1)))
            trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * progress
            while len(playing) < AHEAD:
                round_seed = int(rng.integers(2**62))
                playing.append(threads.submit(play_games, learner.weights.copy(), ROUND, trace, round_seed))
            memory.add(lessons := playing.popleft().result())
            rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress
            for _ in range(1 + REUSE * len(lessons.targets) // BATCH):
                losses.append(learner.learn(memory.sample(rng), rate))
            if number % 40 == 0 or number == rounds:
                minutes = (time.monotonic() - began) / 60
                done = f"{number * ROUND:,} games, {memory.count:,} positions, {minutes:.1f} minutes"
                print(f"{done}: loss {np.mean(losses):.3f}", flush=True)
                losses.clear()
    with out.open("wb") as file:  # only now, so that a run which is stopped spoils nothing
        np.save(file, learner.weights)


if __name__ == "__main__":
    typer.run(main)

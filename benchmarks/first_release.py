"""A step of `vector(256, "mason")` beside that of commit cd261b2, in CPU time on one core.

    python benchmarks/first_release.py CHECKOUT [--rounds N]

CHECKOUT is a folder with that commit, such as `git worktree add ../first cd261b2` makes. Each release
runs in a process of its own, and they take turns, so that a busy spell slows both.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

STEPS = """
import sys, time
import numpy as np
from palazzo.env import vector

games, rng = vector(256, "mason", {options}), np.random.default_rng(1)
games.reset(seed=1)

def step():
    masks = games.action_masks()
    games.step((masks * (1 + rng.random(masks.shape, np.float32))).argmax(axis=1))
    return len(masks)

for _ in range(30):  # until the games are no longer all in their opening
    step()
for _ in sys.stdin:
    start, steps = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.5:
        steps += step()
    print(spent / steps * 1e6, flush=True)
"""
OURS = {
    "by default": 'autoreset_mode="SameStep"',
    "with its rule and its hand": 'autoreset_mode="SameStep", put_back="ends-turn", sway=0',
}


def started(checkout: Path, options: str) -> subprocess.Popen[str]:
    command, path = [sys.executable, "-c", STEPS.format(options=options)], str(checkout.resolve() / "src")
    env = os.environ | {"PYTHONPATH": path}
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env)
    microseconds(process)  # waits for it to compile
    return process


def microseconds(process: subprocess.Popen[str]) -> float:
    assert process.stdout
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main(checkout: Path, rounds: Annotated[int, typer.Option(min=1)] = 9) -> None:
    if not (checkout / "src" / "palazzo").is_dir():
        raise typer.BadParameter(f"{checkout} is no checkout of the game")
    with started(checkout, "") as first:
        for name, options in OURS.items():
            with started(Path(__file__).parents[1], options) as ours:
                times = [(microseconds(ours), microseconds(first)) for _ in range(rounds)]
            now, then = map(median, zip(*times, strict=True))
            ratio = median(theirs / mine for mine, theirs in times)
            print(f"{name}: {now:.1f} µs against {then:.0f} µs, {ratio:.1f} times as fast")


if __name__ == "__main__":
    typer.run(main)

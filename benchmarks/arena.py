"""How the arena scales to two cores, and whether its memory grows with the number of games.

python benchmarks/arena.py scaling [--games N]
python benchmarks/arena.py memory
"""

import subprocess
import sys
import time
from contextlib import suppress

import psutil
import typer

from palazzo import AskFloor, Bot, Intent, Phase, View

app = typer.Typer(add_completion=False)


class Quick(Bot):
    """Plays short games at little cost, so that the arena's own memory is what is measured."""

    def choose(self, view: View) -> Intent:
        return AskFloor() if view.game.phase is Phase.TURN else view.rng.choice(view.intents())


def start(*arguments: object) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-m", "palazzo", "arena", *map(str, arguments), "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


@app.command()
def scaling(games: int = 3000) -> None:
    """The whole command by the wall clock, start-up included. It needs two idle cores."""
    start("mason", "apprentice", "--games", 20).communicate()  # fills the cache of compiled code
    seconds, printed = [], set()
    for jobs in (1, 2):
        busy, began = psutil.cpu_percent(interval=1), time.perf_counter()
        printed.add(start("mason", "apprentice", "--games", games, "--jobs", jobs).communicate()[0])
        seconds.append(time.perf_counter() - began)
        print(
            f"{jobs} jobs: {games / seconds[-1]:.0f} games a second; the machine was {busy:.0f}% busy before"
        )
    print(f"speed-up: {seconds[0] / seconds[1]:.2f}; same results: {len(printed) == 1}")


@app.command()
def memory() -> None:
    """The highest resident memory of the command and its child together."""
    for games in (10_000, 100_000):
        run, peak = start(*[f"{__file__}:Quick"] * 2, "--games", games, "--jobs", 1), 0
        parent = psutil.Process(run.pid)
        while run.poll() is None:
            with suppress(psutil.Error):  # it has just ended
                peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children())))
            time.sleep(0.1)
        print(f"{games:,} games: {peak / 2**20:.0f} MB")


if __name__ == "__main__":
    app()

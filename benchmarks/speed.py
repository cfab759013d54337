"""The hot loops beside their peers, in CPU time on one core.

    python benchmarks/speed.py [--rounds N]

Each round times ours and then the peer, so that a busy spell slows both. The table has the medians.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from statistics import median
from typing import Annotated, Any, NamedTuple

import chess
import numpy as np
import pettingzoo
import shapely_peer
import typer
from rich.console import Console
from rich.table import Table

from palazzo import Match, Phase, Position, View
from palazzo.bots.mason import Mason
from palazzo.bots.playouts.prospects import play_out
from palazzo.bots.sight import Sight
from palazzo.env import env, vector
from palazzo.env.opponent import Opponent
from palazzo.rules.turns import FLOORS
from palazzo.world import statics
from palazzo.world.compiled import compile_kernels
from palazzo.world.palace import Palace

PALACES = 10
SPELL = 0.2  # s for which a job is repeated
SETTLING = 30  # steps, after which the games of a vector are no longer all in their opening
MOST_PLIES = 200  # random chess then has few pieces left, and no end in sight
FIRST_MOVE = """
import random
from palazzo import Match, View
from palazzo.bots.architect import Architect
Architect().choose(View(Match(seed=1).position, 0, 5.0, random.Random(1)))
"""

Job = Callable[[], int]
"""Does some work, and returns how many units of it."""


class Race(NamedTuple):
    name: str
    ours: Job
    peer_name: str
    peer: Job
    target: float | None


class MasonInPython(Mason):
    """The compiled game knows no subclass, so against this one a vector's games step one by one."""


def tall_palaces() -> Iterator[Palace]:
    """The last palaces of games between masons that reached the sixth floor."""
    for seed in count():
        match, rng = Match(seed=seed), random.Random(seed)
        while match.game.to_act:
            match.play(Mason().choose(View(match.position, match.game.next_seat, 0.0, rng)))
        if match.game.floors == FLOORS:
            yield match.position.palace


def turns(seed: int) -> Iterator[Position]:
    """Those of a game between masons."""
    match, rng, mason = Match(seed=seed), random.Random(seed), Mason()
    while match.game.to_act:
        if match.game.phase is Phase.TURN:
            yield match.position
        view = View(match.position, match.game.next_seat, mason.eye, rng)
        match.play(mason.choose(view), hand=mason.hand, sway=mason.sway)


def boards(rng: random.Random) -> Iterator[chess.Board]:
    """Those of a game of random chess."""
    board = chess.Board()
    while board.ply() < MOST_PLIES and (moves := list(board.legal_moves)):
        yield board.copy(stack=False)
        board.push(rng.choice(moves))


def list_intents(positions: Sequence[Position]) -> int:
    return sum(len(position.intents()) for position in positions)


def list_chess_moves(positions: Sequence[chess.Board]) -> int:
    return sum(len(list(board.legal_moves)) for board in positions)


def on_each(function: Callable[[Palace], object], palaces: Sequence[Palace]) -> int:
    for palace in palaces:
        function(palace)
    return len(palaces)


def playout_turns(rng: random.Random) -> int:
    sight = Sight.of(Match(seed=rng.getrandbits(32)).position, 5.0, rng)
    return play_out(sight, 100, rng.getrandbits(31)).turns


def chess_moves(rng: random.Random) -> int:
    board = chess.Board()
    while board.ply() < MOST_PLIES and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board.ply()


def env_steps(game: Any, rng: random.Random) -> int:
    """A whole game of random lawful actions, with its reset."""
    game.reset(seed=rng.getrandbits(32))
    steps = 0
    for _ in game.agent_iter():
        observation, _, terminated, truncated, _ = game.last()
        if terminated or truncated:
            game.step(None)
        else:
            lawful = np.flatnonzero(observation["action_mask"])
            game.step(int(lawful[rng.randrange(len(lawful))]))
            steps += 1
    return steps


def vector_steps(games: Any, rng: np.random.Generator) -> int:
    """A random lawful action in every game. One that ends is reset in the same step."""
    masks = games.action_masks()
    games.step((masks * (1 + rng.random(masks.shape, np.float32))).argmax(axis=1))
    return len(masks)


def vector_job(opponent: Opponent | None = None, threads: int = 1) -> Job:
    games = vector(256, opponent, autoreset_mode="SameStep", threads=threads)  # so that every step is a move
    games.reset(seed=1)
    job = partial(vector_steps, games, np.random.default_rng(1))
    for _ in range(SETTLING):
        job()
    return job


def open_spiel_steps(game: Any, rng: random.Random) -> int:
    """As `env_steps`. Each of its time steps comes with observations and lawful actions."""
    now, steps = game.reset(), 0
    while not now.last():
        now = game.step([rng.choice(now.observations["legal_actions"][now.current_player()])])
        steps += 1
    return steps


def races(palaces: Sequence[Palace], rng: random.Random) -> Iterator[Race]:
    ours, peer = (partial(on_each, each.margin, palaces) for each in (statics, shapely_peer))
    yield Race("margin of six floors", ours, "Shapely", peer, 200)
    ours, peer = (partial(on_each, each.removal_margins, palaces) for each in (statics, shapely_peer))
    yield Race("all removals", ours, "Shapely", peer, 1000)
    yield Race("turn in a playout", partial(playout_turns, rng), "python-chess", partial(chess_moves, rng), 5)
    ours = partial(list_intents, [position for seed in range(PALACES) for position in turns(seed)])
    yield Race("lawful move, listed", ours, "python-chess", partial(list_chess_moves, list(boards(rng))), 1)
    yield from environment_races(rng)


def environment_races(rng: random.Random) -> Iterator[Race]:
    connect_four = partial(env_steps, pettingzoo.make("aec", "classic/connect_four-v3"), rng)
    yield Race("env() step", partial(env_steps, env(), rng), "connect_four", connect_four, 1.5)
    in_python = vector_job(MasonInPython)
    yield Race('vector(256, "mason") step', vector_job("mason"), "the mason in Python", in_python, 20)
    ours = vector_job()
    yield Race("vector(256) step", ours, "connect_four", connect_four, 5)
    try:
        from open_spiel.python.rl_environment import Environment
    except ImportError:
        print("OpenSpiel is not installed, so its row is left out: pip install open_spiel")
    else:
        peer = partial(open_spiel_steps, Environment("connect_four"), rng)
        yield Race("vector(256) step", ours, "OpenSpiel's connect_four", peer, 2)


def microseconds(job: Job, clock: Callable[[], float] = time.process_time) -> float:
    start, units = clock(), 0
    while (spent := clock() - start) < SPELL:
        units += job()
    return spent / units * 1e6


def gain_of_a_second_thread(opponent: Opponent | None, rounds: int) -> float:
    """In time on the clock, so it needs two idle cores."""
    one, two = (partial(microseconds, vector_job(opponent, threads), time.perf_counter) for threads in (1, 2))
    return median(one() / two() for _ in range(rounds)) - 1


def widest_gap(palaces: Sequence[Palace]) -> float:
    """Between our margins and Shapely's, with and without each column."""
    pairs = [(statics.margin(palace), shapely_peer.margin(palace)) for palace in palaces]
    for palace in palaces:
        ours, theirs = statics.removal_margins(palace), shapely_peer.removal_margins(palace)
        pairs += [(ours[column], theirs[column]) for column in theirs]
    return max(0.0 if one == other else abs(one - other) for one, other in pairs)


def warm_start() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", FIRST_MOVE], check=True)
    return time.perf_counter() - start


def main(rounds: Annotated[int, typer.Option(min=1)] = 9) -> None:
    compile_kernels()
    palaces = list(islice(tall_palaces(), PALACES))
    table = Table("", "ours (µs)", "peer", "its µs", "times as fast", "target")
    for race in races(palaces, random.Random(1)):
        times = [(microseconds(race.ours), microseconds(race.peer)) for _ in range(rounds)]
        ours, peer = map(median, zip(*times, strict=True))
        ratio = median(theirs / mine for mine, theirs in times)
        target = f"{race.target:,}" if race.target else ""
        table.add_row(race.name, f"{ours:,.1f}", race.peer_name, f"{peer:,.1f}", f"{ratio:,.1f}", target)
    Console().print(table)
    for opponent in (None, "mason"):
        gain = gain_of_a_second_thread(opponent, rounds)
        print(f"a second thread adds {gain:.0%} to vector(256, {opponent!r})")
    print(f"widest gap to Shapely's margins: {widest_gap(palaces):.1e} mm")
    print(
        f"from starting Python to the architect's first move: {median(warm_start() for _ in range(3)):.2f} s"
    )


if __name__ == "__main__":
    typer.run(main)

"""Does anybody inherit a collapse?

    python benchmarks/thin_margins.py [--count N] [--seed S] [--jobs J]

Moves that leave a thin margin are judged in the engine, and those that stood are left standing for longer.
"""

import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

import typer
from masons_moves import Case, masons_plan

from palazzo import Match, referee
from palazzo.world.moves import Verdict, stages
from palazzo.world.physics.rest import wait
from palazzo.world.physics.scene import Scene
from palazzo.world.physics.world import PhysicsWorld
from palazzo.world.statics import margin, move_margin

NARROW = 6.0  # mm of margin


def stands_on(case: Case) -> bool | None:
    """For ten seconds in a new scene, in which nothing sleeps. None if the move was not judged to stand."""
    result = PhysicsWorld().perform(case.palace, case.move, 0.0, random.Random(0))
    if result.verdict is not Verdict.STOOD:
        return None
    scene = Scene(result.palace, {})
    for _ in wait(10):
        scene.engine.tick()
    return not scene.is_askew()


def thin_moves(seed: int) -> Iterator[Case]:
    """From each position of the masons' games, one move at most that leaves a margin under 6 mm."""
    rng = random.Random(seed)
    while True:
        position = Match(seed=rng.getrandbits(32)).position
        while position.game.to_act:
            plans = (referee.plan(position, position.game.next_seat, each) for each in position.intents())
            cases = [Case(position.palace, plan.move) for plan in plans if plan.move]
            thin = [each for each in cases if each.margin > 0 and margin(stages(*each)[-1]) < NARROW]
            if thin and rng.random() < 0.25:
                yield rng.choice(thin)
            plan = masons_plan(position, rng)
            if plan.move and move_margin(position.palace, plan.move) <= 0:
                break
            position = referee.assume(plan).position


def main(count: int = 200, seed: int = 1, jobs: int = 2) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        found = Counter(pool.map(stands_on, islice(thin_moves(seed), count)))
    print(f"judged to stand: {found[True] + found[False]} of {count}; fell within 10 s more: {found[False]}")


if __name__ == "__main__":
    typer.run(main)

"""How fast is each phase of an action at six floors, and how solid is the wood in a fall?

    python benchmarks/physics_speed.py [--count N] [--seed S] [--beside CHECKOUT]

Five kinds of player each make the same masons' moves. Another checkout, such as the release's, makes the
errands among them too, turn and turn about, so that a busy machine slows both alike.
"""

import os
import pickle
import statistics
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from itertools import islice
from pathlib import Path

import mujoco
import numpy as np
import typer
from masons_moves import Case, masons_moves
from phase_timer import Timing
from rich.console import Console
from rich.table import Table
from scripted_hands import ERRANDS, FRAME, PLAYERS

from palazzo.world.kit import usual_kit
from palazzo.world.motion import POSE_UNITS, Motion
from palazzo.world.physics.model import MM, blocks_of, describe

HERE = Path(__file__).parent
SECOND = round(1 / FRAME)  # frames


def timer_for(checkout: Path) -> subprocess.Popen[bytes]:
    # NumPy's idle threads would count as CPU time.
    env = os.environ | {"PYTHONPATH": str(checkout / "src"), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, str(HERE / "phase_timer.py")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)


def ask(timer: subprocess.Popen[bytes], case: Case, player: str, seed: int) -> Timing:
    assert timer.stdin
    assert timer.stdout
    pickle.dump((*case, player, seed), timer.stdin)
    timer.stdin.flush()
    timing: Timing = pickle.load(timer.stdout)
    return timing


def deepest_overlap(motion: Motion) -> float:
    """How far a piece is ever seen inside another, the table or the ground, in millimetres."""
    kit, pieces = usual_kit(), list(motion.pieces)
    blocks, poses = blocks_of(kit, pieces, {}), motion.poses * POSE_UNITS * ([MM] * 3 + [1] * 4)
    model = mujoco.MjModel.from_xml_string(
        describe(kit, blocks, dict(zip(pieces, poses[0], strict=True)), {})
    )
    model.geom_contype[:3] = 0, 1, 1  # the table has its edges
    data, deepest = mujoco.MjData(model), 0.0
    for frame in poses[:, [pieces.index(piece) for piece in blocks if piece in pieces]]:
        data.qpos = frame.ravel()
        mujoco.mj_kinematics(model, data)
        mujoco.mj_collision(model, data)
        deepest = max(deepest, -data.contact.dist.min(initial=0.0) / MM)
    return deepest


def row_of(timings: list[Timing]) -> list[str]:
    def speed(phase: str) -> str:
        frames = [seconds for phases, _ in timings for seconds in phases[phase]]
        return f"{len(frames) * FRAME / sum(frames):.1f}" if frames else ""

    falls = [(phases["collapse"], motion) for phases, motion in timings if phases["collapse"] and motion]
    worst = [SECOND * FRAME / np.convolve(frames, np.ones(SECOND), "valid").max() for frames, _ in falls]
    overlaps = [deepest_overlap(motion) for _, motion in falls]
    proofs = [sum(phases["proof"]) for phases, _ in timings if phases["proof"] and not phases["collapse"]]
    return [
        speed("drawing"),
        speed("landing"),
        f"{statistics.median(worst):.1f} ({min(worst):.1f}) of {len(falls)}" if falls else "",
        f"{statistics.median(overlaps):.1f} ({max(overlaps):.1f})" if falls else "",
        f"{statistics.median(proofs):.2f} ({max(proofs):.2f}) of {len(proofs)}" if proofs else "",
    ]


def main(count: int = 40, seed: int = 1, beside: Path | None = None) -> None:
    cases = list(islice((each for each in masons_moves(seed) if each.palace.floors == 6), count))
    checkouts = {"this": (HERE.parent, PLAYERS)} | ({"beside": (beside, list(ERRANDS))} if beside else {})
    timings: dict[tuple[str, str], list[Timing]] = defaultdict(list)
    with ExitStack() as stack:
        timers = {name: stack.enter_context(timer_for(path)) for name, (path, _) in checkouts.items()}
        for number, case in enumerate(cases):
            for name, (_, players) in checkouts.items():
                for player in players:
                    if not number:  # the kernels load at their first use
                        ask(timers[name], case, player, seed)
                    timings[name, player].append(ask(timers[name], case, player, seed + number))
    table = Table(
        *("checkout", "player", "drawing", "carrying and landing", "worst second of a collapse"),
        *("deepest overlap, mm", "a proof, CPU seconds"),
        title="Times real time; or the median (and the worst)",
    )
    for name, (_, players) in checkouts.items():
        for player in players:
            table.add_row(name, player, *row_of(timings[name, player]))
        table.add_row(name, "all", *row_of([each for player in players for each in timings[name, player]]))
    Console(width=120).print(table)


if __name__ == "__main__":
    typer.run(main)

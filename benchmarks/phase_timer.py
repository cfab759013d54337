"""Times the phases of actions for `physics_speed.py`, with whichever checkout is on the Python path.

It reads pickled moves from its standard input, and answers each with its pickled timing.
"""

import pickle
import random
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any
from unittest.mock import patch

from palazzo.bots.mason import Mason
from palazzo.world.motion import Frame, Motion, Stage
from palazzo.world.moves import Move
from palazzo.world.palace import Palace
from palazzo.world.physics import handling, rest, styles, world
from palazzo.world.statics import margin

Timing = tuple[dict[str, list[float]], Motion | None]
"""By phase, the CPU seconds of each frame; and what was filmed."""


def start(palace: Palace, move: Move, player: str, seed: int) -> tuple[Any, Iterator[Frame]]:
    """The release takes other orders than today's hand does, so only the errands are made in it."""
    if piloted := getattr(world, "piloted", None):
        style = styles.bot_style(Mason.hand, Mason.sway) if player == "mason" else styles.STYLES["guided"]
        action = piloted(palace, move, style, random.Random(seed))
        return action, action.frames()
    started: tuple[Any, Iterator[Frame]] = import_module("scripted_hands").start(palace, move, player, seed)
    return started


def timed(palace: Palace, move: Move, player: str, seed: int) -> Timing:
    """The building of the scene counts toward the first frame, and the verdict toward the last."""
    phases: dict[str, list[float]] = {"drawing": [], "landing": [], "proof": [], "collapse": []}
    lasting = None  # the phase that lasts to the end, once it has begun

    def prove(*arguments: Any) -> rest.Ticks:
        nonlocal lasting
        if margin(arguments[-1]) < rest.THIN:
            lasting = "proof"
        return rest.prove(*arguments)

    with patch.object(handling, "prove", prove):
        since = time.process_time()
        action, frames = start(palace, move, player, seed)
        for frame in frames:
            phase = lasting or ("drawing" if frame.stage in (Stage.DRAWING, Stage.OUT) else "landing")
            phases[phase].append(time.process_time() - since)
            if action.scene.has_collapsed():
                lasting = "collapse"
            since = time.process_time()
    last = phases[lasting or phase]  # a short proof has no frame at all
    last[-1:] = [sum(last[-1:]) + time.process_time() - since]
    return phases, action.result.motion


if __name__ == "__main__":
    with suppress(EOFError):
        while True:
            pickle.dump(timed(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.flush()

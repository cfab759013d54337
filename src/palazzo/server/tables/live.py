"""Runs an action in real time, off the event loop, and shows each frame to the table."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from palazzo.server import metrics
from palazzo.server.tables.table import Table
from palazzo.server.wire.views import FrameView
from palazzo.world.motion import FRAME_MS
from palazzo.world.moves import Result
from palazzo.world.physics.action import Action
from palazzo.world.physics.steering import Stage, Steering

T = TypeVar("T")

# The engine lets go of Python's lock while it steps. Actions take turns a frame at a time, so an
# overloaded server slows them all alike.
_engine = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="physics")
_MOST_CATCHING_UP = 0.1  # s
_running: set[Action] = set()
metrics.ACTIONS.set_function(lambda: len(_running))


def actions_running() -> int:
    return len(_running)


async def in_engine(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_engine, work)


async def show(table: Table, action: Action) -> Result | None:
    """The action's result; None if the table took a steered column out of the player's hand."""
    clock, frames = asyncio.get_running_loop().time, action.frames()
    due, stage = clock(), Stage.STEERING
    _running.add(action)
    try:
        while frame := await in_engine(lambda: next(frames, None)):
            if isinstance(action, Steering) and not _is_held(table, action):
                return None
            table.poses |= frame.moved
            table.broadcast(FrameView.of(frame))
            metrics.FRAME_LAG.observe(clock() - due)
            due = max(due, clock() - _MOST_CATCHING_UP) + FRAME_MS / 1000 / table.settings.speed
            await asyncio.sleep(due - clock())
            if isinstance(action, Steering):
                if action.stage is not stage:
                    stage = action.stage
                    table.publish()
                if await _wait_for_the_player(table, action):
                    due = clock()
    finally:
        _running.discard(action)
    return action.result


def _is_held(table: Table, steering: Steering) -> bool:
    return table.hold is not None and table.hold.steering is steering


async def _wait_for_the_player(table: Table, steering: Steering) -> bool:
    """A hand that holds still costs nothing. Returns whether it did."""
    waited = False
    while steering.is_waiting and _is_held(table, steering):
        waited = True
        _running.discard(steering)
        table.steered.clear()
        await table.steered.wait()
    _running.add(steering)
    return waited

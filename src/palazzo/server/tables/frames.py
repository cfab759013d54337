"""Where an action's frames come from: the engine's threads, ahead of time where that can be done."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from functools import partial
from itertools import islice

from palazzo.server.workers import CORES, in_advance, in_engine
from palazzo.world.motion import Frame
from palazzo.world.physics.action import Action
from palazzo.world.physics.steering import Steering

_BATCH = 8  # frames: a quarter of a second, by which the engine may be late without anyone seeing it
# A core keeps up with about eight actions. Past that they queue: if all shared it, none would finish.
_room = asyncio.Semaphore(12 * CORES)


def frames_of(action: Action) -> AsyncGenerator[Frame]:
    return (_one_by_one if isinstance(action, Steering) else _a_batch_ahead)(action.frames())


async def _one_by_one(frames: Iterator[Frame]) -> AsyncGenerator[Frame]:
    while frame := await in_engine(partial(next, frames, None)):
        yield frame


async def _a_batch_ahead(frames: Iterator[Frame]) -> AsyncGenerator[Frame]:
    def next_batch() -> list[Frame]:
        return list(islice(frames, _BATCH))

    async with _room:
        coming = asyncio.create_task(in_engine(next_batch))
        try:
            while batch := await coming:
                coming = asyncio.create_task(in_advance(next_batch))
                for frame in batch:
                    yield frame
        finally:
            coming.cancel()

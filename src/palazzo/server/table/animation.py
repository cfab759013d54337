"""Runs an action in real time, off the event loop, and shows each frame to a table."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from functools import partial
from itertools import islice

from palazzo.server import metrics
from palazzo.server.table.audience import Audience
from palazzo.server.wire.views import FeelView, FrameView
from palazzo.server.workers import CORES, in_advance, in_engine
from palazzo.world.motion import FRAME_MS, Frame
from palazzo.world.moves import BlowUpError, Result
from palazzo.world.physics.handling import Handling

_MOST_CATCHING_UP = 0.1  # s
_BATCH = 8  # frames: a quarter of a second, by which the engine may be late without anyone seeing it
# A core keeps up with about eight actions. Past that they queue: if all shared it, none would finish.
_room = asyncio.Semaphore(12 * CORES)
_running: set[Handling] = set()
metrics.ACTIONS.set_function(lambda: len(_running))


def actions_running() -> int:
    return len(_running)


class Animation:
    def __init__(self, action: Handling, audience: Audience, speed: float) -> None:
        self.poses: dict[str, list[float]] = {}
        """Of all pieces, as last shown."""
        self.feel: FeelView | None = None
        self.stage = action.stage
        self._action, self._audience = action, audience
        self._frame_seconds = FRAME_MS / 1000 / speed
        self._woken = asyncio.Event()

    def wake(self) -> None:
        """Call it after every order to the hand."""
        self._woken.set()

    async def run(self, on_new_stage: Callable[[], None]) -> Result | None:
        """None if the engine's numbers broke down."""
        _running.add(self._action)
        try:
            await self._show(on_new_stage)
        except BlowUpError:
            metrics.BLOW_UPS.inc()
            return None
        finally:
            _running.discard(self._action)
        return self._action.result

    async def _show(self, on_new_stage: Callable[[], None]) -> None:
        action, now = self._action, asyncio.get_running_loop().time
        due, source = now(), _a_batch_ahead if action.orders.errand else _one_by_one
        async with aclosing(source(action.frames())) as frames:
            async for frame in frames:
                view = FrameView.of(frame)
                self.poses, self.feel = self.poses | frame.moved, view.feel
                self._audience.send(view)
                metrics.FRAME_LAG.observe(now() - due)
                if frame.stage not in (None, self.stage):
                    self.stage = frame.stage
                    on_new_stage()
                due = max(due, now() - _MOST_CATCHING_UP) + self._frame_seconds
                await asyncio.sleep(due - now())
                if action.is_waiting:
                    await self._wait_for_an_order()
                    due = now()

    async def _wait_for_an_order(self) -> None:
        """A hand that holds still costs nothing."""
        _running.discard(self._action)
        while self._action.is_waiting:
            self._woken.clear()
            await self._woken.wait()
        _running.add(self._action)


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

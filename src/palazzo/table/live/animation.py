"""Has the engine simulate an action, and shows its frames to a table in real time."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from functools import partial
from itertools import chain, islice, repeat

from palazzo.table.host import Host, Work
from palazzo.table.live.audience import Audience
from palazzo.table.live.pace import Pace
from palazzo.table.wire.views import FeelView, FrameView
from palazzo.world.motion import FRAME_MS, Frame
from palazzo.world.moves import BlowUpError, Result
from palazzo.world.physics.handling import Handling

_MOST_CATCHING_UP = 0.1  # s
# A batch of eight frames is a quarter of a second, by which the engine may be late without anyone seeing it.
# The first ones are shorter, since nothing is shown until the very first has been simulated.
_FIRST_BATCHES, _BATCH = (2, 4), 8
_FALLEN = 15.0  # mm below its place
_ERRANDS_A_CORE = 12  # a core keeps up with about eight; if all shared it, none would finish


class Actions:
    """The actions under way at all of a host's tables."""

    def __init__(self, cores: int) -> None:
        self.running: set[Handling] = set()
        self.room = asyncio.Semaphore(_ERRANDS_A_CORE * cores)
        """For the moves that a hand makes by itself. Those that find none wait their turn."""


class Animation:
    """One action, as its frames are simulated and sent to the pages at a table."""

    def __init__(
        self, action: Handling, audience: Audience, host: Host, actions: Actions, pace: Pace | None
    ) -> None:
        """Only a bot's action has a `pace`. Any other, and every fall, is shown at life's speed."""
        self.poses: dict[str, list[float]] = {}
        """The pose of every piece, as last shown."""
        self.feel: FeelView | None = None
        self.stage, self.is_falling = action.stage, False
        self._action, self._audience, self._host, self._actions = action, audience, host, actions
        self._frame_seconds, self._pace = FRAME_MS / 1000 / host.speed, pace
        kit, places = action.palace.kit, action.palace.places()
        self._heights = {piece: kit.centre_height(piece, at.level) for piece, at in places.items()}
        self._heights.pop(action.piece, None)
        self._woken = asyncio.Event()

    def wake(self) -> None:
        """Go on simulating a hand that was holding still. Call it after every order to the hand."""
        self._woken.set()

    async def run(self, on_change: Callable[[], None]) -> Result | None:
        """Show the action to its end, and return its result; None if the engine's numbers broke down."""
        self._actions.running.add(self._action)
        try:
            await self._show(on_change)
        except BlowUpError:
            self._host.metrics.count_blow_up()
            return None
        finally:
            self._actions.running.discard(self._action)
        return self._action.result

    async def _show(self, on_change: Callable[[], None]) -> None:
        action, now = self._action, asyncio.get_running_loop().time
        due, source = now(), self._a_batch_ahead if action.orders.errand else self._one_by_one
        async with aclosing(source(action.frames())) as frames:
            async for frame in frames:
                view = FrameView.of(frame)
                self.poses, self.feel = self.poses | frame.moved, view.feel
                self._audience.send(view)
                self._host.metrics.observe_frame_lag(now() - due)
                if self._note_change(frame):
                    on_change()
                tempo = self._pace.tempo if self._pace and not self.is_falling else 1.0
                due = max(due, now() - _MOST_CATCHING_UP) + self._frame_seconds / tempo
                await asyncio.sleep(due - now())
                if action.is_waiting:
                    await self._wait_for_an_order()
                    due = now()

    def _note_change(self, frame: Frame) -> bool:
        """Return whether a frame begins a new stage, or a fall."""
        before = self.stage, self.is_falling
        self.stage = frame.stage or self.stage
        self.is_falling = self.is_falling or any(
            frame.moved[piece][2] < height - _FALLEN
            for piece, height in self._heights.items()
            if piece in frame.moved
        )
        return (self.stage, self.is_falling) != before

    async def _wait_for_an_order(self) -> None:
        """Simulate nothing while the hand holds still, until it gets an order."""
        self._actions.running.discard(self._action)
        while self._action.is_waiting:
            self._woken.clear()
            await self._woken.wait()
        self._actions.running.add(self._action)

    async def _one_by_one(self, frames: Iterator[Frame]) -> AsyncGenerator[Frame]:
        while frame := await self._host.workers.run(Work.ENGINE, partial(next, frames, None)):
            yield frame

    async def _a_batch_ahead(self, frames: Iterator[Frame]) -> AsyncGenerator[Frame]:
        sizes, run = chain(_FIRST_BATCHES, repeat(_BATCH)), self._host.workers.run

        def next_batch() -> list[Frame]:
            return list(islice(frames, next(sizes)))

        async with self._actions.room:
            coming = asyncio.create_task(run(Work.ENGINE, next_batch))
            try:
                while batch := await coming:
                    coming = asyncio.create_task(run(Work.ENGINE_AHEAD, next_batch))
                    for frame in batch:
                        yield frame
            finally:
                coming.cancel()

"""A bad connection on loopback: late, uneven, and cut at will."""

import asyncio
import random
import threading
from asyncio import StreamReader, StreamWriter
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Line:
    """A TCP relay to a port. Each way, data waits `delay` seconds, give or take `jitter`, in order."""

    def __init__(self, port: int, delay: float = 0.0, jitter: float = 0.0) -> None:
        self._port, self._delay, self._jitter = port, delay, jitter
        self._rng = random.Random(0)
        self._loop = asyncio.new_event_loop()
        self._writers: set[StreamWriter] = set()
        self._is_cut = False

    def __enter__(self) -> Self:
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._listener = self._run(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}/"
        return self

    def __exit__(self, *_: object) -> None:
        self.cut()
        self._run(self._wind_up())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def cut(self) -> None:
        self._is_cut = True
        self._run(self._hang_up())

    def mend(self) -> None:
        self._is_cut = False

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _hang_up(self) -> None:
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    async def _wind_up(self) -> None:
        self._listener.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _relay(self, reader: StreamReader, writer: StreamWriter) -> None:
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers |= {writer, far_writer}
            if self._is_cut:
                await self._hang_up()
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        writer.close()

    async def _carry(self, reader: StreamReader, writer: StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        due = 0.0
        with suppress(OSError):
            while data := await reader.read(65536):
                due = max(
                    due + 1e-6, self._loop.time() + self._delay + self._rng.uniform(-1, 1) * self._jitter
                )
                self._loop.call_at(due, deliver, data)
        self._loop.call_at(due + 1e-6, writer.close)

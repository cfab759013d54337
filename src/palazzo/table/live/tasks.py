"""The tasks of one table: its commands, one at a time, and what runs beside them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from palazzo.errors import UnlawfulError
from palazzo.table.host import SecondWriterError
from palazzo.table.live.audience import Audience
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.wire.messages import Refused

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    """Runs a table's tasks. If one fails, all end, and the pages connect again to the stored table."""

    def __init__(self, table_id: str, audience: Audience) -> None:
        self._table_id, self._audience = table_id, audience
        self._running: set[asyncio.Task[Any]] = set()
        self._turn = asyncio.Lock()
        self._closed = False

    @property
    def closed(self) -> bool:
        return self._closed

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)
        if self._closed:
            task.cancel()
        return task

    async def in_turn(self, command: Callable[[], Awaitable[T]]) -> T:
        """Run a command after the earlier ones. It goes on even if its caller is cancelled.

        So what is stored is also what the table knows. Raises `TableClosedError` if the table closes first.
        """

        async def run() -> T:
            async with self._turn:
                return await command()

        await asyncio.wait([task := self.start(run())])
        if task.cancelled() or self._is_a_failure(task.exception()):
            raise TableClosedError
        return task.result()

    def close(self) -> None:
        self._closed = True
        for task in self._running - {asyncio.current_task()}:
            task.cancel()
        self._audience.dismiss()

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if task.cancelled() or not self._is_a_failure(error := task.exception()):
            return
        if isinstance(error, SecondWriterError):
            log.warning("another server wrote this table", extra={"table": self._table_id})
        else:
            log.error("table failed", extra={"table": self._table_id}, exc_info=error)
            self._audience.send(Refused(reason=Refusal.FAILURE, detail="the table failed, and is read again"))
        self.close()

    @staticmethod
    def _is_a_failure(error: BaseException | None) -> bool:
        return error is not None and not isinstance(error, RefusedError | UnlawfulError | TableClosedError)


class TableClosedError(Exception):
    """The table has closed, and took no notice of a command."""

"""The database as the `Store` that tables are handed."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol, TypeVar

from palazzo.server.storage.store import SqlStore
from palazzo.table.stored import StoredTable, TableInfo

T = TypeVar("T")


class Run(Protocol):
    def __call__(self, call: Callable[[], T], /) -> Awaitable[T]: ...


class AsyncStore:
    """Makes each blocking call of an `SqlStore` with `run`, which by default uses another thread."""

    def __init__(self, store: SqlStore, tables_per_day: int, run: Run = asyncio.to_thread) -> None:
        self._store, self._tables_per_day, self._run = store, tables_per_day, run

    async def create(self, lines: Sequence[str], info: TableInfo, client: str) -> str:
        return await self._run(partial(self._store.create, lines, info, client, self._tables_per_day))

    async def change(
        self, table_id: str, revision: int, header: str, info: TableInfo, line: int, texts: Sequence[str]
    ) -> None:
        await self._run(partial(self._store.change, table_id, revision, header, info, line, texts))

    async def load(self, table_id: str) -> tuple[StoredTable, list[str]]:
        return await self._run(partial(self._store.load, table_id))

    async def find(self, table_ids: Sequence[str]) -> list[StoredTable]:
        return await self._run(partial(self._store.find, table_ids))

    async def revisions_of(self, table_ids: Sequence[str]) -> dict[str, int]:
        return await self._run(partial(self._store.revisions_of, table_ids))

    async def event_text(self, table_id: str, line: int) -> str | None:
        return await self._run(partial(self._store.event_text, table_id, line))

"""The database as the `Store` that tables are handed."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, ParamSpec, TypeVar

from palazzo.server.storage.store import SqlStore

P = ParamSpec("P")
T = TypeVar("T")
Run = Callable[[Callable[[], Any]], Coroutine[Any, Any, Any]]


class AsyncStore:
    """Makes each blocking call of an `SqlStore` with `run`, which by default uses another thread."""

    def __init__(self, store: SqlStore, tables_per_day: int, run: Run = asyncio.to_thread) -> None:
        def awaitable(method: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
            return lambda *args, **kwargs: run(partial(method, *args, **kwargs))

        self.create = awaitable(partial(store.create, most_a_day=tables_per_day))
        self.change = awaitable(store.change)
        self.load = awaitable(store.load)
        self.find = awaitable(store.find)
        self.revisions_of = awaitable(store.revisions_of)
        self.event_text = awaitable(store.event_text)

"""Threads and processes for what would hold up the event loop. Each kind of work has its own pool.

Threads do what is short, or leaves Python's global lock free. Searching and unpacking hold that lock for
long, so they run in processes that yield the cores to the tables. Storage has the loop's default threads.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from typing import TypeVar, TypeVarTuple

from palazzo import warm_up
from palazzo.background import SPAWNING, work_in_background
from palazzo.table.host import Work
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.world.compiled import defer_compiling

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_CORES = os.cpu_count() or 1
_MOST_SEARCHERS = 4  # each takes some 200 MB


class WorkerPools:
    """The server's `Workers`: a pool of threads or processes for each kind of work."""

    cores = _CORES

    def __init__(self) -> None:
        self._pools = {
            Work.ENGINE: _threads("physics", _CORES),
            Work.ENGINE_AHEAD: _threads("physics-ahead", _CORES),
            Work.STATICS: _threads("statics", 2),
            Work.COACHING: _threads("coach", 1),
            Work.BOT: _threads("bots", _CORES),
            Work.SEARCH: _processes(min(_CORES, _MOST_SEARCHERS), compiles=True),
            Work.SMALL_RECORD: _threads("records", 1),
            Work.LARGE_RECORD: _processes(1, compiles=False),
        }

    @property
    def can_search(self) -> bool:
        return warm_up.is_compiled()

    async def wait_for_the_compiler(self) -> None:
        try:
            await warm_up.compiled()
        except Exception as error:  # whose words may name the host's files
            cause = f"compiling failed on the server with {type(error).__name__}; its log says more"
            raise RefusedError(Refusal.NOT_COMPILED, cause) from None

    async def run(self, kind: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._pools[kind](job, *arguments)

    def close(self) -> None:
        """Drop the jobs that have not begun, and end every thread and process."""
        for pool in self._pools.values():
            pool.close()


class _Pool:
    """An executor that starts when it is first needed, and again after the system has ended a worker."""

    def __init__(self, new_executor: Callable[[], Executor]) -> None:
        self._new_executor = new_executor
        self._executor: Executor | None = None

    async def __call__(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return await self._run(work, *arguments)
        except BrokenExecutor:  # the system has ended a process, perhaps over somebody else's work
            return await self._run(work, *arguments)

    def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        executor = self._executor = self._executor or self._new_executor()
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, work, *arguments)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise


def _threads(name: str, count: int) -> _Pool:
    return _Pool(partial(ThreadPoolExecutor, count, name))


def _processes(count: int, compiles: bool) -> _Pool:
    return _Pool(partial(ProcessPoolExecutor, count, SPAWNING, _become_a_worker, (compiles,)))


def _become_a_worker(compiles: bool) -> None:
    work_in_background()
    if not compiles:
        defer_compiling()

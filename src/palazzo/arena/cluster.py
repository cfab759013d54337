"""Plays a contest on a Dask cluster. Each of its threads gets a child process, as on one machine."""

import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from distributed import Client, KilledWorker, Worker, WorkerPlugin, get_worker

from palazzo.arena.contest import ArenaError, Contest
from palazzo.arena.pool import RunnerPool
from palazzo.arena.result import GameResult
from palazzo.arena.schedule import Venue

_CONNECTING_SECONDS = 10


class _PoolPlugin(WorkerPlugin):
    """Keeps a pool on every worker for as long as the contest lasts."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest

    def setup(self, worker: Worker) -> None:
        self.pool = RunnerPool(self._contest)

    def teardown(self, worker: Worker) -> None:
        self.pool.close()


@contextmanager
def dask_cluster(contest: Contest, address: str) -> Iterator[Venue]:
    connect: Any = Client  # its methods have no types
    try:
        client = connect(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ArenaError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise ArenaError(f"the Dask cluster at {address} has no workers")
        name, executor = f"palazzo-{uuid.uuid4()}", client.get_executor(pure=False)
        try:
            client.register_plugin(_PoolPlugin(contest), name)
        except ImportError as error:
            raise ArenaError(f"every worker needs palazzo installed: {error}") from None
        try:
            yield Venue(partial(executor.submit, _play, name), threads)
        except (CancelledError, KilledWorker) as error:
            raise ArenaError(f"the Dask cluster lost some games: {error}") from None
        finally:
            executor.shutdown(wait=False)
            client.unregister_worker_plugin(name)


def _play(name: str, games: range) -> list[GameResult]:
    plugin = get_worker().plugins[name]
    assert isinstance(plugin, _PoolPlugin)
    return plugin.pool.play(games)

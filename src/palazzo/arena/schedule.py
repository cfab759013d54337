"""Hands out games in batches, a few at a time, so that memory does not grow with their number."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from palazzo.arena.contest import Contest
from palazzo.arena.pool import RunnerPool
from palazzo.arena.result import GameResult

_BATCH_SECONDS = 0.25  # long beside the cost of handing one out; short beside what Ctrl-C may lose
_PATIENCE = 0.1  # s between two looks at `stop`


class Venue(NamedTuple):
    """A machine or a cluster that plays batches of games."""

    submit: Callable[[range], Future[list[GameResult]]]
    jobs: int
    """How many batches it plays at once."""


@contextmanager
def this_machine(contest: Contest, jobs: int | None = None) -> Iterator[Venue]:
    pool, jobs = RunnerPool(contest), jobs or _cores()
    with ThreadPoolExecutor(jobs) as threads:
        try:
            yield Venue(lambda games: threads.submit(pool.play, games), jobs)
        finally:
            pool.close()


def results(venue: Venue, games: Iterable[range], stop: threading.Event) -> Iterator[GameResult]:
    """The results of the games with these numbers, in any order, until all are played or `stop` is set."""
    waiting, played, start = deque(games), 0, time.monotonic()
    pending: set[Future[list[GameResult]]] = set()
    while (waiting or pending) and not stop.is_set():
        while waiting and len(pending) < 2 * venue.jobs:
            pace = played / max(time.monotonic() - start, _BATCH_SECONDS) / venue.jobs
            numbers = waiting.popleft()
            size = max(1, min(round(pace * _BATCH_SECONDS), len(numbers) // (2 * venue.jobs)))
            pending.add(venue.submit(numbers[:size]))
            if rest := numbers[size:]:
                waiting.appendleft(rest)
        done, pending = wait(pending, _PATIENCE, FIRST_COMPLETED)
        for batch in done:
            played += len(batch.result())
            yield from batch.result()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1

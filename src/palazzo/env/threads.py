"""Steps a batch on several cores. The compiled call lets go of Python's lock, so threads will do."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import numpy as np

from palazzo.sim import batch
from palazzo.world.compiled import Ints1
from palazzo.world.kit import usual_kit


def advance_on_threads(games: batch.Batch, orders: Ints1, threads: int) -> None:
    """Give each game its order. Every game has its own random numbers, so the threads change no result."""
    kit = usual_kit()
    advance = partial(batch.advance.run, kit.outlines, kit.traits, games)
    if threads == 1:
        advance(orders)
        return
    thread_of = np.arange(len(orders)) * threads // len(orders)
    own, *others = (np.where(thread_of == thread, orders, batch.WAIT) for thread in range(threads))
    jobs = [_pool(len(others), os.getpid()).submit(advance, share) for share in others]
    try:
        advance(own)
    finally:
        for job in jobs:
            job.result()


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """A process's pool of threads. One that is forked inherits its parent's pools, but not their threads."""
    return ThreadPoolExecutor(threads, "palazzo-vector")

"""Steps a batch on several cores. The compiled call lets go of Python's lock, so threads will do."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from palazzo.sim import batch
from palazzo.world.compiled import Ints1
from palazzo.world.kit import usual_kit

_ROUNDS = (0.69, 0.21, 0.1)
"""The parts of a batch that are split among the threads. All but the first go to whichever is free."""


def advance_on_threads(games: batch.Batch, orders: Ints1, threads: int) -> None:
    """Give each game its order. Every game has its own random numbers, so the threads change no result."""
    kit = usual_kit()
    advance = partial(batch.advance.run, kit.outlines, kit.traits, games)
    if threads == 1:
        advance(orders)
        return
    shares = list(np.where(_shares(len(orders), threads), orders, batch.WAIT))
    unclaimed = iter(shares[threads:])

    def work(own: Ints1) -> None:
        advance(own)
        for share in unclaimed:
            advance(share)

    jobs = [_pool(threads - 1, os.getpid()).submit(work, share) for share in shares[1:threads]]
    try:
        work(shares[0])
    finally:
        for job in jobs:
            job.result()


@cache
def _shares(games: int, threads: int) -> NDArray[np.bool_]:
    """By share, which games are in it. Some steps take a hundred times as long as most, so shares shrink."""
    ends = np.cumsum(np.repeat(_ROUNDS, threads)) * games / threads
    share_of = np.searchsorted(ends, np.arange(games), side="right")
    shares: NDArray[np.bool_] = share_of == np.unique(share_of)[:, None]
    return shares


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """A process's pool of threads. One that is forked inherits its parent's pools, but not their threads."""
    return ThreadPoolExecutor(threads, "palazzo-vector")

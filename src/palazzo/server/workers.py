"""Threads for what would hold up the event loop. Each kind of work has its own, so none starves another.

Storage has the loop's default threads to itself.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class Workers:
    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    async def __call__(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


CORES = os.cpu_count() or 1

in_engine = Workers("physics", CORES)
"""Simulation that somebody waits for: the start of an action, and a steered column."""
in_advance = Workers("physics-ahead", CORES)
"""Simulation ahead of what is shown."""
in_statics = Workers("statics", 2)
"""Short sums that a move waits for."""
in_coaching = Workers("coach", 1)
"""Previews and advice, which any page may ask for at any rate."""
in_thought = Workers("bots", CORES)
in_study = Workers("study", 1)
"""Analyses, uploads and scores to beat, which leave the other cores to the tables."""

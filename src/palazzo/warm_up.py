"""Compiles the hot loops ahead of need. Run as a module, it fills the cache."""

import asyncio
import gc
import logging
import sys
import threading
from concurrent.futures import Future
from functools import cache

import palazzo.bots.roster
from palazzo.background import SPAWNING, work_in_background
from palazzo.world.compiled import are_kernels_cached, compile_kernels, defer_compiling
from palazzo.world.kernel_cache import cache_folder

log = logging.getLogger(__name__)

_compiling: Future[None] = Future()
_compiling.set_running_or_notify_cancel()  # so that a waiter who gives up cannot cancel it for all


@cache  # once in a process
def compile_in_background() -> None:
    """Start compiling the kernels in the background. Until that is done, they run as plain Python."""
    defer_compiling()
    threading.Thread(target=_compile, name="warm-up", daemon=True).start()


def is_compiled() -> bool:
    return _compiling.done() and _compiling.exception() is None


async def compiled() -> None:
    """Wait for the compiler, and raise its error: as plain Python, a search would take minutes."""
    await asyncio.wrap_future(_compiling)


def fill_cache() -> None:
    """Compile whatever the cache lacks and tell the user of the wait, for a command that needs kernels."""
    if cache_folder() is None:
        print("Compiling, as on every run, since your cache folder cannot be written.", file=sys.stderr)
    elif not are_kernels_cached():
        print("Compiling for this computer. It takes about two minutes, once.", file=sys.stderr)
        compile_kernels()


def _compile() -> None:
    try:
        # The compiler holds Python's lock for seconds on end, so another process does the work if it can.
        if cache_folder() and not are_kernels_cached():
            log.info("compiling")
            compiler = SPAWNING.Process(target=_compile_for_the_parent, daemon=True)
            compiler.start()
            compiler.join()
        compile_kernels()
    except Exception as error:
        log.exception("compiling failed")
        _compiling.set_exception(error)
    else:
        gc.freeze()  # searching the libraries' objects for garbage would make motion stall
        _compiling.set_result(None)


def _compile_for_the_parent() -> None:
    work_in_background()
    compile_kernels()


if __name__ == "__main__":
    import palazzo.sim.batch  # noqa: F401  (the environments' kernel, which no server needs)

    fill_cache()

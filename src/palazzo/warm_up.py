"""Compiles the hot loops ahead of need. Run as a module, it fills the cache for another process."""

import asyncio
import gc
import os
import subprocess
import sys
import threading

import palazzo.bots.roster  # noqa: F401  (importing a kernel is what enlists it)
from palazzo.world.compiled import cache_folder, compile_kernels, defer_compiling

_compiled = threading.Event()


def compile_in_background() -> None:
    """Until this is done, kernels run as plain Python."""
    defer_compiling()
    threading.Thread(target=_compile, name="warm-up", daemon=True).start()


def is_compiled() -> bool:
    return _compiled.is_set()


async def compiled() -> None:
    """Wait for the compiler: as plain Python, a search would take minutes."""
    while not is_compiled():  # noqa: ASYNC110  (a thread sets it)
        await asyncio.sleep(0.2)


def _compile() -> None:
    try:
        # The compiler holds Python's lock for seconds on end, so another process does the work if it can.
        if (folder := cache_folder()) and not (folder / "complete").exists():
            subprocess.run([sys.executable, "-m", __name__], check=False, capture_output=True)
        compile_kernels()
        gc.freeze()  # searching the libraries' objects for garbage would make motion stall
    finally:
        _compiled.set()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    compile_kernels()
    if filled := cache_folder():
        (filled / "complete").touch()

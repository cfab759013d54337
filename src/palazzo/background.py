"""Processes that work for another one: they yield the cores to it, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading

import psutil

SPAWNING = multiprocessing.get_context("spawn")
"""The one way to start a process that every system has, and safe with threads."""
STOP_KEYS = [getattr(signal, name) for name in ("SIGINT", "SIGBREAK") if hasattr(signal, name)]
"""Ctrl-C, and on Windows Ctrl-Break. They reach every process of a console."""


def leave_stop_keys_to_the_parent() -> None:
    for key in STOP_KEYS:
        signal.signal(key, signal.SIG_IGN)


def work_in_background() -> None:
    """Make a process that `SPAWNING` has started yield the cores to its parent, and end with it."""
    leave_stop_keys_to_the_parent()
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)

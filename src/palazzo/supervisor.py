"""Runs bots' code in a child process, since only a process can be stopped whatever a bot does.

The parent holds a `Supervisor`, and the child begins with `connect_to_the_parent`.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import IO, BinaryIO

import psutil

from palazzo.background import leave_stop_keys_to_the_parent

_ONE_CORE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # unless the user says otherwise
# Keeps Ctrl-C from a child that is still starting, as `start_new_session` does on other systems.
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


class Supervisor:
    """Starts a module as a child process, sends it orders, and ends it with all that it has started.

    One thread talks to the child, and any thread may `stop` it.
    """

    def __init__(
        self, module: str, *arguments: str, environment: Mapping[str, str], captures_output: bool = False
    ) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if captures_output else None,
            env={**_ONE_CORE, **os.environ, **environment},
            start_new_session=True,
            creationflags=_OWN_GROUP,
        )
        assert self._process.stdin
        assert self._process.stdout
        self._orders = self._process.stdin
        self.answers: IO[bytes] = self._process.stdout
        self.output = self._process.stderr
        """What the child prints, if that is captured. Its reader closes it."""
        self.stopped = threading.Event()
        self._stopping = threading.Lock()
        self._child = psutil.Process(self._process.pid)  # which is never taken for a later one of that number

    def send(self, order: object) -> None:
        """Send the child a pickle. One that has ended shows that by giving no answer."""
        with suppress(OSError):
            pickle.dump(order, self._orders)
            self._orders.flush()

    def wait(self) -> int:
        """Wait for the child to end, and return its exit status."""
        return self._process.wait()

    def stop(self) -> None:
        """Kill the child and whatever a bot has started from it, without waiting for their end."""
        with self._stopping:
            if not self.stopped.is_set():
                self.stopped.set()
                self._kill_the_family()

    def close(self) -> None:
        """Stop the child, close its pipes and wait for its end."""
        self.stop()
        for pipe in (self._orders, self.answers):
            with suppress(OSError):
                pipe.close()
        self.wait()

    def _kill_the_family(self) -> None:
        family = [self._child]
        with suppress(psutil.Error):  # any of them may have ended already
            family += self._child.children(recursive=True)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        if sys.platform != "win32":  # a group, which Windows cannot kill, also has the orphans
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)


def connect_to_the_parent() -> tuple[BinaryIO, BinaryIO]:
    """The child's pipes for orders and for answers, which no bot can then disturb.

    What a bot prints goes to the error stream, and what it reads is empty.
    """
    leave_stop_keys_to_the_parent()
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which has the console's encoding, and escapes a letter that a code page lacks
    return orders, answers

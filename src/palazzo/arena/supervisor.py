"""Runs one child process, and stops it when a bot overruns its time."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from palazzo.arena.clock import NOBODY, MoveClock, Reading
from palazzo.arena.contest import ArenaError, Contest, Errors
from palazzo.arena.result import Fault, GameResult, Offence

_LOADING_SECONDS = 60.0  # a bot's file may import something large
_GLANCE = 0.05  # s between two looks at the clock
_ONE_CORE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}  # unless the user says otherwise
_SAME_ORDER = {"PYTHONHASHSEED": "0"}  # of sets of names, in every child; Dask would set its own
# Keeps Ctrl-C from a child that is still starting, as `start_new_session` does on other systems.
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
_KILLS = {-9, -15}  # the exit statuses after SIGKILL and SIGTERM, which come from outside the process


class ProcessLostError(ArenaError):
    """A child process has ended by itself, or was killed by somebody else."""

    def __init__(self, message: str, result: GameResult | None) -> None:
        super().__init__(message)
        self.result = result
        """How the game counts, if it was the game itself that ended the process."""


class Supervisor:
    """One thread plays; any thread may `stop`."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._folder = TemporaryDirectory(prefix="palazzo-", ignore_cleanup_errors=True)
        MoveClock.make_file(path := Path(self._folder.name, "clock"))
        self._clock = MoveClock(path)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "palazzo.arena.child", path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ONE_CORE | dict(os.environ) | _SAME_ORDER,
            start_new_session=True,
            creationflags=_OWN_GROUP,
        )
        self._errors: tuple[Errors, ...] = ()  # known once the bots are loaded
        self._overran: Reading | None = None
        self._stopping, self._stopped = threading.Lock(), threading.Event()
        self._watch = threading.Thread(target=self._keep_time, daemon=True)
        self._watch.start()

    @property
    def is_alive(self) -> bool:
        return not self._stopped.is_set()

    def play(self, games: range) -> Iterator[GameResult]:
        """Results in order, up to and including one in which a bot hangs. Raises `ProcessLostError`."""
        if not self._errors:
            self._load()
        self._send(games)
        for number in games:
            lines = []
            try:
                while isinstance(answer := self._receive(), bytes):
                    lines.append(answer)
            except EOFError:
                answer = self._post_mortem(number)._replace(record=b"".join(lines), errors=self._errors)
                if not self._overran:
                    raise self._loss(f"in game {number}", answer) from None
                yield answer
                return
            yield answer._replace(record=b"".join(lines), errors=self._errors)

    def stop(self) -> None:
        """End the child, and whatever a bot started from it."""
        with self._stopping:
            if self.is_alive:
                self._stopped.set()
                _kill_family(self._process.pid)

    def close(self) -> None:
        self.stop()
        self._watch.join()
        with suppress(OSError), self._process:  # closes the pipes, and waits
            pass
        self._clock.close()
        self._folder.cleanup()

    def _load(self) -> None:
        self._send(self._contest)
        try:
            answer = self._receive()
        except EOFError:
            fault = self._post_mortem(0).fault
            if fault is None or (self._was_killed and not self._overran):
                raise self._loss("while loading") from None
            entrant = self._contest.entrants[fault.entrant]
            raise ArenaError(f"{entrant.path or entrant.label} {fault.offence} while loading") from None
        if isinstance(answer, Exception):
            raise answer
        self._errors = answer

    def _send(self, order: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # a child that is lost shows when it does not answer
            pickle.dump(order, self._process.stdin)
            self._process.stdin.flush()

    def _receive(self) -> Any:
        assert self._process.stdout
        try:
            return pickle.load(self._process.stdout)
        except pickle.UnpicklingError:  # cut off in mid-answer
            raise EOFError from None

    def _keep_time(self) -> None:
        """Counts glances, not the time of day, so that a machine that sleeps costs no bot a game."""
        before, seconds = Reading(), 0.0
        while not self._stopped.wait(_GLANCE):
            now = self._clock.read()
            if now.move != before.move or now.entrant == NOBODY:
                seconds = 0.0
            elif not now.pauses:
                seconds += _GLANCE
            before = now
            if seconds > (self._contest.seconds if self._errors else _LOADING_SECONDS):
                self._overran = now
                self.stop()

    @property
    def _was_killed(self) -> bool:
        return self._process.returncode in _KILLS

    def _loss(self, when: str, result: GameResult | None = None) -> ProcessLostError:
        how = "was killed" if self._was_killed else f"ended with exit status {self._process.returncode}"
        return ProcessLostError(f"a worker process {how} {when}", None if self._was_killed else result)

    def _post_mortem(self, number: int) -> GameResult:
        self.stop()
        status, last = self._process.wait(), self._overran or self._clock.read()
        if last.entrant == NOBODY:
            return GameResult(number, last.floors)
        if self._overran:
            fault = Fault(last.entrant, Offence.HUNG, f"no move after {self._contest.seconds:g} s")
        else:
            fault = Fault(last.entrant, Offence.CRASHED, f"exit status {status}")
        return GameResult(number, last.floors, None if last.heir == NOBODY else last.heir, fault=fault)


def _kill_family(pid: int) -> None:
    family = []
    with suppress(psutil.Error):  # any of them may have ended already
        child = psutil.Process(pid)
        family = [child, *child.children(recursive=True)]
    for process in family:
        with suppress(psutil.Error):
            process.kill()
    if sys.platform != "win32":  # a group, which Windows cannot kill, also has the orphans
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)

"""Has one child process play games, and stops it when a bot overruns its time."""

import pickle
import threading
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from palazzo.arena.clock import NOBODY, MoveClock, Reading
from palazzo.arena.contest import ArenaError, Contest, Errors
from palazzo.arena.result import Fault, GameResult, Offence
from palazzo.supervisor import Supervisor

_LOADING_SECONDS = 60.0  # a bot's file may import something large
_GLANCE = 0.05  # s between two looks at the clock
_SAME_ORDER = {"PYTHONHASHSEED": "0"}  # of sets of names, in every child; Dask would set its own
_KILLS = {-9, -15}  # the exit statuses after SIGKILL and SIGTERM, which come from outside the process


class ProcessLostError(ArenaError):
    """A child process has ended by itself, or was killed by somebody else."""

    def __init__(self, message: str, result: GameResult | None) -> None:
        super().__init__(message)
        self.result = result
        """How the game counts, if it was the game itself that ended the process."""


class Runner:
    """Plays a contest's games in one child process. One thread calls `play`, and any may call `stop`."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._folder = TemporaryDirectory(prefix="palazzo-", ignore_cleanup_errors=True)
        MoveClock.make_file(path := Path(self._folder.name, "clock"))
        self._clock = MoveClock(path)
        self._child = Supervisor("palazzo.arena.child", str(path), environment=_SAME_ORDER)
        self._errors: tuple[Errors, ...] = ()  # known once the bots are loaded
        self._overran: Reading | None = None
        self._watch = threading.Thread(target=self._keep_time, daemon=True)
        self._watch.start()

    @property
    def is_alive(self) -> bool:
        return not self._child.stopped.is_set()

    def play(self, games: range) -> Iterator[GameResult]:
        """Yield the games' results in order, until one in which a bot hangs. Raises `ProcessLostError`."""
        if not self._errors:
            self._load()
        self._child.send(games)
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
        self._child.stop()

    def close(self) -> None:
        self._child.close()
        self._watch.join()
        self._clock.close()
        self._folder.cleanup()

    def _load(self) -> None:
        self._child.send(self._contest)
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

    def _receive(self) -> Any:
        try:
            return pickle.load(self._child.answers)
        except pickle.UnpicklingError:  # cut off in mid-answer
            raise EOFError from None

    def _keep_time(self) -> None:
        """Stop the child when a move overruns. It counts glances, so a machine's sleep is not charged."""
        before, seconds = Reading(), 0.0
        while not self._child.stopped.wait(_GLANCE):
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
        return self._child.wait() in _KILLS

    def _loss(self, when: str, result: GameResult | None = None) -> ProcessLostError:
        how = "was killed" if self._was_killed else f"ended with exit status {self._child.wait()}"
        return ProcessLostError(f"a worker process {how} {when}", None if self._was_killed else result)

    def _post_mortem(self, number: int) -> GameResult:
        self.stop()
        status, last = self._child.wait(), self._overran or self._clock.read()
        if last.entrant == NOBODY:
            return GameResult(number, last.floors)
        if self._overran:
            fault = Fault(last.entrant, Offence.HUNG, f"no move after {self._contest.seconds:g} s")
        else:
            fault = Fault(last.entrant, Offence.CRASHED, f"exit status {status}")
        return GameResult(number, last.floors, None if last.winner == NOBODY else last.winner, fault=fault)

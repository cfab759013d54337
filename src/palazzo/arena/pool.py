"""The child processes of one machine: one for each thread that plays."""

import threading

from palazzo.arena.contest import ArenaError, Contest
from palazzo.arena.result import GameResult
from palazzo.arena.runner import ProcessLostError, Runner


class RunnerPool:
    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._idle: list[Runner] = []
        self._busy: set[Runner] = set()
        self._is_closed = False
        self._lock = threading.Lock()

    def play(self, games: range) -> list[GameResult]:
        """Play a batch. A game whose process is lost is tried once more before any bot is blamed."""
        results: list[GameResult] = []
        retried = None
        while len(results) < len(games) and (runner := self._take()):
            try:
                for result in runner.play(games[len(results) :]):
                    results.append(result)
            except ProcessLostError as loss:
                if retried != len(results):
                    retried = len(results)
                elif loss.result:
                    results.append(loss.result)
                else:
                    raise ArenaError(f"{loss}, at the second try") from None
            except BaseException:
                runner.stop()
                raise
            finally:
                self._give_back(runner)
        if self._is_closed:
            raise ArenaError("a worker was stopped in the middle of its games")
        return results

    def close(self) -> None:
        """End every child. Batches under way fail at once."""
        with self._lock:
            self._is_closed = True
            for runner in self._busy:
                runner.stop()
            while self._idle:
                self._idle.pop().close()

    def _take(self) -> Runner | None:
        with self._lock:
            if self._is_closed:
                return None
            runner = self._idle.pop() if self._idle else Runner(self._contest)
            self._busy.add(runner)
            return runner

    def _give_back(self, runner: Runner) -> None:
        with self._lock:
            self._busy.remove(runner)
            if runner.is_alive:
                self._idle.append(runner)
            else:
                runner.close()

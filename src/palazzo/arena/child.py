"""The process in which bots play.

It reads pickles: a `Contest`, and then ranges of game numbers. It answers the contest with the entrants'
`Errors` or an `EntrantError`, and each game with a `GameResult`.
"""

import os
import pickle
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO

from numba.core import event

from palazzo.arena.bout import Bout
from palazzo.arena.clock import MoveClock
from palazzo.arena.contest import Contest
from palazzo.background import leave_stop_keys_to_the_parent
from palazzo.bots.entrant import EntrantError
from palazzo.match import Match


class _PauseWhileCompiling(event.Listener):  # type: ignore[misc]  # Numba ships no types
    """Compiling is not thinking, whether the kernel is ours or the bot's own."""

    def __init__(self, clock: MoveClock) -> None:
        self._clock = clock

    def on_start(self, _: object) -> None:
        self._clock.add_pauses(1)

    def on_end(self, _: object) -> None:
        self._clock.add_pauses(-1)


def main(clock: MoveClock) -> None:
    leave_stop_keys_to_the_parent()
    orders, answers = _take_the_pipes()

    def answer(message: object) -> None:
        pickle.dump(message, answers)
        answers.flush()

    event.register("numba:compiler_lock", _PauseWhileCompiling(clock))
    Match().intents()  # Numba sets itself up at the first kernel, outside its lock
    contest: Contest = orders.get()
    kinds = []
    try:
        for number, entrant in enumerate(contest.entrants):
            with clock.running(number):
                kinds.append(entrant.load())
    except EntrantError as error:
        answer(error)
    else:
        answer(tuple(contest.errors(number, kind) for number, kind in enumerate(kinds)))
    while True:
        for number in orders.get():
            answer(Bout(contest, kinds, number, clock).play())


def _take_the_pipes() -> tuple[SimpleQueue[Any], BinaryIO]:
    """Keep the pipes from the bots: what they print goes to the error stream, and they read nothing."""
    inward, outward = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr  # which has the console's encoding, and escapes a letter that a code page lacks
    orders: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                orders.put(pickle.load(inward))
        finally:
            os._exit(0)  # the parent is gone, so nobody would stop a bot that hangs

    threading.Thread(target=listen, daemon=True).start()
    return orders, outward


if __name__ == "__main__":
    main(MoveClock(Path(sys.argv[1])))

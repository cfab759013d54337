"""The process in which bots play.

It reads pickles: a `Contest`, and then ranges of game numbers. It answers the contest with the entrants'
`Errors` or an `EntrantError`, and each game with its record's lines, if they are kept, and a `GameResult`.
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
from palazzo.bots.entrant import EntrantError
from palazzo.match import Match
from palazzo.supervisor import connect_to_the_parent


class _PauseWhileCompiling(event.Listener):  # type: ignore[misc]  # Numba ships no types
    """Pauses the move clock while Numba compiles, whether the kernel is ours or the bot's own."""

    def __init__(self, clock: MoveClock) -> None:
        self._clock = clock

    def on_start(self, _: object) -> None:
        self._clock.add_pauses(1)

    def on_end(self, _: object) -> None:
        self._clock.add_pauses(-1)


def main(clock: MoveClock) -> None:
    inward, answers = connect_to_the_parent()
    orders = _orders_from(inward)

    def answer(message: object) -> None:
        pickle.dump(message, answers)
        answers.flush()

    event.register("numba:compiler_lock", _PauseWhileCompiling(clock))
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
        Match().intents()  # Numba sets itself up at the first kernel, outside its lock
    while True:
        for number in orders.get():
            answer(Bout(contest, kinds, number, clock).play(answer))


def _orders_from(inward: BinaryIO) -> SimpleQueue[Any]:
    orders: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                orders.put(pickle.load(inward))
        finally:
            os._exit(0)  # the parent is gone, so nobody would stop a bot that hangs

    threading.Thread(target=listen, daemon=True).start()
    return orders


if __name__ == "__main__":
    main(MoveClock(Path(sys.argv[1])))

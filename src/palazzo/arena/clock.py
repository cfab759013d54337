"""Which bot is thinking, kept in a mapped file: it can be read even after the child has hung or died."""

import mmap
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

NOBODY = -1


class Reading(NamedTuple):
    move: int = 0
    """How many times the clock has been started."""
    entrant: int = NOBODY
    winner: int = NOBODY
    """The entrant who wins if the thinking one forfeits the game now."""
    floors: int = 0
    pauses: int = 0


_LAYOUT = struct.Struct(f"{len(Reading._fields)}q")


class MoveClock:
    def __init__(self, path: Path) -> None:
        with path.open("r+b") as file:
            self._memory = mmap.mmap(file.fileno(), _LAYOUT.size)
        self._cpu_paused = 0.0  # s

    @staticmethod
    def make_file(path: Path) -> None:
        path.write_bytes(_LAYOUT.pack(*Reading()))

    def read(self) -> Reading:
        return Reading(*_LAYOUT.unpack_from(self._memory))

    def close(self) -> None:
        self._memory.close()

    @contextmanager
    def running(self, entrant: int, winner: int | None = None, floors: int = 0) -> Iterator[None]:
        move = self.read().move + 1
        self._write(Reading(move, entrant, NOBODY if winner is None else winner, floors))
        try:
            yield
        finally:
            self._write(Reading(move, floors=floors))

    def add_pauses(self, count: int) -> None:
        reading = self.read()
        self._write(reading._replace(pauses=reading.pauses + count))
        if 0 in (reading.pauses, reading.pauses + count):  # the outermost pause begins or ends
            self._cpu_paused -= count * time.process_time()

    def cpu_seconds(self) -> float:
        """The CPU time that this process has spent outside of pauses."""
        return time.process_time() - self._cpu_paused

    def _write(self, reading: Reading) -> None:
        _LAYOUT.pack_into(self._memory, 0, *reading)

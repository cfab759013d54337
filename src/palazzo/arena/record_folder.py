"""Saves the records of one run beside those of other runs, and replaces none."""

from itertools import count
from pathlib import Path


class RecordFolder:
    """Writes one run's records, from `game-000000.jsonl` on, or in a second run `run-002-game-…`."""

    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self._path = path
        self._prefix: str | None = None
        self._empty_claim: Path | None = None

    def save(self, number: int, record: bytes) -> None:
        if self._prefix is None:
            prefixes = (f"run-{run:03}-" if run > 1 else "" for run in count(1))
            self._prefix = next(filter(self._claim, prefixes))
            self._empty_claim = self._file(self._prefix, 0)
        self._file(self._prefix, number).write_bytes(record)
        if number == 0:
            self._empty_claim = None

    def close(self) -> None:
        """Remove the empty file that reserved the run's name, if the first game never filled it."""
        if self._empty_claim:
            self._empty_claim.unlink(missing_ok=True)

    def _claim(self, prefix: str) -> bool:
        """Reserve a prefix by creating the first game's file, and return whether no other run had it."""
        if any(self._path.glob(f"{prefix}game-*.jsonl")):
            return False
        try:
            self._file(prefix, 0).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def _file(self, prefix: str, number: int) -> Path:
        return self._path / f"{prefix}game-{number:06}.jsonl"

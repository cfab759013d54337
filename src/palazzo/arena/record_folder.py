"""Saves the records of one run beside those of other runs, and replaces none."""

from itertools import count
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from palazzo.arena.contest import ArenaError


class Claim(NamedTuple):
    """The prefix of a run's records, with one of them as the proof that no other run has taken it since."""

    prefix: str
    number: int
    checksum: int


class RecordFolder:
    """Writes one run's records, from `game-000000.jsonl` on, or in a second run `run-002-game-…`.

    A resumed run passes the `claim` that it had, and goes on under the same names.
    """

    def __init__(self, path: Path, claim: Claim | None = None) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self._path = path
        self.claim = claim
        self._placeholder: Path | None = None
        if claim:
            proof = self._file(claim.prefix, claim.number)
            if not proof.is_file() or crc32(proof.read_bytes()) != claim.checksum:
                raise ArenaError(
                    f"the stopped run's record {proof} is gone or changed; put it back to resume"
                )

    def save(self, number: int, record: bytes) -> None:
        if self.claim is None:
            prefixes = (f"run-{run:03}-" if run > 1 else "" for run in count(1))
            self.claim = Claim(next(filter(self._reserve, prefixes)), number, crc32(record))
            self._placeholder = self._file(self.claim.prefix, 0)
        self._file(self.claim.prefix, number).write_bytes(record)
        if number == 0:
            self._placeholder = None

    def close(self) -> None:
        """Remove the empty file that reserved the run's name, if the first game never filled it."""
        if self._placeholder:
            self._placeholder.unlink(missing_ok=True)

    def _reserve(self, prefix: str) -> bool:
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

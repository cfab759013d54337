"""Keeps each game's result on disk while a run lasts, so that a run that falls short can be resumed."""

from __future__ import annotations

import hashlib
import json
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_state_path
from pydantic import TypeAdapter

from palazzo.arena.contest import ArenaError, Contest
from palazzo.arena.record_folder import Claim
from palazzo.arena.result import GameResult

Settings = dict[str, str]
"""All that a resumed run must share with the stopped one, by the name that its user knows it by."""

_RESULT, _CLAIM = TypeAdapter(GameResult), TypeAdapter[Claim | None](Claim | None)
# The lock keeps a second process out for as long as the run lasts. No game waits for the disk.
_OPEN = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
_CREATE = "CREATE TABLE run (settings); CREATE TABLE games (number INTEGER PRIMARY KEY, result, claim)"


def settings_of(contest: Contest, records: Path | None) -> Settings:
    """The settings of a run that plays a contest and saves its records in a folder."""
    options = ("games", "seed", "world", "eye", "hand", "sway", "seconds")
    settings = {
        "the command": contest.command,
        "the list of bots": " ".join(each.label for each in contest.entrants),
        **{f"the checksum of {each.path}": _checksum(each.source) for each in contest.entrants if each.path},
        **{f"--{option}": getattr(contest, option) for option in options},
        "--records": records and records.resolve(),
        "the release": version("palazzo"),
    }
    return {name: str(value) for name, value in settings.items() if value is not None}


class Journal:
    """The results of one run, in an SQLite file of its own in the user's state folder."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        """None if the journal could not be put on disk, and so ends with the run."""
        self._database = sqlite3.connect(path or "", timeout=0, isolation_level=None)
        try:
            self._database.executescript(_OPEN)
        except sqlite3.Error:
            self.close()
            raise

    @classmethod
    def begin(cls, settings: Settings) -> Journal:
        """An empty journal for a new run."""
        try:
            _folder().mkdir(parents=True, exist_ok=True)
            return cls(_folder() / f"{uuid.uuid4().hex}.sqlite")._headed(settings)
        except (OSError, RuntimeError, sqlite3.Error):  # a user without a home can still play
            return cls(None)._headed(settings)

    @classmethod
    def resume(cls, settings: Settings) -> Journal:
        """Of the stopped runs with these settings, the one that got furthest. Raises `ArenaError`."""
        alike, differences, unreadable = [], [], []
        for path in _folder().glob("*.sqlite"):
            try:
                with closing(cls(path)) as journal:
                    if found := _differences(journal._settings(), settings):
                        differences.append(found)
                    else:
                        alike.append((journal.games, path))
            except (sqlite3.Error, ValueError) as error:
                if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:  # a run under way
                    unreadable.append(f"; {path} cannot be read: {error}")
        if alike:
            with _reported():
                return cls(max(alike)[1])
        cause = "there is no stopped run to resume"
        if differences:
            nearest = min(differences, key=len)
            cause = f"no stopped run is like this one: in the nearest, {'; '.join(nearest)}"
        raise ArenaError(cause + "".join(unreadable))

    @property
    def games(self) -> int:
        with _reported():
            return int(self._database.execute("SELECT count(*) FROM games").fetchone()[0])

    @property
    def claim(self) -> Claim | None:
        """The run's claim to its records' names, if it has saved any."""
        with _reported():
            row = self._database.execute("SELECT claim FROM games WHERE claim != 'null'").fetchone()
            return _CLAIM.validate_json(row[0]) if row else None

    def results(self) -> Iterator[GameResult]:
        """The results so far, without their records."""
        with _reported():
            for (text,) in self._database.execute("SELECT result FROM games"):
                yield _RESULT.validate_python(json.loads(text))

    def missing(self, games: int) -> list[range]:
        """The numbers of the games that have yet to be played, out of so many."""
        gaps, start = [], 0
        with _reported():
            for (number,) in self._database.execute("SELECT number FROM games ORDER BY number"):
                if start < number:
                    gaps.append(range(start, number))
                start = number + 1
        return [*gaps, range(start, games)] if start < games else gaps

    def add(self, result: GameResult, claim: Claim | None) -> None:
        fields = {name: value for name, value in result._asdict().items() if name != "record"}
        row = result.number, json.dumps(fields), json.dumps(claim)
        with _reported():
            self._database.execute("INSERT INTO games VALUES (?, ?, ?)", row)

    def close(self) -> None:
        self._database.close()

    def delete(self) -> None:
        self.close()
        if self.path:
            self.path.unlink(missing_ok=True)

    def _headed(self, settings: Settings) -> Journal:
        self._database.executescript(_CREATE)
        self._database.execute("INSERT INTO run VALUES (?)", [json.dumps(settings)])
        return self

    def _settings(self) -> Settings:
        return dict(json.loads(self._database.execute("SELECT max(settings) FROM run").fetchone()[0] or ""))


def _folder() -> Path:
    return user_state_path("palazzo", appauthor=False) / "runs"


def _checksum(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()[:12]


def _differences(stopped: Settings, wanted: Settings) -> list[str]:
    return [
        f"{name} was {stopped.get(name, 'not given')}, and is now {wanted.get(name, 'not given')}"
        for name in stopped | wanted
        if stopped.get(name) != wanted.get(name)
    ]


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError) as error:
        raise ArenaError(f"the run's journal in {_folder()} cannot be used: {error}") from None

"""What tables need from the program that runs them. They know nothing else of it."""

import random
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, TypeVar, TypeVarTuple

from palazzo.intents import Intent
from palazzo.table.bot_names import Lapse
from palazzo.table.snapshot import Snapshot
from palazzo.table.stored import StoredTable, TableInfo
from palazzo.world.physics.styles import Style

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_SMALL = 512 * 1024  # bytes, which are read or written in a few hundredths of a second


class SecondWriterError(Exception):
    """Another host has changed the table since this one read it."""


class Store(Protocol):
    """Keeps tables and their records. A write is durable when it returns.

    A store that is full or out of reach raises `RefusedError`, and has then changed nothing.
    """

    async def create(self, lines: Sequence[str], info: TableInfo, client: str) -> str:
        """Store a new table with its record so far, and return its id. `client` says who opens it."""

    async def change(
        self, table_id: str, revision: int, header: str, info: TableInfo, line: int, texts: Sequence[str]
    ) -> None:
        """Replace a table's `revision` by the next, with new events from `line` on.

        Raises `SecondWriterError` if the table is no longer at that revision.
        """

    async def load(self, table_id: str) -> tuple[StoredTable, list[str]]:
        """A table and all lines of its record. Raises `RefusedError` if there is no such table."""

    async def find(self, table_ids: Sequence[str]) -> list[StoredTable]:
        """The tables with these ids that exist, without their events."""

    async def revisions_of(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The latest revision of each of these tables that exists."""

    async def event_text(self, table_id: str, line: int) -> str | None:
        """One line of a table's record, or None if it has no such event."""


class Work(Enum):
    """The kinds of job that would hold up the event loop. A host keeps one kind from waiting for another."""

    ENGINE = auto()
    """Simulation that somebody waits for: the start of an action, and a steered piece."""
    ENGINE_AHEAD = auto()
    """Simulation ahead of what is shown."""
    STATICS = auto()
    """Short calculations that a move waits for."""
    COACHING = auto()
    """Previews and advice, which any page may ask for at any rate."""
    BOT = auto()
    """The choice of a bot that does not search."""
    SEARCH = auto()
    """One move's worth of a long search, so that all who wait take turns. It can be pickled."""
    SMALL_RECORD = auto()
    """Reading or writing a record of the usual size."""
    LARGE_RECORD = auto()
    """Reading or writing a record that may take seconds. It can be pickled."""

    @classmethod
    def for_bytes(cls, size: int) -> "Work":
        """The kind of job that reads or writes about so many bytes of a record."""
        return cls.SMALL_RECORD if size <= _SMALL else cls.LARGE_RECORD


class Workers(Protocol):
    """Runs the tables' jobs: on threads, in processes, or on the spot."""

    @property
    def cores(self) -> int:
        """How many simulations can run at the same time."""

    @property
    def can_search(self) -> bool:
        """Whether the searches are compiled. As plain Python, one would take minutes."""

    async def wait_for_the_compiler(self) -> None:
        """Return once `can_search` holds. Raises `RefusedError` if it never will."""

    async def run(self, kind: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call a function, and return its result or raise its error."""


class Metrics(Protocol):
    """Counts what happens at the tables, for whoever runs the host."""

    def count_event(self, name: str) -> None: ...

    def count_refusal(self, reason: str) -> None: ...

    def count_blow_up(self) -> None: ...

    def observe_frame_lag(self, seconds: float) -> None: ...


class OwnPlayers(Protocol):
    """Plays the seats at one table that have a host's own bots."""

    def keep_ready(self, snapshot: Snapshot) -> None:
        """Load the bots that the table will need, or let them go once its game is over."""

    async def move(self, snapshot: Snapshot, seat: int, rng: random.Random) -> tuple[Intent, Style] | Lapse:
        """A lawful intent and the hand for it, or the reason why the seat's bot gives none."""

    def stop(self) -> None:
        """Let all the bots go, since the table has closed."""


class OwnBots(Protocol):
    """The bots that a host offers beside those of the game."""

    @property
    def offered(self) -> Collection[str]:
        """Their names, each of which begins with `own:`."""

    def players(self, is_watched: Callable[[], bool]) -> OwnPlayers:
        """The players for one table, which can ask whether a page is open at it."""


@dataclass(frozen=True)
class Host:
    """All that a program lends to the tables that it runs."""

    store: Store
    workers: Workers
    metrics: Metrics
    own_bots: OwnBots
    new_rng: Callable[[], random.Random] = random.Random
    """Makes the random numbers of one table: its set-up, its hands' sway and its bots' choices."""
    now: Callable[[], float] = time.time
    """The time in seconds, by which turn clocks run."""
    speed: float = 1.0
    """How many times faster than life motion is shown and bots act."""

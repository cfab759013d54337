"""Reads and writes tables. Every method blocks, and a write is durable when it returns."""

import hmac
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import structlog
from sqlalchemy import (
    Connection,
    Double,
    Engine,
    Integer,
    Row,
    Text,
    cast,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.exc import SQLAlchemyError

from palazzo.server import metrics
from palazzo.server.storage.database import (
    begin_housekeeping,
    cause_of,
    has_known_schema,
    known_cause,
    place_of,
    queue_for,
    read_at_one_moment,
    storable,
)
from palazzo.server.storage.mending import mended_lines, rebuilt_info, sound_info
from palazzo.server.storage.schema import events, housekeeping, tables
from palazzo.table.host import SecondWriterError
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.stored import FIRST_EVENT_LINE, StoredTable, TableInfo

log = structlog.get_logger(__name__)

DAY = 24 * 3600
_MIGRATED = "a newer version has migrated the database, so this server must be upgraded"
_MOST_DELETED = 500  # games at once, since moves wait meanwhile

# SQLite lets a damaged column hold a value of any type.
_REVISION = cast(tables.c.revision, Integer).label("revision")
_TABLES = select(
    tables.c.id,
    _REVISION,
    cast(tables.c.header, Text).label("header"),
    cast(tables.c.info, Text).label("info"),
    cast(tables.c.changed_at, Double).label("changed_at"),
)
_EVENT_TEXT = cast(events.c.text, Text)
_OWN_TIME = select(housekeeping.c.own_time).scalar_subquery()


class SqlStore:
    """Tables in SQLite or PostgreSQL, and the housekeeping that deletes what is old."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._address_key = secrets.token_bytes(32)
        """The key that addresses are hashed with. It is never stored, so no backup gives one away."""
        self._last_count: tuple[float, float] | None = None
        """The database's own time, and the monotonic time at which it was read."""

    def create(self, lines: Sequence[str], info: TableInfo, address: str, most_a_day: int) -> str:
        """Store a new table with its record so far, and return its id."""
        with self._writing() as db:
            client = hmac.new(self._address_key, address.encode(), "sha256").hexdigest()
            today = (tables.c.client == client) & (tables.c.created_at > time.time() - DAY)
            queue_for(client, db)
            if db.execute(select(func.count()).where(today)).scalar_one() >= most_a_day:
                detail = f"one address may open {most_a_day} tables in a day"
                raise RefusedError(Refusal.TOO_MANY_TABLES, detail)
            table_id = _insert(db, lines[0], info, client)
            _append(db, table_id, FIRST_EVENT_LINE, lines[1:])
        return table_id

    def check(self) -> None:
        """Raise `RefusedError` unless a trial write works. Reading would not show a full disk."""
        with self._writing() as db:
            _insert(db, "", TableInfo(seats=()), "")
            db.rollback()

    def change(
        self, table_id: str, revision: int, header: str, info: TableInfo, line: int, texts: Sequence[str]
    ) -> None:
        """Write a table's next revision, with its new events from `line` on."""
        unchanged = (tables.c.id == table_id) & (revision == _REVISION)
        with metrics.STORE_SECONDS.time(), self._writing() as db:
            row = _row(db, revision + 1, header, info)
            if not db.execute(update(tables).where(unchanged).values(row)).rowcount:
                raise SecondWriterError
            _append(db, table_id, line, texts)

    def find(self, table_ids: Sequence[str]) -> list[StoredTable]:
        with self._transaction() as db:
            return [_stored(db, row) for row in db.execute(_TABLES.where(tables.c.id.in_(table_ids))).all()]

    def revisions_of(self, table_ids: Sequence[str]) -> dict[str, int]:
        query = select(tables.c.id, _REVISION).where(tables.c.id.in_(table_ids))
        with self._transaction() as db:
            return {row.id: row.revision for row in db.execute(query)}

    def load(self, table_id: str) -> tuple[StoredTable, list[str]]:
        """A table and all lines of its record."""
        with self._transaction() as db:
            read_at_one_moment(db)
            if (row := db.execute(_TABLES.where(tables.c.id == table_id)).first()) is None:
                raise RefusedError(Refusal.NO_SUCH_TABLE, "there is no such table")
            stored, numbered = _stored(db, row), _events(db, table_id)
        return stored, mended_lines(row.header, numbered)

    def event_text(self, table_id: str, line: int) -> str | None:
        query = select(_EVENT_TEXT).where(events.c.table_id == table_id, events.c.line == line)
        with self._transaction() as db:
            text: str | None = db.scalar(query)
        return text

    def count_time(self) -> None:
        """Advance the database's own time by that since the last call. Several servers count it only once."""
        with self._writing() as db:
            begin_housekeeping(db)  # again, should its row have been lost
            if self._last_count:
                then, read_at = self._last_count
                due = then + time.monotonic() - read_at
                db.execute(update(housekeeping).where(housekeeping.c.own_time < due).values(own_time=due))
            self._last_count = db.execute(select(_OWN_TIME)).scalar_one(), time.monotonic()

    def forget_older_than(self, days: float) -> int:
        """Delete the games that are so old both by the clock and by the database's own time."""
        old = select(tables.c.id).where(
            tables.c.changed_at < time.time() - days * DAY,
            tables.c.changed_at - tables.c.clock_ahead < _OWN_TIME - days * DAY,
        )
        with self._writing() as db:
            # The lock keeps them from being played on meanwhile.
            doomed = db.scalars(old.limit(_MOST_DELETED).with_for_update(skip_locked=True)).all()
            db.execute(delete(events).where(events.c.table_id.in_(doomed)))
            return db.execute(delete(tables).where(tables.c.id.in_(doomed))).rowcount

    def forget_addresses(self) -> None:
        """Erase the addresses that the day's limit no longer counts, or that are dated far ahead."""
        now = time.time()
        spent = select(tables.c.id).where(
            tables.c.client > "", ~tables.c.created_at.between(now - DAY, now + DAY)
        )
        with self._writing() as db:
            unlocked = tables.c.id.in_(spent.with_for_update(skip_locked=True))
            db.execute(update(tables).where(unlocked).values(client=""))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._transaction() as db:
            if not has_known_schema(db):
                log.error("storage failed", database=place_of(self._engine.url), cause=_MIGRATED)
                raise RefusedError(Refusal.STORAGE, f"{_MIGRATED}; nothing was changed")
            yield db

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            log.error("storage failed", database=place_of(self._engine.url), cause=cause_of(error))
            cause = known_cause(error) or "the server's database is full or out of reach"
            raise RefusedError(Refusal.STORAGE, f"{cause}; nothing was changed") from None


def _stored(db: Connection, row: Row[*tuple[Any, ...]]) -> StoredTable:
    if (info := sound_info(row.info, row.header)) is None:
        log.warning("table damaged", table=row.id)
        info = rebuilt_info(row.info, mended_lines(row.header, _events(db, row.id)))
    return StoredTable(row.id, row.revision, row.header, info, row.changed_at)


def _events(db: Connection, table_id: str) -> list[tuple[int, str]]:
    query = select(events.c.line, _EVENT_TEXT).where(events.c.table_id == table_id).order_by(events.c.line)
    return [(line, text) for line, text in db.execute(query)]


def _row(db: Connection, revision: int, header: str, info: TableInfo) -> dict[str, Any]:
    now = time.time()
    texts = {"header": storable(header, db), "info": storable(info.model_dump_json(), db)}
    return texts | {"revision": revision, "changed_at": now, "clock_ahead": now - _OWN_TIME}


def _insert(db: Connection, header: str, info: TableInfo, client: str) -> str:
    table_id, row = secrets.token_urlsafe(16), _row(db, 0, header, info)
    db.execute(insert(tables).values(**row, id=table_id, client=client, created_at=row["changed_at"]))
    return table_id


def _append(db: Connection, table_id: str, first: int, texts: Sequence[str]) -> None:
    numbered = enumerate(texts, first)
    if rows := [{"table_id": table_id, "line": line, "text": storable(text, db)} for line, text in numbered]:
        db.execute(insert(events), rows)

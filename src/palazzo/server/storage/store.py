"""Reads and writes tables. Every method blocks, and a write is durable when it returns."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import structlog
from sqlalchemy import Connection, Engine, Row, delete, func, insert, select, update
from sqlalchemy.exc import SQLAlchemyError

from palazzo.server import metrics
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.storage.card import Card
from palazzo.server.storage.database import cause_of, queue_for
from palazzo.server.storage.schema import events, tables

log = structlog.get_logger(__name__)

DAY = 24 * 3600
FIRST_EVENT_LINE = 2


class SecondWriterError(Exception):
    """Another server has changed the table since this one read it."""


class Stored(NamedTuple):
    id: str
    revision: int
    header: str
    card: Card
    changed_at: float
    client: str


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def create(self, lines: Sequence[str], card: Card, client: str, most_a_day: int) -> str:
        """Store a new table with its record so far, and return its id."""
        today = (tables.c.client == client) & (tables.c.created_at > time.time() - DAY)
        with self._transaction() as db:
            queue_for(client, db)
            if db.execute(select(func.count()).where(today)).scalar_one() >= most_a_day:
                detail = f"one address may open {most_a_day} tables in a day"
                raise RefusedError(Refusal.TOO_MANY_TABLES, detail)
            table_id = _insert(db, lines[0], card, client)
            _append(db, table_id, FIRST_EVENT_LINE, lines[1:])
        return table_id

    def check(self) -> None:
        """Try a write, and take it back. A deleted file or a full disk can still be read."""
        with self._transaction() as db:
            _insert(db, "", Card(seats=()), "")
            db.rollback()

    def change(
        self, table_id: str, revision: int, header: str, card: Card, line: int, texts: Sequence[str]
    ) -> None:
        """Write a table's next revision, with its new events from `line` on."""
        row = {"revision": revision + 1, "header": header, "card": card.model_dump_json()}
        unchanged = (tables.c.id == table_id) & (tables.c.revision == revision)
        with metrics.STORE_SECONDS.time(), self._transaction() as db:
            if not db.execute(update(tables).where(unchanged).values(**row, changed_at=time.time())).rowcount:
                raise SecondWriterError
            _append(db, table_id, line, texts)

    def find(self, table_ids: Sequence[str]) -> list[Stored]:
        with self._transaction() as db:
            return [_stored(row) for row in db.execute(select(tables).where(tables.c.id.in_(table_ids)))]

    def revisions_since(self, moment: float) -> dict[str, int]:
        query = select(tables.c.id, tables.c.revision).where(tables.c.changed_at > moment)
        with self._transaction() as db:
            return {row.id: row.revision for row in db.execute(query)}

    def load(self, table_id: str) -> tuple[Stored, list[str]]:
        """A table and all lines of its record."""
        with self._transaction() as db:
            # The lock keeps another server from adding an event between the two queries.
            row = db.execute(select(tables).where(tables.c.id == table_id).with_for_update(read=True)).first()
            query = select(events.c.text).where(events.c.table_id == table_id).order_by(events.c.line)
            texts = db.scalars(query).all()
        if row is None:
            raise RefusedError(Refusal.NO_SUCH_TABLE, "there is no such table")
        return _stored(row), [row.header, *texts]

    def event_text(self, table_id: str, line: int) -> str | None:
        query = select(events.c.text).where(events.c.table_id == table_id, events.c.line == line)
        with self._transaction() as db:
            text: str | None = db.scalar(query)
        return text

    def forget_older_than(self, days: float) -> int:
        old = tables.c.changed_at < time.time() - days * DAY
        doomed = select(tables.c.id).where(old).with_for_update()  # so that none is played on meanwhile
        with self._transaction() as db:
            db.execute(delete(events).where(events.c.table_id.in_(doomed)))
            return db.execute(delete(tables).where(old)).rowcount

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            log.error("storage failed", cause=cause_of(error))
            detail = "the server's database is full or out of reach; nothing was changed"
            raise RefusedError(Refusal.STORAGE, detail) from None


def _stored(row: Row[*tuple[Any, ...]]) -> Stored:
    card = Card.model_validate_json(row.card)
    return Stored(row.id, row.revision, row.header, card, row.changed_at, row.client)


def _insert(db: Connection, header: str, card: Card, client: str) -> str:
    table_id, now = secrets.token_urlsafe(16), time.time()
    row = {"id": table_id, "revision": 0, "header": header, "card": card.model_dump_json()}
    db.execute(insert(tables).values(**row, client=client, created_at=now, changed_at=now))
    return table_id


def _append(db: Connection, table_id: str, first: int, texts: Sequence[str]) -> None:
    if rows := [{"table_id": table_id, "line": line, "text": text} for line, text in enumerate(texts, first)]:
        db.execute(insert(events), rows)

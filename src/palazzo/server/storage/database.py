"""Opens a database, brings its schema up to date, and hides how SQLite and PostgreSQL differ."""

import json
import re
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    QueuePool,
    create_engine,
    event,
    func,
    insert,
    make_url,
    select,
    text,
)
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError
from sqlalchemy.pool import ConnectionPoolEntry

from palazzo.server.storage.schema import housekeeping, tables

_PATIENCE = 5  # s, for a connection or a lock
_LONGEST_STATEMENT = 60  # s
_MIGRATIONS = str(Path(__file__).with_name("migrations"))
_VACUUMED = 1  # as a file's user_version
_URL_FORM = "the URL must look like sqlite:///games.db or postgresql://host/name"

_READ_ONLY = "the database is read-only"
_READ_ONLY_FOLDER = "the database's folder is read-only"
_LOCKED = "another program keeps the database locked"
_CAUSES = {
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_READONLY_DIRECTORY": _READ_ONLY_FOLDER,
    "SQLITE_READONLY_DBMOVED": "the database's file has been moved or deleted",
    "SQLITE_CANTOPEN": "unable to open the database's file: its folder is missing or read-only",
    "SQLITE_BUSY": _LOCKED,
    "25006": _READ_ONLY,
    "55P03": _LOCKED,
}
"""Plain words for a database's error, by SQLite's name for it or PostgreSQL's code."""


class DatabaseError(Exception):
    """The database cannot be used at all."""


def sqlite_url(file: Path) -> str:
    """SQLAlchemy's URL for an SQLite file, with the two characters escaped that it would misread."""
    return "sqlite:///" + str(file).replace("%", "%25").replace("?", "%3F")


def open_database(text_url: str) -> Engine:
    url = _parse(text_url)
    try:
        engine = _engine(url)
    except ArgumentError:
        raise DatabaseError(_URL_FORM) from None
    except ModuleNotFoundError as error:
        hint = 'install the "postgres" extra' if error.name == "psycopg" else f"install {error.name}"
        raise DatabaseError(f"its driver is missing: {hint}") from None
    try:
        _migrate(engine)
        _refuse_if_read_only(engine)
        if engine.dialect.name == "sqlite":
            _vacuum_once(engine)
    except (CommandError, SQLAlchemyError, ValueError) as error:
        engine.dispose()
        newer = isinstance(error, CommandError)
        cause = f"a newer version of Palazzo Paletti wrote it ({error})" if newer else cause_of(error)
        raise DatabaseError(f"{place_of(url)}: {cause}") from None
    return engine


def place_of(url: URL) -> str:
    """A file's whole path, or a URL without the parts that may hold a password."""
    if url.get_backend_name() == "sqlite":
        return str(Path(url.database).absolute()) if url.database else "memory"
    return str(URL.create(url.get_backend_name(), host=url.host, port=url.port, database=url.database))


def known_cause(error: Exception) -> str | None:
    """The cause of a database's error, if it is a known one, in words that name no path and no host."""
    cause = getattr(error, "orig", error)
    return _CAUSES.get(getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", ""))


def cause_of(error: Exception) -> str:
    """The cause of a database's error for the log, without the statement and its values."""
    return known_cause(error) or str(getattr(error, "orig", error)).partition("\n")[0]


def queue_for(matter: str, connection: Connection) -> None:
    """Wait for every other transaction that named the same `matter`. SQLite runs one at a time anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtext(:matter))"), {"matter": matter})


def read_at_one_moment(connection: Connection) -> None:
    """Let no other server's write fall between this transaction's queries, without waiting for a lock."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"))


def storable(json_text: str, connection: Connection) -> str:
    """The same JSON, with escapes if the database's encoding lacks some of the world's letters."""
    if connection.info.get("encoding", "UTF8") == "UTF8":
        return json_text
    return re.sub(r"[^\x00-\x7f]+", lambda letters: json.dumps(letters[0])[1:-1], json_text)


def _parse(text_url: str) -> URL:
    try:
        url = make_url(text_url)
    except (ArgumentError, ValueError):
        raise DatabaseError(_URL_FORM) from None
    if url.get_backend_name() == "sqlite" and not re.fullmatch(r"[^?]*(\?\w+=[^?]*)?", text_url):
        raise DatabaseError("in the URL, write a path's ? as %3F and its % as %25")
    return url.set(drivername="postgresql+psycopg") if url.drivername in ("postgres", "postgresql") else url


def _engine(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        line = {"connect_timeout": _PATIENCE, "tcp_user_timeout": 2000 * _PATIENCE, "client_encoding": "utf8"}
        engine = create_engine(url, pool_pre_ping=True, hide_parameters=True, connect_args=line)
        event.listen(engine, "connect", _prepare_postgres)
        return engine
    # One connection queues the writers. The rollback journal is kept: unlike the write-ahead log, it
    # refuses to write to a file that has been deleted, so nothing is shown that a restart would lose.
    options = {"check_same_thread": False, "timeout": _PATIENCE, "isolation_level": None}
    engine = create_engine(
        url, poolclass=QueuePool, pool_size=1, max_overflow=0, hide_parameters=True, connect_args=options
    )
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin)
    return engine


def _prepare_postgres(connection: DBAPIConnection, entry: ConnectionPoolEntry) -> None:
    with closing(connection.cursor()) as cursor:
        cursor.execute(f"SET lock_timeout = '{_PATIENCE}s'")
        cursor.execute(f"SET statement_timeout = '{_LONGEST_STATEMENT}s'")
        # A server that freezes in mid-write must not keep its table from the others.
        cursor.execute(f"SET idle_in_transaction_session_timeout = '{_LONGEST_STATEMENT}s'")
        cursor.execute("SHOW server_encoding")
        entry.info["encoding"] = cursor.fetchall()[0][0]
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Deleting the journal is the commit, and by default SQLite does not wait for that to reach the disk.
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync ends in the drive's cache
    connection.execute("PRAGMA secure_delete = ON")  # or an erased address would linger in the file
    connection.text_factory = lambda data: data.decode(errors="replace")  # or one bad byte fails a query


def _begin(connection: Connection) -> None:
    """Begin an SQLite transaction with the write lock. The driver's own would leave out schema changes."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")


@cache
def _newest_version() -> str | None:
    return ScriptDirectory(_MIGRATIONS).get_current_head()


def has_known_schema(connection: Connection) -> bool:
    """Whether the schema is this release's. No migration can begin before the transaction ends."""
    return bool(connection.scalar(text("SELECT version_num FROM alembic_version")) == _newest_version())


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        is_postgres = connection.dialect.name == "postgresql"
        if is_postgres:  # a large database takes its time, and others wait
            connection.execute(text("SET LOCAL statement_timeout = 0"))
            connection.execute(text(f"SET LOCAL lock_timeout = '{_LONGEST_STATEMENT}s'"))
        queue_for("migration", connection)  # servers may start together
        found = MigrationContext.configure(connection).get_current_revision()
        if is_postgres and found not in (None, _newest_version()):
            # Every write reads this table first, so an older server's cannot slip in beside the migration.
            connection.execute(text("LOCK TABLE alembic_version"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
        command.upgrade(config, "head")
        begin_housekeeping(connection)


def _vacuum_once(engine: Engine) -> None:
    """Erase the addresses that version 1 left in an SQLite file's free space, unless that has been done."""
    # A full disk or a damaged page must not stop the start.
    with closing(engine.raw_connection()) as raw, suppress(sqlite3.DatabaseError):
        cursor = raw.cursor()
        cursor.execute("PRAGMA user_version")
        if cursor.fetchall()[0][0] != _VACUUMED:
            cursor.execute("VACUUM")
            cursor.execute(f"PRAGMA user_version = {_VACUUMED}")


def begin_housekeeping(connection: Connection) -> None:
    """Make the housekeeping row if there is none. The database's own time begins at its last change."""
    queue_for("housekeeping", connection)
    if connection.execute(select(housekeeping)).first() is None:
        last_change = connection.scalar(select(func.max(tables.c.changed_at - tables.c.clock_ahead)))
        row = {"address_key": secrets.token_hex(32), "own_time": last_change or time.time()}
        connection.execute(insert(housekeeping).values(row))


def _refuse_if_read_only(engine: Engine) -> None:
    """Raise if the database is read-only. Other faults, such as a full disk, still let games be read."""
    try:
        with engine.connect() as connection:
            connection.execute(insert(housekeeping).values(address_key=secrets.token_hex(32), own_time=0))
    except DBAPIError as error:
        if known_cause(error) in (_READ_ONLY, _READ_ONLY_FOLDER):
            raise

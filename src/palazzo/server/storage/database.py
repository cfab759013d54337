"""Opens a database and brings its schema up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, QueuePool, create_engine, event, make_url, text
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

_PATIENCE = 5  # s


class DatabaseError(Exception):
    """The database cannot be used at all."""


def open_database(url: str) -> Engine:
    try:
        engine = _engine(url)
        with engine.begin() as connection:
            _migrate(connection)
    except ArgumentError:
        raise DatabaseError("the URL must look like sqlite:///games.db or postgresql://host/name") from None
    except ModuleNotFoundError as error:
        hint = 'install the "postgres" extra' if error.name == "psycopg" else f"install {error.name}"
        raise DatabaseError(f"its driver is missing: {hint}") from None
    except CommandError as error:
        raise DatabaseError(f"a newer version of Palazzo Paletti wrote it ({error})") from None
    except (SQLAlchemyError, ValueError) as error:
        raise DatabaseError(cause_of(error)) from None
    return engine


def cause_of(error: Exception) -> str:
    """The driver's words, unless they mislead, and never the statement and its values."""
    cause = getattr(error, "orig", error)
    if getattr(cause, "sqlite_errorname", None) == "SQLITE_READONLY_DBMOVED":  # its words are "readonly"
        return "the database's file has been moved or deleted"
    return str(cause).partition("\n")[0]


def queue_for(matter: str, connection: Connection) -> None:
    """Wait for every other transaction on this matter. SQLite runs only one at a time as it is."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(hashtext(:matter))"), {"matter": matter})


def _engine(text_url: str) -> Engine:
    url = make_url(text_url)
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        waits = {"connect_timeout": _PATIENCE, "tcp_user_timeout": 2000 * _PATIENCE}
        return create_engine(url, pool_pre_ping=True, hide_parameters=True, connect_args=waits)
    # One connection queues the writers. The rollback journal is kept: unlike the write-ahead log, it
    # refuses to write to a file that has been deleted, so nothing is shown that a restart would lose.
    options = {"check_same_thread": False, "timeout": _PATIENCE, "isolation_level": None}
    engine = create_engine(
        url, poolclass=QueuePool, pool_size=1, max_overflow=0, hide_parameters=True, connect_args=options
    )
    event.listen(engine, "connect", _outlast_a_power_cut)
    event.listen(engine, "begin", _begin)
    return engine


def _outlast_a_power_cut(connection: DBAPIConnection, _: object) -> None:
    """Deleting the journal is the commit, and by default SQLite does not wait for that to reach the disk."""
    connection.cursor().execute("PRAGMA synchronous = EXTRA")


def _begin(connection: Connection) -> None:
    """The driver would leave schema changes outside the transaction, and not queue two servers for them."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(connection: Connection) -> None:
    queue_for("migration", connection)  # servers may start together
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")

"""Several servers on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from palazzo.record.reader import read_record
from palazzo.server.storage import database
from palazzo.server.storage.database import DatabaseError, open_database
from palazzo.server.storage.schema import metadata
from palazzo.server.storage.store import DAY, SqlStore
from palazzo.table.host import SecondWriterError
from palazzo.table.stored import TableInfo
from tests.support.inner_server import InnerServer
from tests.support.tables import TOKENS, stored_table
from tests.support.waiting import eventually


def version_1():
    sample = (Path(__file__).parents[1] / "server/samples/version-1.sql").read_text(encoding="utf-8")
    # SQLite wrote the events before the tables that they refer to, and has another name for one type.
    sample = sample.replace(", \n\tFOREIGN KEY(table_id) REFERENCES tables (id)", "")
    return sample.replace("DOUBLE", "DOUBLE PRECISION")


def test_two_servers_that_start_together_make_one_schema(servers, postgres):
    assert [server.get("healthz").status_code for server in servers] == [200, 200]
    engine = open_database(postgres.url)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_the_database_refuses_every_writer_but_one(servers, postgres):
    table = stored_table(servers[0])
    with closing(SqlStore(open_database(postgres.url))) as store, ThreadPoolExecutor(6) as threads:
        stored, lines = store.load(table)
        change = (table, stored.revision, stored.header, stored.info, len(lines) + 1)
        writes = [threads.submit(store.change, *change, [f"writer {number}"]) for number in range(6)]
        errors = [write.exception() for write in writes]
        assert sum(isinstance(error, SecondWriterError) for error in errors) == 5
        assert store.load(table)[1] == [*lines, f"writer {errors.index(None)}"]


def test_writers_that_come_together_do_not_slip_past_the_days_limit(postgres, servers):
    with closing(SqlStore(open_database(postgres.url))) as store, ThreadPoolExecutor(12) as threads:
        writes = [
            threads.submit(store.create, ["header"], TableInfo(seats=()), "a crowd", 3) for _ in range(12)
        ]
        refusals = [str(error.reason) for write in writes if (error := write.exception())]
    assert refusals == ["too-many-tables"] * 9


def test_of_two_challenges_on_two_servers_one_counts_and_both_pages_learn_which(servers, visit):
    table = stored_table(servers[0], "question")
    pages = [visit(server, table, token) for server, token in zip(servers, TOKENS[1:], strict=False)]
    for page in pages:
        page.intend("challenge")
    eventually(lambda: "challenge" in servers[0].events(table))
    winner = read_record(servers[0].record(table)).game.challenger
    loser = pages[2 - winner]
    assert loser.hear_out() == 1012
    assert loser.game["phase"] == "question"
    loser.connect()
    assert [
        page.until(lambda state: state["game"]["challenger"])["game"]["challenger"] for page in pages
    ] == [winner] * 2
    assert servers[1].events(table).count("challenge") == 1


def test_a_page_that_only_watches_learns_of_a_move_on_the_other_server(servers, visit):
    table = stored_table(servers[0])
    spectator = visit(servers[1], table)
    visit(servers[0], table, TOKENS[0]).play("ask-floor")
    assert spectator.hear_out() == 1012
    spectator.connect()
    assert spectator.game["phase"] == "question"


def test_a_page_learns_of_a_move_on_a_server_whose_clock_is_wrong(servers, postgres, visit):
    spectator = visit(servers[0], stored_table(servers[0]))
    with psycopg.connect(postgres.url) as db:
        move = "UPDATE tables SET revision = revision + 1, changed_at = changed_at - 3600 WHERE id = %s"
        db.execute(move, [spectator.table_id])
    assert spectator.hear_out() == 1012


def test_a_migration_waits_for_an_older_servers_write_under_way(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as db, ThreadPoolExecutor(1) as newer:
        db.execute(version_1())
        with db.transaction():
            db.execute("SELECT version_num FROM alembic_version")  # as every write begins
            migration = newer.submit(open_database, url)
            eventually(
                lambda: migration.done() or db.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount
            )
            db.execute("""UPDATE tables SET card = replace(card, '3600', '77')""")
        with closing(SqlStore(migration.result())) as store:
            assert store.load("an-unfinished-game-001")[0].info.settings.clock_seconds == 77


def test_while_the_database_is_down_moves_are_refused_and_then_play_goes_on(servers, postgres, visit):
    server = servers[0]
    red = visit(server, stored_table(server), TOKENS[0])
    red.play("ask-floor")
    yellow, record = visit(server, red.table_id, TOKENS[1]), server.record(red.table_id)
    postgres.crash()
    try:
        assert yellow.refused("play", **yellow.turn, intent={"kind": "accept"}) == "storage"
        assert server.get("healthz").status_code == 503
    finally:
        postgres.start()
    assert server.record(red.table_id) == record
    assert yellow.play("accept")["event"] == "accept"


def test_old_games_are_deleted_with_their_events(servers, postgres):
    old, new = (stored_table(servers[0]) for _ in range(2))
    with psycopg.connect(postgres.url) as db:
        db.execute("UPDATE tables SET changed_at = changed_at - %s WHERE id = %s", [2 * DAY, old])
    with closing(SqlStore(open_database(postgres.url))) as store:
        assert store.forget_older_than(1) == 1
        assert [stored.id for stored in store.find([old, new])] == [new]


def test_a_transaction_left_open_delays_no_reader_and_has_writers_refused(
    postgres, tmp_path, visit, monkeypatch
):
    monkeypatch.setattr(database, "_PATIENCE", 1)
    with InnerServer(tmp_path, database=postgres.new_database()) as server:
        table = stored_table(server)
        with psycopg.connect(server.database) as db:
            db.execute("UPDATE tables SET revision = revision WHERE id = %s", [table])
            red = visit(server, table, TOKENS[0])
            red.intend("ask-floor")
            assert "keeps the database locked" in red.next("refused")["detail"]
            db.execute("LOCK TABLE tables")
            assert server.get("healthz").status_code == 503
        assert red.play("ask-floor")["event"] == "ask-floor"


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_kept_in_any_encoding(postgres, tmp_path, encoding):
    with InnerServer(tmp_path, database=postgres.new_database(encoding)) as server:
        table = server.open_table(players=[{"name": "Łó😀"}, {"bot": "mason"}])["id"]
        assert read_record(server.record(table)).header.terms.players[0].name == "Łó😀"


def test_a_read_only_database_is_named_at_start_without_its_password(postgres):
    url = postgres.new_database()
    open_database(url).dispose()
    name = url.rpartition("/")[2]
    with psycopg.connect(url) as db:
        db.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    with pytest.raises(
        DatabaseError, match=f"^postgresql://127.0.0.1:[0-9]+/{name}: the database is read-only"
    ):
        open_database(url.replace("palazzo@", "palazzo:secret@"))


def test_version_1_is_migrated(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(version_1())
        with closing(SqlStore(open_database(url))) as store:
            stored, lines = store.load("an-unfinished-game-001")
        assert (stored.info.seats[2].bot, len(lines)) == ("mason", 9)
        assert db.execute("SELECT DISTINCT client FROM tables").fetchall() == [("",)]

"""The schema, and databases that an earlier version wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from palazzo.server.storage.database import DatabaseError, open_database
from palazzo.server.storage.schema import metadata
from tests.support.inner_server import InnerServer
from tests.support.tables import TOKENS

VERSION_1 = Path(__file__).with_name("samples") / "version-1.sql"


def restore(folder, script=""):
    with closing(sqlite3.connect(folder / "palazzo.db")) as db:
        db.executescript(VERSION_1.read_text(encoding="utf-8") + script)


def test_the_migrations_make_the_schema_that_the_code_uses():
    engine = open_database("sqlite://")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_game_and_a_set_up_of_version_1_open_whole_and_go_on(tmp_path, visit):
    restore(tmp_path)
    with InnerServer(tmp_path, keep_days=1_000_000) as server:
        game = visit(server, "an-unfinished-game-001", TOKENS[0])
        assert [event["event"] for event in game.state["recent"]][-3:] == ["challenge", "give-up", "forfeit"]
        assert [(seat["bot"], seat["taken"]) for seat in game.state["seats"]] == [
            (None, True),
            (None, True),
            ("mason", True),
        ]
        assert (game.game["players"][0]["name"], game.game["columns"]["yellow-thin-2"]["state"]) == (
            "Player 1",
            "out",
        )
        assert game.state["clock"]["left_ms"] > 0
        assert server.get("api/tables/an-unfinished-game-001/motion/9").json()["frames"]
        assert game.move()["event"] == "lay-floor"

        set_up = visit(server, "an-unfinished-set-up-1", TOKENS[1])
        assert (len(set_up.state["places"]), set_up.state["draft"]["agreed"]) == (20, [0])
        set_up.order("agree", seat=1, proposal=1)
        assert set_up.until(lambda state: not state["draft"])["game"]["floors"] == 1


def test_a_database_of_a_later_version_is_left_alone(tmp_path):
    restore(tmp_path, "UPDATE alembic_version SET version_num = '999';")
    with pytest.raises(DatabaseError, match="a newer version"):
        open_database(f"sqlite:///{tmp_path / 'palazzo.db'}")

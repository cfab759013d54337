"""The schema, and databases that an earlier version wrote."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import make_url

from palazzo.server.storage import database
from palazzo.server.storage.database import DatabaseError, open_database, sqlite_url
from palazzo.server.storage.schema import metadata
from palazzo.server.storage.store import SqlStore
from tests.support.inner_server import InnerServer
from tests.support.tables import TOKENS

SAMPLES = Path(__file__).with_name("samples")


def restore(folder, script="", version=1):
    with closing(sqlite3.connect(folder / "palazzo.db")) as db:
        db.executescript((SAMPLES / f"version-{version}.sql").read_text(encoding="utf-8") + script)


def test_the_migrations_make_the_schema_that_the_code_uses():
    engine = open_database("sqlite://")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_game_and_a_set_up_of_each_version_open_whole_and_go_on(tmp_path, visit, version):
    restore(tmp_path, version=version)
    with InnerServer(tmp_path) as server:
        game = visit(server, "an-unfinished-game-001", TOKENS[0])
        assert [event["event"] for event in game.state["recent"]][-3:] == ["challenge", "give-up", "forfeit"]
        assert [(seat["bot"], seat["taken"]) for seat in game.state["seats"]] == [
            (None, True),
            (None, True),
            ("mason", True),
        ]
        assert game.game["columns"]["yellow-thin-2"]["state"] == "out"
        # The record keeps the usual name, and the page is told to word it in its own language.
        assert game.game["players"][0]["name"] == ""
        assert b'"Player 1"' in server.record("an-unfinished-game-001")
        assert game.state["clock"]["left_ms"] > 0
        assert server.get("api/tables/an-unfinished-game-001/motion/9").json()["frames"]
        assert game.move()["event"] == "lay-floor"

        set_up = visit(server, "an-unfinished-set-up-1", TOKENS[1])
        assert (len(set_up.state["places"]), set_up.state["draft"]["agreed"]) == (20, [0])
        set_up.order("agree", seat=1, proposal=1)
        assert set_up.until(lambda state: not state["draft"])["game"]["floors"] == 1


@pytest.mark.parametrize(
    ("rules", "old", "scenario"),
    [
        ("palazzo", {"kind": "lesson"}, {"name": "lesson"}),
        (
            "palazzo",
            {"daily": "0001-01-02"},
            {"name": "game", "set_up": "quick", "seed": 2, "head_start": False},
        ),
        ("together", {"set_up_by_hand": True}, {"name": "team", "set_up": "by-hand", "head_start": False}),
        ("together", {"daily": "2026-03-01"}, {"name": "daily", "date": "2026-03-01"}),
    ],
)
def test_a_mode_of_version_1_becomes_its_scenario_and_the_clocks_moves_stay_marked(
    tmp_path, rules, old, scenario
):
    changes = json.dumps(old | {"timed_out": [7], "score_to_beat": 70})
    header = f"""replace(header, '"palazzo",', '"{rules}",')"""
    colours = """'["red", "yellow", "green", "blue"]'"""
    for colour in ("red", "yellow", "green") if rules == "together" else ():
        header = f"""replace({header}, '["{colour}"]', {colours})"""
    restore(tmp_path, f"UPDATE tables SET card = json_patch(card, '{changes}'), header = {header};")
    with closing(SqlStore(open_database(sqlite_url(tmp_path / "palazzo.db")))) as store:
        stored, lines = store.load("an-unfinished-game-001")
    assert stored.info.scenario.model_dump(mode="json") == scenario
    assert (stored.info.settings.clock_seconds, stored.info.score_to_beat) == (3600, 70)
    assert [json.loads(line).get("played_by") for line in lines[5:8]] == [None, "clock", None]


def test_a_database_of_a_later_version_is_left_alone(tmp_path):
    restore(tmp_path, "UPDATE alembic_version SET version_num = '999';")
    with pytest.raises(DatabaseError, match="a newer version"):
        open_database(f"sqlite:///{tmp_path / 'palazzo.db'}")


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_the_plain_hashes_of_version_1_leave_the_file(tmp_path, monkeypatch, is_cut_short):
    kept, freed = "5" * 64, "6" * 64
    copies = "SELECT printf('%.100000c', '6') AS client"
    script = f"PRAGMA secure_delete = OFF; CREATE TABLE freed AS {copies}; DROP TABLE freed;"
    restore(tmp_path, f"UPDATE tables SET client = '{kept}'; {script}")

    def found():
        return [each.encode() in (tmp_path / "palazzo.db").read_bytes() for each in (kept, freed)]

    assert found() == [True, True]
    if is_cut_short:  # as by a kill just after the migration's commit
        with monkeypatch.context() as patch:
            patch.setattr(database, "_vacuum_once", lambda _: None)
            open_database(sqlite_url(tmp_path / "palazzo.db")).dispose()
        assert any(found())
    open_database(sqlite_url(tmp_path / "palazzo.db")).dispose()
    assert found() == [False, False]


def test_a_wrong_clock_at_the_start_that_migrates_deletes_nothing(tmp_path):
    restore(tmp_path, "UPDATE tables SET changed_at = changed_at - 1e8;")
    with closing(SqlStore(open_database(sqlite_url(tmp_path / "palazzo.db")))) as store:
        assert store.forget_older_than(1) == 0


def test_sqlite_is_told_to_reach_the_disk_itself():
    engine = open_database("sqlite://")
    with engine.connect() as db:
        assert [db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")] == [
            3,
            1,
        ]
    engine.dispose()


@pytest.mark.parametrize(
    "path", [r"C:\Users\Léa 100%41\a@b#c\palazzo.db", r"\\?\D:\x.db", r"\\nas\games\x.db"]
)
def test_a_windows_path_comes_through_its_url(path):
    assert make_url(sqlite_url(PureWindowsPath(path))).database == path


def test_a_bare_question_mark_in_a_path_is_refused_and_opens_no_other_file(tmp_path):
    with pytest.raises(DatabaseError, match="%3F"):
        open_database(f"sqlite:///{tmp_path}/why?/palazzo.db")
    assert list(tmp_path.iterdir()) == []

"""A full disk or a lost database gives a clear message, and loses nothing that was shown."""

import os
import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from structlog.testing import capture_logs

from palazzo.server.storage.database import open_database
from palazzo.table.stored import Seat
from tests.support.inner_server import InnerServer
from tests.support.servers import Server
from tests.support.tables import OWNED, TOKENS, stored_record, stored_table
from tests.support.waiting import PATIENCE

BOTS = {"players": [{"bot": "mason"}] * 2}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit a running process")
def test_a_full_disk_refuses_every_kind_of_change_until_there_is_room(tmp_path, visit):
    with Server(tmp_path, speed=100) as server:
        table = stored_table(server, seats=[OWNED[0], OWNED[1].but(stand_in=True), Seat()])
        red, record = visit(server, table, TOKENS[0]), server.record(table)
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, limits[1]))

        assert red.refused("play", **red.turn, intent={"kind": "ask-floor"}) == "storage"
        assert red.refused("sit", seat=2, name="Ada") == "storage"
        red.intend("raise", column="red-thin-2", x=0, y=0)
        assert "database is full" in red.next("refused")["detail"]
        assert not red.next("state")["hold"]
        answer = server.post("api/tables", BOTS)
        assert (answer.status_code, answer.json()["reason"]) == (503, "storage")
        assert server.get("healthz").status_code == 503
        yellow = visit(server, table, TOKENS[1])
        assert yellow.next("refused")["reason"] == "storage"
        assert server.record(table) == record

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        while red.state["seats"][1]["stand_in"]:  # the table keeps trying to hand the seat back
            red.receive()
        assert red.play("ask-floor")["event"] == "ask-floor"


def test_nothing_is_shown_while_the_file_is_gone(inner, gather, tmp_path):
    table = stored_table(inner)
    red, *_ = gather(inner, table)
    gone = (tmp_path / "palazzo.db").rename(tmp_path / "elsewhere.db")
    assert red.refused("play", **red.turn, intent={"kind": "ask-floor"}) == "storage"
    gone.rename(tmp_path / "palazzo.db")
    red.play("ask-floor")
    assert stored_record(inner, table).count(b"ask-floor") == 1


def test_a_deleted_database_refuses_moves_and_still_gives_the_record(inner, gather, tmp_path):
    table = stored_table(inner)
    (red, *_), record = gather(inner, table), inner.record(table)
    (tmp_path / "palazzo.db").unlink()
    assert red.refused("play", **red.turn, intent={"kind": "ask-floor"}) == "storage"
    assert inner.record(table) == record
    assert inner.get("healthz").status_code == 503


def test_the_log_says_that_the_file_is_gone(inner, tmp_path):
    (tmp_path / "palazzo.db").unlink()
    with capture_logs() as logs:
        assert inner.post("api/tables", BOTS).status_code == 503
    assert "moved or deleted" in logs[-1]["cause"]
    assert logs[-1]["database"] == str(tmp_path / "palazzo.db")


@pytest.mark.parametrize(
    ("name", "cause"), [("", "folder is read-only"), ("palazzo.db", "database is read-only")]
)
def test_a_start_names_what_is_read_only(tmp_path, name, cause):
    url = Server(tmp_path).database
    open_database(url).dispose()
    (tmp_path / name).chmod(0o555)
    like_any_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*like_any_user, sys.executable, "-m", "palazzo", "serve", "--port", "0", "--database", url]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert ended.returncode == 1
    assert f"{tmp_path / 'palazzo.db'}: the database" in ended.stderr
    assert cause in ended.stderr


def test_one_row_of_bytes_that_are_no_text_does_not_fail_the_list(inner, tmp_path):
    tables = [stored_table(inner) for _ in range(2)]
    with closing(sqlite3.connect(tmp_path / "palazzo.db", timeout=60)) as db, db:
        damage = "card = CAST(x'ff' AS TEXT), revision = 'x', changed_at = x'ff'"
        db.execute(f"UPDATE tables SET {damage} WHERE id = ?", [tables[1]])
    assert [each["id"] for each in inner.post("api/summaries", {"ids": tables}).json()] == tables


def test_a_health_check_leaves_nothing_behind(inner, tmp_path):
    before = (tmp_path / "palazzo.db").read_bytes()
    assert [inner.get("healthz").status_code, httpx.head(f"{inner.url}healthz").status_code] == [200, 200]
    assert (tmp_path / "palazzo.db").read_bytes() == before


def test_a_database_in_memory_outlasts_its_pages(tmp_path, visit):
    with InnerServer(tmp_path, database="sqlite://") as server:
        table = server.open_table(players=[{"name": "Ada", "here": True}] * 2)
        page = visit(server, table["id"], table["token"])
        page.play("ask-floor")
        page.close()
        assert visit(server, table["id"]).game["phase"] == "question"
        assert server.events(table["id"]) == ["set-up", "ask-floor"]


@pytest.mark.parametrize(
    "damage",
    ["UPDATE events SET text = '{' WHERE table_id = ?", "UPDATE tables SET header = '' WHERE id = ?"],
)
def test_a_damaged_table_is_refused_and_harms_no_other(inner, visit, tmp_path, damage):
    damaged, sound = stored_table(inner), stored_table(inner)
    with closing(sqlite3.connect(tmp_path / "palazzo.db", timeout=60)) as db, db:
        db.execute(damage, [damaged])
    with pytest.raises(AssertionError, match="the table is damaged"):
        visit(inner, damaged)
    assert inner.get(f"api/tables/{damaged}/story").json()["type"] == "refused"
    assert visit(inner, sound, TOKENS[0]).play("ask-floor")["event"] == "ask-floor"

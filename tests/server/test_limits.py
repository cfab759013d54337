"""Past each stated limit comes a clear refusal."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.frames import Frame, Opcode

from palazzo.record.lines import MOST_BYTES
from palazzo.server import settings
from palazzo.server.storage.store import DAY
from palazzo.table import limits, opening
from tests.support.inner_server import InnerServer
from tests.support.pages import socket_to
from tests.support.tables import TOKENS, stored_table
from tests.support.waiting import PATIENCE, eventually

BOTS = {"players": [{"bot": "mason"}] * 2}


def refusal(answer):
    return answer.status_code, answer.json()["reason"]


def test_a_message_is_limited_in_bytes(server, visit):
    page = visit(server, stored_table(server))
    page.socket.send('{"type": "hold-still"}'.ljust(limits.MOST_MESSAGE_BYTES))
    assert page.refusals() == []
    page.socket.send("é" * (limits.MOST_MESSAGE_BYTES // 2 + 1))
    assert page.refusals() == ["too-big"]
    page.socket.send("x" * 20 * limits.MOST_MESSAGE_BYTES)
    assert page.hear_out() in (1009, 1006)  # cut off, and the reason may be lost with the connection


def test_a_burst_is_let_through_and_a_flood_is_cut_off(server, visit):
    page = visit(server, stored_table(server))
    for _ in range(settings.MESSAGE_BURST - 1):
        page.send("hold-still")
    assert page.refusals() == []
    refused = server.metric("palazzo_refusals_total", reason="too-fast")
    frame = Frame(Opcode.TEXT, b'{"type": "hold-still"}').serialize(mask=True)
    page.socket.socket.sendall(frame * 5 * settings.MESSAGE_BURST)  # in one write, which no cut-off can break
    assert page.hear_out() == 1008
    assert page.heard[-1]["reason"] == "too-fast"
    assert server.metric("palazzo_refusals_total", reason="too-fast") == refused + 1


@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.parametrize(
    ("path", "most"), [("api/tables", settings.MOST_REQUEST_BYTES), ("api/records", MOST_BYTES)]
)
def test_a_request_is_limited_whether_or_not_it_states_its_size(server, path, most, in_chunks):
    body = b" " * (most + 1)
    assert refusal(server.post(path, content=iter([body]) if in_chunks else body)) == (413, "too-big")


def test_each_address_may_open_so_many_tables_a_day(tmp_path):
    with InnerServer(tmp_path, tables_per_day=2) as server:
        record = server.record(server.open_table(**BOTS)["id"])
        server.open_table(**BOTS)
        assert refusal(server.post("api/tables", BOTS)) == (429, "too-many-tables")
        assert refusal(server.post("api/records", content=record)) == (429, "too-many-tables")
        assert server.post("api/tables", BOTS, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200


def test_a_rematch_counts_against_whoever_asks_for_it(tmp_path, visit):
    with InnerServer(tmp_path, tables_per_day=1) as server:
        red = visit(server, stored_table(server, "over"), TOKENS[0])
        red.send("rematch")
        red.until(lambda state: state["rematch"])
        assert refusal(server.post("api/tables", BOTS)) == (429, "too-many-tables")


def test_requests_that_come_together_do_not_slip_past_the_days_limit(tmp_path):
    with InnerServer(tmp_path, tables_per_day=3) as server, ThreadPoolExecutor(12) as threads:
        answers = threads.map(lambda _: server.post("api/tables", BOTS), range(12))
        assert sorted(answer.status_code for answer in answers) == [200] * 3 + [429] * 9


def test_a_busy_server_refuses_new_tables_and_plays_on(tmp_path, visit, monkeypatch):
    monkeypatch.setattr(opening, "MOST_ACTIONS", 1)
    with InnerServer(tmp_path, speed=0.01) as server:
        page = visit(server, stored_table(server), TOKENS[0])
        page.intend("raise", column="red-thin-2", x=0, y=0)
        page.next("frame")
        assert refusal(server.post("api/tables", BOTS)) == (503, "server-full")
        assert visit(server, stored_table(server), TOKENS[0]).play("ask-floor")["event"] == "ask-floor"


@pytest.mark.parametrize(
    ("table", "first", "reason"),
    [(None, "ping", "malformed"), ("A" * 22, "hello", "no-such-table"), ("%00", "hello", "no-such-table")],
)
def test_a_socket_needs_a_hello_and_a_table(server, table, first, reason):
    with socket_to(server.url, table or stored_table(server)) as socket:
        socket.send(json.dumps({"type": first, "tokens": []}))
        assert json.loads(socket.recv(PATIENCE))["reason"] == reason


def test_a_game_is_kept_for_so_many_days_after_its_last_change(tmp_path):
    server = InnerServer(tmp_path, keep_days=10)
    tables = {days: stored_table(server) for days in (9, 11)}
    with closing(sqlite3.connect(tmp_path / "palazzo.db", timeout=PATIENCE, isolation_level=None)) as db:
        for days, table in tables.items():
            db.execute(
                "UPDATE tables SET created_at = 0, changed_at = ? WHERE id = ?",
                [time.time() - days * DAY, table],
            )
        with server:
            eventually(lambda: server.get(f"api/tables/{tables[11]}/record").status_code == 404)
        assert db.execute("SELECT DISTINCT table_id FROM events").fetchall() == [(tables[9],)]

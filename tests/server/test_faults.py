"""A bot, a search or a page that is slow holds up nobody else."""

import socket
import threading

from palazzo import AskFloor
from palazzo.bots.mason import Mason
from palazzo.server import upkeep
from palazzo.table import snapshot
from palazzo.table.stored import Seat
from tests.support.inner_server import InnerServer
from tests.support.tables import OWNED, TOKENS, stored_table
from tests.support.waiting import PATIENCE, eventually

A_BOT_FIRST = [Seat(bot="mason"), *OWNED[1:3]]


def test_bots_that_think_for_ever_hold_up_nobody_else(inner, visit, monkeypatch):
    thinking, done = threading.Event(), threading.Event()

    def brood(*_):
        thinking.set()
        assert done.wait(PATIENCE)
        return AskFloor()

    monkeypatch.setattr(Mason, "choose", brood)
    brooding = [visit(inner, stored_table(inner, seats=A_BOT_FIRST)) for _ in range(12)]
    assert thinking.wait(PATIENCE)
    assert visit(inner, stored_table(inner), TOKENS[0]).play("ask-floor")["event"] == "ask-floor"
    done.set()
    brooding[0].until(lambda state: state["game"]["phase"] == "question")


def test_a_page_that_arrives_during_a_change_sees_none_of_it(inner, visit, monkeypatch):
    table, searching, found, search = (
        stored_table(inner, "forfeit"),
        threading.Event(),
        threading.Event(),
        snapshot.floor_places,
    )

    def slow_search(palace):
        searching.set()
        found.wait(PATIENCE)
        return search(palace)

    monkeypatch.setattr(snapshot, "floor_places", slow_search)
    visit(inner, table, TOKENS[0]).intend("forfeit", column="yellow-thick", drawn=False)
    assert searching.wait(PATIENCE)
    late = visit(inner, table)
    assert late.game["phase"] == "forfeit"
    found.set()
    assert late.next("state")["floor_places"]


def test_a_page_that_reads_nothing_is_let_go_and_holds_up_nobody(server, visit):
    table = stored_table(server, "over")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    slow = visit(server, table, sock=narrow, max_queue=1, close_timeout=0)
    while (red := visit(server, table, TOKENS[0])).state["spectators"]:
        for _ in range(200):
            red.send("rematch")  # which sends everyone the state
        assert red.refusals() == []
        red.close()
    assert slow.hear_out() != 1000


def test_a_table_that_nobody_watches_leaves_memory_and_gives_back_neither_column_nor_time(
    tmp_path, visit, monkeypatch
):
    monkeypatch.setattr(upkeep, "SWEEP_SECONDS", 0.02)
    with InnerServer(tmp_path) as server:
        watched, left = (visit(server, stored_table(server, clock_seconds=3600), TOKENS[0]) for _ in range(2))
        watched.take_hold("red-thin-2")
        before = left.take_hold("red-thin-2", "free")
        left.close()
        eventually(lambda: (server.metric("palazzo_tables"), server.metric("palazzo_actions")) == (1, 0))
        left.connect()
        assert left.state["hold"]["piece"] == "red-thin-2"
        assert left.state["clock"]["left_ms"] < before["clock"]["left_ms"]
        assert watched.order("hold-still")["hold"]

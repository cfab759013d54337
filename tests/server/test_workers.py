"""No table waits for another's work."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

import psutil
import pytest

from palazzo import warm_up
from palazzo.server import workers
from palazzo.table import opening
from palazzo.table.stored import Seat
from tests.support.inner_server import InnerServer
from tests.support.servers import Server
from tests.support.sheets import SAMPLE
from tests.support.tables import OWNED, TOKENS, stored_table
from tests.support.waiting import PATIENCE, eventually, has_ended

DAILY = {"players": [{"name": "Ada", "here": True}], "scenario": {"name": "daily", "date": "2026-03-01"}}


@pytest.fixture
def compiling(monkeypatch):
    """The compiler's work, which the test ends as it likes."""
    monkeypatch.setattr(warm_up, "_compiling", future := Future())
    future.set_running_or_notify_cancel()
    return future


def test_after_a_failure_to_compile_an_analysis_names_it_and_a_team_plays_on(inner, visit, compiling):
    compiling.set_exception(MemoryError())
    table = inner.open_table(**DAILY)
    page, answer = visit(inner, table["id"], table["token"]), inner.get(f"api/tables/{table['id']}/analysis")
    assert (answer.status_code, answer.json()["reason"]) == (503, "not-compiled")
    assert "MemoryError" in answer.json()["detail"]
    assert page.play("put-back", column="red-thick")["event"] == "put-back"


def test_until_the_architect_is_compiled_the_masons_moves_are_marked(inner, visit, compiling):
    table = stored_table(inner, "question", [*OWNED[:2], Seat(bot="architect")])
    page = visit(inner, table, TOKENS[1])
    page.play("accept")
    state = page.until(lambda state: state["game"]["phase"] != "question")
    answer = next(event for event in reversed(state["recent"]) if event["seat"] == 2)
    assert (answer["cause"], state["seats"][2]["lapse"]) == ("stand-in", "not-compiled")


def test_a_small_upload_does_not_wait_behind_a_large_one(tmp_path, monkeypatch):
    started, done, read = threading.Event(), threading.Event(), opening.read_record
    large = SAMPLE.read_bytes() + b" " * 600_000

    def read_slowly_if_large(data):
        if data == large:
            started.set()
            assert done.wait(PATIENCE)
        return read(data)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    monkeypatch.setattr(opening, "read_record", read_slowly_if_large)
    with InnerServer(tmp_path) as inner, ThreadPoolExecutor(1) as somebody:
        slow = somebody.submit(inner.post, "api/records", content=large)
        assert started.wait(PATIENCE)
        assert inner.post("api/records", content=SAMPLE.read_bytes()).is_success
        done.set()
        assert slow.result().is_success


def test_a_large_record_is_refused_for_its_own_cause(server):
    refused = server.post("api/records", content=SAMPLE.read_bytes() + b" " * 600_000 + b"oops").json()
    assert (refused["reason"], refused["line"]) == ("unreadable", len(SAMPLE.read_bytes().splitlines()) + 1)


@pytest.mark.parametrize("bot", ["architect", "virtuoso"])
def test_a_searching_bot_moves_from_another_process(server, visit, bot):
    assert server.get(f"api/tables/{stored_table(server)}/analysis").text  # which waits for the compiler
    page = visit(server, stored_table(server, seats=[Seat(bot=bot), *OWNED[1:3]]))
    at = page.state["at"]
    assert page.until(lambda state: state["at"] > at)["recent"][-1]["seat"] == 0


@pytest.mark.usefixtures("filled_cache")
def test_a_worker_that_is_killed_is_replaced_and_none_outlives_the_server(tmp_path):
    def upload_a_large_record():
        server.post("api/records", content=SAMPLE.read_bytes() + b" " * 600_000).raise_for_status()
        (worker,) = [each for each in family.children() if "--multiprocessing-fork" in each.cmdline()]
        return worker

    with Server(tmp_path) as server:
        family = psutil.Process(server.process.pid)
        (first := upload_a_large_record()).kill()
        eventually(lambda: not first.is_running())
        second = upload_a_large_record()
    eventually(lambda: has_ended(second))

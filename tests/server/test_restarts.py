"""Nothing that was shown is lost."""

import signal

import pytest

from palazzo.table.stored import Seat
from tests.support.servers import Server
from tests.support.tables import OWNED, PHASES, TOKENS, stored_record, stored_table

SAVED = ("at", "game", "places", "recent", "draft", "floor_places", "mine")


def saved_part(page):
    return {field: page.state[field] for field in SAVED}


def test_after_kill_9_every_phase_carries_on_and_an_unfinished_action_costs_nothing(tmp_path, visit, gather):
    with Server(tmp_path, speed=100) as server:
        tables = {phase: gather(server, stored_table(server, phase)) for phase in (*PHASES, "set-up")}
        tables["turn"][0].take_hold("red-thin-2", "free")
        tables["question"][1].play("accept")
        tables["challenge"][1].take_hold("red-thick")
        tables["forfeit"][0].take_hold("yellow-thick", "gentle")
        for seat, page in enumerate(tables["set-up"]):
            page.order("stand-the-rest", seat=seat)
        best = page.state["floor_places"][0]
        page.order("propose", seat=2, x=best["x"], y=best["y"], yaw=best["yaw"])
        newcomer = visit(server, stored_table(server, seats=[Seat(), *OWNED[1:3]]))
        newcomer.order("sit", seat=0, name="Newcomer")
        pages = [newcomer, *(page for pages in tables.values() for page in pages)]
        assert not any(page.refusals() for page in pages)
        shown, attempts = [saved_part(page) for page in pages], {page.state["attempt"] for page in pages}
        held = [page.state["hold"] and page.state["hold"]["piece"] for page in pages]

        server.kill()
        server.start()
        for page in pages:
            page.connect()
        assert [saved_part(page) for page in pages] == shown
        assert not any(page.state["moving"] for page in pages)
        assert [page.state["hold"] and page.state["hold"]["piece"] for page in pages] == held
        assert not attempts & {page.state["attempt"] for page in pages}

        for seat in (0, 1):
            tables["set-up"][seat].order("agree", seat=seat, proposal=1)
        tables["set-up"][0].until(lambda state: state["game"]["phase"] == "turn")
        assert tables["turn"][0].play("put-back", column="red-thin-2")["column"] == "red-thin-2"
        assert tables["question"][2].play("challenge")["event"] == "challenge"
        assert tables["challenge"][1].play("give-up")["event"] == "give-up"
        assert tables["forfeit"][0].play("forfeit", column="yellow-thick", drawn=False)["event"] == "forfeit"
        assert tables["floor"][0].move()["event"] == "lay-floor"


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_a_stop_in_mid_motion_makes_no_event(tmp_path, visit, stop):
    with Server(tmp_path, speed=0.25) as server:
        table = stored_table(server)
        page, record = visit(server, table, TOKENS[0]), server.record(table)
        page.intend("raise", column="red-thin-2", x=0, y=0)
        page.next("frame")
        server.process.send_signal(stop)
        code = page.hear_out()
        server.process.wait()
    assert stored_record(server, table) == record
    if stop is signal.SIGTERM:
        assert code == 1012  # "service restart"
        assert [entry["event"] for entry in server.logged()] == ["started", "stopped"]

"""What the turn clock does in each phase."""

import pytest

from palazzo.server import upkeep
from palazzo.server.storage.info import Seat
from tests.support.inner_server import InnerServer
from tests.support.tables import OWNED, TOKENS, stored_table
from tests.support.waiting import eventually

BRIEF = 1  # s, which is less than a host can choose

# The phase, the seat and the column that it has in hand, and the event that the clock makes.
RESULTS = {
    ("set-up", 0, None, None): {"event": "set-up"},
    ("turn", 0, None, None): {"event": "ask-floor", "seat": 0},
    ("turn", 0, "red-thick", "guided"): {"event": "put-back", "column": "red-thick"},
    ("turn", 0, "red-thin-2", "free"): {"event": "put-back", "column": "red-thin-2"},
    ("question", 1, None, None): {"event": "accept", "seat": 1},
    ("challenge", 1, None, None): {"event": "give-up"},
    ("challenge", 1, "red-thin-2", "gentle"): {"event": "give-up"},
    ("forfeit", 0, None, None): {"event": "forfeit", "column": "yellow-thin-1", "drawn": False},
    ("forfeit", 0, "yellow-thick", "guided"): {"event": "forfeit", "column": "yellow-thick", "drawn": False},
    ("floor", 0, None, None): {"event": "lay-floor"},
}


def test_a_clock_that_runs_out_does_the_least_that_the_phase_allows(server, visit):
    waiting = {}
    for case in RESULTS:  # all at once, since each takes its time
        phase, seat, column, hand = case
        table = stored_table(server, phase, [*OWNED[:2], Seat()], clock_seconds=BRIEF)
        page = visit(server, table, TOKENS[seat])
        if column:
            page.take_hold(column, hand)
        assert page.state["clock"] is None, "the clock waits until every seat is taken"
        waiting[case] = page, page.state["at"] + 1
        page.send("sit", seat=2, name="Last")
    for case, (page, line) in waiting.items():
        state = page.until(lambda state, line=line: any(each["line"] == line for each in state["recent"]))
        assert state["recent"][-1].items() >= RESULTS[case].items(), case
        announced = next(each["clock"]["result"] for each in page.heard if each.get("clock"))
        assert (announced, state["recent"][-1]["cause"]) == (RESULTS[case]["event"], "clock"), case
        page.close()


def test_silence_accepts_for_everyone_within_one_period(server, visit):
    page = visit(server, stored_table(server, "question", clock_seconds=BRIEF))
    page.until(lambda state: state["game"]["phase"] == "floor")
    assert [each["clock"]["left_ms"] for each in page.heard if each.get("game", {}).get("to_act") == [2]] == [
        0
    ]


def test_a_question_that_times_out_is_accepted_for_the_bots_too(server, visit):
    page = visit(
        server, stored_table(server, "question", [*OWNED[:2], Seat(bot="mason")], clock_seconds=BRIEF)
    )
    state = page.until(lambda state: state["game"]["phase"] != "question")
    answers = [(each["seat"], each["event"], each["cause"]) for each in state["recent"][-2:]]
    assert answers == [(1, "accept", "clock"), (2, "accept", "clock")]


def test_the_clock_warns_when_its_move_would_end_the_game(server, visit):
    table = server.open_table(players=[{"name": "Ada", "here": True}] * 2, clock_seconds=3600)
    page, warnings = visit(server, table["id"], table["token"]), []
    while not page.game["outcome"]:
        warnings.append(page.state["clock"]["ends_game"])
        page.play(page.state["clock"]["result"])
    assert warnings == [False, False, True, True]


def test_no_clock_is_shown_in_a_bots_turn(server, visit):
    table = stored_table(server, seats=[Seat(bot="mason"), *OWNED[1:3]], clock_seconds=3600)
    page = visit(server, table)
    assert (page.game["to_act"], page.state["clock"]) == ([0], None)
    page.until(lambda state: state["clock"])
    assert 0 not in page.game["to_act"]


def test_the_clock_runs_on_while_its_table_is_out_of_memory_and_a_restart_fills_it(
    tmp_path, visit, monkeypatch
):
    def close_for_long(page):
        page.close()
        eventually(lambda: server.metric("palazzo_tables") == 0)

    monkeypatch.setattr(upkeep, "SWEEP_SECONDS", 0.2)
    with InnerServer(tmp_path) as server:
        page = visit(server, stored_table(server, clock_seconds=3600), TOKENS[0])
        page.take_hold("red-thick")
        close_for_long(page)
        page.connect()
        left_ms = page.state["clock"]["left_ms"]
        close_for_long(page)
        server.kill()
        server.start()
        page.connect()
        assert left_ms <= 3_599_800
        assert page.state["clock"]["left_ms"] > left_ms
        assert page.state["hold"]["piece"] == "red-thick"


@pytest.mark.parametrize("seconds", [4, 3601])
def test_a_clock_has_from_five_seconds_to_an_hour(server, seconds):
    answer = server.post("api/tables", {"players": [{"bot": "mason"}] * 2, "clock_seconds": seconds})
    assert answer.json()["detail"].startswith("clock_seconds")


def test_somebody_arriving_does_not_wind_the_clock_again(server, visit):
    table = server.open_table(players=[{"name": "Ada", "here": True}] * 2, clock_seconds=3600)["id"]
    first = visit(server, table).state["clock"]["left_ms"]
    assert 0 < visit(server, table).state["clock"]["left_ms"] <= first <= 3_600_000
    eventually(lambda: visit(server, table).state["clock"]["left_ms"] < first - 50)


def test_only_the_clocks_events_are_marked_as_such_also_after_a_restart(inner, visit):
    table = stored_table(inner, "challenge", [OWNED[0].but(bot="mason"), *OWNED[1:3]], clock_seconds=BRIEF)
    page = visit(inner, table)
    given_up = page.state["at"] + 1
    page.until(lambda state: state["at"] > given_up)
    page.close()
    inner.kill()
    inner.start()
    told = [step["event"] for step in inner.get(f"api/tables/{table}/story").json()["steps"]]
    for events in (visit(inner, table).state["recent"], told):
        marked = [each["line"] for each in events if each["cause"] == "clock"]
        assert [line for line in marked if line <= given_up + 1] == [given_up]


def test_the_clock_runs_on_through_leaving_the_seat_and_reloading(server, visit):
    bots = [Seat(bot="mason")] * 2
    page = visit(server, stored_table(server, seats=[OWNED[0], *bots], clock_seconds=3600), TOKENS[0])
    eventually(lambda: visit(server, page.table_id).state["clock"]["left_ms"] < 3_599_900)
    page.order("leave", seat=0)
    assert page.order("sit", seat=0, name="Ada")["clock"]["left_ms"] < 3_599_900
    page.close()
    page.connect()
    assert page.state["clock"]["left_ms"] < 3_599_900


def test_a_rematchs_clock_waits_until_every_guest_has_come(server, visit):
    host = visit(server, stored_table(server, "over", clock_seconds=3600), TOKENS[0])
    rematch = host.order("rematch")["rematch"]
    for token in TOKENS[:2]:
        assert visit(server, rematch, token).order("hold-still")["clock"] is None
    visit(server, rematch, TOKENS[2]).until(lambda state: state["clock"])

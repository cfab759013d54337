"""What the turn clock does in each phase."""

import pytest

from palazzo.table.stored import Seat
from tests.support.local_host import refusal
from tests.support.tables import OWNED, TOKENS, stored_table

BRIEF = 5  # s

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


@pytest.mark.parametrize(("phase", "seat", "column", "hand"), RESULTS)
def test_a_clock_that_runs_out_does_the_least_that_the_phase_allows(host, visit, phase, seat, column, hand):
    page = visit(host, stored_table(host, phase, [*OWNED[:2], Seat()], clock_seconds=1), TOKENS[seat])
    if column:
        page.take_hold(column, hand)
    assert page.state["clock"] is None, "the clock waits until every seat is taken"
    line, expected = page.state["at"] + 1, RESULTS[phase, seat, column, hand]
    page.send("sit", seat=2, name="Last")
    recent = page.until(lambda state: any(each["line"] == line for each in state["recent"]))["recent"]
    event = next(each for each in recent if each["line"] == line)
    announced = next(each["clock"]["result"] for each in page.heard if each.get("clock"))
    assert event.items() >= expected.items()
    assert (announced, event["cause"]) == (expected["event"], "clock")


def test_a_turn_has_one_clock_however_many_columns_are_put_back(host, visit):
    page = visit(host, stored_table(host, clock_seconds=3600), TOKENS[0])
    host.pass_time(100)
    page.play("put-back", column="red-thick")
    page.take_hold("red-medium")
    page.play("put-back", column="red-medium")
    assert page.state["clock"]["left_ms"] <= 3_500_000
    page.play("ask-floor")
    assert page.state["clock"]["left_ms"] == 3_600_000


def test_a_clock_that_puts_a_column_back_asks_for_a_floor_at_once(host, visit):
    page = visit(host, stored_table(host, clock_seconds=BRIEF), TOKENS[0])
    page.take_hold("red-thick")
    recent = page.until(lambda state: state["game"]["phase"] == "question")["recent"]
    assert [(each["event"], each["cause"]) for each in recent[-2:]] == [
        ("put-back", "clock"),
        ("ask-floor", "clock"),
    ]
    between = [
        each["clock"] for each in page.heard if each.get("at") == recent[-2]["line"] and each.get("clock")
    ]
    assert {clock["left_ms"] for clock in between} == {0}


def test_silence_accepts_for_everyone_within_one_period(host, visit):
    page = visit(host, stored_table(host, "question", clock_seconds=BRIEF))
    page.until(lambda state: state["game"]["phase"] == "floor")
    assert [each["clock"]["left_ms"] for each in page.heard if each.get("game", {}).get("to_act") == [2]] == [
        0
    ]


def test_a_question_that_times_out_is_accepted_for_the_bots_too(host, visit):
    page = visit(host, stored_table(host, "question", [*OWNED[:2], Seat(bot="mason")], clock_seconds=BRIEF))
    state = page.until(lambda state: state["game"]["phase"] != "question")
    answers = [(each["seat"], each["event"], each["cause"]) for each in state["recent"][-2:]]
    assert answers == [(1, "accept", "clock"), (2, "accept", "clock")]


def test_the_clock_warns_when_its_move_would_end_the_game(host, visit):
    table = host.open_table(players=[{"name": "Ada", "here": True}] * 2, clock_seconds=3600)
    page, warnings = visit(host, table["id"], table["token"]), []
    while not page.game["outcome"]:
        warnings.append(page.state["clock"]["ends_game"])
        page.play(page.state["clock"]["result"])
    assert warnings == [False, False, True, True]


def test_no_clock_is_shown_in_a_bots_turn(host, visit):
    table = stored_table(host, seats=[Seat(bot="mason"), *OWNED[1:3]], clock_seconds=3600)
    page = visit(host, table)
    assert (page.game["to_act"], page.state["clock"]) == ([0], None)
    page.until(lambda state: state["clock"])
    assert 0 not in page.game["to_act"]


def test_the_clock_runs_on_while_its_table_is_out_of_memory_and_a_restart_fills_it(host, visit):
    page = visit(host, stored_table(host, clock_seconds=3600), TOKENS[0])
    page.take_hold("red-thick")
    page.close()
    for _ in range(2):
        host.run(host.registry.sweep())
    assert host.registry.tables_in_memory == 0
    host.pass_time(100)
    page.connect()
    assert page.state["clock"]["left_ms"] == 3_500_000
    host.restart()
    page.connect()
    assert (page.state["clock"]["left_ms"], page.state["hold"]["piece"]) == (3_600_000, "red-thick")


@pytest.mark.parametrize("seconds", [4, 3601])
def test_a_clock_has_from_five_seconds_to_an_hour(host, seconds):
    refused = refusal(host.open_table, players=[{"bot": "mason"}] * 2, clock_seconds=seconds)
    assert refused.detail.startswith("clock_seconds")


def test_somebody_arriving_does_not_wind_the_clock_again(host, visit):
    table = host.open_table(players=[{"name": "Ada", "here": True}] * 2, clock_seconds=3600)["id"]
    assert visit(host, table).state["clock"]["left_ms"] == 3_600_000
    host.pass_time(100)
    assert visit(host, table).state["clock"]["left_ms"] == 3_500_000


def test_only_the_clocks_events_are_marked_as_such_also_after_a_restart(host, visit):
    table = stored_table(host, "challenge", [OWNED[0].but(bot="mason"), *OWNED[1:3]], clock_seconds=BRIEF)
    page = visit(host, table)
    given_up = page.state["at"] + 1
    page.until(lambda state: state["at"] > given_up)
    page.close()
    host.restart()
    told = [step["event"] for step in host.story(table)["steps"]]
    for events in (visit(host, table).state["recent"], told):
        marked = [each["line"] for each in events if each["cause"] == "clock"]
        assert [line for line in marked if line <= given_up + 1] == [given_up]


def test_the_clock_runs_on_through_leaving_the_seat_and_reloading(host, visit):
    bots = [Seat(bot="mason")] * 2
    page = visit(host, stored_table(host, seats=[OWNED[0], *bots], clock_seconds=3600), TOKENS[0])
    host.pass_time(100)
    page.order("leave", seat=0)
    assert page.order("sit", seat=0, name="Ada")["clock"]["left_ms"] == 3_500_000
    page.close()
    page.connect()
    assert page.state["clock"]["left_ms"] == 3_500_000


def test_a_rematchs_clock_waits_until_every_guest_has_come(host, visit):
    page = visit(host, stored_table(host, "over", clock_seconds=3600), TOKENS[0])
    rematch = page.order("rematch")["rematch"]
    for token in TOKENS[:2]:
        assert visit(host, rematch, token).order("hold-still")["clock"] is None
    visit(host, rematch, TOKENS[2]).until(lambda state: state["clock"])

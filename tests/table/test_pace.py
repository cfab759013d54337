"""Nobody waits long for a bot, and what is worth watching is shown at life's speed."""

import pytest

from palazzo import Match, Raise
from palazzo.table.stored import Seat
from palazzo.world.motion import FRAME_MS
from tests.support.tables import OWNED, TOKENS, stored_table, table_of

BOT = Seat(bot="mason")


def next_event(host, page):
    """The next event, and the seconds until it comes."""
    began, line = host.host.now(), page.state["recent"][-1]["line"]
    event = page.until(lambda state: state["recent"][-1]["line"] > line)["recent"][-1]
    return event, host.host.now() - began


def test_an_easy_move_is_over_within_three_seconds(host, visit):
    table = host.open_table(players=[{"bot": "apprentice"}] * 2, scenario={"name": "short", "seed": 1})
    page = visit(host, table["id"])
    events, waits = zip(*(next_event(host, page) for _ in range(6)), strict=True)
    assert {event["event"] for event in events} == {"raise"}
    assert 1.5 < min(waits) <= max(waits) < 3


@pytest.mark.parametrize(("late", "is_hurried"), [(0, True), (1, False)])
def test_a_player_can_hurry_a_bot_through_one_decision(host, visit, late, is_hurried):
    table = stored_table(host, seats=[BOT, BOT, OWNED[2]])
    page = visit(host, table, TOKENS[2])
    assert visit(host, table).refused("hurry", at=page.state["at"]) == "not-your-seat"
    page.send("hurry", at=page.state["at"] - late)
    assert [next_event(host, page)[1] < 1 for _ in range(2)] == [is_hurried, False]


def test_nobody_can_hurry_a_person(host, gather):
    red, yellow, _ = gather(host, stored_table(host))
    red.intend("raise", column="red-thin-2", x=0, y=0)
    yellow.send("hurry", at=yellow.state["at"])
    assert next_event(host, yellow)[1] > 2


def test_a_challenge_stays_in_view_before_the_bot_tries_a_column(host, visit):
    page = visit(host, stored_table(host, "challenge", seats=[OWNED[0], BOT, BOT]), TOKENS[0])
    began = host.host.now()
    page.until(lambda state: state["hold"])
    assert host.host.now() - began > 2


def test_a_fall_is_told_as_it_begins_and_is_never_hurried(host, visit, monkeypatch, tmp_path):
    (path := tmp_path / "lesson.jsonl").write_bytes(host.record(host.open_lesson()["id"]))
    lines = Match.load(path).record().decode().splitlines()
    monkeypatch.setattr("palazzo.bots.mason.Mason.choose", lambda *_: Raise("yellow-thick", 60, 60))
    page = visit(host, table_of(host, lines, seats=[BOT, OWNED[1]]), TOKENS[1])
    page.send("hurry", at=page.state["at"])
    page.until(lambda state: state["hold"] and state["hold"]["is_falling"])
    page.heard.clear()
    event, seconds = next_event(host, page)
    frames = sum(each["type"] == "frame" for each in page.heard)
    assert (event["event"], seconds) == ("collapse", pytest.approx(frames * FRAME_MS / 1000, abs=0.1))
    page.send("ask-advice")
    assert page.next("advice")["columns"] == {"yellow-thick": "fatal"}

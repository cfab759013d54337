"""Moving a piece by hand."""

import asyncio
import math
from itertools import count

import pytest

from palazzo.record.reader import read_record
from palazzo.world.motion import FRAME_MS
from palazzo.world.physics import arm
from tests.support.tables import stored_table

COLUMN = "red-thin-2"
SPEED = 150  # mm a second, at which a stroke is calm


def drag_out(page):
    """One stroke, which looks at the palace's middle and goes on until the column is carried."""
    for frame in count(1):
        seconds = frame * FRAME_MS / 1000
        page.point_at(0, 0, up=SPEED * seconds, seconds=seconds)
        page.next("frame")
        if page.state["hold"]["stage"] == "carrying":
            page.point_at(0, 0, up=SPEED * seconds, seconds=seconds + 1)  # the pointer comes to rest
            return


def let_go(page):
    """End the stroke, and give the event that comes of it."""
    at = page.state["at"]
    page.send("let-go")
    return page.until(lambda state: state["at"] > at)["recent"][-1]


def countdown(page):
    feels = (each["feel"] for each in page.heard if each["type"] == "frame" and each["feel"])
    return [*dict.fromkeys(feel["seconds_left"] for feel in feels)]


@pytest.mark.parametrize("hand", ["guided", "gentle", "free"])
def test_a_players_own_stroke_makes_the_whole_move_and_its_hand_is_noted(host, gather, hand):
    red, yellow, _ = gather(host, stored_table(host))
    red.take_hold(COLUMN, hand)
    drag_out(red)
    red.send("hold-breath")
    assert (let_go(red)["event"], red.state["places"][COLUMN]["level"]) == ("raise", 1)
    assert any(each["feel"]["holds_breath"] for each in red.heard if each.get("feel"))
    assert countdown(red) == [None]
    assert yellow.until(lambda state: state["hold"])["seats"][0]["hand"] == hand
    assert read_record(host.record(red.table_id)).steps[-1].hand == hand


@pytest.mark.parametrize("hand", ["gentle", "free"])
def test_an_unsteady_hand_makes_no_move_by_itself(host, gather, hand):
    red, *_ = gather(host, stored_table(host))
    red.take_hold(COLUMN, hand)
    by_itself = {"kind": "raise", "column": COLUMN, "x": 0, "y": 0}
    assert red.refused("play", **red.turn, intent=by_itself) == "by-hand"


@pytest.mark.parametrize("hand", ["guided", "gentle"])
def test_a_floor_is_in_hand_at_once_and_is_laid_by_letting_go_over_the_palace(host, gather, hand):
    red, *_ = gather(host, stored_table(host, "floor"))
    state = red.order("choose-hand", seat=0, hand=hand)
    assert (state["hold"]["piece"], state["hold"]["stage"]) == ("floor-2", "carrying")
    red.point_at(1500, 0)
    red.order("let-go")
    host.pass_time(0.5)
    assert red.order("hold-still")["hold"]["stage"] == "carrying", "beside the palace, it stays in hand"
    place = state["floor_places"][0]
    red.point_at(place["x"], place["y"], yaw=place["yaw"])
    assert let_go(red)["event"] == "lay-floor"


def test_a_column_that_is_held_too_long_is_counted_down_and_put_back_by_the_clock(host, gather, monkeypatch):
    monkeypatch.setattr(arm, "LONGEST_HOLD", 3)
    red, *_ = gather(host, stored_table(host))
    at = red.take_hold(COLUMN, "gentle")["at"]
    event = red.until(lambda state: state["at"] > at)["recent"][-1]
    assert countdown(red)[:3] == [3, 2, 1]
    assert event.items() >= {"event": "put-back", "column": COLUMN, "cause": "clock", "fumble": False}.items()


def test_a_floor_that_is_held_too_long_is_counted_down_and_begun_again(host, gather, monkeypatch):
    monkeypatch.setattr(arm, "LONGEST_HOLD", 3)
    red, *_ = gather(host, stored_table(host, "floor"))
    before = red.order("choose-hand", seat=0, hand="gentle")
    assert red.next("notice")["notice"] == "out-of-time"
    assert countdown(red)[:3] == [3, 2, 1]
    again = red.next("state")
    assert (again["at"], again["hold"]["piece"]) == (before["at"], "floor-2")
    assert again["attempt"] != before["attempt"]


def test_a_host_may_require_one_hand_of_everybody(host, gather):
    red, *_ = gather(host, stored_table(host, hand="free"))
    assert red.take_hold(COLUMN, "guided")["hold"]["hand"] == "free"
    assert {seat["hand"] for seat in red.state["seats"]} == {"free"}


def test_a_hand_cannot_be_changed_for_a_column_that_it_holds(host, gather):
    red, *_ = gather(host, stored_table(host))
    red.take_hold(COLUMN, "free")
    red.order("choose-hand", seat=0, hand="guided")
    assert (
        red.refused("play", **red.turn, intent={"kind": "raise", "column": COLUMN, "x": 0, "y": 0})
        == "by-hand"
    )


def test_a_challenger_who_steers_the_column_out_has_removed_it(host, gather):
    _, yellow, _ = gather(host, stored_table(host, "challenge"))
    yellow.take_hold(COLUMN, "gentle")
    yellow.pull(up=SPEED, seconds=1)
    assert let_go(yellow)["event"] == "remove"


def test_putting_a_steered_column_back_is_no_fumble(host, gather):
    red, *_ = gather(host, stored_table(host))
    red.take_hold(COLUMN, "free")
    event = red.play("put-back", column=COLUMN)
    assert (event["event"], event["fumble"]) == ("put-back", False)


def test_nobody_else_can_steer_and_a_still_hand_simulates_nothing(host, gather):
    red, yellow, _ = gather(host, stored_table(host))
    place = red.take_hold(COLUMN, "guided")["places"][COLUMN]
    yellow.pull(up=SPEED, seconds=1)
    host.pass_time(5)
    assert not host.registry.actions.running
    pose = gather(host, red.table_id, 1)[0].state["poses"][COLUMN]
    assert math.dist(pose[:2], (place["x"], place["y"])) < 1


def test_a_player_who_drops_out_finds_the_column_still_in_hand(host, gather):
    red, *_ = gather(host, stored_table(host))
    red.take_hold(COLUMN, "gentle")
    red.close()
    red.connect()
    drag_out(red)
    assert let_go(red)["column"] == COLUMN


@pytest.mark.parametrize("hand", ["guided", "gentle"])
def test_a_stand_in_takes_over_from_a_hand_in_mid_move(host, gather, hand):
    red, yellow, _ = gather(host, stored_table(host))
    at = red.take_hold(COLUMN, hand)["at"]
    red.pull(up=SPEED, seconds=1)
    host.pass_time(0.5)
    red.close()
    yellow.until(lambda state: not state["seats"][0]["present"])
    yellow.order("call-stand-in", seat=0)
    event = yellow.until(lambda state: state["at"] > at)["recent"][-1]
    assert (event["seat"], event["column"], event["cause"]) == (0, COLUMN, "stand-in")


@pytest.mark.parametrize("hand", ["guided", "gentle"])
def test_a_column_in_hand_stays_with_the_seat_when_its_player_leaves(host, gather, hand):
    table = stored_table(host)
    (red, *_), before = gather(host, table), host.events(table)
    red.take_hold(COLUMN, hand)
    assert red.order("leave", seat=0)["mine"] == []
    assert red.order("sit", seat=0, name="Ada")["hold"]["piece"] == COLUMN
    assert host.events(table) == before
    assert red.refused("take-hold", **red.turn, column="red-thick") == "hand-busy"
    assert red.play("put-back", column=COLUMN)["event"] == "put-back"


@pytest.mark.parametrize(("speed", "is_hasty"), [(SPEED, False), (3 * SPEED, True)])
def test_on_a_host_that_falls_behind_only_a_fast_pull_is_hasty(host, gather, monkeypatch, speed, is_hasty):
    async def slowly(kind, job, *arguments):
        await asyncio.sleep(5 * FRAME_MS / 1000)
        return job(*arguments)

    red, *_ = gather(host, stored_table(host))
    red.take_hold(COLUMN, "free")
    monkeypatch.setattr(host.workers, "run", slowly)
    for frame in range(1, 60):
        seconds = frame * FRAME_MS / 1000
        red.point_at(0, 0, up=speed * seconds, seconds=seconds)
        host.pass_time(FRAME_MS / 1000)
    let_go(red)
    feels = [each["feel"] for each in red.heard if each.get("feel") and each["feel"]["steadied"]]
    assert (max(feel["haste"] for feel in feels) >= 1) is is_hasty

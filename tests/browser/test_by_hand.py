"""Moves that the player's own hand makes, from taking hold to letting go."""

import cmath
import math
import time

import numpy as np
import pytest
from playwright.sync_api import expect

from palazzo import Match
from palazzo.record.writer import record_lines
from palazzo.rules import events
from palazzo.rules.state import Ending
from palazzo.world.moves import Mishap
from palazzo.world.palace import Place
from scripts.slow_line import Line
from tests.support.tables import OWNED, TOKENS, table_of
from tests.support.visitors import NO_WEBGL, PHONE, people

STEPS = 8


def stroke(visitor, start, end, seconds=1.0, rest=0.3, lets_go=True):
    """By a finger. Its events carry their own times, so that a busy machine changes no speed."""
    began = time.time()

    def touch(kind, share, *points):
        fingers = [{"x": point.real, "y": point.imag} for point in points]
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": began + share * seconds}
        visitor.devtools.send("Input.dispatchTouchEvent", event)

    touch("Start", 0, start)
    for step in range(1, STEPS + 1):
        touch("Move", step / STEPS, start + (end - start) * step / STEPS)
    if lets_go:
        touch("End", 1 + rest / seconds)


def tap(visitor, point):
    visitor.click_at(point.real, point.imag)


def seated(visit, server, hand="gentle", **options):
    visitor = visit(**{"by": "finger", "firstHand": hand} | options)
    visitor.sit_at(server, people("Ada", "Léo")).wait_for("choose")
    return visitor


def in_view(visitor, server, among=None):
    """The lowest column to draw that is well to be seen, and a point of it."""
    record, screen = visitor.record(server), visitor.look()
    grips = {column: screen.grips(record.palace, column) for column in among or record.game.drawable()}
    column = max(
        grips, key=lambda each: (-record.palace[each].level if grips[each] else -9, len(grips[each]))
    )
    return column, grips[column][len(grips[column]) // 2]


def on_floor(visitor, x, y, level=1):
    return visitor.look().at(x, y, 152 * level)


def overhanging(palace):
    """Floor 1 rests on three columns, and juts far out to the west. All others stand clear of it."""
    legs = {"red-medium": (-14, 120), "blue-medium": (-14, -120), "green-medium": (150, 0)}
    others = sorted(set(palace.columns()) - {*legs, "red-thin-1"})
    ring = {name: cmath.rect(300, math.radians(-50 + 280 * i / 15)) for i, name in enumerate(others)}
    points = legs | {name: (at.real, at.imag) for name, at in ring.items()} | {"red-thin-1": (0, -300)}
    places = {name: Place(x, y, 0, 0) for name, (x, y) in points.items()}
    return palace.with_places(places | {"floor-1": Place(0, 0, 0, 1)})


def test_a_whole_game_by_one_finger_on_a_phone(visit, server):
    visitor, raised = seated(visit, server), []
    for spot, by_taps in (((90, 0), False), ((-50, 85), True), ((-50, -85), False)):
        (column, start), end = in_view(visitor, server), on_floor(visitor, *spot)
        with visitor.moving_on():
            for point in (start, end) if by_taps else ():
                tap(visitor, point)
            if not by_taps:
                stroke(visitor, start, end)
        assert math.dist(visitor.record(server).palace[column][:2], spot) < 15
        raised.append(column)
    visitor.ask_and_accept()
    expect(visitor.page.get_by_text("Drag me")).to_be_visible()
    with visitor.moving_on():
        floor = visitor.look().of_piece("floor-2")
        stroke(visitor, floor, floor + 40j)
    stroke(visitor, in_view(visitor, server, raised[2:])[1], on_floor(visitor, 0, 0, 2))

    visitor.wait_for("over")
    record = visitor.record(server)
    moves = [(step.event.name, step.hand) for step in record.steps if step.hand]
    assert moves == [(name, "gentle") for name in ("raise", "raise", "raise", "lay-floor", "collapse")]
    assert (record.game.outcome.ending, record.steps[-1].mishap) == (Ending.COLLAPSE, Mishap.BALANCE)


@pytest.mark.parametrize("slowly", [True, False])
def test_one_position_stands_under_a_slow_stroke_and_falls_under_a_flung_one(visit, server, slowly):
    start = Match(seed=1)._record
    palace = overhanging(start.palace)
    lines = record_lines(start._replace(steps=[start.steps[0]._replace(palace=palace)]))
    table = table_of(server, lines, seats=OWNED[:2])
    visitor = visit(by="finger", firstHand="free")
    visitor.store("tables", {table: TOKENS[0]})
    visitor.page.goto(f"{server.url}t/{table}")
    visitor.wait_for("choose")

    with visitor.moving_on():
        ends = in_view(visitor, server, ["red-thin-1"])[1], on_floor(visitor, -165, 0)
        stroke(visitor, *ends, **({"seconds": 2} if slowly else {"seconds": 0.2, "rest": 0}))
    last = visitor.record(server).steps[-1]
    if slowly:
        assert last.event == events.Raised(0, "red-thin-1", 1)
    else:
        assert (last.event, last.mishap) == (events.Collapsed(0), Mishap.LANDING)
        visitor.press("Why?")
        expect(visitor.prompt).to_contain_text("The landing")


def test_the_palace_has_the_screen_and_the_camera_holds_still_with_the_column_in_view(visit, server):
    visitor = seated(visit, server)
    page, before = visitor.page, visitor.look()
    assert before.size.imag >= 0.8 * PHONE["height"]
    expect(page.locator("header.menu button")).to_have_count(2)
    assert page.locator(".prompt .aid").evaluate_all("all => all.map((aid) => aid.clientWidth)") == [1] * 3

    column, start = in_view(visitor, server)
    stroke(visitor, start, complex(PHONE["width"] - 1, 80), lets_go=False)
    page.wait_for_function("column => shown.scene.getObjectByName(column).position.z > 350", arg=column)
    during = visitor.look()
    assert np.array_equal(during.view, before.view)
    assert during.contains(during.of_piece(column))
    assert page.evaluate("innerWidth") == PHONE["width"]
    expect(page.locator(".plan, .breath")).to_have_count(0)
    visitor.touch("End")
    expect(page.get_by_text("Drag me")).to_be_visible()
    with visitor.moving_on():
        tap(visitor, on_floor(visitor, 0, 0))
    assert visitor.record(server).steps[-1].event == events.Raised(0, column, 1)


def test_a_press_means_what_is_seen_there(visit, server):
    visitor = seated(visit, server)
    record, before = visitor.record(server), visitor.look()
    stroke(visitor, in_view(visitor, server, record.game.movable(1))[1], on_floor(visitor, 0, 0))
    expect(visitor.page.locator(".tag")).to_contain_text("Léo")
    assert np.array_equal(visitor.look().view, before.view)

    hidden = max(record.game.drawable(), key=lambda column: record.palace[column].y)
    behind_the_floor = before.of_piece(hidden)
    stroke(visitor, behind_the_floor, behind_the_floor + 60)
    assert not np.array_equal(visitor.look().view, before.view)
    assert visitor.task == "choose"


def test_keys_make_a_whole_move_over_a_slow_uneven_line(visit, server):
    with Line(server.port, delay=0.075, jitter=0.03) as line:
        visitor = visit(line.url, by="keys", script=NO_WEBGL).sit_at(server, people("Ada", "Léo"))
        keys = visitor.page.keyboard
        visitor.press("Choose your hand")
        visitor.page.get_by_label("The real thing").check()
        visitor.press("Close")
        expect(visitor.page.get_by_role("img", name="Hand: Free")).to_be_visible()
        visitor.take_hold("red-thick")
        visitor.press("Hold your breath")
        expect(visitor.page.get_by_role("button", name="Hold your breath", pressed=True)).to_be_visible()
        visitor.press("Draw it out")
        visitor.wait_for("carry")
        for _ in range(8):
            keys.press("ArrowUp")
        with visitor.moving_on():
            visitor.press("Stand it here")
        assert visitor.record(server).steps[-1].event == events.Raised(0, "red-thick", 1)
        expect(visitor.page.locator("[aria-current=true]").get_by_label("Hand: Guided")).to_be_visible()


@pytest.mark.parametrize("script", ["", NO_WEBGL], ids=["in the scene", "on the plan"])
def test_a_challengers_stroke_draws_the_column_out_and_away(visit, server, script):
    visitor = seated(visit, server, script=script)
    visitor.page.get_by_role("button", name="Ask for a floor").dispatch_event("click")
    visitor.press("Challenge!")
    visitor.wait_for("choose")
    if script == NO_WEBGL:
        visitor.take_hold(column := "red-thick")
        box = visitor.page.locator(".plan").bounding_box()
        start = complex(box["x"] + box["width"] / 2, box["y"] + 5)
    else:
        column, start = in_view(visitor, server)
    with visitor.moving_on():
        stroke(visitor, start, start + 70j)
    assert visitor.record(server).steps[-1].event == events.Removed(1, column)


def test_a_drag_that_is_broken_off_over_a_spot_leaves_the_column_in_hand(visit, server):
    visitor = seated(visit, server)
    column, start = in_view(visitor, server)

    def turned_phone():
        visitor.page.set_viewport_size({"width": 640, "height": 360})
        visitor.touch("Move", (300, 150))
        visitor.touch("End")

    for mishap in (lambda: visitor.touch("Cancel"), turned_phone):
        stroke(visitor, start, on_floor(visitor, 0, 0), lets_go=False)
        visitor.wait_for("carry")
        expect(visitor.prompt).to_contain_text("Let go to set it down")
        mishap()
        expect(visitor.page.get_by_text("Drag me")).to_be_visible()
        start = complex(*visitor.seen_at(column))
    visitor.press("Put it back")
    visitor.wait_for("choose")
    assert server.events(visitor.table_id) == ["set-up", "put-back"]


def test_after_a_right_click_the_column_does_not_follow_the_bare_mouse(visit, server):
    visitor = seated(visit, server, by="mouse")
    mouse, (_, start), top = visitor.page.mouse, in_view(visitor, server), on_floor(visitor, 0, 0)
    mouse.move(start.real, start.imag)
    mouse.down()
    mouse.move(start.real, start.imag + 20)
    visitor.wait_for("pull")
    mouse.down(button="right")
    mouse.move(top.real, top.imag)
    expect(visitor.page.get_by_text("Drag me")).to_be_visible()
    for button in ("right", "left"):
        mouse.up(button=button)
    visitor.press("Put it back")
    visitor.wait_for("choose")
    assert server.events(visitor.table_id) == ["set-up", "put-back"]

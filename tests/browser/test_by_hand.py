"""Moves that the player's own hand makes, from taking hold to letting go."""

import cmath
import math

import pytest
from playwright.sync_api import expect

from palazzo import Match
from palazzo.record.writer import record_lines
from palazzo.rules import events
from palazzo.rules.state import Ending
from palazzo.world.moves import Mishap
from palazzo.world.palace import Place
from palazzo.world.statics import way_out
from scripts.slow_line import Line
from tests.support.dragging import Dragger
from tests.support.servers import Server
from tests.support.tables import OWNED, TOKENS, table_of
from tests.support.visitors import NO_WEBGL, people


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """At life's own speed, since a hand goes on swaying while the test thinks."""
    with Server(tmp_path_factory.mktemp("live"), speed=1) as started:
        yield started


def hand_of(visitor, server, **wish):
    hand = Dragger(visitor)
    visitor.sit_at(server, people("Ada", "Léo"), **wish).wait_for("choose")
    return hand


def frontmost(visitor, server):
    """A column on the base that nothing hides, and its way out."""
    record = visitor.record(server)
    column = min(record.game.drawable(), key=lambda each: (record.palace[each].level, record.palace[each].y))
    lane = way_out(record.palace, column)
    return column, (lane.dx, lane.dy)


def overhanging(palace):
    """Floor 1 rests on three columns, and juts far out to the west. All others stand clear of it."""
    legs = {"red-medium": (-14, 120), "blue-medium": (-14, -120), "green-medium": (150, 0)}
    others = sorted(set(palace.columns()) - {*legs, "red-thin-1"})
    ring = {name: cmath.rect(300, math.radians(-50 + 280 * i / 15)) for i, name in enumerate(others)}
    points = legs | {name: (at.real, at.imag) for name, at in ring.items()} | {"red-thin-1": (0, -300)}
    places = {name: Place(x, y, 0, 0) for name, (x, y) in points.items()}
    return palace.with_places(places | {"floor-1": Place(0, 0, 0, 1)})


def test_a_whole_game_by_one_finger_on_a_phone(visit, server):
    visitor = visit(by="finger", firstHand="gentle")
    hand, raised = hand_of(visitor, server), []
    for spot in ((90, 0), (-50, 85), (-50, -85)):
        column, way = frontmost(visitor, server)
        with visitor.moving_on():
            hand.pull(column, way)
            hand.carry(column, *spot)
            hand.set_down(column)
        raised.append(column)
    visitor.press("Ask for a floor")
    visitor.press("Accept")
    visitor.wait_for("carry")
    with visitor.moving_on():
        hand.set_down("floor-2")
    hand.pull(raised[2], (0, -1))

    visitor.wait_for("over")
    record = visitor.record(server)
    moves = [(step.event.name, step.hand) for step in record.steps if step.hand]
    assert moves == [(name, "gentle") for name in ("raise", "raise", "raise", "lay-floor", "collapse")]
    assert (record.game.outcome.ending, record.steps[-1].mishap) == (Ending.COLLAPSE, Mishap.BALANCE)


@pytest.mark.parametrize("slowly", [True, False])
def test_one_position_stands_under_a_slow_drag_and_falls_under_a_fast_one(visit, server, slowly):
    start = Match(seed=1)._record
    palace = overhanging(start.palace)
    lines = record_lines(start._replace(steps=[start.steps[0]._replace(palace=palace)]))
    table = table_of(server, lines, seats=OWNED[:2])
    visitor = visit(server.url, firstHand="free")
    hand = Dragger(visitor)
    visitor.store("tables", {table: TOKENS[0]})
    visitor.page.goto(f"{server.url}t/{table}")

    with visitor.moving_on():
        hand.pull("red-thin-1", (0, -1))
        hand.carry("red-thin-1", -165, 0)
        visitor.page.keyboard.press("b")
        hand.set_down("red-thin-1", slowly)
    last = visitor.record(server).steps[-1]
    if slowly:
        assert last.event == events.Raised(0, "red-thin-1", 1)
    else:
        assert (last.event, last.mishap) == (events.Collapsed(0), Mishap.LANDING)
        visitor.press("Why?")
        expect(visitor.prompt).to_contain_text("The landing")


def test_keys_make_a_whole_move_over_a_slow_uneven_line(visit, server):
    with Line(server.port, delay=0.075, jitter=0.03) as line:
        visitor = visit(line.url, by="keys", script=NO_WEBGL)
        hand, keys = hand_of(visitor, server), visitor.page.keyboard
        visitor.press("Choose your hand")
        visitor.page.get_by_label("Your own hand").check()
        visitor.press("Close")
        expect(visitor.page.get_by_role("img", name="Hand: Gentle")).to_be_visible()
        column, _ = frontmost(visitor, server)
        visitor.take_hold(column)
        keys.press("Enter")  # one too many, which must not put the column back
        while hand.stage == "drawing":
            keys.press("ArrowDown", delay=40)
        visitor.wait_for("carry")
        for key, times in (("ArrowUp", 22), ("s", 12)):
            for _ in range(times):
                keys.press(key)
        with visitor.moving_on():
            keys.press("Enter")
        assert visitor.record(server).steps[-1].event == events.Raised(0, column, 1)
        expect(visitor.page.get_by_role("button", name="Choose your hand")).to_have_text("Guided")


def test_a_challenger_pulls_on_the_plan(visit, server):
    visitor = visit(by="finger", script=NO_WEBGL, firstHand="gentle").sit_at(server, people("Ada", "Léo"))
    visitor.press("Ask for a floor")
    visitor.press("Challenge!")
    visitor.wait_for("choose")
    column, (dx, dy) = frontmost(visitor, server)
    visitor.take_hold(column)
    plan = visitor.page.locator(".plan")
    box = plan.bounding_box()
    scale = 1.3 * box["width"] / float(plan.get_attribute("viewBox").split()[2])
    with visitor.moving_on():
        visitor.drag(
            (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), by=(dx * scale, -dy * scale)
        )
    assert visitor.record(server).steps[-1].event == events.Removed(1, column)


def test_taps_are_free_and_a_broken_drag_holds_the_hand_still(visit, server):
    visitor = visit(by="finger", firstHand="gentle")
    hand, page = hand_of(visitor, server), visitor.page
    column, _ = frontmost(visitor, server)
    visitor.point_at(column)
    for _ in range(2):
        visitor.click_at(*visitor.seen_at(column))
    hand.take_hold(column)
    hand.release()

    def second_finger(x, y):
        visitor.touch("Start", (x, y), (x + 60, y))
        visitor.touch("Move", (x, y + 90), (x + 60, y + 90))
        visitor.touch("End")

    def turned_phone(x, y):
        page.set_viewport_size({"width": 640, "height": 360})
        visitor.touch("Move", (x + 200, y - 100))
        visitor.touch("End")

    for mishap in (second_finger, lambda *_: visitor.touch("Cancel"), turned_phone):
        hand.grip(column)
        before = hand.target
        mishap(hand.at.real, hand.at.imag)
        expect(page.get_by_text("Drag me")).to_be_visible()
        assert (hand.target, visitor.task) == (before, "pull")


def test_after_a_right_click_the_column_does_not_follow_the_bare_mouse(visit, server):
    visitor = visit(firstHand="gentle")
    hand = hand_of(visitor, server)
    column, _ = frontmost(visitor, server)
    hand.take_hold(column)
    hand.steer(2j)
    before = hand.target
    visitor.page.mouse.down(button="right")
    hand.move(90j)
    expect(visitor.page.get_by_text("Drag me")).to_be_visible()
    assert hand.target == before

    for button in ("right", "left"):
        visitor.page.mouse.up(button=button)
    seen = visitor.seen_at(column)
    visitor.drag((30, 180), by=(150, 0))
    assert math.dist(seen, visitor.seen_at(column)) > 20

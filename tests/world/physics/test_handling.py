"""A person's hand in the real engine, driven as a server drives it."""

import math
import random

import numpy as np
import pytest

from palazzo.world.motion import FRAME_MS, Stage
from palazzo.world.moves import Draw, Lay, Mishap, Verdict
from palazzo.world.palace import Place
from palazzo.world.physics import arm
from palazzo.world.physics.handling import Handling
from palazzo.world.physics.orders import Sight
from palazzo.world.physics.styles import STYLES
from palazzo.world.statics import margin, spot_at
from tests.support.palaces import fenced_in, palace_of, tripod

FRAME = FRAME_MS / 1000
COLUMN = "red-thin-1"
SPARE = tripod(red_thin_1=(-100, 0, 0))
BARE = tripod().without("floor-1")
HANDS = ["guided", "gentle", "free"]
UP, WEST = (0, 0, 1), (-1, 0, 0)
# The floor's middle is well inside its supports, but it overhangs far to the west, where a press tips it.
OVERHANGING = palace_of(
    floor_1=(0, 0, 1), red_medium=(-12, 120, 0), blue_medium=(-12, -120, 0), green_medium=(150, 0, 0),
    red_thin_1=(-300, 0, 0),
)  # fmt: skip


def at(x, y, level=1):
    """The line of sight to a point of a floor, from the south and a little above, as the page has it."""
    return Sight((x, y - 3000, 152 * level + 1300), (x, y, 152 * level))


class Driver:
    def __init__(self, palace=SPARE, move=None, hand="free", raises=True, seed=0):
        self.action = Handling(palace, move or Draw(COLUMN), raises, STYLES[hand], random.Random(seed))
        self.orders, self.frames, self.seen = self.action.orders, self.action.frames(), []

    def run(self, seconds=60, until=lambda: False):
        for _ in range(round(seconds / FRAME)):
            if until() or self.action.is_waiting or not (frame := next(self.frames, None)):
                break
            self.seen.append(frame)
        return self

    def stroke(self, way, length, speed=150, sight=None, rest=0.2, lets_go=True, in_a_burst=False):
        """A straight one, at an even speed. The pointer sees `sight` only at its end."""
        steps = math.ceil(length / speed / FRAME)
        for step in range(1, steps + 1):
            pull = tuple(np.array(way) * length * step / steps)
            self.orders.steer(pull, step * FRAME, sight if step == steps else None)
            self.run(0 if in_a_burst else FRAME)
        if rest:
            self.run(rest).orders.steer(pull, steps * FRAME + rest, sight)
        if lets_go:
            self.orders.let_go()
        return self

    def tap(self, sight):
        self.orders.steer((0, 0, 0), 0.1, sight)
        self.orders.let_go()
        return self

    def hover(self, sight):
        self.orders.steer((0, 0, 0), 0.1, sight)
        return self.run(until=lambda: self.action.stage is Stage.CARRYING).run(1)

    def end(self):
        return self.run().action.result

    @property
    def position(self):
        return self.action.scene.pose(self.action.piece)[:3]

    @property
    def landing(self):
        return self.seen[-1].feel.landing

    def landings(self, seconds):
        return [self.run(FRAME).landing[:2] for _ in range(round(seconds / FRAME))]


def spread(points):
    return max(math.dist(one, other) for one in points for other in points)


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("length", [40, 300])
def test_one_stroke_up_the_screen_is_a_whole_move_however_short(hand, length):
    driver = Driver(hand=hand).stroke(UP, length, sight=at(30, 40))
    result = driver.end()
    assert (result.verdict, result.palace[COLUMN].level) == (Verdict.STOOD, 1)
    assert math.dist(result.palace[COLUMN][:2], (30, 40)) < 12
    assert list(dict.fromkeys(frame.stage for frame in driver.seen)) == list(Stage)


@pytest.mark.parametrize("hand", HANDS)
def test_a_tap_on_a_spot_is_a_whole_move(hand):
    assert Driver(hand=hand).tap(at(30, 40)).end().palace[COLUMN].level == 1


@pytest.mark.parametrize("way", [UP, (1, 0, 0)], ids=["up the screen", "toward the middle"])
def test_no_stroke_draws_a_column_deeper_in(way):
    assert Driver(hand="gentle").stroke(way, 60).run(1).position[0] < -150


@pytest.mark.parametrize("way", [(-0.6, 0.8, 0), (-0.6, -0.8, 0), WEST])
def test_a_stroke_that_picks_a_way_out_is_obeyed(way):
    palace = OVERHANGING.with_places({COLUMN: Place(-150, 0, 0, 0)})
    moved = Driver(palace, hand="gentle").stroke(way, 50).run(1).position[:2] - (-150, 0)
    assert math.dist(moved, 50 * np.array(way[:2])) < 6


def test_a_way_that_a_neighbour_bars_is_not_taken():
    palace = OVERHANGING.with_places({COLUMN: Place(-120, 0, 0, 0), "blue-thin-1": Place(-170, 0, 0, 0)})
    driver = Driver(palace, hand="gentle").stroke(WEST, 200, sight=at(50, 0))
    assert driver.end().verdict is Verdict.STOOD
    assert not any(frame.feel.touching for frame in driver.seen if frame.feel)


@pytest.mark.parametrize(("length", "stage"), [(30, Stage.DRAWING), (250, Stage.CARRYING)])
@pytest.mark.parametrize("sight", [at(-600, 0), at(-100, -300, level=0), Sight((0, 0, 0), (0, 1, 0))])
def test_letting_go_away_from_the_palace_leaves_the_column_in_hand(length, stage, sight):
    driver = Driver(hand="guided").stroke(WEST, length, sight=sight).run(3)
    assert (driver.action.stage, driver.action.is_waiting, driver.landing) == (stage, True, None)
    assert driver.tap(at(0, 0)).end().palace[COLUMN].level == 1


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("point", [(0, 0), (245, 0), (0, 330)], ids=["a neighbour", "the edge", "beyond it"])
def test_the_landing_place_is_lawful_and_the_column_stands_where_it_was_shown(hand, point):
    palace = tripod(red_thin_1=(-100, 0, 0), blue_medium=(0, 0, 1))
    driver = Driver(palace, hand=hand).hover(at(*point))
    driver.orders.let_go()
    shown = driver.run(FRAME).landing
    assert spot_at(palace, COLUMN, *shown[:2]).level == shown.level == 1
    assert math.dist(driver.end().palace[COLUMN][:2], shown[:2]) < 3


def test_a_ledge_is_meant_only_where_it_is_seen():
    legs = {"blue_thin_1": (140, 0, 1), "blue_thin_2": (0, 90, 1), "blue_thin_3": (0, -90, 1)}
    palace = tripod(red_thin_1=(-100, 0, 0), floor_2=(40, 0, 2), **legs)
    levels = [
        Driver(palace, hand="guided").hover(sight).landing.level for sight in (at(-190, 0), at(-190, 0, 2))
    ]
    assert levels == [1, 2]


@pytest.mark.parametrize(("length", "is_drawn"), [(30, False), (70, True)])
def test_a_challengers_stroke_takes_the_column_away_and_a_tug_only_tries_it(length, is_drawn):
    driver = Driver(hand="gentle", raises=False).stroke(UP, length).run(8)
    assert driver.action.stage is (Stage.SETTLING if is_drawn else Stage.DRAWING)
    assert not is_drawn or COLUMN not in driver.action.result.palace


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("point", [(20, 10), (250, 0), (0, -500)])
def test_a_floor_comes_down_where_it_stays_on_its_columns(hand, point):
    result = Driver(BARE, Lay(Place(0, 0, 0, 1)), hand, raises=False).stroke(WEST, 30, sight=at(*point)).end()
    assert result.verdict is Verdict.STOOD
    assert math.dist(result.palace["floor-1"][:2], point) < max(math.hypot(*point) - 10, 25)


def test_a_floor_that_is_let_go_away_from_the_palace_stays_in_hand_and_fells_nothing():
    driver = Driver(BARE, Lay(Place(0, 0, 0, 1)), raises=False).stroke(WEST, 300, 900, at(-900, -400, 0))
    assert (driver.run(3).action.stage, driver.landing) == (Stage.CARRYING, None)


def test_letting_go_in_flight_tips_a_floor_that_a_soft_landing_does_not_and_the_gentle_hand_forgives_it():
    def land(hand, rest):
        return Driver(OVERHANGING, hand=hand).stroke(UP, 200, 700, at(-170, 0), rest).end()

    hard = land("free", rest=0)
    assert (hard.verdict, hard.mishap, hard.made.spot.level) == (Verdict.COLLAPSE, Mishap.LANDING, 1)
    assert land("free", rest=0.2).verdict is land("gentle", rest=0).verdict is Verdict.STOOD


def test_the_second_hand_strays_with_haste_but_not_with_a_burst_of_late_orders():
    def strayed(hand="free", **how):
        driver = Driver(hand=hand).stroke(WEST, 200, **how).run(1.5)
        return max(math.hypot(*each.moved.get("floor-1", [0, 0])[:2]) for each in driver.seen)

    assert max(strayed(), strayed(in_a_burst=True), strayed("gentle", speed=900)) < 4
    assert strayed(speed=600, in_a_burst=True) > 40


def test_a_yank_that_brings_the_palace_down_is_a_knock_and_names_what_it_dragged():
    result = Driver().stroke(WEST, 300, speed=900).end()
    assert margin(SPARE.without(COLUMN)) > 50
    assert (result.verdict, result.mishap, result.struck) == (Verdict.COLLAPSE, Mishap.KNOCK, ("floor-1",))


def test_a_column_that_must_shove_its_neighbours_is_felt_and_is_a_fumble():
    driver = Driver(fenced_in(), Draw("yellow-thick"), raises=False).stroke(UP, 400, speed=450)
    assert driver.end()[:2] == (Verdict.FUMBLE, fenced_in())
    assert any(frame.feel.touching for frame in driver.seen if frame.feel)


def test_the_seeded_sway_moves_the_free_hands_landing_place_and_a_held_breath_calms_it():
    driver, twin, again, gentle = (Driver(hand=hand).hover(at(0, 0)) for hand in ("free",) * 3 + ("gentle",))
    usual = spread(driver.landings(2))
    twin.orders.hold_breath()
    assert spread(twin.run(0.7).landings(2)) < 0.6 * usual
    assert not twin.run(1).seen[-1].feel.holds_breath
    assert spread(again.landings(2)) == usual > 3 > spread(gentle.landings(2))


def test_the_column_answers_within_two_frames():
    driver = Driver(hand="guided").run(0.3)
    assert driver.stroke(WEST, 30, in_a_burst=True, rest=0).run(2 * FRAME).position[0] < -102


def test_a_stroke_that_is_broken_off_over_a_spot_makes_no_move_and_then_costs_nothing():
    driver = Driver(hand="gentle").stroke(UP, 40, sight=at(0, 0), rest=0, lets_go=False)
    driver.orders.hold_still()
    assert (driver.run(2).action.is_waiting, driver.action.stage) == (True, Stage.DRAWING)


@pytest.mark.parametrize("is_out", [False, True])
def test_an_abandoned_column_leaves_the_palace_as_it_was(is_out):
    driver = Driver().hover(at(0, 0)) if is_out else Driver().stroke(WEST, 20)
    driver.orders.abandon()
    assert driver.end()[:2] == (Verdict.ABANDONED, SPARE)


def test_a_hand_warns_that_time_is_running_out_and_then_puts_the_column_back(monkeypatch):
    monkeypatch.setattr(arm, "LONGEST_HOLD", 2.0)
    driver = Driver()
    assert (driver.end().verdict, driver.action.is_out_of_time) == (Verdict.ABANDONED, True)
    assert {frame.feel.seconds_left for frame in driver.seen if frame.feel} == {2, 1, 0}


@pytest.mark.parametrize("hand", HANDS)
def test_a_needed_column_brings_the_palace_down_with_any_hand(hand):
    driver = Driver(tripod(), Draw("red-thick"), hand).tap(at(0, 0))
    assert (driver.end().verdict, driver.end().mishap) == (Verdict.COLLAPSE, Mishap.BALANCE)
    assert Stage.CARRYING not in {frame.stage for frame in driver.seen}


def test_a_palace_that_sleeps_still_tips_under_a_column_that_it_cannot_bear():
    legs = {"red-medium": Place(-1, 120, 0, 0), "blue-medium": Place(-1, -120, 0, 0)}
    heavy = OVERHANGING.without(COLUMN).with_places(legs | {"red-thick": Place(-150, 0, 0, 0)})
    driver = Driver(heavy, Draw("red-thick"), "gentle").hover(at(-200, 0)).run(1)
    assert not driver.action.scene.engine.velocities[-1].any()
    assert margin(heavy.with_places({"red-thick": Place(-200, 0, 0, 1)})) < 0
    driver.orders.let_go()
    assert driver.end().mishap is Mishap.BALANCE

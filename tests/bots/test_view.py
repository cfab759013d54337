"""What a bot can learn from its view, and what it cannot."""

import math
import random
from statistics import fmean, stdev

import numpy as np
import pytest

from palazzo import AskFloor, Challenge, LayFloor, Match, Phase, Raise, Remove, UnlawfulError, View
from palazzo.referee import assume, plan
from tests.bots.staging import legs, pinned, seen, staged
from tests.support.palaces import careful_game

START = Match(seed=1).position


def test_a_perfect_eye_sees_exact_margins():
    view = seen(START)
    assert {column: view.margin_without(column) for column in START.palace.columns()} == pytest.approx(
        START.removal_margins()
    )


def test_an_eye_errs_by_its_size():
    exact = START.removal_margins()["red-thick"]
    errors = [seen(START, 5.0, seed).margin_without("red-thick") - exact for seed in range(1000)]
    assert (fmean(errors), stdev(errors)) == pytest.approx((0, 5), abs=0.4)


def test_every_look_at_one_column_has_the_same_error():
    blurred, sharp = seen(pinned(red_thick=(0, 0, 0)), 5.0), seen(pinned(red_thick=(0, 0, 0)))

    def looks(view):
        challenged = view.after(AskFloor()).after(Challenge())
        raises = [view.margin(intent) for intent in view.raises("red-thick")]
        return [view.margin_without("red-thick"), challenged.margin(Remove("red-thick")), *raises]

    errors = [one - other for one, other in zip(looks(blurred), looks(sharp), strict=True)]
    assert errors[0] != 0
    assert errors == pytest.approx([errors[0]] * len(errors))


def test_words_risk_nothing():
    assert seen(START, 5.0).margin(AskFloor()) == math.inf


def test_looking_ahead_changes_nothing():
    view = seen(START)
    ahead = view.after(view.raises("red-thick")[0])
    assert (ahead.game.level("red-thick"), ahead.game.turn, ahead.seat) == (1, 1, 0)
    assert view.game == START.game


def test_an_unlawful_move_cannot_be_looked_past():
    with pytest.raises(UnlawfulError):
        seen(START).after(Challenge())


def test_a_raise_tells_its_level_and_spots_come_from_the_top_down():
    position = next(
        each for each in careful_game(1) if each.game.floors == 3 and each.game.phase is Phase.TURN
    )
    view, column = seen(position), position.palace.columns(0)[0]
    levels = [view.level(intent) for intent in view.raises(column)]
    assert levels == sorted(levels, reverse=True)
    assert levels[0] == 3 > levels[-1]


def test_a_column_that_is_hemmed_in_has_no_room():
    ring = ("red_thin_1", "red_thin_2", "red_thin_3", "blue_thin_1", "blue_thin_2", "blue_thin_3")
    fence = {name: (50 * math.cos(i), 50 * math.sin(i), 0) for i, name in enumerate(ring)}
    view = seen(staged(1, fence | {"red_thick": (0, 0, 0)}))
    assert view.room("red-thick") < 0 < view.room("red-thin-1")


@pytest.mark.parametrize("column", ["purple-thick", "floor-1", "red-thick"])
def test_only_a_standing_column_can_be_asked_about(column):
    view = seen(pinned())
    for question in (view.room, view.raises, view.margin_without, lambda name: view.level(Raise(name, 0, 0))):
        with pytest.raises(ValueError, match="is not a standing column"):
            question(column)


def test_a_raise_has_the_lesser_of_the_margins_without_its_column_and_with_it():
    for position in [each for each in careful_game(1) if each.game.phase is Phase.TURN][::7]:
        view = seen(position)
        for intent in [each for column in view.game.drawable() for each in view.raises(column)[::9]]:
            stood = assume(plan(position, view.seat, intent)).position
            assert view.level(intent) == stood.game.level(intent.column)
            least = min(position.removal_margins()[intent.column], stood.margin())
            assert view.margin(intent) == pytest.approx(least)


def test_a_perfect_eye_sees_every_piece_where_it_stands():
    view, palace = seen(START), START.palace
    assert view.pieces() == [*palace.columns(), "base", "floor-1"]
    for piece in view.pieces():
        assert view.place(piece) == palace[piece]
        assert np.array_equal(view.outline(piece), palace.outline(piece))


def test_each_piece_is_off_by_an_error_of_its_own():
    views, pieces = [seen(START, 5.0, seed) for seed in range(500)], ("red-thick", "blue-thick", "floor-1")
    errors = np.array([[view.place(piece)[:3] for piece in pieces] for view in views])
    errors -= [START.palace[piece][:3] for piece in pieces]
    errors[:, :, 2] *= [START.palace.kit.radius(piece) for piece in pieces]
    assert np.cov(errors.reshape(len(views), -1).T / 5) == pytest.approx(np.eye(9), abs=0.2)
    assert views[0].place("base") == (0, 0, 0, 0)
    assert views[0].outline("red-thick").mean(axis=0) == pytest.approx(views[0].place("red-thick")[:2])


def test_an_imagined_move_keeps_the_others_errors_and_does_not_betray_its_own():
    view = seen(START, 5.0)
    intent = view.raises("red-thick")[0]
    ahead = view.after(intent)
    assert [piece for piece in view.pieces() if ahead.place(piece) != view.place(piece)] == ["red-thick"]
    error = np.subtract(ahead.place("red-thick")[:2], (intent.x, intent.y))
    assert math.dist(view.place("red-thick")[:2] - error, START.palace["red-thick"][:2]) > 1


def test_looking_at_pieces_uses_up_no_luck():
    view = seen(START, 5.0)
    view.outline("red-thick")
    assert view.rng.getstate() == seen(START, 5.0).rng.getstate()


def test_the_next_floor_has_its_shape_before_it_is_laid():
    view = seen(staged(1, legs(1, "red_thin_1", "red_thin_2", "red_thin_3"))).after(AskFloor())
    assert np.array_equal(view.floor_shape(), view.after(LayFloor(0, 0, 0)).outline("floor-2"))
    with pytest.raises(ValueError, match="'floor-2' is not a standing piece"):
        view.place("floor-2")
    with pytest.raises(ValueError, match="no floor is left"):
        seen(staged(6, {})).floor_shape()


def test_the_order_of_a_floors_places_tells_nothing_of_their_margins():
    position = next(each for each in careful_game(1) if each.game.phase is Phase.FLOOR)
    assert seen(position).intents() == sorted(position.intents(), key=lambda place: place.yaw)
    assert seen(position).intents() != position.intents()


def test_a_view_takes_numpys_numbers():
    view = View(START, np.int64(0), np.float32(5), random.Random(0))
    assert type(view.seat) is int
    assert view.margin(Raise("red-thick", np.int8(0), np.float32(0))) == seen(START, 5.0).margin(
        Raise("red-thick", 0, 0)
    )

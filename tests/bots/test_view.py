"""What a bot can learn from its view, and what it cannot."""

import math
from statistics import fmean, stdev

import pytest

from palazzo import AskFloor, Challenge, Match, Phase, Raise, Remove, UnlawfulError
from tests.bots.staging import pinned, seen, staged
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

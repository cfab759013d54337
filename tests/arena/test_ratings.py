"""Ratings and their intervals."""

import math
from itertools import combinations

import numpy as np
import pytest

from palazzo.arena.ratings import AVERAGE, rate


def test_ten_wins_to_one_are_400_points_with_the_textbook_interval():
    better, worse = rate([[0, 10_000], [1000, 0]])
    assert (better.points, worse.points) == pytest.approx((AVERAGE + 200, AVERAGE - 200), abs=0.1)
    gap_error = 1.96 * 400 / math.log(10) * math.sqrt(1 / 10_000 + 1 / 1000)
    assert better.error + worse.error == pytest.approx(gap_error, rel=0.01)


@pytest.mark.parametrize("games", [1, 100, 10**9])
def test_winning_or_losing_every_game_gives_a_finite_rating(games):
    ratings = rate(np.triu(np.full((9, 9), games), 1).tolist())
    points = [rating.points for rating in ratings]
    assert np.isfinite(ratings).all()
    assert points == sorted(set(points), reverse=True)


def test_the_order_of_the_bots_does_not_matter():
    wins = np.array([[0, 7, 2], [3, 0, 9], [5, 0, 0]])
    assert np.allclose(rate(wins.tolist()), rate(wins[::-1, ::-1].tolist())[::-1])


def test_a_bot_without_a_decided_game_is_unknown_and_leaves_the_others_alone():
    *known, unknown = rate([[0, 60, 0], [40, 0, 0], [0, 0, 0]])
    assert np.allclose(known, rate([[0, 60], [40, 0]]), atol=1)
    assert (round(unknown.points), unknown.error > 1000) == (AVERAGE, True)


def test_the_interval_holds_the_true_rating_19_times_in_20():
    luck, truth, held = np.random.default_rng(1), np.array([-150, 0, 0, 150]), []
    for _ in range(300):
        wins = np.zeros((4, 4), int)
        for one, other in combinations(range(4), 2):
            wins[one, other] = luck.binomial(60, 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400)))
            wins[other, one] = 60 - wins[one, other]
        points, errors = np.transpose(rate(wins.tolist()))
        held += list(abs(points - AVERAGE - truth) < errors)
    assert np.mean(held) == pytest.approx(0.95, abs=0.02)

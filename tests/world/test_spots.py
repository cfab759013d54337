"""Where a column may be stood (rule 3.1)."""

import math
import random
from collections import Counter

import numpy as np
import pytest

from palazzo import UnlawfulError
from palazzo.errors import Reason
from palazzo.world.kit import floor_name
from palazzo.world.statics import PATTERN, ROOM, open_spots, spot_at, spot_near
from tests.support.oracle import shape
from tests.support.palaces import palaces, tripod


def room_at(palace, column, x, y):
    """By Shapely: the level that a column lies wholly on, and its distance to all that is in its way."""
    foot = shape(palace.with_places({column: palace[column]._replace(x=x, y=y)}), column)
    floors = [shape(palace, floor_name(level)) for level in range(palace.floors + 1)]
    level = max((level for level, floor in enumerate(floors) if floor.contains(foot)), default=None)
    if level is None:
        return None, 0.0
    others = [shape(palace, c) for c in palace.columns() if c != column and palace[c].level >= level]
    return level, min(map(foot.distance, others + floors[level + 1 :]), default=math.inf)


def level_or_reason(palace, column, x, y):
    try:
        return spot_at(palace, column, x, y).level
    except UnlawfulError as error:
        return error.reason


def test_a_spot_is_wholly_on_one_floor_open_to_the_sky_and_clear_of_columns():
    rng, answers = random.Random(1), Counter()
    for palace in palaces([0]) * 20:
        column, x, y = rng.choice(palace.columns()), rng.randint(-250, 250), rng.randint(-250, 250)
        if rng.random() < 0.3:
            x, y = (round(at + rng.gauss(0, 25)) for at in palace[rng.choice(palace.columns())][:2])
        level, room = room_at(palace, column, x, y)
        answer = level_or_reason(palace, column, x, y)
        if isinstance(answer, Reason):
            assert room < 1.5 * ROOM  # corner to corner, the gap is measured short
        else:
            assert (answer, room >= ROOM) == (level, True)
        answers[answer if isinstance(answer, Reason) else "lawful"] += 1
    assert min(answers[each] for each in ("lawful", Reason.OFF_THE_FLOOR, Reason.TOUCHES_A_COLUMN)) > 10


def test_every_spot_that_is_offered_is_lawful_and_higher():
    for palace in palaces([1])[::5]:
        for column in palace.columns(0):
            spots = open_spots(palace, column)
            assert spots == [spot_at(palace, column, spot.x, spot.y) for spot in spots]
            assert min(spot.level for spot in spots) > 0


def pattern_on(palace, level, column):
    """Each slot's share of the way to where the column would come within ROOM of the floor's edge."""
    centre = np.array(palace[floor_name(level)][:2])
    corners = palace.outline(floor_name(level)) - centre
    normals = (np.roll(corners, -1, axis=0) - corners) @ [[0, -1], [1, 0]]
    normals /= np.hypot(*normals.T)[:, None]
    rooms = (normals * corners).sum(axis=1) - palace.kit.radius(column) - ROOM
    for share, bearing in PATTERN:
        ray = np.array([math.cos(bearing), math.sin(bearing)])
        yield tuple(np.rint(centre + share * ray / max(normals @ ray / rooms)))


def test_every_lawful_spot_of_the_pattern_is_offered_in_order():
    for palace in palaces([1])[::5]:
        for column in palace.columns()[::2]:
            levels = range(palace.floors, palace[column].level, -1)
            slots = [(x, y, level) for level in levels for x, y in pattern_on(palace, level, column)]
            lawful = [
                (x, y, level) for x, y, level in slots if level_or_reason(palace, column, x, y) == level
            ]
            assert [(spot.x, spot.y, spot.level) for spot in open_spots(palace, column)] == lawful


def test_a_floor_that_was_knocked_out_over_the_base_offers_only_lawful_spots():
    palace = tripod(floor_1=(130, 0, 1))
    spots = open_spots(palace, "red-thick")
    assert max(math.hypot(spot.x, spot.y) for spot in spots) > palace.kit.radius("base")
    assert spots == [spot_at(palace, "red-thick", spot.x, spot.y) for spot in spots]


@pytest.mark.parametrize("x", [math.nan, math.inf, -1e300])
def test_a_spot_that_is_nowhere_is_refused(x):
    with pytest.raises(UnlawfulError, match="wholly on one floor"):
        spot_at(tripod(), "red-thick", x, 0)


def test_pointing_at_a_column_finds_a_spot_beside_it():
    palace = tripod(red_thin_1=(0, 0, 0), blue_thin_1=(40, 0, 1))
    spot = spot_near(palace, "red-thin-1", 42, 0, level=1)
    assert 20 < math.dist(spot[:2], (40, 0)) < 30
    assert spot_near(palace, "red-thin-1", 320, 0, level=1) is None

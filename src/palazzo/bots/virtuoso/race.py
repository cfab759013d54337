"""The race for the top: the seats take turns at raising their dearest loose column, until none is left.

Columns that are each loose cannot all leave, so only playing the race tells who would win the count. It is
played on the spans alone: no column lands anywhere, and no weight shifts.
"""

from typing import NamedTuple

import numpy as np

from palazzo.bots.virtuoso.spans import Spans, margin_less, margin_on
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.rules.turns import FLOORS
from palazzo.sim import state as s
from palazzo.sim.game import Sim
from palazzo.world.compiled import Floats1, Ints1, allocating, inner
from palazzo.world.palace import LEVEL

_A_POINT = 1000.0  # mm, so that margins only rank columns of equal points


class Race(NamedTuple):
    supports: Ints1
    """By level, the columns that still carry the floor above."""
    margins: Floats1
    """By level, the exact margin that those leave."""
    points: Floats1
    """By seat, its `points_on_top`."""
    points_when_asked: Floats1
    """The points at the moment when the first seat ran out, and would have asked for a floor."""


@allocating
def new_race() -> Race:
    points, when_asked = np.zeros(MOST_PLAYERS), np.zeros(MOST_PLAYERS)
    return Race(np.zeros(FLOORS + 1, np.int64), np.zeros(FLOORS + 1), points, when_asked)


@inner
def points_on_top(state: Ints1, seat: int) -> float:
    """A seat's points on the top. The master builder has half a point more, since it wins a tie."""
    points, scoring = 0.5 * (seat == state[s.HOLDER]), s.live(state, seat) & state[s.TOP_COLUMNS]
    while scoring:
        column, scoring = s.take_first(scoring)
        points += s.POINTS[column]
    return float(points)


@inner
def line_up(race: Race, spans: Spans, state: Ints1) -> None:
    """Count the top and take each level's hull. `race.supports` and the spans' aims must have been set."""
    for level in range(state[s.FLOORS_LAID]):
        race.margins[level] = margin_on(spans, level, race.supports[level])
    for seat in range(state[s.PLAYERS]):
        race.points[seat] = points_on_top(state, seat)


@inner
def _dearest(columns: int, looks: Floats1) -> int:
    best, most = 0, -np.inf
    while columns:
        column, columns = s.take_first(columns)
        rank = s.POINTS[column] * _A_POINT + looks[column]
        best, most = column if rank > most else best, max(rank, most)
    return best


@inner
def _left(race: Race, spans: Spans, level: int, column: int) -> float:
    """The margin that a level would have by now without a column."""
    carries = s.has(race.supports[level], column)
    return margin_less(spans, level, column) if carries else float(race.margins[level])


@inner
def run(
    race: Race, spans: Spans, sim: Sim, looks: Floats1, errors: Floats1, entered: int, caution: float
) -> tuple[int, int]:
    """Race those `entered` columns that seem to spare `caution`. `looks` has the margin without each.

    Returns the columns that were raised, and the seat that ran out first.
    """
    state, raised, first_out = sim.state, 0, s.NOBODY
    seat = int(state[s.TURN])
    while entered or first_out == s.NOBODY:
        has_moved = False
        while entered & state[s.COLUMNS_OF + seat] and not has_moved:
            column = _dearest(entered & state[s.COLUMNS_OF + seat], looks)
            entered, level = entered & ~(1 << column), int(sim.palace.rows[column, LEVEL])
            if looks[column] > caution and _left(race, spans, level, column) + errors[column] > caution:
                has_moved, raised = True, raised | 1 << column
                race.points[seat] += s.POINTS[column]
                race.supports[level] &= ~raised
                race.margins[level] = margin_on(spans, level, race.supports[level])
        if not has_moved and first_out == s.NOBODY:
            first_out = seat
            for each in range(state[s.PLAYERS]):
                race.points_when_asked[each] = race.points[each]
        seat = seat + 1 if seat + 1 < state[s.PLAYERS] else 0
    return raised, first_out


@inner
def lead(points: Floats1, players: int, seat: int) -> float:
    """By how many points a seat leads its best opponent."""
    most = 0.0
    for other in range(players):
        most = max(most, points[other] * (other != seat))
    return float(points[seat] - most)

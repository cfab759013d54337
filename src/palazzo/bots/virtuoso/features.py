"""What the network is told: numbers for each column that still matters, for each seat, and for the table.

Every length carries the error of the eye that looks.
"""

import math
from typing import NamedTuple

import numpy as np

from palazzo.bots.sight import FLOOR_ERROR, HAND, SWAY
from palazzo.bots.virtuoso.next_floor import next_floors_margin
from palazzo.bots.virtuoso.race import Race, lead, line_up, new_race, run
from palazzo.bots.virtuoso.spans import Spans, aim, margin_less, margin_on, measure_foot, new_spans
from palazzo.rules.terms import MOST_PLAYERS
from palazzo.rules.turns import FEWEST_SUPPORTS, FLOORS
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Sim
from palazzo.world.compiled import Float32Matrix, Float32Vector, Floats1, Ints1, allocating, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.statics.mutable import centre_of_load, lean, middle_of_level, patch_size

# For a column. A margin takes two numbers: one on a narrow scale, and one on a wide one.
WITHOUT_IT, WITHOUT_ITS_SIDE, ONCE_OTHERS_LEAVE = range(0, 6, 2)
ONE, POINTS, IS_THICK, IS_FREE, IS_LIVE, ON_TOP, UNDER_TOP, ITS_LEVEL, TOP_LEVEL, CARRIES = range(6, 16)
OFF_CENTRE, ITS_FLOOR, OWN_LOOSE, OTHERS_LOOSE, LOOSENESS, LOOSE_POINTS, OWN_HERE, ALL_HERE = range(16, 24)
RISK, RACES, RACES_BOLDLY, PER_COLUMN = range(24, 28)

# For a seat.
HOLDS, HELD, LEADS, OPPOSES, WEAKNESS, ITS_TOP, ITS_LEAD, ITS_TOP_COUNT = range(8)
ITS_LOOSE, ITS_LOOSE_POINTS, ITS_MOVABLE, ITS_LIVE, FROM_THE_TURN = range(8, 13)
RUNS_OUT = FROM_THE_TURN + MOST_PLAYERS
LEAD_WHEN_ASKED, RACE_MOVES, RACE_LEAD, BOLD_MOVES, BOLD_LEAD, PER_SEAT = range(RUNS_OUT + 1, RUNS_OUT + 7)

# For the table. The first three, and WEAKEST_LEVEL, begin a row of flags.
PHASE = 0
HEIGHT = PHASE + s.OVER
PLAYERS = HEIGHT + FLOORS
MARGIN, TOP_MARGIN = PLAYERS + 3, PLAYERS + 5
IDLE, LAST_CHANCE, FLOOR_FOLLOWS, TOP_COUNT, EVERY_MOVE, TOP_SHIFT = range(PLAYERS + 7, PLAYERS + 13)
WEAKEST_LEVEL = TOP_SHIFT + 1
FLOOR_MARGIN, RACE_MARGIN = WEAKEST_LEVEL + 4, WEAKEST_LEVEL + 6
RISK_NOW, RISK_ABOVE, FLOOR_RISK, RACE_RISK, RACE_FILLS, PER_TABLE = range(RACE_MARGIN + 2, RACE_MARGIN + 8)

UNSEEN = -1
_NARROW, _WIDE = 30.0, 100.0  # mm
_LOOSE, _LOOSE_PER_FLOOR = 10.0, 5.0  # mm of margin without a column, at which it counts as wholly loose
_NO_RISK = 3.2  # standard deviations of a hand's error
_CAUTION = 1.9  # the standard deviations that a column must spare to race; half as many will do to be bold
_LEEWAY, _LEAST_CAUTION = 8.0, 5.0  # mm; in a shaky palace, a column races if it makes things little worse


class Features(NamedTuple):
    columns: Float32Matrix
    owners: Ints1
    """The seat that owns each column; UNSEEN for one that will never move or score again."""
    seats: Float32Matrix
    table: Float32Vector
    spans: Spans
    """The spans of the covered levels, which are kept from one position to the next."""
    top_spans: Spans
    margins: Floats1
    race: Race


@allocating
def new_features() -> Features:
    columns, seats = np.zeros((BASE, PER_COLUMN), np.float32), np.zeros((MOST_PLAYERS, PER_SEAT), np.float32)
    owners, table = np.zeros(BASE, np.int64), np.zeros(PER_TABLE, np.float32)
    return Features(columns, owners, seats, table, new_spans(), new_spans(), np.zeros(BASE), new_race())


@inner
def _put_margin(numbers: Float32Vector, at: int, margin: float) -> None:
    numbers[at] = min(max(margin / _NARROW, -0.5), 1.0)
    numbers[at + 1] = min(max(margin / _WIDE, -1.0), 1.5)


@inner
def _looseness(margin: float, top: int) -> float:
    return min(max(margin / (_LOOSE + _LOOSE_PER_FLOOR * top), 0.0), 1.0)


@inner
def _risk(margin: float, level: int) -> float:
    """About the chance that a usual hand at a level uses up a margin."""
    spent = min(max(1 - margin / (_NO_RISK * lean(HAND, SWAY, level)), 0.0), 1.0)
    return spent * spent * spent


@inner
def _describe_level(features: Features, sim: Sim, errors: Floats1, level: int, here: int) -> float:
    """Fill in what the columns `here` owe to their level, and return its margin."""
    state, rows, top = sim.state, sim.palace.rows, sim.state[s.FLOORS_LAID]
    spans = features.top_spans if level == top else features.spans
    x, y = middle_of_level(rows, top) if level == top else centre_of_load(sim.palace, level + 1)
    aim(spans, level, x, y)
    carrying, rest = 0, here
    while rest:
        column, rest = s.take_first(rest)
        if level == top:
            measure_foot(spans, sim, column)
        carrying |= int(level == top or patch_size(sim.palace, column) > 0) << column

    features.race.supports[level] = carrying
    free, exact = here & state[s.FREE_COLUMNS], margin_on(spans, level, carrying)
    margin, loose, all_loose = exact + errors[FLOOR_ERROR], 0, 0.0
    seen = here if level == top else free
    rest = seen
    while rest:
        column, rest = s.take_first(rest)
        without = margin_less(spans, level, column) if s.has(carrying, column) else exact
        features.margins[column] = without = without + errors[column]
        all_loose += s.has(free, column) * _looseness(without, top)
        loose |= int(without > _LOOSE) << column

    for seat in range(state[s.PLAYERS]):
        own = seen & state[s.COLUMNS_OF + seat]
        if not own:
            continue
        without_side = margin_on(spans, level, carrying & ~(own & free))
        left = margin_on(spans, level, carrying & ~(loose & free & ~own))
        own_loose, rest = 0.0, own & free
        while rest:
            column, rest = s.take_first(rest)
            own_loose += _looseness(features.margins[column], top)
        own_here, all_here = s.count(own), s.count(carrying)
        while own:
            column, own = s.take_first(own)
            numbers, error, carries = features.columns[column], errors[column], s.has(carrying, column)
            features.owners[column] = seat
            _put_margin(numbers, WITHOUT_IT, features.margins[column])
            _put_margin(numbers, WITHOUT_ITS_SIDE, without_side + error)
            alone = margin_less(spans, level, column) + error if carries else max(left, margin)
            _put_margin(numbers, ONCE_OTHERS_LEAVE, alone)
            away = math.sqrt((rows[column, X] - x) ** 2 + (rows[column, Y] - y) ** 2) + error
            numbers[OFF_CENTRE], numbers[ITS_FLOOR] = away / _WIDE - 1, min(margin / _WIDE, 1.5)
            numbers[OWN_LOOSE], numbers[OTHERS_LOOSE] = own_loose / 5, (all_loose - own_loose) / 5
            numbers[OWN_HERE], numbers[ALL_HERE] = own_here / 5, all_here / 10
            numbers[CARRIES], numbers[ITS_LEVEL] = carries, level / FLOORS
            numbers[ON_TOP], numbers[UNDER_TOP] = level == top, level == top - 1
    return float(margin)


@inner
def _describe_columns(features: Features, state: Ints1, palace_margin: float) -> None:
    """Finish each column's numbers, and add them up for its seat."""
    top = state[s.FLOORS_LAID]
    for column in range(BASE):
        if features.owners[column] != UNSEEN:
            numbers, seat = features.columns[column], features.seats[features.owners[column]]
            points, is_live = s.POINTS[column] / 3, s.has(state[s.LIVE_COLUMNS], column)
            numbers[ONE], numbers[POINTS], numbers[IS_THICK] = 1, points, points == 1
            numbers[IS_FREE], numbers[IS_LIVE] = s.has(state[s.FREE_COLUMNS], column), is_live
            numbers[TOP_LEVEL] = top / FLOORS
            looseness = numbers[RISK] = 0.0
            if numbers[ON_TOP]:
                seat[ITS_TOP] += is_live * points / 2
                seat[ITS_TOP_COUNT] += 1 / 3
            else:
                margin = min(features.margins[column], palace_margin)
                looseness, numbers[RISK] = _looseness(margin, top), _risk(margin, top)
                seat[ITS_MOVABLE] += 1 / 5
                seat[ITS_LOOSE] += looseness / 3
                seat[ITS_LOOSE_POINTS] += looseness * points / 2
            numbers[LOOSENESS], numbers[LOOSE_POINTS] = looseness, looseness * points


@inner
def _describe_rules(seats: Float32Matrix, table: Float32Vector, state: Ints1, weaknesses: Floats1) -> None:
    players, leader = state[s.PLAYERS], book.leader(state)
    for seat in range(players):
        numbers, most = seats[seat], 0.0
        numbers[HOLDS], numbers[HELD] = seat == state[s.HOLDER], seat == state[s.PREVIOUS]
        numbers[LEADS], numbers[WEAKNESS] = seat == leader, weaknesses[seat]
        numbers[OPPOSES] = seat == state[s.CHALLENGER] or s.has(state[s.ASKED], seat)
        numbers[ITS_LIVE] = s.count(s.live(state, seat)) / 10
        numbers[FROM_THE_TURN + seat - state[s.TURN] + players * (seat < state[s.TURN])] = 1
        for other in range(players):
            most = max(most, seats[other, ITS_TOP] * (other != seat))
        numbers[ITS_LEAD] = min(max(2 * (numbers[ITS_TOP] - most), -1.5), 1.5)
    table[PHASE + state[s.PHASE]] = table[PLAYERS + players - 2] = 1
    table[HEIGHT + state[s.FLOORS_LAID] - 1] = 1
    idle = state[s.IDLE_TURNS] - state[s.HAS_PUT_BACK]  # a put-back puts a standstill off by one more turn
    table[IDLE], table[LAST_CHANCE] = idle / players, idle >= players - 1
    table[FLOOR_FOLLOWS], table[TOP_COUNT] = book.floor_can_follow(state), s.count(state[s.TOP_COLUMNS]) / 5
    table[EVERY_MOVE] = state[s.EVERY_MOVE]


@inner
def _scaled_lead(points: Floats1, players: int, seat: int) -> float:
    return min(max(lead(points, players, seat) / 2.5, -1.5), 1.5)


@inner
def _describe_race(features: Features, sim: Sim, errors: Floats1, palace_margin: float) -> None:
    """Run the race among the careful, and then let the bold go on."""
    state, race, seats, table = sim.state, features.race, features.seats, features.table
    top, players, entered = state[s.FLOORS_LAID], state[s.PLAYERS], 0
    for seat in range(players):
        entered |= s.movable(state, seat)
    caution = max(min(_CAUTION * lean(HAND, SWAY, top), palace_margin - _LEEWAY), _LEAST_CAUTION)
    raised, first_out = run(race, features.spans, sim, features.margins, errors, entered, caution)
    for seat in range(players):
        numbers = seats[seat]
        numbers[RUNS_OUT], numbers[RACE_LEAD] = seat == first_out, _scaled_lead(race.points, players, seat)
        numbers[LEAD_WHEN_ASKED] = _scaled_lead(race.points_when_asked, players, seat)
        numbers[RACE_MOVES] = s.count(raised & state[s.COLUMNS_OF + seat]) / 4
    left = math.inf
    for level in range(top):
        left = min(left, race.margins[level] + errors[FLOOR_ERROR])
    _put_margin(table, RACE_MARGIN, left)
    table[RACE_RISK] = _risk(left, top + 1)
    table[RACE_FILLS] = s.count(state[s.TOP_COLUMNS] | raised) >= FEWEST_SUPPORTS

    bold, _ = run(race, features.spans, sim, features.margins, errors, entered & ~raised, caution / 2)
    for seat in range(players):
        seats[seat, BOLD_LEAD] = _scaled_lead(race.points, players, seat)
        seats[seat, BOLD_MOVES] = s.count(bold & state[s.COLUMNS_OF + seat]) / 2
    for column in range(BASE):
        numbers = features.columns[column]
        numbers[RACES], numbers[RACES_BOLDLY] = s.has(raised, column), s.has(bold, column)


@inner
def _describe_what_follows(features: Features, sim: Sim, errors: Floats1, palace_margin: float) -> None:
    """Fill in the risks of the next moves, of the next floor, and the race until then."""
    table, top = features.table, sim.state[s.FLOORS_LAID]
    table[RISK_NOW], table[RISK_ABOVE] = _risk(palace_margin, top), _risk(palace_margin, top + 1)
    line_up(features.race, features.spans, sim.state)
    if book.floor_can_follow(sim.state):
        margin = next_floors_margin(features.spans, features.top_spans, sim) + errors[FLOOR_ERROR]
        _put_margin(table, FLOOR_MARGIN, margin)
        table[FLOOR_RISK] = _risk(margin, top + 1)
    _describe_race(features, sim, errors, palace_margin)


@inner
def describe(features: Features, sim: Sim, errors: Floats1, weaknesses: Floats1) -> None:
    """Fill in the features of a game that is not over. Its covered levels need `measure_patches` first."""
    table, top, least, weakest = features.table, sim.state[s.FLOORS_LAID], math.inf, 0
    for at in range(PER_TABLE):
        table[at] = 0
    for seat in range(MOST_PLAYERS):
        for at in range(PER_SEAT):
            features.seats[seat, at] = 0
    for column in range(BASE):
        features.owners[column] = UNSEEN
    for level in range(top + 1):
        here = 0
        for column in range(BASE):
            here |= int(sim.palace.rows[column, LEVEL] == level) << column
        if here:
            margin = _describe_level(features, sim, errors, level, here)
            if level == top:
                _put_margin(table, TOP_MARGIN, margin)
            elif margin < least:
                least, weakest = margin, level
    if sim.state[s.TOP_COLUMNS]:
        (x, y), (u, v) = middle_of_level(sim.palace.rows, top), centre_of_load(sim.palace, weakest + 1)
        table[TOP_SHIFT] = (math.sqrt((x - u) ** 2 + (y - v) ** 2) + errors[FLOOR_ERROR]) / _WIDE
    _put_margin(table, MARGIN, least)
    table[WEAKEST_LEVEL + min(top - 1 - weakest, 3)] = 1
    _describe_columns(features, sim.state, least)
    _describe_rules(features.seats, table, sim.state, weaknesses)
    _describe_what_follows(features, sim, errors, least)

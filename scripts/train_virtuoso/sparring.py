"""Sparring partners who play by rules of thumb, as a thoughtful person or a simple bot would.

Each looks one move ahead, keeps its own columns loose and pins the others'. Its temperament is drawn for
each game, from ranges that span the rivals `OneMove` and `Miser`.
"""

import math
from typing import NamedTuple

from palazzo.bots.sight import FLOOR_ERROR, HAND, SWAY
from palazzo.bots.virtuoso import places
from palazzo.bots.virtuoso.race import points_on_top
from palazzo.bots.virtuoso.searcher import Searcher, take_back, try_out
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, margin_of, simple_ply
from palazzo.sim.menu import centre_floors
from palazzo.sim.opponents import Head
from palazzo.sim.rng import uniform
from palazzo.world.compiled import Floats1, Ints1, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL, YAW, X, Y
from palazzo.world.statics.mutable import (
    MARGIN,
    NO_COLUMN,
    fill_drawn_margins,
    has_room,
    lean,
    search_floor,
    stood_margin,
)

_EYE = 5.0  # mm
_AMPLE = 60.0  # mm of margin, beyond which no hand errs
_HOPELESS = 0.2  # a chance to stand
_SPOTS, _ATTEMPTS = 3, 6  # to weigh for a column on a level, and to find them
_SCATTERED_FLOORS = 60
_HIGH = 4  # floors, from which on a patient partner would rather that another laid the next
_JAMMED = 10.0  # points, for a column with no clear way out


class Temperament(NamedTuple):
    """The first five are the least chances of standing at which a partner does something."""

    raises: float
    raises_if_behind: float
    gambles: float
    challenges: float
    proves: float
    price_of_a_fall: float
    """In points on the top, as is the `price_of_a_point` that is in a loose column."""
    price_of_a_point: float
    is_patient: bool
    """Whether it waits, by put-backs and by moves to ledges, instead of asking for a floor."""
    scatters: bool
    """Whether it tries floors off centre."""


@inner
def _between(rng: Ints1, least: float, most: float) -> float:
    return least + (most - least) * uniform(rng)


@inner
def any_temperament(rng: Ints1) -> Temperament:
    raises, challenges = _between(rng, 0.88, 0.98), _between(rng, 0.85, 0.97)
    return Temperament(
        raises,
        _between(rng, 0.8, min(raises, 0.92)),
        max(0.0, _between(rng, -0.3, 0.8)),
        challenges,
        _between(rng, 0.75, challenges),
        _between(rng, 20.0, 50.0),
        _between(rng, 0.5, 1.0),
        uniform(rng) < 0.55,
        uniform(rng) < 0.7,
    )


@inner
def _chance(seen: float, level: int) -> float:
    return math.erf(max(seen, 0.0) / math.sqrt(2 * (_EYE**2 + lean(HAND, SWAY, level) ** 2)))


@inner
def _stock(searcher: Searcher, margins: Floats1, seat: int) -> float:
    """The points that a seat might yet bring to the top."""
    state, stock = searcher.sim.state, 0.0
    columns = s.movable(state, seat)
    while columns:
        column, columns = s.take_first(columns)
        stock += s.POINTS[column] * _chance(margins[column] + searcher.errors[column], state[s.FLOORS_LAID])
    return stock


@inner
def _worth(searcher: Searcher, temperament: Temperament, head: Head, ply: Ply, chance: float) -> float:
    """The points on the top and in loose columns after a ply, less the best opponent's and the risk."""
    state, margins = searcher.sim.state, head.ranks
    seat, own, most = s.next_seat(state), 0.0, 0.0
    try_out(searcher, ply)
    fill_drawn_margins(searcher.sim.palace, _AMPLE, margins)
    for each in range(state[s.PLAYERS]):
        purse = points_on_top(state, each) + temperament.price_of_a_point * _stock(searcher, margins, each)
        own, most = (purse, most) if each == seat else (own, max(most, purse))
    take_back(searcher, ply)
    return own - most + temperament.price_of_a_fall * chance


@inner
def _best_raise(
    searcher: Searcher, temperament: Temperament, head: Head, margins: Floats1, level: int, least: float
) -> Ply:
    """The best raise to a level among those with at least some chance; or else asking."""
    sim, best, most = searcher.sim, simple_ply(book.ASKED), -math.inf
    columns = s.movable(sim.state, sim.state[s.TURN])
    while columns:
        column, columns = s.take_first(columns)
        error, weighed = searcher.errors[column], 0
        is_hopeless = _chance(margins[column] + error, level) <= max(least, _HOPELESS)
        if is_hopeless or sim.palace.rows[column, LEVEL] >= level:
            continue
        jammed = 0.0 if has_room(sim.palace, column, 0.0) else _JAMMED
        for _ in range(_ATTEMPTS):
            ply = places.any_spot(sim, column, level)
            if weighed < _SPOTS and places.is_open(sim, ply):
                seen = stood_margin(sim.palace, column, ply.x, ply.y, level, margins[column]) + error
                chance, weighed = _chance(seen, level), weighed + 1
                worth = _worth(searcher, temperament, head, ply, chance) if chance > least else -math.inf
                if worth - jammed > most:
                    best, most = ply, worth - jammed
    return best


@inner
def _prey(searcher: Searcher, margins: Floats1, least: float) -> int:
    """The dearest column of the player in turn that a challenger would draw with at least some chance."""
    sim, best, most = searcher.sim, NO_COLUMN, 0.0
    columns = s.movable(sim.state, sim.state[s.TURN])
    while columns:
        column, columns = s.take_first(columns)
        chance = _chance(margins[column] + searcher.errors[column], int(sim.palace.rows[column, LEVEL]))
        if chance > least and s.POINTS[column] + chance > most:
            best, most = column, s.POINTS[column] + chance
    return best


@inner
def _wait(searcher: Searcher, temperament: Temperament, head: Head, margins: Floats1) -> Ply:
    """Shift a column to a ledge, or lock one that is pinned anyway; or else ask."""
    state, ply, least = searcher.sim.state, simple_ply(book.ASKED), 0.0
    for level in range(1, state[s.FLOORS_LAID]):
        shift = _best_raise(searcher, temperament, head, margins, level, temperament.raises)
        if shift.event == book.RAISED:
            return shift
    for column in range(BASE):
        seen = margins[column] + searcher.errors[column]
        if s.has(s.movable(state, state[s.TURN]), column) and seen < least:
            ply, least = simple_ply(book.ABANDONED, column), seen
    return ply


@inner
def _turn(searcher: Searcher, temperament: Temperament, head: Head, margins: Floats1) -> Ply:
    state, lead, threat = searcher.sim.state, math.inf, 0.0
    seat, top = state[s.TURN], state[s.FLOORS_LAID]
    for other in range(state[s.PLAYERS]):
        if other != seat:
            lead = min(lead, points_on_top(state, seat) - points_on_top(state, other))
            threat = max(threat, _stock(searcher, margins, other))
    ply, is_reluctant = simple_ply(book.ASKED), temperament.is_patient and top >= _HIGH
    if not (is_reluctant and lead > threat):
        is_pressed = lead < 0 or state[s.HOLDER] == s.NOBODY
        least = temperament.raises_if_behind if is_pressed else temperament.raises
        ply = _best_raise(searcher, temperament, head, margins, top, least)
    if ply.event == book.RAISED:
        return ply
    would_lose = lead < 0 and not book.floor_can_follow(state)
    if would_lose:
        ply = _best_raise(searcher, temperament, head, margins, top, temperament.gambles)
    if ply.event == book.ASKED and temperament.is_patient:
        fears_a_challenge = _prey(searcher, margins, temperament.challenges) != NO_COLUMN
        if would_lose or fears_a_challenge or (is_reluctant and book.floor_can_follow(state)):
            ply = _wait(searcher, temperament, head, margins)
    if ply.event == book.ASKED and would_lose:
        ply = _best_raise(searcher, temperament, head, margins, top, 0.0)
    return ply


@inner
def _floor(searcher: Searcher, temperament: Temperament, head: Head) -> Ply:
    sim, best, most = searcher.sim, simple_ply(book.DECLINED), -math.inf
    level = sim.state[s.FLOORS_LAID] + 1
    if level > _HIGH - 1 or not centre_floors(sim, head.floors):  # low down, a search is not worth its time
        search_floor(sim.palace, head.floors)
    for turn in range(len(head.floors) + _SCATTERED_FLOORS * temperament.scatters):
        if turn < len(head.floors):
            place = head.floors[turn]
            ply, margin = Ply(book.LAID, NO_COLUMN, level, place[X], place[Y], place[YAW]), place[MARGIN]
        else:
            ply = places.any_floor(sim)
            margin = margin_of(sim, ply, math.inf)
        if margin > 0:
            chance = _chance(margin + searcher.errors[FLOOR_ERROR], level)
            worth = _worth(searcher, temperament, head, ply, chance)
            if worth > most:
                best, most = ply, worth
    return best


@inner
def _forfeit(searcher: Searcher, temperament: Temperament, head: Head) -> Ply:
    state, best, most = searcher.sim.state, simple_ply(book.FORFEITED_DEAD), -math.inf
    columns = s.live(state, state[s.CHALLENGER])
    while columns:
        column, columns = s.take_first(columns)
        ply = simple_ply(book.FORFEITED_DEAD, column)
        worth = _worth(searcher, temperament, head, ply, 1.0)
        if worth > most:
            best, most = ply, worth
    return best


@inner
def spar(searcher: Searcher, temperament: Temperament, head: Head, margins: Floats1) -> Ply:
    """The ply that a partner tries for whoever is to act. `head` and `margins` are only scratch."""
    phase = searcher.sim.state[s.PHASE]
    if phase == s.IN_FLOOR:
        return _floor(searcher, temperament, head)
    if phase == s.IN_FORFEIT:
        return _forfeit(searcher, temperament, head)
    fill_drawn_margins(searcher.sim.palace, _AMPLE, margins)
    if phase == s.IN_TURN:
        return _turn(searcher, temperament, head, margins)
    if phase == s.IN_QUESTION:
        sees_a_bluff = _prey(searcher, margins, temperament.challenges) != NO_COLUMN
        return simple_ply(book.CHALLENGED if sees_a_bluff else book.ACCEPTED)
    column = _prey(searcher, margins, temperament.proves)
    return simple_ply(book.GAVE_UP if column == NO_COLUMN else book.REMOVED, column)

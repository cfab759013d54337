"""The apprentice and the mason, restated for the compiled game. A test holds them to the bots."""

import math
from typing import NamedTuple

import numpy as np

from palazzo.rules.turns import FLOORS
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.actions import FLOOR_PLACES, SPOTS_A_FLOOR
from palazzo.sim.game import Ply, Sim, simple_ply
from palazzo.sim.habits import DOUBT, SPOTS_TRIED, SUSPICION, apprentices_caution, masons_caution
from palazzo.sim.menu import centre_floors
from palazzo.sim.rng import below, draw_to_front, uniform
from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, allocating, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL, YAW, X, Y
from palazzo.world.statics.mutable import (
    MARGIN,
    NO_COLUMN,
    drawn_margin,
    fill_spots,
    has_room,
    search_floor,
    stood_margin,
)

NO_OPPONENT, APPRENTICE, MASON = range(3)
_CLEAR = 1e-9  # mm: any room at all on a column's way out


class Opponent(NamedTuple):
    """Which bot plays, and the sizes of its errors in millimetres."""

    kind: int = NO_OPPONENT
    eye: float = 0.0
    hand: float = 0.0
    sway: float = 0.0


class Head(NamedTuple):
    """What an opponent has in mind during one decision. Only `errors` must be filled in beforehand."""

    errors: Floats1
    """The eye's error for each column."""
    columns: Ints1
    """The movable columns of the player in turn, in the order in which it considers them."""
    ranks: Floats1
    """By column, its rank in that order: the lowest comes first."""
    spots: Floats3
    """The X and Y of one column's spots, by level and slot."""
    highest: Ints1
    """Those of the spots that it considers, each as its level times SPOTS_A_FLOOR plus its slot."""
    floors: Floats2


@allocating
def new_head(errors: Floats1) -> Head:
    columns, highest = np.empty(BASE, np.int64), np.empty(FLOORS * SPOTS_A_FLOOR, np.int64)
    spots, floors = np.empty((FLOORS + 1, SPOTS_A_FLOOR, 2)), np.empty((FLOOR_PLACES, MARGIN + 1))
    return Head(errors, columns, np.empty(BASE), spots, highest, floors)


@inner
def choose(sim: Sim, opponent: Opponent, head: Head) -> Ply:
    """The ply that an opponent tries for whoever is to act. It is not for a game that is built together."""
    state, is_mason = sim.state, opponent.kind == MASON
    phase, seat = state[s.PHASE], s.next_seat(state)
    columns = head.columns[: s.list_members(s.movable(state, state[s.TURN]), head.columns)]
    if is_mason:
        is_behind = state[s.HOLDER] != s.NOBODY and state[s.HOLDER] != seat
        caution = masons_caution(opponent.sway, state[s.FLOORS_LAID], is_behind)
        for column in columns:
            head.ranks[column] = uniform(sim.rng) - s.POINTS[column]
        _sort(columns, head.ranks)
    else:
        caution = apprentices_caution(
            state[s.FLOORS_LAID], book.winner_if_toppled_by(state, seat) == s.NOBODY
        )
        draw_to_front(sim.rng, columns, len(columns))

    if phase == s.IN_TURN:
        for column in columns:
            if _is_safe(sim, head, column, caution):
                ply = _safe_raise(sim, head, column, caution, is_mason)
                if ply.event == book.RAISED:
                    return ply
        return _ask_or_gamble(sim, head)
    if phase == s.IN_QUESTION:
        checks, needed = is_mason or uniform(sim.rng) < SUSPICION, caution + DOUBT * is_mason
        sees_a_bluff = checks and _first_safe(sim, head, columns, needed) != NO_COLUMN
        return simple_ply(book.CHALLENGED if sees_a_bluff else book.ACCEPTED)
    if phase == s.IN_CHALLENGE:
        column = _first_safe(sim, head, columns, caution)
        return simple_ply(book.GAVE_UP if column == NO_COLUMN else book.REMOVED, column)
    if phase == s.IN_FORFEIT:
        live = head.columns[: s.list_members(s.live(state, state[s.CHALLENGER]), head.columns)]
        column = _dearest(sim, live) if is_mason else live[below(sim.rng, len(live))]
        return simple_ply(book.FORFEITED_DEAD, column)
    return _steadiest_floor(sim, head)


@inner
def _sort(columns: Ints1, ranks: Floats1) -> None:
    """Sort columns by their ranks. It is an insertion sort, since NumPy's is slow to compile."""
    for unsorted in range(1, len(columns)):
        at = unsorted
        while at and ranks[columns[at]] < ranks[columns[at - 1]]:
            columns[at], columns[at - 1] = columns[at - 1], columns[at]
            at -= 1


@inner
def _is_safe(sim: Sim, head: Head, column: int, caution: float) -> bool:
    needed = caution - float(head.errors[column])
    return drawn_margin(sim.palace, column, needed + 1) > needed and has_room(sim.palace, column, _CLEAR)


@inner
def _first_safe(sim: Sim, head: Head, columns: Ints1, caution: float) -> int:
    for column in columns:
        if _is_safe(sim, head, column, caution):
            return int(column)
    return NO_COLUMN


@inner
def _dearest(sim: Sim, columns: Ints1) -> int:
    """The column with the most points, and of those the highest."""
    rows, best = sim.palace.rows, columns[0]
    for column in columns:
        if (s.POINTS[column], rows[column, LEVEL]) > (s.POINTS[best], rows[best, LEVEL]):
            best = column
    return int(best)


@inner
def _list_highest(sim: Sim, head: Head, column: int) -> int:
    """List a column's spots on the top, or all its spots if the top has none, and return how many."""
    top, count = sim.state[s.FLOORS_LAID], 0
    fill_spots(sim.palace, column, head.spots[: top + 1])
    for level in range(top, int(sim.palace.rows[column, LEVEL]), -1):
        for slot in range(SPOTS_A_FLOOR):
            head.highest[count] = level * SPOTS_A_FLOOR + slot
            count += not math.isnan(head.spots[level, slot, X])
        if count and level == top:
            break
    return count


@inner
def _best_raise(sim: Sim, head: Head, column: int, spots: Ints1, needed: float, compares: bool) -> Ply:
    """The first raise with the `needed` margin, or the steadiest if it `compares` them; or else asking."""
    best, drawn = simple_ply(book.ASKED), drawn_margin(sim.palace, column, math.inf)
    for spot in spots:
        level, slot = divmod(spot, SPOTS_A_FLOOR)
        x, y = head.spots[level, slot, X], head.spots[level, slot, Y]
        margin = stood_margin(sim.palace, column, x, y, level, drawn)
        if margin > needed or (best.event == book.ASKED and needed == -math.inf):
            best, needed = Ply(book.RAISED, column, level, x, y, 0.0), margin
            if margin >= drawn or not compares:
                break
    return best


@inner
def _safe_raise(sim: Sim, head: Head, column: int, caution: float, compares: bool) -> Ply:
    spots = head.highest[: _list_highest(sim, head, column)]
    tried = min(len(spots), SPOTS_TRIED)
    draw_to_front(sim.rng, spots, tried)
    return _best_raise(sim, head, column, spots[:tried], caution - head.errors[column], compares)


@inner
def _ask_or_gamble(sim: Sim, head: Head) -> Ply:
    """Ask for a floor; but if a standstill would lose, make the least bad raise."""
    state, asking = sim.state, simple_ply(book.ASKED)
    if book.leader(state) == state[s.TURN]:
        return asking
    if book.floor_can_follow(state) and (
        centre_floors(sim, head.floors) or _steadiest_floor(sim, head).event == book.LAID
    ):
        return asking
    columns = head.columns[: s.list_members(s.movable(state, state[s.TURN]), head.columns)]
    for column in columns:
        head.ranks[column] = -drawn_margin(sim.palace, column, math.inf) - head.errors[column]
    _sort(columns, head.ranks)
    for column in columns:
        spots = head.highest[: _list_highest(sim, head, column)]
        if len(spots):
            return _best_raise(sim, head, column, spots, -math.inf, len(spots) > 1)
    return asking


@inner
def _steadiest_floor(sim: Sim, head: Head) -> Ply:
    search_floor(sim.palace, head.floors)
    best, most = simple_ply(book.DECLINED), 0.0
    for place in head.floors:
        if place[MARGIN] > most:
            best = Ply(book.LAID, NO_COLUMN, sim.state[s.FLOORS_LAID] + 1, place[X], place[Y], place[YAW])
            most = place[MARGIN]
    return best

"""Which actions are lawful in a game, and the ply that each stands for."""

import math
from typing import NamedTuple

import numpy as np

from palazzo.sim import actions
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.actions import FLOOR_PLACES, SPOTS_A_FLOOR
from palazzo.sim.game import Ply, Sim, simple_ply
from palazzo.world.compiled import Bytes1, Floats2, Floats3, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL, YAW, X, Y
from palazzo.world.statics.mutable import (
    MARGIN,
    NO_COLUMN,
    UNLAWFUL,
    fill_spots,
    fill_turns,
    middle_of_level,
    search_floor,
    steadiest_first,
)

_ROOMY = 12.0  # mm of margin; a floor that has this much needs no better place
_DRAWN_IN = (1.0, 0.75, 0.5)  # toward the middle of the base, over whose edge a floor may not hang
# Compiled code cannot read a range.
_LEAVE_DEAD, _STAND, _LAY = actions.LEAVE_DEAD.start, actions.STAND.start, actions.LAY.start


class Menu(NamedTuple):
    """The choice before whoever is to act. A place holds only while the mask allows its action."""

    mask: Bytes1
    spots: Floats3
    """The X and Y of the spots for the column in hand, by level and slot."""
    floors: Floats2
    """The X, Y, YAW and MARGIN of the next floor, for each LAY action."""


@inner
def offer(sim: Sim, in_hand: int, menu: Menu) -> None:
    """Fill in the menu, for a player who has a column in hand or NO_COLUMN."""
    menu.mask[:] = 0
    if in_hand != NO_COLUMN:
        _offer_spots(sim, in_hand, menu)
    elif sim.state[s.PHASE] == s.IN_FLOOR:
        _offer_floors(sim, menu)
    else:
        _offer_by_the_book(sim, menu.mask)


@inner
def takes_hold(phase: int, action: int) -> bool:
    """Whether a lawful action is the first half of a raise, which is no ply yet."""
    return phase == s.IN_TURN and action < _LEAVE_DEAD


@inner
def ply_for(phase: int, top: int, in_hand: int, menu: Menu, action: int) -> Ply:
    """The ply that a lawful action stands for, unless the action only takes hold of a column."""
    if action < _LEAVE_DEAD:
        return simple_ply(book.REMOVED if phase == s.IN_CHALLENGE else book.FORFEITED_DRAWN, action)
    if action < _STAND:
        return simple_ply(book.FORFEITED_DEAD, action - _LEAVE_DEAD)
    if action < _LAY:
        down, slot = divmod(action - _STAND, SPOTS_A_FLOOR)
        spot = menu.spots[top - down, slot]
        return Ply(book.RAISED, in_hand, top - down, spot[X], spot[Y], 0.0)
    if action < actions.PUT_BACK:
        place = menu.floors[action - _LAY]
        return Ply(book.LAID, NO_COLUMN, top + 1, place[X], place[Y], place[YAW])
    in_order = (book.ABANDONED, book.ASKED, book.ACCEPTED, book.CHALLENGED, book.GAVE_UP, book.DECLINED)
    return simple_ply(in_order[action - actions.PUT_BACK], in_hand)


@inner
def _offer_by_the_book(sim: Sim, mask: Bytes1) -> None:
    state, phase, drawable, forfeitable = sim.state, sim.state[s.PHASE], 0, 0
    if phase == s.IN_TURN or phase == s.IN_CHALLENGE:
        drawable = s.movable(state, state[s.TURN])
        mask[actions.ASK if phase == s.IN_TURN else actions.GIVE_UP] = 1
    elif phase == s.IN_QUESTION:
        mask[actions.ACCEPT] = mask[actions.CHALLENGE] = 1
    elif phase == s.IN_FORFEIT:
        forfeitable = s.live(state, state[s.CHALLENGER])
        drawable = forfeitable & state[s.FREE_COLUMNS]
    for column in range(BASE):
        mask[column], mask[_LEAVE_DEAD + column] = s.has(drawable, column), s.has(forfeitable, column)


@inner
def _offer_spots(sim: Sim, column: int, menu: Menu) -> None:
    top = sim.state[s.FLOORS_LAID]
    fill_spots(sim.palace, column, menu.spots[: top + 1])
    for down in range(top - int(sim.palace.rows[column, LEVEL])):
        for slot in range(SPOTS_A_FLOOR):
            menu.mask[_STAND + down * SPOTS_A_FLOOR + slot] = not math.isnan(menu.spots[top - down, slot, X])
    menu.mask[actions.PUT_BACK] = 1


@inner
def _offer_floors(sim: Sim, menu: Menu) -> None:
    """Offer places for the next floor. A search takes as long as a whole game, so centring comes first."""
    if not centre_floors(sim, menu.floors):
        search_floor(sim.palace, menu.floors)
    steadiest_first(menu.floors)
    for place in range(FLOOR_PLACES):
        menu.mask[_LAY + place] = menu.floors[place, MARGIN] > UNLAWFUL
    menu.mask[actions.DECLINE] = menu.floors[0, MARGIN] <= 0


@inner
def centre_floors(sim: Sim, floors: Floats2) -> bool:
    """Try the floor over the middle of the top's columns, at each turn. Returns whether one is roomy."""
    middle_x, middle_y = middle_of_level(sim.palace.rows, sim.state[s.FLOORS_LAID])
    for share in _DRAWN_IN:
        if fill_turns(sim.palace, np.rint(middle_x * share), np.rint(middle_y * share), _ROOMY, floors):
            return True
    return False

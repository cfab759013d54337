"""A game that is changed in place: the margin of a move, and what comes of trying it."""

import math
from typing import NamedTuple

from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.rng import new_rng, normal, uniform
from palazzo.world.compiled import Floats2, Floats3, Ints1, allocating, copy_into, inner
from palazzo.world.palace import ABSENT, LEVEL
from palazzo.world.statics import mutable as statics
from palazzo.world.statics.mutable import GIVE, NO_COLUMN, MutablePalace, lean, stray

SURE = 5.0
"""The standard deviations beyond which a hand is taken never to err. A margin matters only up to there."""


class Sim(NamedTuple):
    """A compiled game: its palace, the rule book's packed state, and its own random number generator."""

    palace: MutablePalace
    state: Ints1
    rng: Ints1


class Ply(NamedTuple):
    """A lawful move by whoever is to act."""

    event: int
    """The event that the move is if it succeeds, as a number from `rule_book`."""
    column: int
    level: int
    """The level that the piece goes to. Like `x` and `y`, it counts only for a raise or a floor."""
    x: float
    y: float
    yaw: float
    """A floor's turn. A column keeps its own."""


@inner
def simple_ply(event: int, column: int = NO_COLUMN) -> Ply:
    """A ply that stands no column and lays no floor, and so needs no place."""
    return Ply(event, column, ABSENT, 0.0, 0.0, 0.0)


@allocating
def new_sim(outlines: Floats3, traits: Floats2, rows: Floats2, state: Ints1, seed: int) -> Sim:
    palace = statics.unsurveyed(outlines, traits, rows.copy())
    statics.refresh(palace)
    return Sim(palace, state.copy(), new_rng(seed))


@inner
def go_back(sim: Sim, rows: Floats2, state: Ints1) -> None:
    """Take up another position. The random numbers run on."""
    statics.arrange(sim.palace, rows)
    copy_into(sim.state, state)


@inner
def draws(ply: Ply) -> bool:
    return ply.event == book.RAISED or ply.event == book.REMOVED or ply.event == book.FORFEITED_DRAWN


@inner
def moves_a_piece(ply: Ply) -> bool:
    return draws(ply) or ply.event == book.LAID


@inner
def reach(sim: Sim, ply: Ply) -> int:
    """The highest level at which the hand works: where the piece goes, or else where it stood."""
    return int(sim.palace.rows[ply.column, LEVEL]) if ply.level == ABSENT else ply.level


@inner
def random_floor(sim: Sim, scatter: float) -> Ply:
    """The next floor at any turn, about `scatter` mm from the top columns' middle. It may be unlawful."""
    top = sim.state[s.FLOORS_LAID]
    x, y = statics.middle_of_level(sim.palace.rows, top)
    x, y = x + normal(sim.rng, scatter), y + normal(sim.rng, scatter)
    return Ply(book.LAID, NO_COLUMN, top + 1, x, y, math.tau * uniform(sim.rng))


@inner
def margin_of(sim: Sim, ply: Ply, enough: float) -> float:
    """The least margin in the course of a ply, capped at `enough`."""
    event, column, level, x, y, yaw = ply
    if event == book.LAID:
        return min(statics.laid_margin(sim.palace, level, x, y, yaw), enough)
    margin = statics.drawn_margin(sim.palace, column, enough) if draws(ply) else enough
    return statics.stood_margin(sim.palace, column, x, y, level, margin) if event == book.RAISED else margin


@inner
def fumbled(ply: Ply) -> Ply:
    """What a draw counts as if it is fumbled (rule 6.6)."""
    if ply.event == book.RAISED:
        return simple_ply(book.ABANDONED, ply.column)
    if ply.event == book.REMOVED:
        return simple_ply(book.GAVE_UP)
    return simple_ply(book.FORFEITED_DEAD, ply.column)


@inner
def carry_out(sim: Sim, ply: Ply) -> None:
    """Play a ply with no fumble and no collapse."""
    if ply.event == book.LAID:
        statics.lay_floor(sim.palace, ply.level, ply.x, ply.y, ply.yaw)
    elif draws(ply):
        statics.move_column(sim.palace, ply.column, ply.x, ply.y, ply.level)
    book.play(sim.state, ply.event, s.next_seat(sim.state), ply.column, ply.level)


@inner
def attempt(sim: Sim, ply: Ply, margin: float, hand: float, sway: float) -> Ply:
    """Try a ply whose margin is known, as the statics world would. Returns the ply that came of it."""
    made = ply
    if draws(ply):
        needed = abs(normal(sim.rng, stray(hand, sway, int(sim.palace.rows[ply.column, LEVEL])))) - GIVE
        if not statics.has_room(sim.palace, ply.column, needed):
            made = fumbled(ply)
    if moves_a_piece(made):
        size = lean(hand, sway, reach(sim, made))
        if margin <= SURE * size and abs(normal(sim.rng, size)) >= margin:
            made = simple_ply(book.COLLAPSED)
    carry_out(sim, made)
    return made


@inner
def safe_margin(sim: Sim, ply: Ply, hand: float, sway: float) -> float:
    """A margin that a hand never uses up in a ply."""
    return SURE * lean(hand, sway, reach(sim, ply)) + 1

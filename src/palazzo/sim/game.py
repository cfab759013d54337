"""A game that is changed in place: the margin of a move, and what comes of trying it."""

import math
from typing import NamedTuple

from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.luck import new_luck, normal
from palazzo.world.compiled import Floats2, Floats3, Ints1, allocating, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import ABSENT, LEVEL, X, Y
from palazzo.world.statics.floors import try_floor
from palazzo.world.statics.lanes import has_room
from palazzo.world.statics.loads import (
    NO_COLUMN,
    margin_above,
    margin_elsewhere,
    palace_margin,
    survey,
    survey_all,
    weigh,
)
from palazzo.world.statics.workspace import KNOWN_MARGIN, Workspace, find_patches, new_workspace
from palazzo.world.statics.world import GIVE, lean, stray

SURE = 5.0
"""The standard deviations beyond which a hand is taken never to err. A margin matters only up to there."""


class Sim(NamedTuple):
    """Whoever changes `rows` by other means than this module's must then call `look_over`."""

    outlines: Floats3
    traits: Floats2
    rows: Floats2
    state: Ints1
    luck: Ints1
    work: Workspace


class Ply(NamedTuple):
    """A lawful move by whoever is to act."""

    event: int
    """The one that it hopes for, from `rule_book`."""
    column: int
    level: int
    """Where the piece goes; with the three below, only for a raise or a floor."""
    x: float
    y: float
    yaw: float
    """Only for a floor, since a column keeps its turn."""


@inner
def plain(event: int, column: int = NO_COLUMN) -> Ply:
    """A ply that needs no place."""
    return Ply(event, column, ABSENT, 0.0, 0.0, 0.0)


@allocating
def new_sim(outlines: Floats3, traits: Floats2, rows: Floats2, state: Ints1, seed: int) -> Sim:
    sim = Sim(outlines, traits, rows.copy(), state.copy(), new_luck(seed), new_workspace(rows))
    look_over(sim)
    return sim


@inner
def look_over(sim: Sim) -> None:
    find_patches(sim.outlines, sim.traits, sim.rows, sim.work)
    survey_all(sim.traits, sim.rows, sim.work)


@inner
def go_back(sim: Sim, rows: Floats2, state: Ints1) -> None:
    """Take up another position. The luck runs on."""
    for piece in range(len(rows)):
        for field in range(rows.shape[1]):
            sim.rows[piece, field] = rows[piece, field]
    for field in range(len(state)):
        sim.state[field] = state[field]
    look_over(sim)


@inner
def draws(ply: Ply) -> bool:
    return ply.event == book.RAISED or ply.event == book.REMOVED or ply.event == book.FORFEITED_DRAWN


@inner
def moves_a_piece(ply: Ply) -> bool:
    return draws(ply) or ply.event == book.LAID


@inner
def reach(sim: Sim, ply: Ply) -> int:
    """The highest level at which the hand works: where the piece goes, or else where it stood."""
    return int(sim.rows[ply.column, LEVEL]) if ply.level == ABSENT else ply.level


@inner
def drawn_margin(sim: Sim, column: int, enough: float) -> float:
    """The palace's margin without a column. Like all margins here, it is capped at `enough`."""
    above = margin_above(sim.traits, sim.rows, sim.work, column, enough)
    return margin_elsewhere(sim.traits, sim.rows, sim.work, column, above)


@inner
def stood_margin(sim: Sim, ply: Ply, enough: float) -> float:
    """The palace's margin once a raised column stands."""
    row, work = sim.rows[ply.column], sim.work
    note = work.loads[int(row[LEVEL]) + 1]
    before = row[X], row[Y], row[LEVEL], work.sizes[ply.column], note[KNOWN_MARGIN]
    row[X], row[Y], row[LEVEL], work.sizes[ply.column] = ply.x, ply.y, ply.level, 0
    note[KNOWN_MARGIN] = -math.inf
    margin = palace_margin(sim.traits, sim.rows, work, enough)
    row[X], row[Y], row[LEVEL], work.sizes[ply.column], note[KNOWN_MARGIN] = before
    weigh(sim.traits, sim.rows, work)
    return margin


@inner
def laid_margin(sim: Sim, ply: Ply) -> float:
    """The palace's margin with the next floor, or UNLAWFUL. This ply need not be lawful."""
    margin = try_floor(sim.outlines, sim.traits, sim.rows, ply.level, ply.x, ply.y, ply.yaw, sim.work)
    row = sim.rows[BASE + ply.level]
    for field in range(len(row)):
        row[field] = ABSENT if field == LEVEL else 0.0
    weigh(sim.traits, sim.rows, sim.work)
    return margin


@inner
def margin_of(sim: Sim, ply: Ply, enough: float) -> float:
    """The least margin in the course of a ply."""
    if ply.event == book.LAID:
        return min(laid_margin(sim, ply), enough)
    margin = drawn_margin(sim, ply.column, enough) if draws(ply) else enough
    return stood_margin(sim, ply, margin) if ply.event == book.RAISED else margin


@inner
def fumbled(ply: Ply) -> Ply:
    """What a draw counts as if it is fumbled (rule 6.6)."""
    if ply.event == book.RAISED:
        return plain(book.ABANDONED, ply.column)
    return plain(book.GAVE_UP) if ply.event == book.REMOVED else plain(book.FORFEITED_DEAD, ply.column)


@inner
def carry_out(sim: Sim, ply: Ply) -> None:
    """Play a ply that goes as hoped."""
    traits, rows, work = sim.traits, sim.rows, sim.work
    if ply.event == book.LAID:
        try_floor(sim.outlines, traits, rows, ply.level, ply.x, ply.y, ply.yaw, work)
        survey_all(traits, rows, work)
    elif draws(ply):
        row = rows[ply.column]
        above = int(row[LEVEL]) + 1
        row[X], row[Y], row[LEVEL], work.sizes[ply.column] = ply.x, ply.y, ply.level, 0
        weigh(traits, rows, work)
        if above <= sim.state[s.FLOORS_LAID]:
            survey(traits, rows, work, above)
    book.play(sim.state, ply.event, s.next_seat(sim.state), ply.column, ply.level)


@inner
def attempt(sim: Sim, ply: Ply, margin: float, hand: float, sway: float) -> Ply:
    """Try a ply whose margin is known, as the statics world would. Returns the ply that came of it."""
    made = ply
    if draws(ply):
        needed = abs(normal(sim.luck, stray(hand, sway, int(sim.rows[ply.column, LEVEL])))) - GIVE
        if not has_room(sim.outlines, sim.traits, sim.rows, ply.column, needed, sim.work):
            made = fumbled(ply)
    if moves_a_piece(made):
        size = lean(hand, sway, reach(sim, made))
        if margin <= SURE * size and abs(normal(sim.luck, size)) >= margin:
            made = plain(book.COLLAPSED)
    carry_out(sim, made)
    return made


@inner
def step(sim: Sim, ply: Ply, hand: float, sway: float) -> Ply:
    """Try a ply. Returns the one that came of it: itself, what a fumble counts as, or a collapse."""
    enough = SURE * lean(hand, sway, reach(sim, ply)) + 1
    return attempt(sim, ply, margin_of(sim, ply, enough), hand, sway)

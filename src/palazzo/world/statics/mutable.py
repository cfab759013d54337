"""All that compiled code outside the statics may call: a palace that is changed in place, and its queries.

Every function here leaves the palace ready for any other, in any order. Whoever writes its `rows` by other
means, or has it from `unsurveyed`, calls `refresh` before asking for a margin.
"""

import math
from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats1, Floats2, Ints1, allocating, copy_into, inner
from palazzo.world.kit import BASE
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.statics.floors import (
    MARGIN,
    UNLAWFUL,
    fill_turns,
    lift_floor,
    search_floor,
    steadiest_first,
    try_floor,
)
from palazzo.world.statics.geometry import inset, to_edges, trace
from palazzo.world.statics.lanes import has_room, widest_lane
from palazzo.world.statics.loads import (
    centre_of_load,
    drawn_margin,
    fill_drawn_margins,
    grams_of_load,
    margin_above,
    margin_elsewhere,
    middle_of_level,
    palace_margin,
    refresh,
    survey,
    survey_all,
    weigh,
)
from palazzo.world.statics.spots import fill_spots, level_of_spot
from palazzo.world.statics.workspace import (
    COLUMN,
    KNOWN_MARGIN,
    NO_COLUMN,
    MutablePalace,
    Surveys,
    new_surveys,
    resumed,
    top_level,
    unsurveyed,
)
from palazzo.world.statics.world import GIVE, lean, stray

__all__ = [
    "GIVE", "MARGIN", "NO_COLUMN", "UNLAWFUL", "MutablePalace", "Surveys", "Undo", "arrange",
    "centre_of_load", "drawn_margin", "fill_drawn_margins", "fill_edges", "fill_spots", "fill_turns",
    "grams_of_load", "has_room", "inset", "laid_margin", "lay_floor", "lean", "level_of_spot", "margin_above",
    "margin_elsewhere", "middle_of_level", "move_column", "new_surveys", "new_undo", "patch_corner",
    "patch_size", "refresh", "remember", "restore", "resumed", "search_floor", "steadiest_first",
    "stood_margin", "stray", "unsurveyed", "widest_lane",
]  # fmt: skip


class Undo(NamedTuple):
    """Room for all that a move of one piece changes."""

    row: Floats1
    patch_size: Ints1
    loads: Floats2


@inner
def arrange(palace: MutablePalace, rows: Floats2) -> None:
    """Put every piece where `rows` has it."""
    copy_into(palace.rows, rows)
    refresh(palace)


@inner
def move_column(palace: MutablePalace, column: int, x: float, y: float, level: int) -> None:
    """Stand a column on a lawful spot, or take it away if `level` is ABSENT."""
    row = palace.rows[column]
    above = int(row[LEVEL]) + 1
    row[X], row[Y], row[LEVEL], palace.work.sizes[column] = x, y, level, 0
    weigh(palace)
    if above <= top_level(palace.rows):
        survey(palace, above)


@inner
def lay_floor(palace: MutablePalace, floor: int, x: float, y: float, yaw: float) -> None:
    """Lay the next floor at a lawful place."""
    try_floor(palace, floor, x, y, yaw)
    survey_all(palace)


@inner
def stood_margin(palace: MutablePalace, column: int, x: float, y: float, level: int, enough: float) -> float:
    """The margin that the palace would have with a column on a higher spot, capped at `enough`."""
    row, work = palace.rows[column], palace.work
    note = work.loads[int(row[LEVEL]) + 1]
    before = row[X], row[Y], row[LEVEL], work.sizes[column], note[KNOWN_MARGIN]
    row[X], row[Y], row[LEVEL], work.sizes[column], note[KNOWN_MARGIN] = x, y, level, 0, -math.inf
    margin = palace_margin(palace, enough)
    row[X], row[Y], row[LEVEL], work.sizes[column], note[KNOWN_MARGIN] = before
    weigh(palace)
    return margin


@inner
def laid_margin(palace: MutablePalace, floor: int, x: float, y: float, yaw: float) -> float:
    """The margin that the palace would have with its next floor here; UNLAWFUL if that may not lie here."""
    margin = try_floor(palace, floor, x, y, yaw)
    lift_floor(palace, floor)
    return margin


@inner
def patch_size(palace: MutablePalace, column: int) -> int:
    """How many corners the patch of a column below the top has; 0 if the floor above does not touch it."""
    return int(palace.work.sizes[column])


@inner
def patch_corner(palace: MutablePalace, column: int, corner: int) -> tuple[float, float]:
    return palace.work.patches[column, corner, X], palace.work.patches[column, corner, Y]


@inner
def fill_edges(palace: MutablePalace, floor: int, edges: Floats2) -> None:
    """Write a floor's edges, in the form that `inset` takes."""
    outlines, traits, rows, work = palace
    to_edges(work.spare, trace(outlines, traits, rows, BASE + floor, work.spare), edges)


@allocating
def new_undo(palace: MutablePalace) -> Undo:
    return Undo(palace.rows[0].copy(), np.zeros(1, np.int64), palace.work.loads.copy())


@inner
def remember(palace: MutablePalace, piece: int, undo: Undo) -> None:
    """Note how things stand before one piece is moved or laid, for `restore`."""
    copy_into(undo.row, palace.rows[piece])
    copy_into(undo.loads, palace.work.loads)
    if piece < BASE:
        undo.patch_size[0] = palace.work.sizes[piece]


@inner
def restore(palace: MutablePalace, piece: int, undo: Undo) -> None:
    """Take back the move of a piece that `remember` has noted."""
    copy_into(palace.rows[piece], undo.row)
    copy_into(palace.work.loads, undo.loads)
    if piece < BASE:
        palace.work.sizes[piece], above = undo.patch_size[0], int(undo.row[LEVEL]) + 1
        if above < len(palace.work.hulls):  # a corner that was found without the column may be none with it
            palace.work.hulls[above, 0, COLUMN] = NO_COLUMN

"""Each floor's load (its weight with all that it carries) and its margin, for kernels.

A margin changes no faster than its centre of mass moves. So once a floor is surveyed, a small shift of
weight needs no new look at its hull, unless that floor may be the weakest.
"""

import math

from palazzo.world.compiled import Floats1, Floats2, inlined, inner
from palazzo.world.kit import BASE, MASS
from palazzo.world.palace import ABSENT, LEVEL, X, Y
from palazzo.world.statics.hull import columns_in_ring, hull_margin, keep_ring
from palazzo.world.statics.workspace import (
    GRAMS,
    KNOWN_MARGIN,
    KNOWN_X,
    KNOWN_Y,
    MOMENT_X,
    MOMENT_Y,
    NO_COLUMN,
    MutablePalace,
    find_patches,
    top_level,
)

_ALL_COLUMNS = 2**BASE - 1


@inner
def weigh(palace: MutablePalace) -> None:
    """Add up every floor's load. Margins need this anew whenever a piece has moved."""
    _, traits, rows, work = palace
    loads = work.loads
    for floor in range(len(loads)):
        loads[floor, GRAMS] = loads[floor, MOMENT_X] = loads[floor, MOMENT_Y] = 0.0
    for piece in range(len(rows)):
        level = int(rows[piece, LEVEL])
        if level > 0:
            loads[level, GRAMS] += traits[piece, MASS]
            loads[level, MOMENT_X] += traits[piece, MASS] * rows[piece, X]
            loads[level, MOMENT_Y] += traits[piece, MASS] * rows[piece, Y]
    for floor in range(len(loads) - 2, 0, -1):
        for field in range(GRAMS, MOMENT_Y + 1):
            loads[floor, field] += loads[floor + 1, field]


@inner
def centre_of_load(palace: MutablePalace, floor: int) -> tuple[float, float]:
    """The centre of mass of a floor and all that it carries."""
    grams = palace.work.loads[floor, GRAMS]
    return palace.work.loads[floor, MOMENT_X] / grams, palace.work.loads[floor, MOMENT_Y] / grams


@inner
def grams_of_load(palace: MutablePalace, floor: int) -> float:
    """The weight of a floor and all that it carries."""
    return float(palace.work.loads[floor, GRAMS])


@inner
def middle_of_level(rows: Floats2, level: int) -> tuple[float, float]:
    """The mean place of the columns on a level, which must have some."""
    x, y, count = 0.0, 0.0, 0
    for column in range(BASE):
        if rows[column, LEVEL] == level:
            x, y, count = x + rows[column, X], y + rows[column, Y], count + 1
    return x / count, y / count


@inner
def survey(palace: MutablePalace, floor: int) -> None:
    """Note a floor's present margin. The note must be renewed when the floor loses a column."""
    note, (x, y) = palace.work.loads[floor], centre_of_load(palace, floor)
    note[KNOWN_X], note[KNOWN_Y] = x, y
    note[KNOWN_MARGIN] = hull_margin(palace, floor, NO_COLUMN, x, y, math.inf)
    if note[KNOWN_MARGIN] > 0:
        keep_ring(palace.work.ring, palace.work.hulls[floor])


@inner
def survey_all(palace: MutablePalace) -> None:
    weigh(palace)
    for floor in range(1, top_level(palace.rows) + 1):
        survey(palace, floor)


@inner
def refresh(palace: MutablePalace) -> None:
    """Work out all patches, loads and margins afresh from `rows`."""
    find_patches(palace)
    survey_all(palace)


@inlined
def margin_above(palace: MutablePalace, column: int, enough: float) -> float:
    """The margin that the floor above a column would have without it, capped at `enough`."""
    floor = int(palace.rows[column, LEVEL]) + 1
    if floor > top_level(palace.rows):
        return enough
    x, y = centre_of_load(palace, floor)
    return min(enough, hull_margin(palace, floor, column, x, y, enough))


@inlined
def _margin_of_floor(palace: MutablePalace, floor: int, column: int, grams: float, enough: float) -> float:
    """A floor's margin with some `grams` lifted off it at a column's place, capped at `enough`."""
    rows, load = palace.rows, palace.work.loads[floor]
    x = (load[MOMENT_X] - grams * rows[column, X]) / (load[GRAMS] - grams)
    y = (load[MOMENT_Y] - grams * rows[column, Y]) / (load[GRAMS] - grams)
    shift = math.sqrt((x - load[KNOWN_X]) ** 2 + (y - load[KNOWN_Y]) ** 2)
    if shift == 0.0 and load[KNOWN_MARGIN] > -math.inf:
        return min(enough, float(load[KNOWN_MARGIN]))
    if load[KNOWN_MARGIN] - shift < enough:
        return min(enough, hull_margin(palace, floor, NO_COLUMN, x, y, enough))
    return enough


@inlined
def margin_elsewhere(palace: MutablePalace, column: int, enough: float) -> float:
    """The least margin without a column, of all floors but the one above it; with NO_COLUMN, of all."""
    level = ABSENT if column == NO_COLUMN else int(palace.rows[column, LEVEL])
    least = enough
    for floor in range(top_level(palace.rows), 0, -1):
        if floor != level + 1:
            lifted = palace.traits[column, MASS] if floor <= level else 0.0
            least = _margin_of_floor(palace, floor, column, lifted, least)
    return least


@inner
def drawn_margin(palace: MutablePalace, column: int, enough: float) -> float:
    """The margin that the palace would have without a column, capped at `enough`."""
    return margin_elsewhere(palace, column, margin_above(palace, column, enough))


@inner
def palace_margin(palace: MutablePalace, enough: float) -> float:
    """The palace's margin after a piece has moved, capped at `enough`. Its patches must be up to date."""
    weigh(palace)
    return margin_elsewhere(palace, NO_COLUMN, enough)


@inner
def fill_drawn_margins(palace: MutablePalace, enough: float, margins: Floats1) -> None:
    """Write the `drawn_margin` of every standing column, quickly: only a few of them shape a floor's hull."""
    rows, work = palace.rows, palace.work
    top, whole = top_level(rows), enough  # the least margin of the floors above a level, with all its columns
    for level in range(top, -1, -1):
        bearers = 0  # a bit for each column that the floor above needs for that margin
        if level < top:
            x, y = centre_of_load(palace, level + 1)
            own = hull_margin(palace, level + 1, NO_COLUMN, x, y, whole)
            whole, bearers = min(own, whole), columns_in_ring(work.ring) if own > 0 else _ALL_COLUMNS
        for column in range(BASE):
            if rows[column, LEVEL] == level:
                least = margin_above(palace, column, whole) if bearers >> column & 1 else whole
                for floor in range(level, 0, -1):
                    least = _margin_of_floor(palace, floor, column, palace.traits[column, MASS], least)
                margins[column] = least

"""Each floor's load (its weight with all that it carries) and its margin, for kernels.

A margin changes no faster than its centre of mass moves. So once a floor is surveyed, a small shift of
weight needs no new look at its hull, unless that floor may be the weakest.
"""

import math

from palazzo.world.compiled import Floats2, inner
from palazzo.world.kit import BASE, MASS, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, X, Y
from palazzo.world.statics.hull import has_corner_near, hull_margin
from palazzo.world.statics.workspace import (
    GRAMS,
    KNOWN_MARGIN,
    KNOWN_X,
    KNOWN_Y,
    MOMENT_X,
    MOMENT_Y,
    Workspace,
    top_level,
)

NO_COLUMN = -1


@inner
def weigh(traits: Floats2, rows: Floats2, work: Workspace) -> None:
    """Add up every floor's load. Margins need this anew whenever a piece has moved."""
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
def _floor_margin(
    traits: Floats2,
    rows: Floats2,
    work: Workspace,
    floor: int,
    skipped: int,
    x: float,
    y: float,
    enough: float,
) -> float:
    count = 0
    for column in range(BASE):  # without a branch, which the processor could not foresee
        work.members[count] = column
        count += (rows[column, LEVEL] == floor - 1) & (work.sizes[column] > 0) & (column != skipped)
    members = work.members[:count]
    return hull_margin(traits, rows, work.patches, work.sizes, members, x, y, enough, work.ring)


@inner
def centre(work: Workspace, floor: int) -> tuple[float, float]:
    """The centre of mass of a floor and all that it carries."""
    grams = work.loads[floor, GRAMS]
    return work.loads[floor, MOMENT_X] / grams, work.loads[floor, MOMENT_Y] / grams


@inner
def middle_of_level(rows: Floats2, level: int) -> tuple[float, float]:
    """The mean place of the columns on a level, which must have some."""
    x, y, count = 0.0, 0.0, 0
    for column in range(BASE):
        if rows[column, LEVEL] == level:
            x, y, count = x + rows[column, X], y + rows[column, Y], count + 1
    return x / count, y / count


@inner
def survey(traits: Floats2, rows: Floats2, work: Workspace, floor: int) -> None:
    """Note a floor's present margin. The note must be renewed when the floor loses a column."""
    note, (x, y) = work.loads[floor], centre(work, floor)
    note[KNOWN_X], note[KNOWN_Y] = x, y
    note[KNOWN_MARGIN] = _floor_margin(traits, rows, work, floor, NO_COLUMN, x, y, math.inf)


@inner
def survey_all(traits: Floats2, rows: Floats2, work: Workspace) -> None:
    weigh(traits, rows, work)
    for floor in range(1, top_level(rows) + 1):
        survey(traits, rows, work, floor)


@inner
def margin_above(traits: Floats2, rows: Floats2, work: Workspace, column: int, enough: float) -> float:
    """The margin that the floor above a column would have without it, capped at `enough`."""
    floor = int(rows[column, LEVEL]) + 1
    if floor > top_level(rows):
        return enough
    x, y = centre(work, floor)
    return min(enough, _floor_margin(traits, rows, work, floor, column, x, y, enough))


@inner
def bearers(traits: Floats2, rows: Floats2, work: Workspace, floor: int, enough: float) -> tuple[int, float]:
    """The few columns that a floor's margin may depend on, one bit for each; and that margin, capped.

    It is the `margin_above` of every other column on their level.
    """
    x, y = centre(work, floor)
    margin, columns = _floor_margin(traits, rows, work, floor, NO_COLUMN, x, y, enough), 0
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1 and (
            margin <= 0
            or has_corner_near(work.ring, rows[column, X], rows[column, Y], traits[column, RADIUS])
        ):
            columns |= 1 << column
    return columns, min(margin, enough)


@inner
def margin_elsewhere(traits: Floats2, rows: Floats2, work: Workspace, column: int, enough: float) -> float:
    """The same for all other floors; with NO_COLUMN, the whole palace's margin."""
    level = ABSENT if column == NO_COLUMN else int(rows[column, LEVEL])
    least = enough
    for floor in range(top_level(rows), 0, -1):
        if floor == level + 1:
            continue
        load, lifted = work.loads[floor], traits[column, MASS] if floor <= level else 0.0
        x = (load[MOMENT_X] - lifted * rows[column, X]) / (load[GRAMS] - lifted)
        y = (load[MOMENT_Y] - lifted * rows[column, Y]) / (load[GRAMS] - lifted)
        shift = math.sqrt((x - load[KNOWN_X]) ** 2 + (y - load[KNOWN_Y]) ** 2)
        if shift == 0.0 and load[KNOWN_MARGIN] > -math.inf:
            least = min(least, load[KNOWN_MARGIN])
        elif load[KNOWN_MARGIN] - shift < least:
            least = min(least, _floor_margin(traits, rows, work, floor, NO_COLUMN, x, y, least))
    return least


@inner
def palace_margin(traits: Floats2, rows: Floats2, work: Workspace, enough: float) -> float:
    """The margin of the pieces as they stand now, capped at `enough`. The workspace must hold the patches."""
    weigh(traits, rows, work)
    return margin_elsewhere(traits, rows, work, NO_COLUMN, enough)

"""Each floor's burden and margin, for kernels.

A margin changes no faster than its centre of mass moves. So once a floor is surveyed, a small shift of
weight needs no new look at its hull, unless that floor may be the weakest.
"""

import math

from palazzo.world.bench import GRAMS, KNOWN_MARGIN, KNOWN_X, KNOWN_Y, MOMENT_X, MOMENT_Y, Bench
from palazzo.world.compiled import Floats2, inner
from palazzo.world.hull import hull_margin
from palazzo.world.kit import BASE, MASS
from palazzo.world.palace import ABSENT, LEVEL, X, Y
from palazzo.world.patches import top_level

NO_COLUMN = -1


@inner
def weigh(traits: Floats2, rows: Floats2, bench: Bench) -> None:
    """Add up every floor's burden. Margins need this anew whenever a piece has moved."""
    burdens = bench.burdens
    for floor in range(len(burdens)):
        burdens[floor, GRAMS] = burdens[floor, MOMENT_X] = burdens[floor, MOMENT_Y] = 0.0
    for piece in range(len(rows)):
        level = int(rows[piece, LEVEL])
        if level > 0:
            burdens[level, GRAMS] += traits[piece, MASS]
            burdens[level, MOMENT_X] += traits[piece, MASS] * rows[piece, X]
            burdens[level, MOMENT_Y] += traits[piece, MASS] * rows[piece, Y]
    for floor in range(len(burdens) - 2, 0, -1):
        for field in range(GRAMS, MOMENT_Y + 1):
            burdens[floor, field] += burdens[floor + 1, field]


@inner
def _floor_margin(
    traits: Floats2, rows: Floats2, bench: Bench, floor: int, skipped: int, x: float, y: float, enough: float
) -> float:
    count = 0
    for column in range(BASE):  # without a branch, which the processor could not foresee
        bench.members[count] = column
        count += (rows[column, LEVEL] == floor - 1) & (bench.sizes[column] > 0) & (column != skipped)
    members = bench.members[:count]
    return hull_margin(traits, rows, bench.patches, bench.sizes, members, x, y, enough, bench.ring)


@inner
def centre(bench: Bench, floor: int) -> tuple[float, float]:
    """The centre of mass of a floor and all that it carries."""
    grams = bench.burdens[floor, GRAMS]
    return bench.burdens[floor, MOMENT_X] / grams, bench.burdens[floor, MOMENT_Y] / grams


@inner
def survey(traits: Floats2, rows: Floats2, bench: Bench, floor: int) -> None:
    """Note a floor's present margin. The note must be renewed when the floor loses a column."""
    note, (x, y) = bench.burdens[floor], centre(bench, floor)
    note[KNOWN_X], note[KNOWN_Y] = x, y
    note[KNOWN_MARGIN] = _floor_margin(traits, rows, bench, floor, NO_COLUMN, x, y, math.inf)


@inner
def survey_all(traits: Floats2, rows: Floats2, bench: Bench) -> None:
    weigh(traits, rows, bench)
    for floor in range(1, top_level(rows) + 1):
        survey(traits, rows, bench, floor)


@inner
def margin_above(traits: Floats2, rows: Floats2, bench: Bench, column: int, enough: float) -> float:
    """The margin that the floor above a column would have without it, capped at `enough`."""
    floor = int(rows[column, LEVEL]) + 1
    if floor > top_level(rows):
        return enough
    x, y = centre(bench, floor)
    return min(enough, _floor_margin(traits, rows, bench, floor, column, x, y, enough))


@inner
def margin_elsewhere(traits: Floats2, rows: Floats2, bench: Bench, column: int, enough: float) -> float:
    """The same for all other floors; with NO_COLUMN, the whole palace's margin."""
    level = ABSENT if column == NO_COLUMN else int(rows[column, LEVEL])
    least = enough
    for floor in range(top_level(rows), 0, -1):
        if floor == level + 1:
            continue
        burden, lifted = bench.burdens[floor], traits[column, MASS] if floor <= level else 0.0
        x = (burden[MOMENT_X] - lifted * rows[column, X]) / (burden[GRAMS] - lifted)
        y = (burden[MOMENT_Y] - lifted * rows[column, Y]) / (burden[GRAMS] - lifted)
        shift = math.sqrt((x - burden[KNOWN_X]) ** 2 + (y - burden[KNOWN_Y]) ** 2)
        if shift == 0.0 and burden[KNOWN_MARGIN] > -math.inf:
            least = min(least, burden[KNOWN_MARGIN])
        elif burden[KNOWN_MARGIN] - shift < least:
            least = min(least, _floor_margin(traits, rows, bench, floor, NO_COLUMN, x, y, least))
    return least


@inner
def palace_margin(traits: Floats2, rows: Floats2, bench: Bench, enough: float) -> float:
    """The margin of the pieces as they stand now, capped at `enough`. The bench must hold the patches."""
    weigh(traits, rows, bench)
    return margin_elsewhere(traits, rows, bench, NO_COLUMN, enough)

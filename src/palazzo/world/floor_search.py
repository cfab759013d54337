"""The search for the steadiest places of the next floor.

No floor does better than one that covers every column. That ceiling is the same however the floor is
turned, so it is worked out once for each place, and spares most of the tries.
"""

import math

import numpy as np

from palazzo.world.bench import KNOWN_MARGIN, Bench, new_bench
from palazzo.world.burdens import palace_margin, survey_all
from palazzo.world.compiled import Floats2, Floats3, inner, kernel
from palazzo.world.floor_trial import UNLAWFUL, try_floor
from palazzo.world.geometry import trace
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, X, Y
from palazzo.world.patches import find_patches, top_level

_TURNS = 12
_GRID = 7  # starting points along each side of the top floor
_GAIN = 0.01  # mm that make a step worth taking
_REMEMBERED = 1021  # slots for ceilings; a prime spreads the places over them


@inner
def _ceiling(
    traits: Floats2, rows: Floats2, floor: int, x: float, y: float, covering: Bench, ceilings: Floats2
) -> float:
    note = ceilings[int(x * 31 + y) % _REMEMBERED]
    if note[0] != x or note[1] != y:
        rows[BASE + floor, X], rows[BASE + floor, Y], rows[BASE + floor, LEVEL] = x, y, floor
        note[0], note[1], note[2] = x, y, palace_margin(traits, rows, covering, math.inf)
    return float(note[2])


@kernel
def search_floor(outlines: Floats3, traits: Floats2, standing: Floats2) -> Floats2:
    """For each of several turns, the best place found: x, y, yaw and margin."""
    rows, found, floor = standing.copy(), np.empty((_TURNS, 4)), top_level(standing) + 1
    bench, covering = new_bench(rows), new_bench(rows)
    for each in (bench, covering):
        find_patches(outlines, traits, rows, each)
        survey_all(traits, rows, each)
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            covering.sizes[column] = trace(outlines, traits, rows, column, covering.patches[column])
    covering.burdens[floor, KNOWN_MARGIN] = -math.inf
    ceilings = np.full((_REMEMBERED, 3), math.nan)

    below = BASE + floor - 1
    pitch = traits[below, RADIUS] / (_GRID // 2 + 1)
    for turn in range(_TURNS):
        best, x, y, yaw = -math.inf, 0.0, 0.0, round(math.tau * turn / _TURNS, 4)
        for cell in range(_GRID * _GRID):
            at_x = np.rint(rows[below, X] + (cell % _GRID - _GRID // 2) * pitch)
            at_y = np.rint(rows[below, Y] + (cell // _GRID - _GRID // 2) * pitch)
            if _ceiling(traits, rows, floor, at_x, at_y, covering, ceilings) > best:
                tried = try_floor(outlines, traits, rows, floor, at_x, at_y, yaw, bench)
                if tried > best:
                    best, x, y = tried, at_x, at_y
        step = 16.0
        while step >= 1.0 and best > UNLAWFUL:
            from_x, from_y = x, y
            for cell in range(9):
                at_x, at_y = from_x + (cell % 3 - 1) * step, from_y + (cell // 3 - 1) * step
                if cell != 4 and _ceiling(traits, rows, floor, at_x, at_y, covering, ceilings) > best + _GAIN:
                    tried = try_floor(outlines, traits, rows, floor, at_x, at_y, yaw, bench)
                    if tried > best + _GAIN:
                        best, x, y = tried, at_x, at_y
            if x == from_x and y == from_y:
                step /= 2
        found[turn, 0], found[turn, 1], found[turn, 2], found[turn, 3] = x, y, yaw, best
    return found

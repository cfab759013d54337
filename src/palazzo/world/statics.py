"""Exact statics: whether a palace stands, and by how much.

A floor stands if the centre of mass of it and all it carries lies inside the convex hull of the patches
where it touches its columns. The margin is the least distance to the edge of such a hull, in millimetres:
negative outside, and minus infinity for a floor on nothing.
"""

import math

import numpy as np

from palazzo.world.bench import new_bench
from palazzo.world.burdens import margin_above, margin_elsewhere, palace_margin, survey_all
from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, kernel
from palazzo.world.kit import BASE
from palazzo.world.palace import ABSENT, LEVEL, Palace
from palazzo.world.patches import find_patches


@kernel
def _margin(outlines: Floats3, traits: Floats2, rows: Floats2) -> float:
    bench = new_bench(rows)
    find_patches(outlines, traits, rows, bench)
    return palace_margin(traits, rows, bench, math.inf)


@kernel
def _removals(outlines: Floats3, traits: Floats2, rows: Floats2) -> Floats1:
    bench, margins = new_bench(rows), np.full(BASE, math.nan)
    find_patches(outlines, traits, rows, bench)
    survey_all(traits, rows, bench)
    for column in range(BASE):
        if rows[column, LEVEL] != ABSENT:
            above = margin_above(traits, rows, bench, column, math.inf)
            margins[column] = margin_elsewhere(traits, rows, bench, column, above)
    return margins


@kernel
def _patches(outlines: Floats3, traits: Floats2, rows: Floats2) -> tuple[Floats3, Ints1]:
    bench = new_bench(rows)
    find_patches(outlines, traits, rows, bench)
    return bench.patches, bench.sizes


def margin(palace: Palace) -> float:
    return float(_margin.run(*palace.arrays))


def removal_margins(palace: Palace) -> dict[str, float]:
    """For each standing column, the margin that the palace would have without it."""
    margins = zip(palace.kit.pieces, _removals.run(*palace.arrays).tolist(), strict=False)
    return {column: left for column, left in margins if not math.isnan(left)}


def supports(palace: Palace, floor: int) -> dict[str, Floats2]:
    """The columns that a floor rests on, each with the patch that it touches."""
    patches, sizes = _patches.run(*palace.arrays)
    numbers = {column: palace.kit.numbers[column] for column in palace.columns(floor - 1)}
    return {column: patches[number, : sizes[number]] for column, number in numbers.items() if sizes[number]}

"""Whether a palace stands, and by how much.

A floor stands if the centre of mass of it and all it carries lies inside the convex hull of the patches
where it touches its columns. The margin is the least distance to the edge of such a hull, in millimetres:
negative outside, and minus infinity for a floor on nothing.
"""

import math

import numpy as np

from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, kernel
from palazzo.world.kit import BASE
from palazzo.world.moves import Move, stages
from palazzo.world.palace import ABSENT, LEVEL, Palace
from palazzo.world.statics.loads import drawn_margin, palace_margin, refresh
from palazzo.world.statics.workspace import find_patches, unsurveyed


@kernel
def _margin(outlines: Floats3, traits: Floats2, rows: Floats2) -> float:
    palace = unsurveyed(outlines, traits, rows)
    find_patches(palace)
    return palace_margin(palace, math.inf)


@kernel
def _removals(outlines: Floats3, traits: Floats2, rows: Floats2) -> Floats1:
    palace, margins = unsurveyed(outlines, traits, rows), np.full(BASE, math.nan)
    refresh(palace)
    for column in range(BASE):
        if rows[column, LEVEL] != ABSENT:
            margins[column] = drawn_margin(palace, column, math.inf)
    return margins


@kernel
def _patches(outlines: Floats3, traits: Floats2, rows: Floats2) -> tuple[Floats3, Ints1]:
    palace = unsurveyed(outlines, traits, rows)
    find_patches(palace)
    return palace.work.patches, palace.work.sizes


def margin(palace: Palace) -> float:
    """The least margin of any floor."""
    return float(_margin.run(*palace.arrays))


def move_margin(palace: Palace, move: Move) -> float:
    """The least margin in the course of a move."""
    return min(map(margin, stages(palace, move)))


def removal_margins(palace: Palace) -> dict[str, float]:
    """For each standing column, the margin that the palace would have without it."""
    margins = zip(palace.kit.pieces, _removals.run(*palace.arrays).tolist(), strict=False)
    return {column: left for column, left in margins if not math.isnan(left)}


def supports(palace: Palace, floor: int) -> dict[str, Floats2]:
    """The columns that a floor rests on, each with the patch that it touches."""
    patches, sizes = _patches.run(*palace.arrays)
    numbers = {column: palace.kit.numbers[column] for column in palace.columns(floor - 1)}
    return {column: patches[number, : sizes[number]] for column, number in numbers.items() if sizes[number]}

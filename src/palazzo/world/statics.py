"""Exact statics: whether a palace stands, and by how much.

A floor stands if the centre of mass of it and all it carries lies inside the convex hull of the patches
where it touches its columns. The margin is the least distance to the edge of such a hull, in millimetres:
negative outside, and minus infinity for a floor on nothing.
"""

import math
from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats1, Floats2, Floats3, Ints1, allocating, inner, kernel
from palazzo.world.geometry import cut, to_edges, trace
from palazzo.world.hull import RING_FIELDS, RING_SIZE, hull_margin
from palazzo.world.kit import BASE, MASS, MOST_CORNERS, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, Palace, X, Y

PATCH_CORNERS = 2 * MOST_CORNERS
NO_COLUMN = -1


class Bench(NamedTuple):
    """Working space for kernels, with the patch where each column touches the floor above it."""

    patches: Floats3
    sizes: Ints1
    members: Ints1
    edges: Floats2
    spare: Floats2
    ring: Floats2


@allocating
def new_bench() -> Bench:
    return Bench(
        np.empty((BASE, PATCH_CORNERS, 2)),
        np.zeros(BASE, np.int64),
        np.empty(BASE, np.int64),
        np.empty((MOST_CORNERS, 3)),
        np.empty((PATCH_CORNERS, 2)),
        np.empty((RING_SIZE, RING_FIELDS)),
    )


@inner
def top_level(rows: Floats2) -> int:
    level = len(rows) - BASE - 1
    while rows[BASE + level, LEVEL] == ABSENT:
        level -= 1
    return level


@inner
def find_patches_under(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int, bench: Bench) -> int:
    """Work out where a floor touches the columns below it, and return how many it rests on."""
    edges, supports = bench.edges, 0
    edge_count = trace(outlines, traits, rows, BASE + floor, bench.spare)
    to_edges(bench.spare, edge_count, edges)
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            patch = bench.patches[column]
            size = trace(outlines, traits, rows, column, patch)
            for i in range(edge_count):
                nx, ny, offset = edges[i, 0], edges[i, 1], edges[i, 2]
                if offset - nx * rows[column, X] - ny * rows[column, Y] < traits[column, RADIUS]:
                    size = cut(patch, size, nx, ny, offset, bench.spare)
            bench.sizes[column] = size if size >= 3 else 0
            supports += size >= 3
    return supports


@inner
def find_patches(outlines: Floats3, traits: Floats2, rows: Floats2, bench: Bench) -> None:
    for floor in range(1, top_level(rows) + 1):
        find_patches_under(outlines, traits, rows, floor, bench)


@inner
def margin_without(traits: Floats2, rows: Floats2, bench: Bench, skipped: int, enough: float) -> float:
    """The margin with one column left out, capped at `enough`. The bench must hold the patches."""
    mass, moment_x, moment_y, least = 0.0, 0.0, 0.0, enough
    for floor in range(top_level(rows), 0, -1):
        mass += traits[BASE + floor, MASS]
        moment_x += traits[BASE + floor, MASS] * rows[BASE + floor, X]
        moment_y += traits[BASE + floor, MASS] * rows[BASE + floor, Y]
        count = 0
        for column in range(BASE):
            if column == skipped:
                continue
            if rows[column, LEVEL] == floor:
                mass += traits[column, MASS]
                moment_x += traits[column, MASS] * rows[column, X]
                moment_y += traits[column, MASS] * rows[column, Y]
            elif rows[column, LEVEL] == floor - 1 and bench.sizes[column] > 0:
                bench.members[count] = column
                count += 1
        x, y, members = moment_x / mass, moment_y / mass, bench.members[:count]
        least = min(
            least, hull_margin(traits, rows, bench.patches, bench.sizes, members, x, y, least, bench.ring)
        )
    return least


@kernel
def _margin(outlines: Floats3, traits: Floats2, rows: Floats2) -> float:
    bench = new_bench()
    find_patches(outlines, traits, rows, bench)
    return margin_without(traits, rows, bench, NO_COLUMN, math.inf)


@kernel
def _removals(outlines: Floats3, traits: Floats2, rows: Floats2) -> Floats1:
    bench, margins = new_bench(), np.full(BASE, math.nan)
    find_patches(outlines, traits, rows, bench)
    for column in range(BASE):
        if rows[column, LEVEL] != ABSENT:
            margins[column] = margin_without(traits, rows, bench, column, math.inf)
    return margins


@kernel
def _patches(outlines: Floats3, traits: Floats2, rows: Floats2) -> tuple[Floats3, Ints1]:
    bench = new_bench()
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

"""Where each floor touches the columns below it, for kernels."""

import math

from palazzo.world.bench import KNOWN_MARGIN, Bench
from palazzo.world.compiled import Floats2, Floats3, inner
from palazzo.world.geometry import cut, to_edges, trace
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, X, Y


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
            patch, x, y, radius = (
                bench.patches[column],
                rows[column, X],
                rows[column, Y],
                traits[column, RADIUS],
            )
            size = trace(outlines, traits, rows, column, patch)
            for i in range(edge_count):
                if edges[i, 2] - edges[i, 0] * x - edges[i, 1] * y < radius:
                    size = cut(patch, size, edges[i, 0], edges[i, 1], edges[i, 2], bench.spare)
            bench.sizes[column] = size if size >= 3 else 0
            supports += size >= 3
    bench.burdens[floor, KNOWN_MARGIN] = -math.inf
    return supports


@inner
def find_patches(outlines: Floats3, traits: Floats2, rows: Floats2, bench: Bench) -> None:
    for floor in range(1, top_level(rows) + 1):
        find_patches_under(outlines, traits, rows, floor, bench)

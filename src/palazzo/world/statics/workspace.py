"""A palace as kernels hold it: with arrays that keep what is known of it, so that no inner loop allocates."""

import math
from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats2, Floats3, Floats4, Ints1, Ints2, allocating, inner
from palazzo.world.kit import BASE, MOST_CORNERS, RADIUS
from palazzo.world.palace import ABSENT, LEVEL, X, Y
from palazzo.world.statics.geometry import cut, to_edges, trace

NO_COLUMN = -1
RING_SIZE, RING_FIELDS = 512, 8  # more corners than twenty patches can have, and the numbers for each
_PATCH_CORNERS = 2 * MOST_CORNERS
_HULL_CORNERS = 16  # one more than are kept
COLUMN, IS_SURE, _CORNER_FIELDS = range(2, 5)
"""After X and Y, a hull's corner has its COLUMN, and whether the line to the next IS_SURE to be a side."""
_LOAD_FIELDS = 6
GRAMS, MOMENT_X, MOMENT_Y, KNOWN_X, KNOWN_Y, KNOWN_MARGIN = range(_LOAD_FIELDS)


class Workspace(NamedTuple):
    """The statics' own arrays. The first four describe a palace, and the rest hold nothing between calls."""

    patches: Floats3  # by column, the polygon in which it touches the floor above
    sizes: Ints1  # by column, how many corners its patch has
    loads: Floats2  # by floor: the GRAMS and MOMENTs of it and all it carries, and a point of KNOWN margin
    hulls: Floats3  # by floor, some corners of its supports' hull, in order, up to one of NO_COLUMN
    members: Ints1  # the columns that one floor rests on
    edges: Floats3  # by floor, its edges
    foot: Floats2  # the corners of the piece that a query is about
    spare: Floats2  # the corners of any other piece
    ring: Floats2  # the polygon that `hull_margin` expands


class MutablePalace(NamedTuple):
    """A palace that compiled code changes in place. Only the statics may look into `work`."""

    outlines: Floats3
    traits: Floats2
    rows: Floats2
    work: Workspace


class Surveys(NamedTuple):
    """The patches, loads and hulls of many palaces, which are kept from one compiled call to the next."""

    patches: Floats4
    sizes: Ints2
    loads: Floats3
    hulls: Floats4


@allocating
def unsurveyed(outlines: Floats3, traits: Floats2, rows: Floats2) -> MutablePalace:
    """A palace that shares `rows`. It can tell spots and lanes, but has no patches or loads yet."""
    work = Workspace(
        np.empty((BASE, _PATCH_CORNERS, 2)),
        np.zeros(BASE, np.int64),
        np.zeros((len(rows) - BASE, _LOAD_FIELDS)),
        np.empty((len(rows) - BASE, _HULL_CORNERS, _CORNER_FIELDS)),
        np.empty(BASE, np.int64),
        np.empty((len(rows) - BASE, MOST_CORNERS, 3)),
        np.empty((MOST_CORNERS, 2)),
        np.empty((_PATCH_CORNERS, 2)),
        np.empty((RING_SIZE, RING_FIELDS)),
    )
    return MutablePalace(outlines, traits, rows, work)


def new_surveys(count: int, floors: int) -> Surveys:
    patches, loads = np.zeros((count, BASE, _PATCH_CORNERS, 2)), np.zeros((count, floors + 1, _LOAD_FIELDS))
    hulls = np.zeros((count, floors + 1, _HULL_CORNERS, _CORNER_FIELDS))
    return Surveys(patches, np.zeros((count, BASE), np.int64), loads, hulls)


@inner
def resumed(lender: MutablePalace, rows: Floats2, surveys: Surveys, number: int) -> MutablePalace:
    """One of many palaces, as its survey left it. It borrows another's kit and scratch arrays."""
    (patches, sizes, loads, hulls), (_, _, _, _, members, edges, foot, spare, ring) = surveys, lender.work
    work = Workspace(
        patches[number], sizes[number], loads[number], hulls[number], members, edges, foot, spare, ring
    )
    return MutablePalace(lender.outlines, lender.traits, rows, work)


@inner
def top_level(rows: Floats2) -> int:
    level = len(rows) - BASE - 1
    while rows[BASE + level, LEVEL] == ABSENT:
        level -= 1
    return level


@inner
def trace_floor(palace: MutablePalace, floor: int) -> int:
    """Write a floor's corners into `spare` and its edges into `edges`, and return how many there are."""
    outlines, traits, rows, work = palace
    count = trace(outlines, traits, rows, BASE + floor, work.spare)
    to_edges(work.spare, count, work.edges[floor])
    return count


@inner
def find_patches_under(palace: MutablePalace, floor: int) -> int:
    """Work out where a floor touches the columns below it, and return how many it rests on."""
    outlines, traits, rows, work = palace
    edges, edge_count, supports = work.edges[floor], trace_floor(palace, floor), 0
    for column in range(BASE):
        if rows[column, LEVEL] == floor - 1:
            patch, radius = work.patches[column], traits[column, RADIUS]
            x, y = rows[column, X], rows[column, Y]
            size = trace(outlines, traits, rows, column, patch)
            for i in range(edge_count):
                if edges[i, 2] - edges[i, 0] * x - edges[i, 1] * y < radius:
                    size = cut(patch, size, edges[i, 0], edges[i, 1], edges[i, 2], work.spare)
            work.sizes[column] = size if size >= 3 else 0
            supports += size >= 3
    work.loads[floor, KNOWN_MARGIN], work.hulls[floor, 0, COLUMN] = -math.inf, NO_COLUMN
    return supports


@inner
def find_patches(palace: MutablePalace) -> None:
    for floor in range(1, top_level(palace.rows) + 1):
        find_patches_under(palace, floor)

"""Whether an arrangement could be a standing palace. Pieces that were nudged a little still pass."""

import math

import numpy as np

from palazzo.world.compiled import Floats2, Floats3, Ints1, inner, kernel
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.palace import LEVEL, Palace, X, Y
from palazzo.world.statics.geometry import inset, separation, trace
from palazzo.world.statics.loads import palace_margin
from palazzo.world.statics.workspace import find_patches, trace_floor, unsurveyed

_DEEPEST_OVERLAP = 2.0  # mm
_LEAST_MARGIN = -5.0  # mm
_NONE = -1


def implausibility(palace: Palace, moved: set[str]) -> str | None:
    """What is impossible about the pieces that have just moved, or about the whole; None if nothing."""
    names, numbers = palace.kit.pieces, palace.kit.numbers
    pieces = np.array([numbers[piece] for piece in sorted(moved)], np.int64)
    one, other, stands = _inspect.run(*palace.arrays, pieces)
    if other >= BASE:
        return f"{names[one]} is not over {names[other]}"
    if other != _NONE:
        return f"{names[one]} and {names[other]} stand in the same place"
    return None if stands else "a palace built like this would not stand"


@kernel
def _inspect(outlines: Floats3, traits: Floats2, rows: Floats2, moved: Ints1) -> tuple[int, int, bool]:
    """A piece and the floor that it is not over, or two columns that overlap; else whether all stands."""
    palace, has_moved = unsurveyed(outlines, traits, rows), np.zeros(len(rows), np.bool_)
    first, second = palace.work.foot, palace.work.spare
    for piece in moved:
        has_moved[piece] = True
        below = int(rows[piece, LEVEL]) if piece < BASE else 0
        corners = trace_floor(palace, below)
        if inset(palace.work.edges[below], corners, rows[piece, X], rows[piece, Y]) < 0:
            return piece, BASE + below, False
    for one in range(BASE):
        for other in range(one + 1, BASE):
            if (has_moved[one] or has_moved[other]) and _are_near(traits, rows, one, other):
                corners = trace(outlines, traits, rows, one, first)
                others = trace(outlines, traits, rows, other, second)
                if separation(first, corners, second, others) < -_DEEPEST_OVERLAP:
                    return one, other, False
    find_patches(palace)
    return _NONE, _NONE, palace_margin(palace, 0.0) >= _LEAST_MARGIN


@inner
def _are_near(traits: Floats2, rows: Floats2, one: int, other: int) -> bool:
    apart = math.hypot(rows[one, X] - rows[other, X], rows[one, Y] - rows[other, Y])
    return bool(
        rows[one, LEVEL] == rows[other, LEVEL] and apart <= traits[one, RADIUS] + traits[other, RADIUS]
    )

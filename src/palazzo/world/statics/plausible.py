"""Whether an arrangement could be a standing palace. Pieces that were nudged a little still pass."""

import math

import numpy as np

from palazzo.world.compiled import Floats2, Floats3, Ints1, inner, kernel
from palazzo.world.kit import BASE, MOST_CORNERS, RADIUS
from palazzo.world.palace import LEVEL, Palace, X, Y
from palazzo.world.statics.geometry import inset, separation, to_edges, trace
from palazzo.world.statics.loads import palace_margin
from palazzo.world.statics.workspace import find_patches, new_workspace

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
    work, has_moved = new_workspace(rows), np.zeros(len(rows), np.bool_)
    first, second = work.spare, np.empty((MOST_CORNERS, 2))
    for piece in moved:
        has_moved[piece] = True
        below = BASE + int(rows[piece, LEVEL]) if piece < BASE else BASE
        corners = trace(outlines, traits, rows, below, first)
        to_edges(first, corners, work.edges)
        if inset(work.edges, corners, rows[piece, X], rows[piece, Y]) < 0:
            return piece, below, False
    for one in range(BASE):
        for other in range(one + 1, BASE):
            if (has_moved[one] or has_moved[other]) and _are_near(traits, rows, one, other):
                corners = trace(outlines, traits, rows, one, first)
                others = trace(outlines, traits, rows, other, second)
                if separation(first, corners, second, others) < -_DEEPEST_OVERLAP:
                    return one, other, False
    find_patches(outlines, traits, rows, work)
    return _NONE, _NONE, palace_margin(traits, rows, work, 0.0) >= _LEAST_MARGIN


@inner
def _are_near(traits: Floats2, rows: Floats2, one: int, other: int) -> bool:
    apart = math.hypot(rows[one, X] - rows[other, X], rows[one, Y] - rows[other, Y])
    return bool(
        rows[one, LEVEL] == rows[other, LEVEL] and apart <= traits[one, RADIUS] + traits[other, RADIUS]
    )

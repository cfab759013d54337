"""Which storeys could move. The engine merges the others into rigid blocks, which cost it next to nothing.

A storey is the columns on one level, with the floor above them, and has that level's number. A storey that is
not merged is loose. Lengths are in millimetres.
"""

import math
from collections.abc import Collection
from typing import NamedTuple

from palazzo.world.kit import floor_name
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.model import weight
from palazzo.world.statics import Balance, balances, floor_load, margin

_DOUBTFUL = 4.0  # mm of margin, under which the give of every other storey may decide whether one tips
_FATAL = -2.0  # mm of margin, under which it tips whatever the others do
_FIRM = 10.0  # mm of margin, from which a storey is merged
_SHAKING = 0.1  # of gravity: the second hand's sideways acceleration, and some more for rebounds
_SHEAR = 0.07  # of its load: half of the sideways force that folds a storey of thin columns


class Shove(NamedTuple):
    """The most that a hand may do to a palace as it sets a piece down, in newtons."""

    at: Place
    down: float
    sideways: float


def all_storeys(palace: Palace) -> set[int]:
    return set(range(palace.floors + 1))


def loose_storeys(palace: Palace, shove: Shove | None = None, held: int | None = None) -> set[int]:
    """The storeys with little margin to spare; or all, if one is in doubt. A `held` floor cannot tip."""
    if shove is None and margin(palace) >= _FIRM:
        return set()
    floors = [each for each in balances(palace) if each.floor != held]
    if any(_FATAL < _pressed_margin(palace, each, shove) < _DOUBTFUL for each in floors):
        return all_storeys(palace)
    return {each.floor - 1 for each in floors if _spare_margin(palace, each, shove) < _FIRM}


def shaken_storeys(palace: Palace, floor: int) -> set[int]:
    """The storeys that could rock while the second hand drags a floor, with all that stands on it."""
    shaken = set()
    for each in balances(palace)[floor:]:
        height = palace.kit.surface_height(palace.floors - each.floor + 0.5)  # of all that the floor carries
        if _inset(each, complex(*each.centre)) - _SHAKING * height / 2 < _FIRM:
            shaken.add(each.floor - 1)
    return shaken


def carriers(palace: Palace, loose: Collection[int], held: Collection[str]) -> dict[str, str]:
    """For each piece of a merged storey, the floor that it moves with, or the base. No held piece has one."""
    found: dict[str, str] = {}
    carrier = floor_name(0)
    for storey in range(palace.floors + 1):
        above = floor_name(storey + 1)
        if storey not in loose:
            pieces = [*palace.columns(storey), above]
            found |= {piece: carrier for piece in pieces if piece in palace and piece not in held}
        carrier = found.get(above, above)
    return found


def _pressed_margin(palace: Palace, balance: Balance, shove: Shove | None) -> float:
    """A floor's margin with or without a shove's downward force, whichever is less."""
    centre = complex(*balance.centre)
    if shove is None or shove.at.level < balance.floor:
        return _inset(balance, centre)
    load = weight(floor_load(palace, balance.floor)[0])
    pressed = centre + (complex(shove.at.x, shove.at.y) - centre) * shove.down / (load + shove.down)
    return min(_inset(balance, centre), _inset(balance, pressed))


def _spare_margin(palace: Palace, balance: Balance, shove: Shove | None) -> float:
    """That margin, less what the sideways force uses up. There is none if that could fold the storey."""
    pressed = _pressed_margin(palace, balance, shove)
    if shove is None or shove.at.level < balance.floor:
        return pressed
    share = shove.sideways / weight(floor_load(palace, balance.floor)[0])
    height = palace.kit.surface_height(shove.at.level - balance.floor)
    return 0.0 if share > _SHEAR else pressed - share * height


def _inset(balance: Balance, point: complex) -> float:
    """How far a point is inside the hull of a floor's supports; negative outside."""
    corners = [complex(*corner) for corner in balance.hull]
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return min((((point - a) / (b - a)).imag * abs(b - a) for a, b in sides if a != b), default=-math.inf)

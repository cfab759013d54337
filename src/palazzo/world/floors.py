"""Where the next floor may be laid: on three columns or more, within the base (rules 2.3 and 4.6)."""

import math
from functools import lru_cache

from palazzo.errors import Reason, UnlawfulError
from palazzo.world.bench import new_bench
from palazzo.world.compiled import Floats2, Floats3, kernel
from palazzo.world.floor_search import search_floor
from palazzo.world.floor_trial import FEWEST_SUPPORTS, UNLAWFUL, within_base
from palazzo.world.palace import Palace, Place
from palazzo.world.statics import supports


@kernel
def _within_base(outlines: Floats3, traits: Floats2, rows: Floats2, floor: int) -> bool:
    return within_base(outlines, traits, rows, floor, new_bench(rows))


def floor_at(palace: Palace, x: float, y: float, yaw: float) -> Place:
    """The next floor's place, if it is lawful; it may still fall. Raises `UnlawfulError`."""
    name, level = palace.next_floor, palace.floors + 1
    sane = math.hypot(x, y) <= palace.kit.radius("base") and math.isfinite(yaw)
    place = Place(float(x), float(y), yaw % math.tau, level).rounded()
    laid = palace.with_places({name: place})
    if not (sane and _within_base.run(*laid.arrays, level)):
        raise UnlawfulError(
            Reason.OFF_THE_BASE, f"{name} at ({x:g}, {y:g}) must lie within the base's outline"
        )
    if (count := len(supports(laid, level))) < FEWEST_SUPPORTS:
        raise UnlawfulError(
            Reason.TOO_FEW_SUPPORTS,
            f"{name} would rest on {count} of the columns; it needs {FEWEST_SUPPORTS}",
        )
    return place


@lru_cache(maxsize=256)
def floor_places(palace: Palace) -> tuple[tuple[Place, float], ...]:
    """Lawful places for the next floor, each with its margin, steadiest first."""
    level = palace.floors + 1
    found = sorted(search_floor.run(*palace.arrays).tolist(), key=lambda row: -row[3])
    return tuple((Place(x, y, yaw, level), left) for x, y, yaw, left in found if left > UNLAWFUL)


def floor_fits(palace: Palace) -> bool:
    """Whether the search finds a lawful place where the next floor would stand."""
    return any(left > 0 for _, left in floor_places(palace))

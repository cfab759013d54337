"""The weight on each floor and column: what a hand feels, and what a coach shows."""

from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats1, Floats2
from palazzo.world.kit import MASS
from palazzo.world.palace import LEVEL, Palace, X, Y
from palazzo.world.statics.margins import supports

Point = tuple[float, float]


class Balance(NamedTuple):
    """A floor's centre of mass and the hull of its supports. It stands if `centre` lies inside `hull`."""

    floor: int
    centre: Point
    hull: list[Point]

    @property
    def holds(self) -> bool:
        sides = zip(self.hull, self.hull[1:] + self.hull[:1], strict=True)
        return bool(self.hull) and all(_turn(start, end, self.centre) >= 0 for start, end in sides)


def floor_load(palace: Palace, floor: int) -> tuple[float, Floats1]:
    """The grams and the centre of mass of a floor and all that it carries."""
    carried = palace.rows[:, LEVEL] >= floor
    masses = palace.kit.traits[carried, MASS]
    return float(masses.sum()), masses @ palace.rows[carried][:, (X, Y)] / masses.sum()


def balances(palace: Palace) -> list[Balance]:
    """Every floor's balance, from the lowest."""
    centres = {floor: floor_load(palace, floor)[1].tolist() for floor in range(1, palace.floors + 1)}
    return [Balance(floor, (x, y), _hull(supports(palace, floor))) for floor, (x, y) in centres.items()]


def load(palace: Palace, column: str) -> float:
    """A column's share of the weight above its level, from 0 to 1.

    The columns act as equal springs under a rigid floor; one that would have to pull carries nothing.
    """
    floor = palace[column].level + 1
    if floor > palace.floors:
        return 0.0
    centre = floor_load(palace, floor)[1]
    arms = {name: patch.mean(axis=0) - centre for name, patch in supports(palace, floor).items()}
    while column in arms:
        # Metres, so that with one or two supports the forces still add up before the moments do.
        equations = np.array([[1.0, *(arm / 1000)] for arm in arms.values()]).T
        shares = dict(zip(arms, np.linalg.pinv(equations)[:, 0].tolist(), strict=True))
        lightest = min(shares, key=shares.__getitem__)
        if shares[lightest] >= 0:
            return min(float(shares[column]), 1.0)
        del arms[lightest]
    return 0.0


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _hull(patches: dict[str, Floats2]) -> list[Point]:
    points = sorted((x, y) for patch in patches.values() for x, y in patch.tolist())
    hull: list[Point] = []
    for sweep in (points, points[::-1]):
        chain: list[Point] = []
        for point in sweep:
            while len(chain) >= 2 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull

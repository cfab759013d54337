"""The wooden pieces, as data. Lengths are millimetres, and every outline is convex and anticlockwise."""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

import numpy as np

from palazzo.world.compiled import Floats2, Floats3

USUAL_KIT = "palazzo-1"
TABLE_WIDTH, TABLE_HEIGHT = 1120.0, 720.0  # of the square table under the base

# Pieces are numbered: the columns, the base, then floor k at BASE + k.
BASE = 20
MOST_CORNERS = 24
CORNERS, MASS, RADIUS, CORE = range(4)

_COLUMNS = [
    (f"{colour}-{size}", size.partition("-")[0])
    for colour in ("red", "yellow", "green", "blue")
    for size in ("thin-1", "thin-2", "thin-3", "medium", "thick")
]


@dataclass(frozen=True, eq=False)
class Kit:
    """A set of pieces. A record names its kit, so a kit's file never changes: other sizes are a new kit."""

    name: str
    column_height: float
    floor_thickness: float
    density: float  # kg/m³
    friction: float
    pieces: tuple[str, ...] = field(repr=False)
    numbers: dict[str, int] = field(repr=False)
    outlines: Floats3 = field(repr=False)
    """By piece, its corners around its centre of mass, padded to MOST_CORNERS."""
    traits: Floats2 = field(repr=False)
    """By piece: how many CORNERS, its MASS in grams, the RADIUS around it, and that of its CORE inside."""

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return load_kit, (self.name,)

    @property
    def floors(self) -> int:
        return len(self.pieces) - BASE - 1

    def outline(self, piece: str) -> Floats2:
        number = self.numbers[piece]
        return self.outlines[number, : int(self.traits[number, CORNERS])]

    def mass(self, piece: str) -> float:
        return float(self.traits[self.numbers[piece], MASS])

    def radius(self, piece: str) -> float:
        return float(self.traits[self.numbers[piece], RADIUS])

    def is_column(self, piece: str) -> bool:
        return self.numbers[piece] < BASE

    def height(self, piece: str) -> float:
        return self.column_height if self.is_column(piece) else self.floor_thickness

    def surface_height(self, level: float) -> float:
        """How far above the base's surface that of a level is."""
        return level * (self.column_height + self.floor_thickness)

    def centre_height(self, piece: str, level: int) -> float:
        """How far above the base's surface the middle of a standing piece is."""
        return self.surface_height(level) + self.height(piece) / (2 if self.is_column(piece) else -2)


def floor_name(level: int) -> str:
    return f"floor-{level}" if level else "base"


@cache
def kit_names() -> list[str]:
    return sorted(path.name.removesuffix(".json") for path in (files(__package__) / "kits").iterdir())


def usual_kit() -> Kit:
    return load_kit(USUAL_KIT)


@cache
def load_kit(name: str, /) -> Kit:
    data = json.loads((files(__package__) / "kits" / f"{name}.json").read_text(encoding="utf-8"))
    shapes = {column: data["columns"][size] for column, size in _COLUMNS}
    shapes |= {floor_name(level): shape for level, shape in enumerate([data["base"], *data["floors"]])}
    outlines, traits = np.zeros((len(shapes), MOST_CORNERS, 2)), np.zeros((len(shapes), CORE + 1))
    for number, shape in enumerate(shapes.values()):
        area, corners = _centred(np.array(shape))
        height = data["column_height" if number < BASE else "floor_thickness"]
        outlines[number, : len(corners)] = corners
        mass = area * height * data["density"] / 1e6
        traits[number] = len(corners), mass, np.hypot(*corners.T).max(), _nearest_side(corners)
    outlines.flags.writeable = traits.flags.writeable = False
    numbers = {piece: number for number, piece in enumerate(shapes)}
    sizes = {key: data[key] for key in ("column_height", "floor_thickness", "density", "friction")}
    return Kit(name, pieces=tuple(shapes), numbers=numbers, outlines=outlines, traits=traits, **sizes)


def _centred(corners: Floats2) -> tuple[float, Floats2]:
    """A polygon's area, and its corners seen from its centroid."""
    following = np.roll(corners, -1, axis=0)
    cross = corners[:, 0] * following[:, 1] - following[:, 0] * corners[:, 1]
    area = cross.sum() / 2
    return float(area), corners - ((corners + following) * cross[:, None]).sum(axis=0) / (6 * area)


def _nearest_side(corners: Floats2) -> float:
    """The distance from the origin to the nearest side of a polygon around it."""
    sides = np.roll(corners, -1, axis=0) - corners
    return float(((corners[:, 0] * sides[:, 1] - corners[:, 1] * sides[:, 0]) / np.hypot(*sides.T)).min())

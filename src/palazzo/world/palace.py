"""Where every piece stands, at rest and upright."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from palazzo.world.compiled import Floats2, Floats3
from palazzo.world.kit import BASE, Kit, floor_name

X, Y, YAW, LEVEL = range(4)
ABSENT = -1


class Place(NamedTuple):
    """A piece's centre in millimetres from the middle of the base, and its turn in radians."""

    x: float
    y: float
    yaw: float
    level: int
    """The level that a column stands on, or a floor's own number."""

    def rounded(self) -> Place:
        """This place with the precision of a record, so that a saved palace is the one that was played."""
        return Place(round(self.x, 2) + 0.0, round(self.y, 2) + 0.0, round(self.yaw, 4) + 0.0, self.level)


class Palace:
    """An immutable arrangement of a kit's pieces."""

    __slots__ = ("kit", "rows")

    def __init__(self, kit: Kit, rows: Floats2) -> None:
        rows.setflags(write=False)
        self.kit = kit
        self.rows = rows
        """By piece number: X, Y, YAW and LEVEL, which is ABSENT for a piece that does not stand."""

    @classmethod
    def empty(cls, kit: Kit) -> Palace:
        rows = np.zeros((len(kit.pieces), 4))
        rows[:, LEVEL] = ABSENT
        rows[BASE, LEVEL] = 0
        return cls(kit, rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Palace) and self.kit is other.kit and np.array_equal(self.rows, other.rows)

    def __hash__(self) -> int:
        return hash(self.rows.tobytes())

    def __reduce__(self) -> tuple[object, tuple[Kit, Floats2]]:
        return Palace, (self.kit, self.rows)

    def __repr__(self) -> str:
        return f"<Palace of {self.floors} floors and {len(self.columns())} columns>"

    def __contains__(self, piece: str) -> bool:
        return piece in self.kit.numbers and self.rows[self.kit.numbers[piece], LEVEL] != ABSENT

    def __getitem__(self, piece: str) -> Place:
        x, y, yaw, level = self.rows[self.kit.numbers[piece]].tolist()
        if level == ABSENT:
            raise KeyError(piece)
        return Place(x, y, yaw, int(level))

    @property
    def arrays(self) -> tuple[Floats3, Floats2, Floats2]:
        """The kit's outlines and traits and the palace's rows: the first three arguments of every kernel."""
        return self.kit.outlines, self.kit.traits, self.rows

    @property
    def floors(self) -> int:
        return int(self.rows[BASE:, LEVEL].max())

    @property
    def next_floor(self) -> str:
        return floor_name(self.floors + 1)

    def places(self) -> dict[str, Place]:
        """Every standing column and floor."""
        return {piece: self[piece] for piece in self.kit.pieces if piece in self and piece != floor_name(0)}

    def columns(self, level: int | None = None) -> list[str]:
        """The columns that stand on a level, or on any."""
        levels = zip(self.kit.pieces, self.rows[:BASE, LEVEL].tolist(), strict=False)
        return [column for column, at in levels if at != ABSENT and level in (None, at)]

    def outline(self, piece: str) -> Floats2:
        """A standing piece's corners, seen from above."""
        x, y, yaw, _ = self[piece]
        cos, sin = np.cos(yaw), np.sin(yaw)
        corners: Floats2 = self.kit.outline(piece) @ np.array([[cos, sin], [-sin, cos]]) + (x, y)
        return corners

    def with_places(self, places: Mapping[str, Place]) -> Palace:
        rows = self.rows.copy()
        for piece, place in places.items():
            rows[self.kit.numbers[piece]] = place
        return Palace(self.kit, rows)

    def without(self, piece: str) -> Palace:
        return self.with_places({piece: Place(0.0, 0.0, 0.0, ABSENT)})

"""A position together with the errors by which one bot misjudges its margins."""

from __future__ import annotations

import math
import random
from typing import NamedTuple

import numpy as np

from palazzo.position import Position
from palazzo.referee import Plan, assume
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.world.kit import BASE, RADIUS
from palazzo.world.moves import Draw, Move
from palazzo.world.palace import ABSENT, LEVEL, YAW, Palace, Place
from palazzo.world.statics import margin, move_margin

FLOOR_ERROR = len(COLUMNS)  # where the eye's errors have the one for laying a floor
HAND = 5.0
"""The error of a usual hand, in millimetres."""
SWAY = 5.0
"""What each level adds to the error of a usual hand, in millimetres."""


class Sight(NamedTuple):
    """An exact position and an eye's errors. A bot may use a margin only once its error has been added."""

    position: Position
    eye: float
    errors: tuple[float, ...]
    """The eye's errors in millimetres: for each column in the order of `COLUMNS`, then the FLOOR_ERROR."""
    sway: float = SWAY
    """The sway of every hand that a search imagines."""

    @classmethod
    def of(cls, position: Position, eye: float, rng: random.Random) -> Sight:
        return cls(position, eye, tuple(rng.gauss(0, eye) for _ in range(FLOOR_ERROR + 1)))

    def margin(self, move: Move | None) -> float:
        if move is None:
            return math.inf
        error = self.errors[INDEX_OF[move.column] if isinstance(move, Draw) else FLOOR_ERROR]
        return move_margin(self.position.palace, move) + error

    def margin_with(self, column: str, spot: Place) -> float:
        """The margin that is seen with a column on a spot, regardless of the moment when it is drawn out."""
        return margin(self.position.palace.with_places({column: spot})) + self.errors[INDEX_OF[column]]

    def removal_margins(self) -> dict[str, float]:
        exact = self.position.removal_margins()
        return {column: left + self.errors[INDEX_OF[column]] for column, left in exact.items()}

    def seen_palace(self) -> Palace:
        """The palace as it looks: every piece but the base is shifted, and its rim turned, by about the eye.

        The margins' errors seed those of the places, so that looking uses up no random numbers. A piece
        has another error on each level. Otherwise a bot could imagine it at a known spot, read off the
        error, and so learn where it stands now.
        """
        kit, rows = self.position.palace.kit, self.position.palace.rows.copy()
        rng = np.random.default_rng(np.array(self.errors).view(np.uint32))
        errors = self.eye * rng.standard_normal((len(rows), kit.floors + 1, 3))
        errors[:, :, YAW] /= kit.traits[:, RADIUS, None]
        errors[BASE] = 0.0  # places are measured from it
        standing = np.flatnonzero(rows[:, LEVEL] != ABSENT)
        rows[standing, :LEVEL] += errors[standing, rows[standing, LEVEL].astype(int)]
        return Palace(kit, rows)

    def after(self, plan: Plan) -> Sight:
        """What the same eye would see if a plan succeeded."""
        return self._replace(position=assume(plan).position)

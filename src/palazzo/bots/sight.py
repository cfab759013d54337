"""A position as an eye takes it in."""

from __future__ import annotations

import random
from typing import NamedTuple

from palazzo.position import Position
from palazzo.rules.columns import COLUMNS, INDEX_OF

A_FLOOR = len(COLUMNS)


class Sight(NamedTuple):
    """Whoever works out a margin from `position` must add its error before a bot may use it."""

    position: Position
    eye: float
    errors: tuple[float, ...]
    """In millimetres: for moving each column, in the order of `COLUMNS`, and last for laying A_FLOOR."""

    @classmethod
    def of(cls, position: Position, eye: float, rng: random.Random) -> Sight:
        return cls(position, eye, tuple(rng.gauss(0, eye) for _ in range(A_FLOOR + 1)))

    def error(self, column: str | None) -> float:
        return self.errors[A_FLOOR if column is None else INDEX_OF[column]]

"""The faces that people wear at a table, and how often they may pull one.

None of it is stored. A page tells a table its faces whenever it finds them missing.
"""

import math
from collections.abc import Callable, Sequence
from typing import get_args

from palazzo.table.limits import BETWEEN_REACTIONS
from palazzo.table.stored import Seat
from palazzo.table.wire.base import Animal


class Faces:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._chosen: dict[int, tuple[str | None, Animal]] = {}
        """By seat, the hashed token of whoever chose a face, and that face."""
        self._reacted_at: dict[int, float] = {}

    def of(self, seats: Sequence[Seat]) -> list[Animal | None]:
        """Each seat's face. A seat loses it when it changes hands."""
        chosen = (self._chosen.get(number, (None, None)) for number in range(len(seats)))
        owned = zip(seats, chosen, strict=True)
        return [face if owner == seat.token_hash else None for seat, (owner, face) in owned]

    def choose(self, seats: Sequence[Seat], seat: int, face: Animal) -> None:
        """Give a seat a face, or the first free one if another seat wears it."""
        worn = {each for other, (_, each) in self._chosen.items() if other != seat}
        free = next(each for each in (face, *get_args(Animal)) if each not in worn)
        self._chosen[seat] = seats[seat].token_hash, free

    def admit_reaction(self, seat: int) -> bool:
        """Return whether a seat may react now. If so, it must wait before the next time."""
        if self._now() - self._reacted_at.get(seat, -math.inf) < BETWEEN_REACTIONS:
            return False
        self._reacted_at[seat] = self._now()
        return True

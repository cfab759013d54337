"""The set-up by hand: players stand their columns, then agree where floor 1 goes (rules 2.2 and 2.3)."""

from __future__ import annotations

import math
import random
from contextlib import suppress
from typing import NamedTuple

from palazzo.errors import Reason, UnlawfulError
from palazzo.rules.terms import Terms
from palazzo.world.palace import Palace, Place
from palazzo.world.statics import floor_at, spot_at

_RINGS = ((0, 1), (68, 6), (128, 12), (186, 18))  # mm from the middle, and how many spots
_SPOTS = [
    (round(size * math.cos(math.tau * i / count)), round(size * math.sin(math.tau * i / count)))
    for size, count in _RINGS
    for i in range(count)
]


class Proposal(NamedTuple):
    place: Place
    agreed: tuple[int, ...]
    """The seats that have agreed, the proposer first."""


class Draft(NamedTuple):
    """A palace before its first floor. Each method returns a new draft, or raises `UnlawfulError`."""

    terms: Terms
    palace: Palace
    proposal: Proposal | None = None
    proposals: int = 0
    """How many proposals have been made: an agreement names the one that it answers."""

    def unplaced(self, seat: int) -> list[str]:
        return [column for column in self.terms.columns_of[seat] if column not in self.palace]

    @property
    def is_ready_for_floor(self) -> bool:
        return all(column in self.palace for column in self.terms.columns)

    @property
    def is_agreed(self) -> bool:
        return self.proposal is not None and len(self.proposal.agreed) == len(self.terms.players)

    def to_act(self) -> list[int]:
        """The seats that the set-up waits for."""
        seats = range(len(self.terms.players))
        if not self.is_ready_for_floor:
            return [seat for seat in seats if self.unplaced(seat)]
        return [seat for seat in seats if self.proposal is None or seat not in self.proposal.agreed]

    def open_spots(self, column: str) -> list[Place]:
        """A spread of free spots for a column, all within reach of floor 1."""
        spots = []
        for x, y in _SPOTS:
            with suppress(UnlawfulError):
                spots.append(spot_at(self.palace, column, x, y))
        return spots

    def spots_for_any(self) -> list[Place]:
        """The open spots of the thickest column that has yet to be stood."""
        waiting = [column for column in self.terms.columns if column not in self.palace]
        return self.open_spots(max(waiting, key=self.palace.kit.radius)) if waiting else []

    def stand(self, seat: int, column: str, x: float, y: float) -> Draft:
        """Stand a column on the base, or move one. A proposal lapses, since its supports have changed."""
        if column not in self.terms.columns_of[seat]:
            raise UnlawfulError(Reason.WRONG_OWNER, f"{column} is not one of seat {seat}'s columns")
        palace = self.palace.with_places({column: spot_at(self.palace, column, x, y)})
        return self._replace(palace=palace, proposal=None)

    def stand_the_rest(self, seat: int, rng: random.Random) -> Draft:
        """Stand a seat's remaining columns on free spots, at random."""
        draft = self
        for column in reversed(self.unplaced(seat)):
            if spots := draft.open_spots(column):
                draft = draft.stand(seat, column, *rng.choice(spots)[:2])
        if draft is self and self.unplaced(seat):
            raise UnlawfulError(Reason.TOUCHES_A_COLUMN, "no usual spot is free; stand the columns by hand")
        return draft

    def propose(self, seat: int, x: float, y: float, yaw: float) -> Draft:
        if not self.is_ready_for_floor:
            raise UnlawfulError(Reason.WRONG_MOMENT, "every column must stand before floor 1 is proposed")
        proposal = Proposal(floor_at(self.palace, x, y, yaw), (seat,))
        return self._replace(proposal=proposal, proposals=self.proposals + 1)

    def agree(self, seat: int, number: int) -> Draft:
        if self.proposal is None or number != self.proposals or seat in self.proposal.agreed:
            raise UnlawfulError(Reason.WRONG_MOMENT, f"proposal {number} does not wait for seat {seat}")
        return self._replace(proposal=self.proposal._replace(agreed=(*self.proposal.agreed, seat)))

"""What a hand can do to a palace, and what can come of it."""

import random
from enum import StrEnum
from typing import Literal, NamedTuple, Protocol

from palazzo.world.motion import Motion
from palazzo.world.palace import Palace, Place


class Draw(NamedTuple):
    """Draw a column out, and stand it on a spot or, with none, take it away."""

    column: str
    spot: Place | None = None


class Lay(NamedTuple):
    """Lay the next floor."""

    place: Place


Move = Draw | Lay
HandKind = Literal["guided", "gentle", "free"]


class Mishap(StrEnum):
    """Why a palace fell."""

    BALANCE = "balance"
    KNOCK = "knock"
    LANDING = "landing"


class Verdict(StrEnum):
    STOOD = "stood"
    FUMBLE = "fumble"
    ABANDONED = "abandoned"
    """The player put the column back on purpose."""
    COLLAPSE = "collapse"


class Result(NamedTuple):
    verdict: Verdict
    palace: Palace
    """The palace after the move if that stood, and otherwise as it was before."""
    motion: Motion | None = None
    made: Move | None = None
    """The move as far as the hand made it, where that may differ from the plan."""
    mishap: Mishap | None = None
    struck: tuple[str, ...] = ()
    """The pieces that a knock struck or dragged."""


class BlowUpError(RuntimeError):
    """The engine's numbers broke down. That is nobody's move: the player acts again."""


class World(Protocol):
    name: str

    def perform(
        self, palace: Palace, move: Move, hand: float, rng: random.Random, sway: float = 0.0
    ) -> Result:
        """Try a move with a hand that errs by about `hand` millimetres, and by `sway` more for each floor."""


def stages(palace: Palace, move: Move) -> list[Palace]:
    """The palaces that must stand for a move to succeed: the floor is let go before a column is stood."""
    if isinstance(move, Lay):
        return [palace.with_places({palace.next_floor: move.place})]
    drawn = palace.without(move.column)
    return [drawn] if move.spot is None else [drawn, palace.with_places({move.column: move.spot})]

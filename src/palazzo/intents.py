"""What a player may set out to do. The world decides what comes of it. Places are in millimetres."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat


@dataclass(frozen=True, slots=True)
class Raise:
    """Draw a column out and stand it at a spot, which decides the level."""

    column: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class PutBack:
    """Abandon a column, which is locked from then on. It is still the same player's turn."""

    column: str


@dataclass(frozen=True, slots=True)
class AskFloor:
    """Ask to lay the next floor; also the only way to pass."""


@dataclass(frozen=True, slots=True)
class Accept:
    """Let the asker lay a floor."""


@dataclass(frozen=True, slots=True)
class Challenge:
    """Claim that one of the asker's columns can still be drawn."""


@dataclass(frozen=True, slots=True)
class Remove:
    """As the challenger, draw one of the asker's columns out of the game."""

    column: str


@dataclass(frozen=True, slots=True)
class GiveUp:
    """As the challenger, draw nothing and lose a column."""


@dataclass(frozen=True, slots=True)
class Forfeit:
    """As the asker, draw out one of the challenger's columns, or leave it standing dead."""

    column: str
    drawn: bool


@dataclass(frozen=True, slots=True)
class LayFloor:
    """Lay the next floor with its centre here, turned by `yaw` radians."""

    x: float
    y: float
    yaw: float


@dataclass(frozen=True, slots=True)
class DeclineFloor:
    """Lay no floor, because it would stand nowhere."""


Intent = Raise | PutBack | AskFloor | Accept | Challenge | Remove | GiveUp | Forfeit | LayFloor | DeclineFloor


def many_raises(columns: Sequence[str], xs: Sequence[float], ys: Sequence[float]) -> list[Raise]:
    """The same as `map(Raise, columns, xs, ys)`, but without a frozen class's slow `__init__`."""
    raises: list[Raise] = list(map(object.__new__, repeat(Raise, len(columns))))
    for field, values in (("column", columns), ("x", xs), ("y", ys)):
        deque(map(vars(Raise)[field].__set__, raises, values), maxlen=0)
    return raises

"""How a game ends (rule 6)."""

from dataclasses import dataclass
from enum import StrEnum


class Ending(StrEnum):
    COLLAPSE = "collapse"
    STANDSTILL = "standstill"


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: int | None
    toppled_by: int | None = None

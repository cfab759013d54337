"""What came of one game. Bots are known here by their number among the entrants, not by their seat."""

from enum import StrEnum
from typing import NamedTuple

from palazzo.arena.contest import Errors
from palazzo.rules.state import Ending


class Offence(StrEnum):
    RAISED = "raised an error"
    UNLAWFUL = "played an unlawful move"
    HUNG = "ran out of time"
    CRASHED = "ended its process"


class Fault(NamedTuple):
    entrant: int
    offence: Offence
    detail: str


class Thinking(NamedTuple):
    entrant: int
    moves: int
    cpu_seconds: float


class GameResult(NamedTuple):
    number: int
    floors: int
    winner: int | None = None
    ending: Ending | None = None
    """How the game ended; None after a fault, or if it could not be finished."""
    toppled_by: int | None = None
    fault: Fault | None = None
    record: bytes = b""
    thinking: tuple[Thinking, ...] = ()
    errors: tuple[Errors, ...] = ()
    """Every entrant's eye, hand and sway, which only a process that has loaded the bots knows."""

"""What can happen in a game. `name` is the event's word in a record."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class SetUp:
    name: ClassVar[str] = "set-up"


@dataclass(frozen=True, slots=True)
class Raised:
    name: ClassVar[str] = "raise"
    seat: int
    column: str
    level: int | None = None
    """The level that the column now stands on; None stands for the top."""


@dataclass(frozen=True, slots=True)
class Abandoned:
    name: ClassVar[str] = "put-back"
    seat: int
    column: str


@dataclass(frozen=True, slots=True)
class Asked:
    name: ClassVar[str] = "ask-floor"
    seat: int


@dataclass(frozen=True, slots=True)
class Accepted:
    name: ClassVar[str] = "accept"
    seat: int


@dataclass(frozen=True, slots=True)
class Challenged:
    name: ClassVar[str] = "challenge"
    seat: int


@dataclass(frozen=True, slots=True)
class Removed:
    name: ClassVar[str] = "remove"
    seat: int
    column: str


@dataclass(frozen=True, slots=True)
class GaveUp:
    name: ClassVar[str] = "give-up"
    seat: int


@dataclass(frozen=True, slots=True)
class Forfeited:
    name: ClassVar[str] = "forfeit"
    seat: int
    column: str
    drawn: bool


@dataclass(frozen=True, slots=True)
class Laid:
    name: ClassVar[str] = "lay-floor"
    seat: int


@dataclass(frozen=True, slots=True)
class Declined:
    name: ClassVar[str] = "decline-floor"
    seat: int


@dataclass(frozen=True, slots=True)
class Collapsed:
    name: ClassVar[str] = "collapse"
    seat: int


Event = (
    SetUp
    | Raised
    | Abandoned
    | Asked
    | Accepted
    | Challenged
    | Removed
    | GaveUp
    | Forfeited
    | Laid
    | Declined
    | Collapsed
)

"""The messages that a page sends to a table. A command repeats the `at` of the state that it answers."""

from typing import Annotated, Literal

from pydantic import Field

from palazzo.table.wire.base import (
    Animal,
    ColumnName,
    Count,
    Incoming,
    Millimetres,
    Name,
    NewToken,
    Radians,
    Reaction,
    SeatNumber,
    Tokens,
)
from palazzo.table.wire.intents import WireIntent
from palazzo.world.moves import HandKind

Distance = Annotated[float, Field(ge=-50_000, le=50_000)]  # mm; a camera may be far away


class Hello(Incoming):
    """The first message. Tokens are here, and not in the address, so that no log holds them."""

    type: Literal["hello"]
    tokens: Tokens
    """The page's tokens for this table. It gets every seat that any of them opens."""


class Ping(Incoming):
    type: Literal["ping"]


class TakeHold(Incoming):
    type: Literal["take-hold"]
    at: Count
    seat: SeatNumber
    column: ColumnName


class Vector(Incoming):
    x: Distance
    y: Distance
    z: Distance

    def as_tuple(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z


class Sight(Incoming):
    """The line of sight through a pointer."""

    eye: Vector
    toward: Vector


class Steer(Incoming):
    """Where a pointer is, in a stroke that lasts until `let-go` or `hold-still`."""

    type: Literal["steer"]
    pull: Vector
    """The offset from where the stroke began. Up the screen is z, and down the screen is toward the eye."""
    seconds: Annotated[float, Field(ge=0)]
    """The time since the stroke began, by the page's clock."""
    sight: Sight | None = None
    yaw: Radians | None = None
    """How a floor is to be turned."""


class HoldStill(Incoming):
    """Breaks a stroke off, so that no move comes of it."""

    type: Literal["hold-still"]


class LetGo(Incoming):
    """Ends a stroke. Over the palace that finishes the move; elsewhere the piece stays in hand."""

    type: Literal["let-go"]


class HoldBreath(Incoming):
    type: Literal["hold-breath"]


class Aim(Incoming):
    """Says where a column hovers, or with no column the next floor. A ghost with its `number` answers."""

    type: Literal["aim"]
    seat: SeatNumber
    number: Count
    column: ColumnName | None
    x: Millimetres
    y: Millimetres
    yaw: Radians
    level: Count


class Play(Incoming):
    type: Literal["play"]
    at: Count
    seat: SeatNumber
    intent: WireIntent


class AskAdvice(Incoming):
    type: Literal["ask-advice"]


class Stand(Incoming):
    type: Literal["stand"]
    seat: SeatNumber
    column: ColumnName
    x: Millimetres
    y: Millimetres


class StandTheRest(Incoming):
    type: Literal["stand-the-rest"]
    seat: SeatNumber


class Propose(Incoming):
    type: Literal["propose"]
    seat: SeatNumber
    x: Millimetres
    y: Millimetres
    yaw: Radians


class Agree(Incoming):
    type: Literal["agree"]
    seat: SeatNumber
    proposal: Count


class QuickSetUp(Incoming):
    type: Literal["quick-set-up"]
    seat: SeatNumber


class Sit(Incoming):
    """Take a free seat, or take back one's own that the others have offered again."""

    type: Literal["sit"]
    seat: SeatNumber
    name: Name | None = None
    """Without one, the seat keeps its name."""
    token: NewToken | None = None
    """The token for a free seat. The page has stored it already, so a lost answer cannot lose the seat."""


class Leave(Incoming):
    type: Literal["leave"]
    seat: SeatNumber


class ChooseHand(Incoming):
    type: Literal["choose-hand"]
    seat: SeatNumber
    hand: HandKind


class ChooseFace(Incoming):
    type: Literal["choose-face"]
    seat: SeatNumber
    face: Animal


class React(Incoming):
    """Show everyone a reaction. One that follows the seat's last too soon is dropped."""

    type: Literal["react"]
    seat: SeatNumber
    reaction: Reaction


class Hurry(Incoming):
    """Have a bot get on with the present decision. It changes nothing but the wait."""

    type: Literal["hurry"]
    at: Count


class CallStandIn(Incoming):
    """Let a bot play for a seat whose player is away."""

    type: Literal["call-stand-in"]
    seat: SeatNumber


class OfferSeat(Incoming):
    """Agree that a long-absent player's seat may be taken again."""

    type: Literal["offer-seat"]
    seat: SeatNumber


class Rematch(Incoming):
    type: Literal["rematch"]


HOLD_STILL = HoldStill(type="hold-still")

HandCommand = Steer | HoldStill | LetGo | HoldBreath
SetUpCommand = Stand | StandTheRest | Propose | Agree | QuickSetUp
Command = Annotated[
    Hello
    | Ping
    | TakeHold
    | HandCommand
    | Aim
    | Play
    | AskAdvice
    | SetUpCommand
    | Sit
    | Leave
    | ChooseHand
    | ChooseFace
    | React
    | Hurry
    | CallStandIn
    | OfferSeat
    | Rematch,
    Field(discriminator="type"),
]

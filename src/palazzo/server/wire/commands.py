"""What a page sends over its socket. `at` is the `at` of the state that a command answers."""

from typing import Annotated, Literal

from pydantic import Field

from palazzo.server.wire.base import (
    ColumnName,
    Count,
    Incoming,
    Millimetres,
    Name,
    NewToken,
    Radians,
    SeatNumber,
    Tokens,
)
from palazzo.server.wire.intents import WireIntent
from palazzo.world.moves import HandKind


class Hello(Incoming):
    """The first message. Tokens are here, and not in the address, so that no log holds them."""

    type: Literal["hello"]
    tokens: Tokens
    """The page has every seat that any of them opens."""


class Ping(Incoming):
    type: Literal["ping"]


class TakeHold(Incoming):
    type: Literal["take-hold"]
    at: Count
    seat: SeatNumber
    column: ColumnName


class Steer(Incoming):
    """Where the hand is to go. Out in the open, `drop` lowers its piece and `yaw` turns a floor."""

    type: Literal["steer"]
    x: Millimetres
    y: Millimetres
    drop: Millimetres = 0.0
    yaw: Radians = 0.0


class HoldStill(Incoming):
    type: Literal["hold-still"]


class LetGo(Incoming):
    """A piece that is not low over a lawful place is lifted again instead."""

    type: Literal["let-go"]


class HoldBreath(Incoming):
    type: Literal["hold-breath"]


class Aim(Incoming):
    """Where a column, or with none the next floor, hovers. Answered by a ghost with the same `number`."""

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
    name: Name
    token: NewToken | None = None
    """For a free seat. The page has stored it already, so that a lost answer cannot lose the seat."""


class Leave(Incoming):
    type: Literal["leave"]
    seat: SeatNumber


class ChooseHand(Incoming):
    type: Literal["choose-hand"]
    seat: SeatNumber
    hand: HandKind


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
    | CallStandIn
    | OfferSeat
    | Rematch,
    Field(discriminator="type"),
]

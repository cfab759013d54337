"""What the server sends over a socket."""

from typing import Literal

from palazzo.errors import Reason
from palazzo.record.errors import Flaw
from palazzo.server.bot_names import AnyBotName, Lapse
from palazzo.server.refusals import Refusal
from palazzo.server.scenarios import AnyScenario
from palazzo.server.wire.base import Outgoing
from palazzo.server.wire.views import (
    BalanceView,
    EventView,
    FeelView,
    FrameView,
    GameView,
    KitView,
    PlaceView,
)
from palazzo.world.motion import Stage
from palazzo.world.moves import HandKind

Safety = Literal["safe", "risky", "fatal"]


class Welcome(Outgoing):
    type: Literal["welcome"] = "welcome"
    kit: KitView
    frame_ms: float


class SeatView(Outgoing):
    bot: AnyBotName | None
    lapse: Lapse | None
    """Why the mason plays for its bot."""
    taken: bool
    present: bool
    stand_in: bool
    coached: bool
    """Its player has asked the coach in this game."""
    offered_by: list[int]
    """The seats that have so far agreed to offer it again."""
    offered: bool
    """It was offered again in its owner's absence, and the owner has not taken it back."""
    hand: HandKind | None
    """None for a bot, and until a person has chosen."""


class HoldView(Outgoing):
    seat: int
    piece: str
    hand: HandKind | None
    """None for a bot and the clock."""
    load: float
    stage: Stage


class DraftView(Outgoing):
    to_act: list[int]
    unplaced: list[list[str]]
    proposal: PlaceView | None
    number: int
    agreed: list[int]


class ClockView(Outgoing):
    left_ms: int
    result: Literal[
        "set-up", "put-back", "ask-floor", "accept", "give-up", "forfeit", "lay-floor", "decline-floor"
    ]
    """The event that the clock makes if it runs out."""
    ends_game: bool
    """That event would end the game, unless somebody challenged it."""


class StateView(Outgoing):
    """The whole table. Each state replaces the one before, so a page that missed some loses nothing."""

    type: Literal["state"] = "state"
    at: int
    """The line of the event that opened the present decision."""
    attempt: int
    """Changes whenever the table begins a decision, or begins it again."""
    scenario: AnyScenario
    coach: bool
    """Whether players may ask the coach."""
    required_hand: HandKind | None
    game: GameView
    places: dict[str, PlaceView]
    poses: dict[str, list[float]]
    """Where pieces are in mid-action or after a collapse, instead of at their places."""
    feel: FeelView | None
    """As of the last frame."""
    recent: list[EventView]
    seats: list[SeatView]
    mine: list[int]
    reclaimable: list[int]
    """The seats of this page's that were offered again, and that it may take back."""
    spectators: int
    draft: DraftView | None
    hold: HoldView | None
    moving: bool
    """An action runs that takes no orders."""
    spots: list[PlaceView]
    """Some lawful places for the column in hand."""
    floor_places: list[PlaceView]
    may_decline: bool
    clock: ClockView | None
    height: int
    """Of the palace that stands, or that last stood, in millimetres above the base."""
    solved: bool | None
    """Whether the scenario's task was met. With either answer, nobody acts any more."""
    score_to_beat: int | None
    rematch: str | None


class Ghost(Outgoing):
    """Where a piece would come down, and why it may not if so."""

    type: Literal["ghost"] = "ghost"
    seat: int
    number: int
    piece: str
    place: PlaceView
    reason: Reason | None = None
    supports: tuple[str, ...] = ()
    safety: Safety | None = None
    balance: BalanceView | None = None


class Advice(Outgoing):
    """What the coach knows. After a collapse, `balances` has the floor that lost its footing, if one did."""

    type: Literal["advice"] = "advice"
    at: int
    columns: dict[str, Safety]
    spots: list[Safety]
    balances: list[BalanceView]


class Notice(Outgoing):
    """An action that made no event, and is done again."""

    type: Literal["notice"] = "notice"
    notice: Literal["floor-again", "out-of-time", "blow-up"]


class Refused(Outgoing):
    """Also the body of every HTTP error."""

    type: Literal["refused"] = "refused"
    reason: Refusal | Reason | Flaw
    detail: str
    line: int | None = None


class Pong(Outgoing):
    type: Literal["pong"] = "pong"


Message = Welcome | StateView | FrameView | Ghost | Advice | Notice | Refused | Pong

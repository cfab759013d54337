"""The messages that a table sends to its pages."""

from typing import Literal, Self

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from palazzo.errors import Reason, UnlawfulError
from palazzo.record.errors import Flaw, RecordError, WholeFileError
from palazzo.record.header import plain_name
from palazzo.table.bot_names import AnyBotName, Lapse
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.scenarios import AnyScenario
from palazzo.table.wire.base import Outgoing, Reaction
from palazzo.table.wire.views import (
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
    """Why the mason plays in place of the seat's bot, if it does."""
    taken: bool
    present: bool
    stand_in: bool
    coached: bool
    """Whether the seat's player has asked the coach in this game."""
    offered_by: list[int]
    """The seats whose players have so far agreed to free this one, whose player is away."""
    offered: bool
    """Whether the seat was freed in its owner's absence, and the owner has not taken it back."""
    hand: HandKind | None
    """The seat's kind of hand; None for a bot, and until a person has chosen."""


class HoldView(Outgoing):
    seat: int
    piece: str
    hand: HandKind | None
    """The kind of hand that a person holds the piece with; None for a bot and for the clock."""
    load: float
    stage: Stage
    is_falling: bool
    """Whether a piece other than the one in hand has begun to fall."""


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
    """Whether the clock's event would end the game, unless somebody challenged it."""


class StateView(Outgoing):
    """The whole table. Each state replaces the one before, so a page that missed some loses nothing."""

    type: Literal["state"] = "state"
    at: int
    """The line of the event that opened the present decision."""
    attempt: int
    """A number that changes whenever the table begins a decision, or begins it again."""
    scenario: AnyScenario
    coach: bool
    """Whether players may ask the coach."""
    required_hand: HandKind | None
    game: GameView
    places: dict[str, PlaceView]
    poses: dict[str, list[float]]
    """Where pieces are in mid-action or after a collapse, instead of at their places."""
    feel: FeelView | None
    """What the hand felt in the last frame."""
    recent: list[EventView]
    seats: list[SeatView]
    mine: list[int]
    reclaimable: list[int]
    """This page's seats that were freed in its absence, and that it may take back."""
    spectators: int
    draft: DraftView | None
    hold: HoldView | None
    moving: bool
    """Whether a hand is finishing a move by itself, and takes no orders."""
    spots: list[PlaceView]
    """Some lawful places for the column in hand."""
    floor_places: list[PlaceView]
    may_decline: bool
    clock: ClockView | None
    height: int
    """The height of the palace that stands, or that last stood, in millimetres above the base."""
    solved: bool | None
    """Whether the scenario's task was met. With either answer, nobody acts any more."""
    score_to_beat: int | None
    rematch: str | None


class Ghost(Outgoing):
    """A preview of where a piece would come down, with the reason if that place is unlawful."""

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
    """What the coach knows.

    After a collapse, `columns` has the column that was drawn and `balances` the floor that lost its footing.
    """

    type: Literal["advice"] = "advice"
    at: int
    columns: dict[str, Safety]
    spots: list[Safety]
    balances: list[BalanceView]


class Notice(Outgoing):
    """Tells the pages that an action made no event, and must be done again."""

    type: Literal["notice"] = "notice"
    notice: Literal["floor-again", "out-of-time", "blow-up"]


class Reacted(Outgoing):
    type: Literal["reacted"] = "reacted"
    seat: int
    reaction: Reaction


class Refused(Outgoing):
    """Tells a page that its message changed nothing, and why. It is also the body of every HTTP error."""

    type: Literal["refused"] = "refused"
    reason: Refusal | Reason | Flaw
    detail: str
    line: int | None = None

    @classmethod
    def of(cls, error: Exception) -> Self:
        """The refusal that tells a page of an error. An unexpected error's words stay in the log."""
        match error:
            case RefusedError() | UnlawfulError() | WholeFileError():
                return cls(reason=error.reason, detail=str(error))
            case RecordError():
                return cls(reason=error.reason, detail=error.cause, line=error.line)
            case ValidationError():
                return cls.malformed(error.errors()[0])
        return cls(reason=Refusal.FAILURE, detail="the server failed; its log says why")

    @classmethod
    def malformed(cls, flaw: ErrorDetails) -> Self:
        """The refusal of a message or a request that does not fit its model."""
        where = ".".join(str(part) for part in flaw["loc"] if part != "body")
        detail = f"{where}: {flaw['msg']}" if where else flaw["msg"]
        return cls(reason=Refusal.MALFORMED, detail=plain_name(detail[:300]))


class Pong(Outgoing):
    type: Literal["pong"] = "pong"


Message = Welcome | StateView | FrameView | Ghost | Advice | Notice | Reacted | Refused | Pong

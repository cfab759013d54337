"""The requests that a page makes outside a live table, and their answers."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field

from palazzo.rules.columns import Colour
from palazzo.rules.terms import DieMode, PutBackMode, Rules
from palazzo.table.bot_names import AnyBotName
from palazzo.table.limits import MOST_LISTED
from palazzo.table.scenarios import AnyScenario
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.table.wire.base import Count, Incoming, Name, Outgoing, SeatNumber, TableId, Tokens
from palazzo.table.wire.intents import WireIntent
from palazzo.table.wire.views import EventView, FrameView, GameView, Identity, KitView, PlaceView
from palazzo.world.moves import HandKind


class Request(Incoming):
    model_config = ConfigDict(strict=False)  # a body is parsed before it is validated, so words are strings


class NewPlayer(Request):
    name: Name | None = None
    bot: AnyBotName | None = None
    colours: Annotated[list[Colour], Field(max_length=4)] | None = None
    here: bool = False
    """Whether whoever makes the table takes this seat. Otherwise a person's seat is left free."""


class NewTable(Request):
    model_config = ConfigDict(extra="forbid")  # or a misspelt field would open another game than was meant

    players: Annotated[list[NewPlayer], Field(max_length=4)]
    die: DieMode = DieMode.EACH_FLOOR
    clock_seconds: Annotated[int, Field(ge=5, le=3600)] | None = None
    coach: bool = True
    hand: HandKind | None = None
    """The hand that everybody must use. Without one, each player chooses."""
    scenario: AnyScenario = OrdinaryGame()


class PlayOn(Request):
    line: Count
    bots: Annotated[list[AnyBotName | None], Field(max_length=4)]
    """The bot for each seat. Seats with none are played on the asking device."""
    same_scenario: bool = False
    """Whether to keep the table's scenario and settings. Otherwise it is an ordinary game, or a team's."""


class Opened(Outgoing):
    id: str
    token: str | None


class TableIds(Request):
    ids: Annotated[list[TableId], Field(max_length=MOST_LISTED)]
    tokens: dict[TableId, Tokens] = Field(default_factory=dict)
    """The asker's tokens by table, to learn where they have a seat."""


class Link(Request):
    link: Annotated[str, Field(max_length=1500)]


class Summary(Outgoing):
    id: str
    kind: str
    """The name of the table's scenario, or "upload" for an uploaded record."""
    scenario: AnyScenario
    rules: Rules
    players: list[Identity]
    seated: bool
    """Whether the asker has a seat, or may take one back."""
    changed_at: float
    floors: int
    over: bool
    winner: int | None
    team_score: int
    rematch: str | None


class NetworkChoice(Request):
    address: Annotated[str, Field(max_length=253)]


class NetworkView(Outgoing):
    addresses: list[str]
    """This computer's addresses on the home network, the likeliest first."""
    shared: str | None
    """The address that goes into links, once the server is open to phones."""
    port: int
    fingerprint: str
    """A hash of the settings, by which a second start knows that it can use this server."""


class StepView(Outgoing):
    event: EventView
    game: GameView
    places: dict[str, PlaceView] | None
    has_motion: bool


class Story(Outgoing):
    kit: KitView
    bots: list[AnyBotName | None]
    steps: list[StepView]
    start: int
    """The index of the step after which play began at this table."""


class MotionView(Outgoing):
    frame_ms: int
    frames: list[FrameView]


class InsightView(Outgoing):
    line: int
    margin_mm: float | None
    chances: list[float] | None
    turning_point: bool
    better: WireIntent | None
    better_place: PlaceView | None


class Sheet(Request):
    players: Annotated[list[NewPlayer], Field(max_length=4)]
    first: SeatNumber = 0
    die: DieMode = DieMode.EACH_FLOOR
    put_back: PutBackMode = PutBackMode.GOES_ON
    events: list[dict[str, Any]]
    """The events after the set-up, as a score sheet has them."""


class JudgedSheet(Outgoing):
    game: GameView
    events: list[EventView]
    text: str
    """The score sheet, ready to save."""

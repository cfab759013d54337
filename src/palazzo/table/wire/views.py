"""The game and its pieces, in the form in which a page gets them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache
from itertools import zip_longest
from typing import Literal, Self

from palazzo.record.event import event_fields
from palazzo.record.header import Header
from palazzo.record.reader import Cause, Step
from palazzo.rules import outlook
from palazzo.rules.columns import COLOUR_OF, POINTS_OF, Colour, ColumnState
from palazzo.rules.events import Raised
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.rules.state import Ending, Outcome
from palazzo.rules.terms import Rules, Terms
from palazzo.rules.turns import FLOORS, floor_can_follow
from palazzo.table.bot_names import AnyBotName
from palazzo.table.seat_names import given_name, is_tutor
from palazzo.table.wire.base import Animal, Outgoing
from palazzo.world.kit import TABLE_HEIGHT, TABLE_WIDTH, Kit, floor_name
from palazzo.world.motion import Feel, Frame
from palazzo.world.moves import HandKind, Mishap
from palazzo.world.palace import Palace, Place
from palazzo.world.statics import Balance

EventName = Literal[
    "set-up",
    "raise",
    "put-back",
    "ask-floor",
    "accept",
    "challenge",
    "remove",
    "give-up",
    "forfeit",
    "lay-floor",
    "decline-floor",
    "collapse",
]


class Identity(Outgoing):
    """Who has a seat."""

    name: str
    """Empty if nobody has given one."""
    bot: AnyBotName | None
    is_tutor: bool
    face: Animal | None
    """The face that a person has chosen. Only a live table knows it."""


def identities(
    terms: Terms, bots: Sequence[AnyBotName | None], faces: Sequence[Animal | None] = ()
) -> list[Identity]:
    """Who has each seat of a game. With no `bots`, all are people."""
    return [
        Identity(name=given_name(each.name, seat, bot), bot=bot, is_tutor=is_tutor(each.name, bot), face=face)
        for seat, (each, bot, face) in enumerate(zip_longest(terms.players, bots, faces))
    ]


class PlayerView(Identity):
    colours: list[Colour]
    points: int
    on_top: list[str]
    """The player's live columns on the top floor."""


class ColumnView(Outgoing):
    colour: Colour
    points: int
    level: int | None
    state: ColumnState


class OutcomeView(Outgoing):
    ending: Ending
    winner: int | None
    toppled_by: int | None

    @classmethod
    def of(cls, outcome: Outcome | None) -> Self | None:
        return cls(**asdict(outcome)) if outcome else None


class GameView(Outgoing):
    rules: Rules
    players: list[PlayerView]
    columns: dict[str, ColumnView]
    phase: Phase
    turn: int
    to_act: list[int]
    challenger: int | None
    drawable: list[str]
    forfeitable: list[str]
    floors: int
    floors_left: int
    floor_can_follow: bool
    end_by_passing: OutcomeView | None
    """The outcome, if asking for a floor, accepting or declining it would end the game."""
    master_builder: int | None
    previous_master_builder: int | None
    next_master_builder: int | None
    """Who would be master builder if the top were counted now."""
    would_win: int | None
    """Who would win if the next player to touch the palace brought it down; or who has won."""
    team_score: int
    outcome: OutcomeView | None

    @classmethod
    def of(
        cls, game: Game, bots: Sequence[AnyBotName | None] = (), faces: Sequence[Animal | None] = ()
    ) -> Self:
        terms = game.terms
        return cls(
            rules=terms.rules,
            players=[
                PlayerView(
                    **dict(who),
                    colours=list(terms.players[seat].colours),
                    points=game.points()[seat],
                    on_top=[each for each in game.live(seat) if game.level(each) == game.floors > 0],
                )
                for seat, who in enumerate(identities(terms, bots, faces))
            ],
            columns={
                name: ColumnView(
                    colour=COLOUR_OF[name],
                    points=POINTS_OF[name],
                    level=game.level(name),
                    state=game.state(name),
                )
                for name in terms.columns
            },
            phase=game.phase,
            turn=game.turn,
            to_act=list(game.to_act),
            challenger=game.challenger,
            drawable=game.drawable(),
            forfeitable=game.forfeitable(),
            floors=game.floors,
            floors_left=FLOORS - game.floors,
            floor_can_follow=floor_can_follow(game),
            end_by_passing=OutcomeView.of(outlook.end_by_passing(game)),
            master_builder=game.die.holder,
            previous_master_builder=game.die.previous,
            next_master_builder=outlook.next_master_builder(game),
            would_win=outlook.winner_if_it_fell(game),
            team_score=game.team_score(),
            outcome=OutcomeView.of(game.outcome),
        )


class CountView(Outgoing):
    level: int
    points: list[int]
    columns: list[list[str]]


class EventView(Outgoing):
    line: int
    event: EventName
    seat: int | None = None
    """The seat that acted. The set-up has one only if a stand-in completed it."""
    former_names: tuple[str | None, ...] = ()
    """By seat, the given name of whoever had it then; None unless somebody else has taken it since."""
    column: str | None = None
    level: int | None = None
    drawn: bool | None = None
    fumble: bool
    cause: Cause
    hand: HandKind | None
    mishap: Mishap | None
    struck: list[str]
    master_builder: int | None
    """Who is master builder after the event, so that a change can be announced."""
    count: CountView | None

    @classmethod
    def of(cls, step: Step) -> Self:
        fields = event_fields(step.event)
        fields.setdefault("seat", step.played_for)
        if isinstance(step.event, Raised):
            fields["level"] = step.game.level(step.event.column)
        count = outlook.count_at(step.event, step.game)
        return cls(
            line=step.line,
            count=CountView(**count._asdict()) if count else None,
            fumble=step.fumble,
            cause=step.cause,
            hand=step.hand,
            mishap=step.mishap,
            struck=list(step.struck),
            master_builder=step.game.die.holder,
            **fields,
        )

    def named(self, header: Header) -> Self:
        """The same event, with the names that the header has for the seats at its line."""
        stored = (header.former_name(seat, self.line) for seat in range(len(header.terms.players)))
        names = tuple(name and given_name(name, seat) for seat, name in enumerate(stored))
        return self.model_copy(update={"former_names": names})


class PlaceView(Outgoing):
    x: float
    y: float
    yaw: float
    level: int

    @classmethod
    def of(cls, place: Place) -> Self:
        return cls(**place._asdict())


def places_view(palace: Palace) -> dict[str, PlaceView]:
    return {piece: PlaceView.of(place) for piece, place in palace.places().items()}


class Point(Outgoing):
    x: float
    y: float


def _points(corners: Iterable[Sequence[float]]) -> list[Point]:
    return [Point(x=round(x, 1), y=round(y, 1)) for x, y in corners]


class KitView(Outgoing):
    column_height: float
    floor_thickness: float
    table_width: float
    table_height: float
    columns: list[list[Point]]
    """The columns' outlines in the order of their points, from 1."""
    floors: list[list[Point]]
    """The floors' outlines by level, the base first."""


@cache  # a view weighs as much as a table, and every page needs one
def kit_view(kit: Kit) -> KitView:
    return KitView(
        column_height=kit.column_height,
        floor_thickness=kit.floor_thickness,
        table_width=TABLE_WIDTH,
        table_height=TABLE_HEIGHT,
        columns=[_points(kit.outline(f"red-{size}").tolist()) for size in ("thin-1", "medium", "thick")],
        floors=[_points(kit.outline(floor_name(level)).tolist()) for level in range(kit.floors + 1)],
    )


class BalanceView(Outgoing):
    floor: int
    centre: Point
    hull: list[Point]
    holds: bool

    @classmethod
    def of(cls, balance: Balance) -> Self:
        (centre,) = _points([balance.centre])
        return cls(floor=balance.floor, centre=centre, hull=_points(balance.hull), holds=balance.holds)


class KnockView(Outgoing):
    piece: str
    loudness: int


class FeelView(Outgoing):
    """What the hands know while they hold a piece. `palazzo.world.motion.Feel` explains the fields."""

    piece: str
    steadied: str | None
    haste: float
    touching: list[str]
    landing: PlaceView | None
    is_let_go: bool
    breath: float
    holds_breath: bool
    seconds_left: int | None

    @classmethod
    def of(cls, feel: Feel) -> Self:
        return cls.model_validate(feel._asdict() | {"landing": feel.landing and feel.landing._asdict()})


class FrameView(Outgoing):
    """One frame of motion. A pose is x, y and z in millimetres, then a quaternion's w, x, y and z."""

    type: Literal["frame"] = "frame"
    moved: dict[str, list[float]]
    knocks: list[KnockView]
    feel: FeelView | None
    shiver: list[float]

    @classmethod
    def of(cls, frame: Frame) -> Self:
        knocks = [KnockView(**knock._asdict()) for knock in frame.knocks]
        feel = FeelView.of(frame.feel) if frame.feel else None
        return cls(moved=frame.moved, knocks=knocks, feel=feel, shiver=list(frame.shiver))

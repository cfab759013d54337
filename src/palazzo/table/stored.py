"""A table as a store keeps it: its seats and settings, and its record.

A new field needs a default, so that old rows load. It also needs a new version of the database, or a server
of the release before would drop it when it writes the row.
"""

import hashlib
import secrets
from collections.abc import Sequence
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from palazzo.record.errors import RecordError
from palazzo.record.header import Header
from palazzo.record.reader import Record, read_record
from palazzo.record.writer import join_lines
from palazzo.rules.game import Game
from palazzo.setting_up import Proposal
from palazzo.table.bot_names import AnyBotName, Lapse, bot_named
from palazzo.table.scenarios import AnyScenario
from palazzo.table.scenarios.ordinary import OrdinaryGame
from palazzo.world.moves import HandKind
from palazzo.world.palace import Place

FIRST_EVENT_LINE = 2  # of a record, whose first line is its header


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Seat(_Stored):
    bot: AnyBotName | None = None
    lapse: Lapse | None = None
    token_hash: str | None = None
    stand_in: bool = False
    joined: bool = Field(default_factory=lambda seat: seat.get("token_hash") is not None)
    """Whether a person has come to this seat at this table, even if they have left since."""
    coached: bool = False
    """Whether the seat's player has asked the coach in this game."""
    offered_by: tuple[int, ...] = ()
    """The seats whose players have so far agreed to free this one, whose player is away."""
    former_hashes: tuple[str, ...] = ()
    """The hashed tokens of absent players who lost this seat, the earliest first. Each can take it back."""
    hand: HandKind | None = None
    """The kind of hand that the player has chosen. Until they choose, it is the guided one."""

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.token_hash is None

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.stand_in

    def reclaimed(self, token_hashes: set[str]) -> Self:
        """The seat given back to a former owner. Those who had it after them lose their claim."""
        rank = next(rank for rank, each in enumerate(self.former_hashes) if each in token_hashes)
        back = self.but(token_hash=self.former_hashes[rank], former_hashes=self.former_hashes[:rank])
        return back.but(offered_by=(), stand_in=False, joined=True)


class StoredDraft(_Stored):
    places: dict[str, Place] = {}
    proposal: Proposal | None = None
    proposals: int = 0


class StoredHold(_Stored):
    seat: int
    column: str
    hand: HandKind


class Standing(_Stored):
    """How far a game has come: enough to list it without reading its record."""

    floors: int = 0
    over: bool = False
    winner: int | None = None
    team_score: int = 0

    @classmethod
    def of(cls, game: Game) -> Self:
        winner = game.outcome.winner if game.outcome else None
        return cls(floors=game.floors, over=bool(game.outcome), winner=winner, team_score=game.team_score())


class TableSettings(_Stored):
    """What is chosen when a table opens, and holds for its rematches too."""

    clock_seconds: int | None = None
    coach: bool = True
    """Whether players may ask the coach."""
    hand: HandKind | None = None
    """The hand that everybody must use."""


class TableInfo(_Stored):
    """All that is stored of a table besides its record."""

    seats: tuple[Seat, ...]
    scenario: AnyScenario = OrdinaryGame()
    settings: TableSettings = TableSettings()
    is_upload: bool = False
    """Whether this is an uploaded record, which can be replayed but not played."""
    score_to_beat: int | None = None
    draft: StoredDraft | None = None
    hold: StoredHold | None = None
    rematch: str | None = None
    standing: Standing = Standing()

    @property
    def bots(self) -> list[AnyBotName | None]:
        return [seat.bot for seat in self.seats]

    @property
    def kind(self) -> str:
        return "upload" if self.is_upload else self.scenario.name

    def hand_of(self, seat: int) -> HandKind | None:
        """The kind of hand that a seat uses; None for a bot, and for a person who has yet to choose."""
        return None if self.seats[seat].bot else self.settings.hand or self.seats[seat].hand


class StoredTable(NamedTuple):
    """A table without its events. Each change makes a new `revision`, and `changed_at` is a Unix time."""

    id: str
    revision: int
    header: str
    info: TableInfo
    changed_at: float


def readable_record(lines: Sequence[str], until: int | None = None) -> Record:
    """A stored record, up to a line or to its first damaged one. Raises `RecordError` if no event is left."""
    try:
        return read_record(join_lines(lines), until, trusted=True)
    except RecordError as error:
        if error.line <= FIRST_EVENT_LINE:
            raise
        return read_record(join_lines(lines), error.line - 1, trusted=True)


def seats_in(header: Header) -> tuple[Seat, ...]:
    """The seats as far as a record tells: the bots have theirs, and the others are free."""
    return tuple(Seat(bot=bot_named(bot)) for bot in header.bots) or (Seat(),) * len(header.terms.players)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    """A token as it is stored. A plain hash will do, since 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode()).hexdigest()

"""All that is stored of a table besides its record. New fields need defaults, so that old cards load."""

import hashlib
import secrets
from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict

from palazzo.rules.game import Game
from palazzo.server.wire.base import BotName, TableKind
from palazzo.setting_up import Proposal
from palazzo.world.palace import Place


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Seat(_Stored):
    bot: BotName | None = None
    token_hash: str | None = None
    stand_in: bool = False

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.token_hash is None

    @property
    def is_automatic(self) -> bool:
        return self.bot is not None or self.stand_in


class StoredDraft(_Stored):
    places: dict[str, Place] = {}
    proposal: Proposal | None = None
    proposals: int = 0


class Standing(_Stored):
    """Enough to list a game without reading its record."""

    floors: int = 0
    over: bool = False
    winner: int | None = None
    team_score: int = 0

    @classmethod
    def of(cls, game: Game) -> Self:
        winner = game.outcome.winner if game.outcome else None
        return cls(floors=game.floors, over=bool(game.outcome), winner=winner, team_score=game.team_score())


class Card(_Stored):
    kind: TableKind = "game"
    seats: tuple[Seat, ...]
    set_up_by_hand: bool = False
    clock_seconds: int | None = None
    timed_out: tuple[int, ...] = ()
    """The lines of the events that the clock made."""
    daily: date | None = None
    score_to_beat: int | None = None
    draft: StoredDraft | None = None
    rematch: str | None = None
    standing: Standing = Standing()

    def with_seat(self, number: int, **changes: object) -> Self:
        return self.but(
            seats=(*self.seats[:number], self.seats[number].but(**changes), *self.seats[number + 1 :])
        )


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    """A token is 256 random bits, so a plain hash cannot be reversed by guessing."""
    return hashlib.sha256(secret.encode()).hexdigest()

"""Makes new tables. Every function blocks."""

import dataclasses
from collections.abc import Sequence
from itertools import chain, islice

import structlog

from palazzo.bots.roster import BOTS
from palazzo.errors import Reason, UnlawfulError
from palazzo.record.header import Header
from palazzo.record.reader import Record
from palazzo.record.writer import record_lines
from palazzo.rules.columns import Colour
from palazzo.rules.terms import Player, Rules, Terms, usual_colours
from palazzo.server.bot_names import OWN, AnyBotName
from palazzo.server.own_bots.pool import by_name
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.scenarios import usual_scenario
from palazzo.server.scenarios.scenario import Scenario
from palazzo.server.settings import MOST_ACTIONS, Settings
from palazzo.server.storage.info import (
    Seat,
    Standing,
    StoredDraft,
    TableInfo,
    TableSettings,
    hashed,
    new_token,
    seats_in,
)
from palazzo.server.storage.store import Store
from palazzo.server.table.animation import actions_running
from palazzo.server.wire.base import fitted_name
from palazzo.server.wire.http import NewPlayer, NewTable, Opened
from palazzo.world.kit import usual_kit

log = structlog.get_logger(__name__)


class Opener:
    """Opens tables for one client, within its limits."""

    def __init__(self, store: Store, settings: Settings, address: str) -> None:
        self._store, self._settings, self._address = store, settings, address
        self._token = new_token()

    def table(self, wish: NewTable) -> Opened:
        scenario = wish.scenario
        terms = scenario.terms(seated(wish.players, scenario.rules), wish.die)
        seats = tuple(self._seat(player.bot, player.here) for player in wish.players)
        settings = TableSettings(clock_seconds=wish.clock_seconds, coach=wish.coach, hand=wish.hand)
        return self._fresh(terms, seats, scenario, settings)

    def rematch(self, terms: Terms, info: TableInfo) -> Opened:
        """The same seats and tokens, and the next player begins. Nobody has joined it yet."""
        terms = dataclasses.replace(terms, first=(terms.first + 1) % len(terms.players))
        seats = tuple(
            seat.but(joined=False, stand_in=False, coached=False, offered_by=(), lapse=None)
            for seat in info.seats
        )
        return self._fresh(terms, seats, info.scenario.rematch(), info.settings)

    def play_on(self, record: Record, bots: Sequence[AnyBotName | None], like: TableInfo | None) -> Opened:
        """A table that goes on from a record's end, with the scenario and settings of `like`, if given."""
        if record.palace is None or record.game.outcome:
            raise UnlawfulError(Reason.WRONG_MOMENT, "no palace stands there to play on from")
        if len(bots) != len(record.header.terms.players):
            raise UnlawfulError(Reason.BAD_PLAYERS, '"bots" needs one entry for each seat')
        like = like or TableInfo(seats=(), scenario=usual_scenario(record.header.terms.rules))
        info = TableInfo(seats=tuple(self._seat(bot, True) for bot in bots), settings=like.settings)
        header, last = record.header, record.steps[-1].line
        former = tuple(each._replace(until=min(each.until, last)) for each in header.former_players)
        return self._open_to_play(
            record._replace(header=header._replace(former_players=former)),
            info.but(scenario=like.scenario.played_on()),
        )

    def upload(self, record: Record) -> Opened:
        """A file's names may be of any length, and would go into every message about it."""
        header = record.header
        players = tuple(
            dataclasses.replace(each, name=fitted_name(each.name) or "?") for each in header.terms.players
        )
        former = tuple(each._replace(name=fitted_name(each.name) or "?") for each in header.former_players)
        header = header._replace(
            terms=dataclasses.replace(header.terms, players=players), former_players=former
        )
        return self._open(record._replace(header=header), TableInfo(is_upload=True, seats=seats_in(header)))

    def _seat(self, bot: AnyBotName | None, here: bool) -> Seat:
        if bot and bot not in (offered := [*BOTS, *by_name(self._settings.own_bots)]):
            raise RefusedError(Refusal.NO_SUCH_BOT, f"this server's bots are {', '.join(offered)}")
        return Seat(bot=bot, token_hash=hashed(self._token) if here and not bot else None)

    def _fresh(
        self, terms: Terms, seats: tuple[Seat, ...], scenario: Scenario, settings: TableSettings
    ) -> Opened:
        steps = scenario.opening(terms)
        info = TableInfo(seats=seats, settings=settings, draft=None if steps else StoredDraft())
        return self._open_to_play(Record(Header(terms, usual_kit()), steps), info.but(scenario=scenario))

    def _open_to_play(self, record: Record, info: TableInfo) -> Opened:
        prepared_until = record.steps[-1].line if len(record.steps) > 1 else None
        header = record.header._replace(world="physics", bots=tuple(info.bots), prepared_until=prepared_until)
        return self._open(record._replace(header=header), info)

    def _open(self, record: Record, info: TableInfo) -> Opened:
        if actions_running() >= MOST_ACTIONS:
            raise RefusedError(Refusal.SERVER_FULL, "the server is too busy for a new table; try again soon")
        info, most = info.but(standing=Standing.of(record.game)), self._settings.tables_per_day
        table_id = self._store.create(record_lines(record), info, self._address, most)
        log.info("table opened", table=table_id, kind=info.kind, players=len(info.seats))
        has_a_seat = any(seat.token_hash == hashed(self._token) for seat in info.seats)
        return Opened(id=table_id, token=self._token if has_a_seat else None)


def seated(players: Sequence[NewPlayer], rules: Rules) -> tuple[Player, ...]:
    """Those who chose no colours share out the rest, in the usual order."""
    usual = usual_colours(len(players), rules)
    chosen = {colour for player in players for colour in player.colours or ()}
    spare = iter(
        [colour for colour in (*chain(*usual), *Colour) if colour not in chosen or rules is Rules.TOGETHER]
    )
    return tuple(
        Player(player.name or _title(str(player.bot)), tuple(player.colours or islice(spare, len(usual[0]))))
        for player in players
    )


def _title(bot: AnyBotName) -> str:
    return bot.removeprefix(OWN) if bot.startswith(OWN) else bot.title()

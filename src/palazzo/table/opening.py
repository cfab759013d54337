"""The commands that make a table: a new game, a rematch, a game played on, and an upload.

Each takes the `client` who asks, so that a store can limit how many tables one client opens.
"""

import dataclasses
import logging
import random
from collections.abc import Sequence
from itertools import chain, islice

from palazzo.bots.roster import BOTS
from palazzo.errors import Reason, UnlawfulError
from palazzo.record.header import Header
from palazzo.record.reader import Record, Step, read_record
from palazzo.record.writer import record_lines
from palazzo.rules.columns import Colour
from palazzo.rules.terms import Player, PutBackMode, Rules, Terms, usual_colours
from palazzo.table.bot_names import AnyBotName
from palazzo.table.host import Host, Work
from palazzo.table.limits import MOST_ACTIONS
from palazzo.table.looking_back import stored_game
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.registry import Registry
from palazzo.table.scenarios import usual_scenario
from palazzo.table.seat_names import usual_name
from palazzo.table.stored import (
    Seat,
    Standing,
    StoredDraft,
    TableInfo,
    TableSettings,
    hashed,
    new_token,
    seats_in,
)
from palazzo.table.wire.base import fitted_name
from palazzo.table.wire.requests import NewPlayer, NewTable, Opened, PlayOn
from palazzo.world.kit import usual_kit

log = logging.getLogger(__name__)


async def open_table(registry: Registry, client: str, wish: NewTable) -> Opened:
    """Open a table for a new game. The token in the answer opens the seats that are played `here`."""
    scenario, token, rng = wish.scenario, new_token(), registry.host.new_rng()
    terms = scenario.terms(seated(wish.players, scenario.rules), wish.die, rng)
    seats = tuple(_seat(registry.host, each.bot, token if each.here else None) for each in wish.players)
    settings = TableSettings(clock_seconds=wish.clock_seconds, coach=wish.coach, hand=wish.hand)
    info = TableInfo(seats=seats, settings=settings).but(scenario=scenario)
    return _opened(await _begin(registry, client, terms, info, rng), seats, token)


async def open_rematch(registry: Registry, client: str, terms: Terms, info: TableInfo) -> str:
    """Open a table with a finished one's seats and tokens, and return its id.

    The next player begins. As at every new table, a put-back does not end the turn.
    """
    first = (terms.first + 1) % len(terms.players)
    terms = dataclasses.replace(terms, first=first, put_back=PutBackMode.GOES_ON)
    seats = tuple(
        seat.but(joined=False, stand_in=False, coached=False, offered_by=(), lapse=None)
        for seat in info.seats
    )
    info = TableInfo(seats=seats, settings=info.settings).but(scenario=info.scenario.rematch())
    return await _begin(registry, client, terms, info, registry.host.new_rng())


async def play_on(registry: Registry, client: str, table_id: str, wish: PlayOn) -> Opened:
    """Open a table that goes on from a line of another table's record."""
    old, record = await stored_game(registry.host, table_id, wish.line)
    header, token = record.header, new_token()
    if record.palace is None or record.game.outcome:
        raise UnlawfulError(Reason.WRONG_MOMENT, "no palace stands there to play on from")
    if len(wish.bots) != len(header.terms.players):
        raise UnlawfulError(Reason.BAD_PLAYERS, '"bots" needs one entry for each seat')
    if old.is_upload or not wish.same_scenario:
        old = TableInfo(seats=(), scenario=usual_scenario(header.terms.rules))
    seats = tuple(_seat(registry.host, bot, token) for bot in wish.bots)
    info = TableInfo(seats=seats, settings=old.settings).but(scenario=old.scenario.played_on())
    last = record.steps[-1].line
    former = tuple(each._replace(until=min(each.until, last)) for each in header.former_players)
    record = _to_be_played(header._replace(former_players=former), record.steps, info)
    return _opened(await _create(registry, client, record, info), seats, token)


async def upload(registry: Registry, client: str, data: bytes) -> Opened:
    """Store a record's file for replay. Long names are cut, since they go into every message about it."""
    record = await registry.host.workers.run(Work.for_bytes(len(data)), read_record, data)
    header = record.header
    players = tuple(
        dataclasses.replace(each, name=fitted_name(each.name) or "?") for each in header.terms.players
    )
    former = tuple(each._replace(name=fitted_name(each.name) or "?") for each in header.former_players)
    header = header._replace(terms=dataclasses.replace(header.terms, players=players), former_players=former)
    info = TableInfo(is_upload=True, seats=seats_in(header))
    return Opened(id=await _create(registry, client, record._replace(header=header), info), token=None)


def seated(players: Sequence[NewPlayer], rules: Rules) -> tuple[Player, ...]:
    """The players with their colours. Those who chose none share out the rest, in the usual order."""
    usual = usual_colours(len(players), rules)
    chosen = {colour for player in players for colour in player.colours or ()}
    spare = iter(
        [colour for colour in (*chain(*usual), *Colour) if colour not in chosen or rules is Rules.TOGETHER]
    )
    bots = [player.bot for player in players]
    return tuple(
        Player(player.name or usual_name(seat, bots), tuple(player.colours or islice(spare, len(usual[0]))))
        for seat, player in enumerate(players)
    )


def _seat(host: Host, bot: AnyBotName | None, token: str | None) -> Seat:
    if bot and bot not in (offered := [*BOTS, *host.own_bots.offered]):
        raise RefusedError(Refusal.NO_SUCH_BOT, f"this server's bots are {', '.join(offered)}")
    return Seat(bot=bot, token_hash=hashed(token) if token and not bot else None)


def _opened(table_id: str, seats: tuple[Seat, ...], token: str) -> Opened:
    return Opened(id=table_id, token=token if any(seat.token_hash for seat in seats) else None)


async def _begin(registry: Registry, client: str, terms: Terms, info: TableInfo, rng: random.Random) -> str:
    steps = await registry.host.workers.run(Work.SMALL_RECORD, info.scenario.opening, terms, rng)
    info = info.but(draft=None if steps else StoredDraft())
    return await _create(registry, client, _to_be_played(Header(terms, usual_kit()), steps, info), info)


def _to_be_played(header: Header, steps: list[Step], info: TableInfo) -> Record:
    prepared_until = steps[-1].line if len(steps) > 1 else None
    return Record(
        header._replace(world="physics", bots=tuple(info.bots), prepared_until=prepared_until), steps
    )


async def _create(registry: Registry, client: str, record: Record, info: TableInfo) -> str:
    if len(registry.actions.running) >= MOST_ACTIONS:
        raise RefusedError(Refusal.SERVER_FULL, "the server is too busy for a new table; try again soon")
    lines = await registry.host.workers.run(Work.SMALL_RECORD, record_lines, record)
    table_id = await registry.host.store.create(lines, info.but(standing=Standing.of(record.game)), client)
    log.info("table opened", extra={"table": table_id, "kind": info.kind, "players": len(info.seats)})
    return table_id

"""What a table does by itself while somebody watches: its bots play, and its clock runs out.

It only reads the table and gives it commands, as a page does.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from palazzo.bots.bot import Bot, View
from palazzo.bots.mason import Mason
from palazzo.bots.roster import BOTS, SEARCHING
from palazzo.errors import UnlawfulError
from palazzo.rules.phase import Phase
from palazzo.table.bot_names import OWN
from palazzo.table.host import OwnPlayers, Work
from palazzo.table.live.clock import least_move
from palazzo.table.live.set_up import order_of_bot
from palazzo.table.live.table import Moving, Table
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.searches import Searches
from palazzo.table.snapshot import Snapshot
from palazzo.table.wire.messages import Refused
from palazzo.world.physics.styles import bot_style

Chore = Callable[[], Awaitable[None]]

_RETRY_PAUSE = 3.0  # s


async def autoplay(table: Table) -> None:
    """Play the bots' moves and the clock's, until the table closes."""
    own = table.host.own_bots.players(lambda: bool(table.audience))
    try:
        await _do_chores(table, own)
    finally:
        own.stop()


async def _do_chores(table: Table, own: OwnPlayers) -> None:
    while True:
        table.audience.has_news.clear()
        own.keep_ready(table.snapshot)
        wait, chore = next_chore(table, own, table.pace.pause_left)
        if chore and wait <= 0:
            await _do(table, chore)
        else:
            await _news(table, wait if chore else None)


def next_chore(table: Table, own: OwnPlayers, bots_due: float) -> tuple[float, Chore | None]:
    """The seconds until the table must next do something by itself, and what that is, if anything."""
    snapshot, seats = table.snapshot, table.seats
    if seats.has_newcomers:
        return 0.0, table.welcome_players
    if not table.audience or isinstance(table.state, Moving):
        return 0.0, None
    people = seats.people_among(snapshot.to_act)
    bots = [seat for seat in snapshot.to_act if seat not in people]
    if bots and not (people and _people_go_first(snapshot)):
        return bots_due, partial(_play_bot, table, own, bots[0])
    if people and table.seconds_left is not None:
        return table.seconds_left, table.time_out
    return 0.0, None


async def find_score_to_beat(table: Table, searches: Searches) -> None:
    """Give a team's table its score to beat. After a failure, the table's next loading tries again."""
    info, set_up = table.snapshot.info, table.snapshot.set_up
    if set_up is not None and info.score_to_beat is None and info.scenario.has_score_to_beat():
        await table.set_score_to_beat(await searches.score_to_beat(set_up))


def _people_go_first(snapshot: Snapshot) -> bool:
    """Whether bots wait for people, as they do when a question is answered or floor 1 is proposed."""
    if snapshot.draft:
        return snapshot.draft.is_ready_for_floor and not snapshot.draft.proposal
    return snapshot.game.phase is Phase.QUESTION


async def _play_bot(table: Table, own: OwnPlayers, seat: int) -> None:
    snapshot, run = table.snapshot, table.host.workers.run
    if snapshot.draft:
        await table.set_up_for_bot(snapshot.revision, await run(Work.BOT, order_of_bot, snapshot, seat))
        return
    if (snapshot.info.seats[seat].bot or "").startswith(OWN):
        move = await own.move(snapshot, seat, table.new_rng())
        await table.note_lapse(seat, move if isinstance(move, str) else None)
        if not isinstance(move, str):
            await table.play_for_bot(snapshot.at, seat, *move)
            return
    bot = await _bot(table, seat)
    view = View(snapshot.position, seat, bot.eye, table.new_rng())
    if hold := snapshot.info.hold:
        intent = await run(Work.BOT, Mason().finish, view, hold.column) or least_move(snapshot)
    else:
        intent = await run(Work.SEARCH if type(bot) in SEARCHING else Work.BOT, bot.choose, view)
    await table.play_for_bot(snapshot.at, seat, intent, bot_style(bot.hand, bot.sway))


async def _bot(table: Table, seat: int) -> Bot:
    """The bot that moves for a seat. The mason stands in for a person, an own bot or an uncompiled one."""
    info = table.snapshot.info
    if (name := info.seats[seat].bot) not in BOTS:
        return Mason()
    bot = info.scenario.bot(name)
    is_ready = type(bot) not in SEARCHING or table.host.workers.can_search
    await table.note_lapse(seat, None if is_ready else "not-compiled")
    return bot if is_ready else Mason()


async def _do(table: Table, chore: Chore) -> None:
    """Do a chore. If it is refused, as when the table has moved on, wait for news before the next."""
    try:
        await chore()
    except (RefusedError, UnlawfulError) as error:
        if error.reason is Refusal.STORAGE:
            table.audience.send(Refused.of(error))
        await _news(table, _RETRY_PAUSE)


async def _news(table: Table, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await table.audience.has_news.wait()

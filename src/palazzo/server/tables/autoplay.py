"""What a table does by itself while somebody watches: its bots play, and its clock runs."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from palazzo import warm_up
from palazzo.bots.bot import Bot, View
from palazzo.bots.roster import BOTS
from palazzo.errors import UnlawfulError
from palazzo.rules.phase import Phase
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.tables.clock import intent_on_timeout
from palazzo.server.tables.drafting import set_up
from palazzo.server.tables.lesson import Tutor
from palazzo.server.tables.play import play
from palazzo.server.tables.table import Table
from palazzo.server.wire import commands
from palazzo.setting_up import Draft
from palazzo.world.moves import Lay, move_margin

Chore = Callable[[], Awaitable[None]]

_STAND_IN = "mason"
_BOT_PAUSE, _TUTOR_PAUSE = 0.9, 2.2  # s, for people to read what has just happened
_RETRY_PAUSE = 3.0  # s
_STEADY_ENOUGH = 15.0  # mm, for a bot to agree to floor 1


async def autoplay(table: Table) -> None:
    while True:
        table.changed.clear()
        wait, chore = _next_chore(table)
        try:
            async with asyncio.timeout(wait):
                await table.changed.wait()
        except TimeoutError:
            assert chore is not None
            await _attempt(table, chore)


def _next_chore(table: Table) -> tuple[float | None, Chore | None]:
    waiting = table.to_act()
    if not table.watchers or table.moving or not waiting:
        return None, None
    bots = [seat for seat in waiting if table.card.seats[seat].is_automatic]
    # People answer a question, and propose floor 1, before the bots do.
    draft = table.draft
    people_first = (
        draft.is_ready_for_floor and not draft.proposal if draft else table.game.phase is Phase.QUESTION
    )
    if bots and not table.hold and not (people_first and bots != waiting):
        pause = _TUTOR_PAUSE if table.card.kind == "lesson" else _BOT_PAUSE
        return pause / table.settings.speed, partial(_play_bot, table, bots[0])
    if table.deadline is not None:
        seat = next((seat for seat in waiting if seat not in bots), waiting[0])
        return table.deadline - time.monotonic(), partial(_time_out, table, seat)
    return None, None


async def _attempt(table: Table, chore: Chore) -> None:
    """The table may have moved on meanwhile, and a chore is then refused like any stale move."""
    table.changed.clear()
    try:
        await chore()
    except (RefusedError, UnlawfulError) as error:
        if isinstance(error, RefusedError) and error.reason is Refusal.STORAGE:
            table.report(error)
        with suppress(TimeoutError):
            await asyncio.wait_for(table.changed.wait(), _RETRY_PAUSE)


async def _play_bot(table: Table, seat: int) -> None:
    if draft := table.draft:
        await set_up(table, _set_up_command(table, draft, seat))
        return
    at, name = table.at, table.card.seats[seat].bot or _STAND_IN
    if name == "architect":
        await compiled()
    bot: Bot = Tutor() if table.card.kind == "lesson" else BOTS[name]()
    intent = await asyncio.to_thread(bot.choose, View(table.position, seat, bot.eye, random.Random()))
    if table.card.seats[seat].is_automatic:  # unless its player came back while it thought
        await play(table, at, seat, intent, bot.hand)


async def compiled() -> None:
    """Wait for the compiler: as plain Python, a search would take minutes."""
    while not warm_up.is_compiled():  # noqa: ASYNC110  (a thread sets it)
        await asyncio.sleep(0.2)


def _set_up_command(table: Table, draft: Draft, seat: int) -> commands.SetUpCommand:
    if draft.unplaced(seat):
        return commands.StandTheRest(type="stand-the-rest", seat=seat)
    if not table.floor_places or table.may_decline:
        return commands.QuickSetUp(type="quick-set-up", seat=seat)
    best = table.floor_places[0]
    enough = min(_STEADY_ENOUGH, move_margin(draft.palace, Lay(best)) - 1)
    if draft.proposal and move_margin(draft.palace, Lay(draft.proposal.place)) >= enough:
        return commands.Agree(type="agree", seat=seat, proposal=draft.proposals)
    return commands.Propose(type="propose", seat=seat, x=best.x, y=best.y, yaw=best.yaw)


async def _time_out(table: Table, seat: int) -> None:
    if table.draft:
        await set_up(table, commands.QuickSetUp(type="quick-set-up", seat=seat))
    else:
        await play(table, table.at, seat, intent_on_timeout(table))

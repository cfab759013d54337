"""What a table does by itself while somebody watches: its bots play, and its clock runs."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from palazzo.errors import UnlawfulError
from palazzo.rules.phase import Phase
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.tables.bot_seats import play_bot
from palazzo.server.tables.drafting import set_up
from palazzo.server.tables.least_move import least_move
from palazzo.server.tables.play import play
from palazzo.server.tables.saved import Saved
from palazzo.server.tables.seating import send_stand_in_away
from palazzo.server.tables.table import Table
from palazzo.server.wire.commands import QuickSetUp

Chore = Callable[[], Awaitable[None]]

_BOT_PAUSE, _TUTOR_PAUSE = 0.9, 2.2  # s, for people to read what has just happened
_RETRY_PAUSE = 3.0  # s


async def autoplay(table: Table) -> None:
    while True:
        table.changed.clear()
        due, chore = _next_chore(table)
        if chore and due <= time.monotonic():
            await _attempt(table, chore)
        else:
            await _next_change(table, due - time.monotonic() if chore else None)


def _next_chore(table: Table) -> tuple[float, Chore | None]:
    """Worked out anew from the table as it is, so that no chore can be forgotten."""
    saved, seats, waiting = table.saved, table.saved.card.seats, table.saved.to_act
    for number, seat in enumerate(seats):
        if seat.stand_in and table.is_present(number):
            return 0.0, partial(send_stand_in_away, table, number)
    if not table.watchers or table.moving or not waiting:
        return 0.0, None
    bots = [seat for seat in waiting if seats[seat].is_automatic]
    people = [seat for seat in waiting if seat not in bots]
    if bots and not table.hold and not (people and _people_go_first(saved)):
        pause = _TUTOR_PAUSE if saved.card.kind == "lesson" else _BOT_PAUSE
        return table.at_rest_since + pause / table.settings.speed, partial(play_bot, table, bots[0])
    if people and table.deadline is not None:
        return table.deadline, partial(_time_out, table, people[0])
    return 0.0, None


async def _time_out(table: Table, seat: int) -> None:
    if table.saved.draft:
        await set_up(table, QuickSetUp(type="quick-set-up", seat=seat), timed_out=True)
    else:
        await play(table, table.saved.at, seat, least_move(table.saved, table.hold), timed_out=True)


def _people_go_first(saved: Saved) -> bool:
    """They answer a question, and propose floor 1, before the bots do."""
    if saved.draft:
        return saved.draft.is_ready_for_floor and not saved.draft.proposal
    return saved.game.phase is Phase.QUESTION


async def _attempt(table: Table, chore: Chore) -> None:
    """The table may have moved on meanwhile, and a chore is then refused like any stale move."""
    try:
        await chore()
    except (RefusedError, UnlawfulError) as error:
        if isinstance(error, RefusedError) and error.reason is Refusal.STORAGE:
            table.report(error)
        await _next_change(table, _RETRY_PAUSE)


async def _next_change(table: Table, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await table.changed.wait()

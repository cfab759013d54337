"""The set-up by hand, at a table."""

import asyncio
import random
from contextlib import suppress

from palazzo.errors import Reason, UnlawfulError
from palazzo.position import quick_start
from palazzo.record.reader import Step
from palazzo.record.writer import new_step
from palazzo.rules.events import SetUp
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.storage.card import StoredDraft
from palazzo.server.tables.live import in_engine, show
from palazzo.server.tables.play import start_again
from palazzo.server.tables.table import Table
from palazzo.server.wire import commands
from palazzo.server.wire.messages import Notice
from palazzo.setting_up import Draft
from palazzo.world.moves import BlowUpError, Lay, Result, Verdict
from palazzo.world.physics.world import guided


async def set_up(table: Table, command: commands.SetUpCommand) -> None:
    async with table.lock:
        if (draft := table.draft) is None:
            raise UnlawfulError(Reason.WRONG_MOMENT, "the palace is set up already")
        if table.moving:
            raise RefusedError(Refusal.HAND_BUSY, "floor 1 is being laid")
        if isinstance(command, commands.QuickSetUp):
            start = await asyncio.to_thread(quick_start, draft.terms, random.Random())
            await table.commit(table.card, Step(table.line + 1, SetUp(), start.game, start.palace))
            return
        draft = await asyncio.to_thread(_after, draft, command)
        if (
            draft.is_agreed
        ):  # the last agreement is stored only with the floor, so a restart asks for it again
            table.moving = True
            table.publish()
            table.start(_lay_the_first_floor(table, draft))
        else:
            await _store(table, draft)


def _after(draft: Draft, command: commands.SetUpCommand) -> Draft:
    match command:
        case commands.Stand(seat=seat, column=column, x=x, y=y):
            return draft.stand(seat, column, x, y)
        case commands.Propose(seat=seat, x=x, y=y, yaw=yaw):
            return draft.propose(seat, x, y, yaw)
        case commands.Agree(seat=seat, proposal=number):
            return draft.agree(seat, number)
    return draft.stand_the_rest(command.seat, random.Random())


async def _store(table: Table, draft: Draft) -> None:
    stored = StoredDraft(places=draft.palace.places(), proposal=draft.proposal, proposals=draft.proposals)
    await table.commit(table.card.but(draft=stored))


async def _lay_the_first_floor(table: Table, draft: Draft) -> None:
    assert draft.proposal is not None
    move = Lay(draft.proposal.place)
    result: Result | None = None
    with suppress(BlowUpError):
        result = await show(table, await in_engine(lambda: guided(draft.palace, move, 0.0, random.Random())))
    async with table.lock:
        try:
            if result and result.verdict is Verdict.STOOD:
                await table.commit(table.card, new_step(table.line + 1, table.game, SetUp(), move, result))
                return
            table.broadcast(Notice(notice="floor-again"))
            await _store(table, draft._replace(proposal=None))
        except RefusedError as error:
            table.report(error)
        start_again(table)

"""One page's visit to a live table, over whatever carries its messages."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from pydantic import TypeAdapter, ValidationError

from palazzo.errors import UnlawfulError
from palazzo.table.limits import MOST_MESSAGE_BYTES
from palazzo.table.live.audience import Watcher
from palazzo.table.live.dispatch import obey
from palazzo.table.live.table import OpenRematch, Table
from palazzo.table.live.tasks import TableClosedError
from palazzo.table.opening import open_rematch
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.registry import Registry
from palazzo.table.wire.base import checked_id
from palazzo.table.wire.commands import Command, Hello
from palazzo.table.wire.messages import Refused, Welcome
from palazzo.table.wire.views import kit_view
from palazzo.world.motion import FRAME_MS

Send = Callable[[str], Awaitable[None]]

_COMMANDS: TypeAdapter[Command] = TypeAdapter(Command)


async def attend(
    registry: Registry, client: str, table_id: str, messages: AsyncIterator[bytes], send: Send
) -> None:
    """Obey a page's messages and send it the table's, as JSON, until either side ends the visit.

    A page whose visit the table has ended should come again. One that is not let in raises `RefusedError`
    or `ValidationError`.
    """
    if not isinstance(hello := _command(await anext(messages, b"")), Hello):
        raise RefusedError(Refusal.MALFORMED, "the first message must be a hello")
    table, page = await registry.table(checked_id(table_id)), Watcher(*hello.tokens)
    page.send(Welcome(kit=kit_view(table.snapshot.palace.kit), frame_ms=FRAME_MS / registry.host.speed))
    table.arrive(page)
    listening = _listen(table, page, messages, partial(open_rematch, registry, client))
    tasks = [asyncio.create_task(job) for job in (listening, _speak(page, send), page.dismissed.wait())]
    try:
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    finally:
        for task in tasks:
            task.cancel()
        table.depart(page)


async def _listen(table: Table, page: Watcher, messages: AsyncIterator[bytes], rematch: OpenRematch) -> None:
    async for message in messages:
        try:
            await obey(table, page, _command(message), rematch)
        except (RefusedError, UnlawfulError, ValidationError) as error:
            page.send(refused := Refused.of(error))
            table.host.metrics.count_refusal(refused.reason)
        except TableClosedError:
            await page.dismissed.wait()


async def _speak(page: Watcher, send: Send) -> None:
    while True:
        await send(await page.outbox.get())


def _command(message: bytes) -> Command:
    if len(message) > MOST_MESSAGE_BYTES:
        raise RefusedError(Refusal.TOO_BIG, f"a message may have {MOST_MESSAGE_BYTES} bytes")
    return _COMMANDS.validate_json(message)

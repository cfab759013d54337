"""A table's WebSocket."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import TypeAdapter, ValidationError

from palazzo.errors import UnlawfulError
from palazzo.server import metrics
from palazzo.server.problems import refusal_of
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.routes.context import TheOpener, TheRegistry, checked_id
from palazzo.server.settings import MESSAGE_BURST, MESSAGES_A_SECOND, MOST_MESSAGE_BYTES, Settings
from palazzo.server.table.audience import Watcher
from palazzo.server.table.dispatch import obey
from palazzo.server.table.opening import Opener
from palazzo.server.table.table import Table
from palazzo.server.table.tasks import TableClosedError
from palazzo.server.wire.commands import Command, Hello
from palazzo.server.wire.messages import Welcome
from palazzo.server.wire.views import kit_view
from palazzo.world.motion import FRAME_MS

router = APIRouter()

_COMMANDS: TypeAdapter[Command] = TypeAdapter(Command)
_PATIENCE = 10  # s, for a hello or a goodbye
_GONE = (WebSocketDisconnect, RuntimeError, TimeoutError)  # Starlette raises the second on a closed socket


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, registry: TheRegistry, opener: TheOpener) -> None:
    await socket.accept()
    with metrics.WATCHERS.track_inprogress(), suppress(*_GONE):
        try:
            hello = await asyncio.wait_for(_receive(socket), _PATIENCE)
            if not isinstance(hello, Hello):
                raise RefusedError(Refusal.MALFORMED, "the first message must be a hello")
            await _attend(
                socket, await registry.table(checked_id(table_id)), hello, opener, registry.settings
            )
            code = status.WS_1012_SERVICE_RESTART
        except (RefusedError, ValidationError) as error:
            await asyncio.wait_for(socket.send_text(refusal_of(error).model_dump_json()), _PATIENCE)
            code = status.WS_1008_POLICY_VIOLATION
        await asyncio.wait_for(socket.close(code), _PATIENCE)


async def _attend(socket: WebSocket, table: Table, hello: Hello, opener: Opener, settings: Settings) -> None:
    watcher, kit = Watcher(*hello.tokens), kit_view(table.snapshot.palace.kit)
    watcher.send(Welcome(kit=kit, frame_ms=FRAME_MS / settings.speed))
    table.arrive(watcher)
    jobs = (_listen(socket, table, watcher, opener), _speak(socket, watcher), watcher.dismissed.wait())
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    finally:
        for task in tasks:
            task.cancel()
        table.depart(watcher)


async def _speak(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await socket.send_text(await watcher.outbox.get())


async def _listen(socket: WebSocket, table: Table, watcher: Watcher, opener: Opener) -> None:
    allowance, counted_at = float(MESSAGE_BURST), time.monotonic()
    while allowance >= 0:
        try:
            await obey(table, watcher, opener, await _receive(socket))
        except (RefusedError, UnlawfulError, ValidationError) as error:
            watcher.send(refusal_of(error))
        except TableClosedError:
            await watcher.dismissed.wait()
        now = time.monotonic()
        allowance = min(MESSAGE_BURST, allowance + (now - counted_at) * MESSAGES_A_SECOND) - 1
        counted_at = now
    raise RefusedError(Refusal.TOO_FAST, f"a page may send {MESSAGES_A_SECOND} messages a second")


async def _receive(socket: WebSocket) -> Command:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    data: bytes = message.get("bytes") or (message.get("text") or "").encode()
    if len(data) > MOST_MESSAGE_BYTES:
        raise RefusedError(Refusal.TOO_BIG, f"a message may have {MOST_MESSAGE_BYTES} bytes")
    return _COMMANDS.validate_json(data)

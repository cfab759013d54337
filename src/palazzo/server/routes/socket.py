"""A table's WebSocket."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import ValidationError

from palazzo.server import metrics
from palazzo.server.problems import counted_refusal
from palazzo.server.routes.context import TheClient, TheRegistry
from palazzo.server.settings import MESSAGE_BURST, MESSAGES_A_SECOND
from palazzo.table.attending import attend
from palazzo.table.refusals import Refusal, RefusedError

router = APIRouter()

_PATIENCE = 10  # s, for a hello or a goodbye
_GONE = (WebSocketDisconnect, RuntimeError, TimeoutError)  # Starlette raises the second on a closed socket


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, registry: TheRegistry, client: TheClient) -> None:
    await socket.accept()
    with metrics.WATCHERS.track_inprogress(), suppress(*_GONE):
        try:
            await attend(registry, client, table_id, _messages(socket), socket.send_text)
            code = status.WS_1012_SERVICE_RESTART
        except (RefusedError, ValidationError) as error:
            await asyncio.wait_for(socket.send_text(counted_refusal(error).model_dump_json()), _PATIENCE)
            code = status.WS_1008_POLICY_VIOLATION
        await asyncio.wait_for(socket.close(code), _PATIENCE)


async def _messages(socket: WebSocket) -> AsyncIterator[bytes]:
    """A page's messages. The first must come soon, and too many at once raise `RefusedError`."""
    yield await asyncio.wait_for(_receive(socket), _PATIENCE)
    allowance, counted_at = float(MESSAGE_BURST), time.monotonic()
    while allowance >= 0:
        yield await _receive(socket)
        now = time.monotonic()
        allowance = min(MESSAGE_BURST, allowance + (now - counted_at) * MESSAGES_A_SECOND) - 1
        counted_at = now
    raise RefusedError(Refusal.TOO_FAST, f"a page may send {MESSAGES_A_SECOND} messages a second")


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()

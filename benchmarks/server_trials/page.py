"""A page at a table. It reads all the time, as a browser does, and notes when each frame came."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from server_trials.host import Host

Message = dict[str, Any]


class Page:
    def __init__(self, host: Host, table: Message) -> None:
        self.host, self.table = host, table
        self.state: Message = {}
        self.advice: Message = {}
        self.frames: list[tuple[float, Message]] = []
        self.orders = 0
        self.refusals: list[str] = []
        self.shown: set[str] = set()
        """Every event that a state has shown, as JSON."""
        self.answered: set[tuple[int, int]] = set()
        """The decisions for which it has sent an order, each with the seat."""
        self._pongs = 0
        self._heard = asyncio.Event()

    async def __aenter__(self) -> Self:
        address = f"ws://127.0.0.1:{self.host.port}/api/tables/{self.table['id']}/socket"
        self._socket = await connect(address, proxy=None, open_timeout=120, ping_interval=None)
        self.state, self._listening = {}, asyncio.create_task(self._listen())
        await self.send("hello", tokens=[token] if (token := self.table.get("token")) else [])
        await self.until(lambda: self.state)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._socket.close()
        await self._listening

    async def send(self, kind: str, /, **fields: object) -> None:
        await self.send_text(json.dumps({"type": kind, **fields}))

    async def send_text(self, text: str | bytes) -> None:
        await self._socket.send(text)

    async def order(self, kind: str, /, **fields: object) -> None:
        """Send a command, and wait until the server has dealt with it."""
        await self.send(kind, **fields)
        await self.catch_up()
        self.orders += 1

    async def catch_up(self) -> None:
        pongs = self._pongs
        await self.send("ping")
        await self.until(lambda: self._pongs > pongs)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._listening.done():
                raise ConnectionError(f"the socket has closed with code {self._socket.close_code}")
            self._heard.clear()
            await self._heard.wait()

    async def lost_events(self) -> int:
        """How many of the events that it has shown are not in the record, just so."""
        return len(self.shown - set(map(json.dumps, (await self.host.events(self.table["id"])).values())))

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                self._take_in(json.loads(text))
                self._heard.set()
        self._heard.set()

    def _take_in(self, message: Message) -> None:
        match message["type"]:
            case "frame":
                self.frames.append((time.monotonic(), message))
            case "state":
                self.state = message
                self.shown.update(map(json.dumps, message["recent"]))
            case "advice":
                self.advice = message
            case "refused":
                self.refusals.append(message["reason"])
            case "pong":
                self._pongs += 1

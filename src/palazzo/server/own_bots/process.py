"""The server's end of one bot's process."""

import asyncio
import os
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from palazzo.bots.entrant import Entrant
from palazzo.intents import Intent
from palazzo.match import LARGEST_ERROR
from palazzo.position import Position
from palazzo.server.own_bots import child
from palazzo.server.settings import BOT_LOADING_SECONDS, BOT_MOVE_SECONDS
from palazzo.supervisor import Supervisor
from palazzo.table.limits import MOST_MESSAGE_BYTES
from palazzo.table.wire.intents import WireIntent

T = TypeVar("T")

_Error = Annotated[float, Field(ge=0, le=LARGEST_ERROR)]
_HAND_AND_SWAY = TypeAdapter(tuple[_Error, _Error])
_INTENT: TypeAdapter[WireIntent] = TypeAdapter(WireIntent)

_ANY_LETTER = {"PYTHONIOENCODING": "utf-8:backslashreplace"}
_COMPILING_SECONDS = 600.0
_GRACE = 5.0  # s, in which a child that has overrun its time ends by itself
_OUTPUT_KEPT = 4000  # bytes, the last
_OUTPUT_RATE = 1_000_000  # bytes a second; a bot that prints faster waits


class BotError(Exception):
    """A bot has failed. The text is for its author."""


class BotProcess:
    """A process that loads one bot at once, and is then asked for moves. It waits on threads of its own."""

    def __init__(self, entrant: Entrant) -> None:
        self._child = Supervisor(child.__name__, environment=_ANY_LETTER, captures_output=True)
        self.is_stopped = False
        self.idle_since: float | None = time.monotonic()
        """The monotonic time since which the bot has had nothing to do; None while it thinks."""
        self._output, self._output_lock = b"", threading.Lock()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        self._talker = ThreadPoolExecutor(1, "own-bot")
        self._loading = self._talker.submit(
            self._ask, (entrant,), _HAND_AND_SWAY, BOT_LOADING_SECONDS, _COMPILING_SECONDS
        )

    def hand_and_sway(self) -> tuple[float, float]:
        """Block until the bot is loaded, and return its hand's error and its sway. Raises `BotError`."""
        return self._loading.result()

    async def choose(self, position: Position, seat: int, rng: random.Random) -> Intent:
        """Ask the bot for its intent, which may be unlawful. Raises `BotError`."""
        self.idle_since = None
        try:
            return await asyncio.wrap_future(self._talker.submit(self._choose, position, seat, rng))
        finally:
            self.idle_since = time.monotonic()

    def take_output(self) -> str:
        """The end of what the bot has printed since the last call."""
        with self._output_lock:
            output, self._output = self._output, b""
        return output.decode(errors="replace").rstrip()

    def stop(self) -> None:
        """Kill the process, without waiting for its end."""
        if not self.is_stopped:
            self.is_stopped = True
            self._child.stop()
            self._talker.submit(self._child.close)
            self._talker.shutdown(wait=False)

    def _choose(self, position: Position, seat: int, rng: random.Random) -> Intent:
        self._loading.result()
        return self._ask((position, seat, rng), _INTENT, BOT_MOVE_SECONDS, _GRACE).to_intent()

    def _ask(self, order: tuple[object, ...], answer: TypeAdapter[T], seconds: float, grace: float) -> T:
        """Send an order and read its answer. The child times itself, to say where it hung; we time it too."""
        began, timer = time.monotonic(), threading.Timer(seconds + grace, self._child.stop)
        timer.start()
        try:
            self._child.send((*order, seconds))
            if line := self._child.answers.readline(MOST_MESSAGE_BYTES):
                return answer.validate_json(line)
            status = self._child.wait()
        except ValidationError as error:
            raise BotError(f"It answered {line!r:.200}: {error.errors()[0]['msg']}") from None
        finally:
            timer.cancel()
        raise self._post_mortem(status, seconds if time.monotonic() - began >= seconds else None)

    def _post_mortem(self, status: int, overran: float | None) -> BotError:
        self._child.stop()  # whatever the bot has started, and so the last writers of its output
        self._listener.join(_GRACE)
        output = self.take_output()
        if status == child.EXPLAINED and output:
            return BotError(output)
        cause = f"It took more than {overran:g} s." if overran else f"It ended with exit status {status}."
        return BotError(f"{cause}\n{output}".rstrip())

    def _listen(self) -> None:
        assert self._child.output
        with self._child.output as stream:
            while chunk := os.read(stream.fileno(), 65_536):
                with self._output_lock:
                    self._output = (self._output + chunk)[-_OUTPUT_KEPT:]
                time.sleep(len(chunk) / _OUTPUT_RATE)

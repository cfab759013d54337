"""Answers a page's requests and visits, which have the same paths as at a server."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from palazzo.browser.host import browser_host
from palazzo.browser.kernels import load_kernels
from palazzo.browser.store import BrowserStore
from palazzo.table import looking_back, opening, sheets
from palazzo.table.attending import attend
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.registry import Registry
from palazzo.table.wire.messages import Refused
from palazzo.table.wire.requests import NewTable, PlayOn, Sheet, TableIds

log = logging.getLogger(__name__)

Send = Callable[[str], bool]
"""Passes a text to the page, and says whether the page wants more."""

_CLIENT = "this browser"


class Routes:
    """The tables of one tab. The worker makes one of these, and passes it all that the page asks."""

    def __init__(self) -> None:
        load_kernels()
        self._store = BrowserStore()
        self._registry = Registry(browser_host(self._store))

    async def serve(self, path: str, sent: Any, send: Send) -> str | None:
        """Answer one request, or attend to one visit. Returns a refusal as JSON, if it ends in one.

        `sent` yields what the page sends, as JavaScript's bytes: a request's body, or a visit's messages.
        """
        messages = (each.to_bytes() async for each in sent)
        try:
            if path.endswith("/socket"):
                await self._visit(path.split("/")[1], messages, send)
            else:
                async for part in self._answer(path, await anext(messages, b"")):
                    if not send((part if isinstance(part, bytes) else to_json(part)).decode()):
                        break
        except Exception as error:
            if (refused := Refused.of(error)).reason is Refusal.FAILURE:
                log.exception("request failed")
            return refused.model_dump_json()
        return None

    async def close_tables(self) -> None:
        """Stop playing, since another tab has taken the game over."""
        await self._registry.close()

    async def _visit(self, table_id: str, messages: AsyncIterator[bytes], send: Send) -> None:
        async def speak(text: str) -> None:
            send(text)

        try:
            await attend(self._registry, _CLIENT, table_id, messages, speak)
        finally:
            await self._registry.sweep()
            self._store.free_memory()

    async def _answer(self, path: str, body: bytes) -> AsyncIterator[bytes | BaseModel | Sequence[BaseModel]]:
        registry = self._registry
        match path.split("/"):
            case ["tables"]:
                yield await opening.open_table(registry, _CLIENT, NewTable.model_validate_json(body))
            case ["tables", table_id, "play-on"]:
                yield await opening.play_on(registry, _CLIENT, table_id, PlayOn.model_validate_json(body))
            case ["records"]:
                yield await opening.upload(registry, _CLIENT, body)
            case ["summaries"]:
                yield await looking_back.summaries(registry, TableIds.model_validate_json(body))
            case ["tables", table_id, "record"]:
                yield await looking_back.record_file(registry, table_id)
            case ["tables", table_id, "story"]:
                yield await looking_back.story(registry, table_id)
            case ["tables", table_id, "motion", line]:
                yield await looking_back.motion(registry, table_id, int(line))
            case ["tables", table_id, "analysis"]:
                async for insight in await looking_back.analysis(registry, table_id):
                    yield to_json(insight) + b"\n"
            case ["sheets"]:
                yield await sheets.judge_sheet(registry, Sheet.model_validate_json(body))
            case _:
                raise RefusedError(Refusal.MALFORMED, f"only a server answers {path}")

"""Keeps tables in the browser's database, or in memory for as long as that is full or forbidden."""

import json
import secrets
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from worker import database, reportUnsaved

from palazzo.table.host import SecondWriterError
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.stored import FIRST_EVENT_LINE, StoredTable, TableInfo

_NEVER_SAVED = -1  # the revision of a table that the database lacks


class _Copy(NamedTuple):
    """A table in memory, and how much of it the database has."""

    table: StoredTable
    events: tuple[str, ...]
    saved_revision: int = _NEVER_SAVED
    saved_events: int = 0

    @property
    def is_saved(self) -> bool:
        return self.saved_revision == self.table.revision

    def as_saved(self) -> "_Copy":
        return self._replace(saved_revision=self.table.revision, saved_events=len(self.events))


class BrowserStore:
    """A `Store` that refuses no write. What the database did not take goes with the table's next change."""

    def __init__(self) -> None:
        self._copies: dict[str, _Copy] = {}

    async def create(self, lines: Sequence[str], info: TableInfo, client: str) -> str:
        table = StoredTable(secrets.token_urlsafe(16), 0, lines[0], info, time.time())
        await self._save(_Copy(table, tuple(lines[1:])))
        return table.id

    async def change(
        self, table_id: str, revision: int, header: str, info: TableInfo, line: int, texts: Sequence[str]
    ) -> None:
        copy = self._copies.get(table_id) or await self._read(table_id)
        if copy.table.revision != revision:
            raise SecondWriterError
        table = StoredTable(table_id, revision + 1, header, info, time.time())
        await self._save(copy._replace(table=table, events=(*copy.events, *texts)))

    async def load(self, table_id: str) -> tuple[StoredTable, list[str]]:
        copy = self._unsaved().get(table_id) or await self._read(table_id)
        self._copies[table_id] = copy = self._unsaved().get(
            table_id, copy
        )  # a write may have failed meanwhile
        return copy.table, [copy.table.header, *copy.events]

    async def find(self, table_ids: Sequence[str]) -> list[StoredTable]:
        rows = json.loads(await database.find(json.dumps(table_ids)) or "[]")
        found = {row["id"]: _table_of(row) for row in rows}
        unsaved = {key: copy.table for key, copy in self._unsaved().items() if key in table_ids}
        return list((found | unsaved).values())

    async def revisions_of(self, table_ids: Sequence[str]) -> dict[str, int]:
        return {table.id: table.revision for table in await self.find(table_ids)}

    async def event_text(self, table_id: str, line: int) -> str | None:
        copy = self._copies.get(table_id)
        if copy is None or line >= FIRST_EVENT_LINE + len(copy.events):
            copy = await self._read(table_id)
        return dict(enumerate(copy.events, FIRST_EVENT_LINE)).get(line)

    def free_memory(self) -> None:
        """Drop the copies of all tables that the database has whole."""
        self._copies = self._unsaved()

    def _unsaved(self) -> dict[str, _Copy]:
        return {key: copy for key, copy in self._copies.items() if not copy.is_saved}

    async def _read(self, table_id: str) -> _Copy:
        if (text := await database.load(table_id)) is None:
            raise RefusedError(Refusal.NO_SUCH_TABLE, "there is no such table")
        found = json.loads(text)
        return _Copy(_table_of(found["table"]), tuple(found["events"])).as_saved()

    async def _save(self, copy: _Copy) -> None:
        table = copy.table
        change = {
            "table": table._asdict() | {"info": table.info.model_dump_json()},
            "replaces": copy.saved_revision,
            "line": FIRST_EVENT_LINE + copy.saved_events,
            "events": copy.events[copy.saved_events :],
        }
        is_written: bool | None = await database.write(json.dumps(change))  # None if the database has failed
        if is_written is False:
            self._copies.pop(table.id, None)
            raise SecondWriterError
        self._copies[table.id] = copy.as_saved() if is_written else copy
        reportUnsaved(not is_written)


def _table_of(row: dict[str, Any]) -> StoredTable:
    return StoredTable(**row)._replace(info=TableInfo.model_validate_json(row["info"]))

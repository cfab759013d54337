"""The tables that this server holds in memory. Any other is read from the database when it is wanted."""

import asyncio
import time
from contextlib import suppress

import structlog

from palazzo.bots.par import score_to_beat
from palazzo.position import Position
from palazzo.record.reader import Record, read_record
from palazzo.record.writer import join_lines
from palazzo.rules.terms import Rules
from palazzo.server import metrics
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.settings import Settings
from palazzo.server.storage.store import DAY, Store
from palazzo.server.tables.autoplay import autoplay, compiled
from palazzo.server.tables.table import Table

log = structlog.get_logger(__name__)

_SWEEP_SECONDS = 60


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        metrics.TABLES.set_function(lambda: len(self._tables))

    async def table(self, table_id: str) -> Table:
        table = self._tables.get(table_id)
        if (
            table and not table.closed and not table.watchers
        ):  # it may have been played on another server since
            await self._close_if_outdated(table)
        if (table := self._tables.get(table_id)) and not table.closed:
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def keep_tidy(self) -> None:
        """Let go of tables that nobody has watched for a sweep, and delete old games once a day."""
        unwatched: set[Table] = set()
        purged_at = -float(DAY)
        while True:
            if time.monotonic() - purged_at >= DAY:
                purged_at = time.monotonic()
                with suppress(RefusedError):
                    if count := await asyncio.to_thread(
                        self.store.forget_older_than, self.settings.keep_days
                    ):
                        log.info("old games deleted", count=count)
            await asyncio.sleep(_SWEEP_SECONDS)
            idle = {table for table in self._tables.values() if not table.watchers and not table.moving}
            for table in idle & unwatched:
                table.close()
            unwatched = idle
            self._tables = {table_id: table for table_id, table in self._tables.items() if not table.closed}

    async def close(self) -> None:
        """Let every write under way finish, and drop the unfinished actions."""
        for table in list(self._tables.values()):
            async with table.lock:
                table.close()

    async def _close_if_outdated(self, table: Table) -> None:
        async with table.lock:
            found = await asyncio.to_thread(self.store.find, [table.id])
            if [stored.revision for stored in found] != [table.revision]:
                table.close()

    async def _load(self, table_id: str) -> Table:
        try:
            table, record = await asyncio.to_thread(self._read, table_id)
        finally:
            del self._loading[table_id]
        self._tables[table_id] = table
        table.start(autoplay(table))
        if table.header.terms.rules is Rules.TOGETHER and table.card.score_to_beat is None:
            table.start(_set_the_score_to_beat(table, record))
        return table

    def _read(self, table_id: str) -> tuple[Table, Record]:
        stored, lines = self.store.load(table_id)
        if stored.card.kind == "upload":
            raise RefusedError(Refusal.NO_SUCH_TABLE, "an uploaded record can be replayed, but is no table")
        record = read_record(join_lines(lines), trusted=True)
        return Table(self.store, self.settings, stored, record), record


async def _set_the_score_to_beat(table: Table, record: Record) -> None:
    """Only for a quick set-up: the architect must start from the same palace."""
    if not record.steps or (palace := record.steps[0].palace) is None:
        return
    await compiled()
    score = await asyncio.to_thread(score_to_beat, Position(record.steps[0].game, palace))
    async with table.lock:
        with suppress(RefusedError):  # it is worked out again when the table is next read
            await table.commit(table.card.but(score_to_beat=score))

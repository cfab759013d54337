"""The tables that a host holds in memory. Any other is read from the store when it is wanted."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from palazzo.record.reader import read_record
from palazzo.record.writer import join_lines
from palazzo.table.host import Host, Work
from palazzo.table.live.animation import Actions
from palazzo.table.live.autoplay import autoplay, find_score_to_beat
from palazzo.table.live.clock import Clock
from palazzo.table.live.table import Table
from palazzo.table.live.tasks import TableClosedError
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.searches import Searches
from palazzo.table.snapshot import Snapshot

log = logging.getLogger(__name__)


class Registry:
    """A host's open tables, and what they share: the searches, and the engine's room for actions."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.searches = Searches(host.workers)
        self.actions = Actions(host.workers.cores)
        self._tables: dict[str, Table] = {}
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._unwatched: set[Table] = set()
        self._deadlines: dict[tuple[str, int], float] = {}
        """When the clocks of tables that have left memory run out, by id and revision. None is stored."""

    @property
    def tables_in_memory(self) -> int:
        return len(self._tables)

    @property
    def watched(self) -> list[str]:
        """The ids of the tables at which a page is open."""
        return [table_id for table_id, table in self._tables.items() if table.audience]

    async def table(self, table_id: str) -> Table:
        if self._open_table(table_id):  # it may have been played on another server since
            await self.close_outdated([table_id])
        if table := self._open_table(table_id):
            self._unwatched.discard(table)
            return table
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def close_outdated(self, table_ids: list[str]) -> None:
        """Close any of these tables that another host has changed in the store."""
        revisions = await self.host.store.revisions_of(table_ids) if table_ids else {}
        for table_id, revision in revisions.items():
            if (table := self._open_table(table_id)) and table.snapshot.revision < revision:
                with suppress(TableClosedError):  # the revision may be this server's own, and under way
                    await table.close(if_older_than=revision)

    async def sweep(self) -> None:
        """Close the tables that nobody has watched since the last sweep, to free their memory."""
        for table in list(self._unwatched):
            with suppress(TableClosedError):
                await table.close_if_unwatched()
                if table.tasks.closed and table.deadline:
                    self._deadlines[table.snapshot.id, table.snapshot.revision] = table.deadline
        self._tables = {key: table for key, table in self._tables.items() if not table.tasks.closed}
        self._unwatched = {table for table in self._tables.values() if not table.audience}

    async def close(self) -> None:
        """Close every table. Writes under way finish first, and unfinished actions are dropped."""
        for table in list(self._tables.values()):
            with suppress(TableClosedError):
                await table.close()

    def _open_table(self, table_id: str) -> Table | None:
        table = self._tables.get(table_id)
        return table if table and not table.tasks.closed else None

    async def _load(self, table_id: str) -> Table:
        try:
            stored, lines = await self.host.store.load(table_id)
            if stored.info.is_upload:
                raise RefusedError(
                    Refusal.NO_SUCH_TABLE, "an uploaded record can be replayed, but is no table"
                )
            data, run = join_lines(lines), self.host.workers.run
            record = await run(Work.for_bytes(len(data)), partial(read_record, data, trusted=True))
            snapshot = await run(Work.STATICS, Snapshot.of, stored, record)
            deadline = self._deadlines.pop((table_id, stored.revision), None)
            clock = Clock(stored.info.settings.clock_seconds, deadline, self.host.now)
            table = Table(snapshot, clock, self.host, self.actions)
            await table.open()
        except RefusedError:
            raise
        except Exception:
            log.exception("table unreadable", extra={"table": table_id})
            raise RefusedError(Refusal.FAILURE, "the table is damaged, and cannot be read") from None
        finally:
            del self._loading[table_id]
        self._tables[table_id] = table
        table.tasks.start(autoplay(table))
        table.tasks.start(find_score_to_beat(table, self.searches))
        return table

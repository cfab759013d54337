"""Periodic work on the tables: following other servers, freeing memory, and forgetting what is old."""

import asyncio
from contextlib import suppress

import structlog

from palazzo.server.storage.store import SqlStore
from palazzo.table.refusals import RefusedError
from palazzo.table.registry import Registry

log = structlog.get_logger(__name__)

FOLLOW_SECONDS = 2.0
SWEEP_SECONDS = 60.0


async def keep_up(registry: Registry, store: SqlStore, keep_days: int | None) -> None:
    await asyncio.gather(_follow_other_servers(registry), _sweep(registry), _keep_house(store, keep_days))


async def _follow_other_servers(registry: Registry) -> None:
    """Reload the tables that another server has changed: after a failover, pages can be on both."""
    while True:
        await asyncio.sleep(FOLLOW_SECONDS)
        with suppress(RefusedError):
            await registry.close_outdated(registry.watched)


async def _sweep(registry: Registry) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        await registry.sweep()


async def _keep_house(store: SqlStore, keep_days: int | None) -> None:
    while True:
        with suppress(RefusedError):
            await asyncio.to_thread(_forget_what_is_old, store, keep_days)
        await asyncio.sleep(SWEEP_SECONDS)


def _forget_what_is_old(store: SqlStore, keep_days: int | None) -> None:
    store.forget_addresses()
    store.count_time()
    if keep_days is not None and (count := store.forget_older_than(keep_days)):
        log.info("old games deleted", count=count)

"""Builds the FastAPI application, and the host that its tables run on."""

import asyncio
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

import structlog
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from palazzo.server import metrics
from palazzo.server.guards import Guards
from palazzo.server.lan import HomeNetwork
from palazzo.server.own_bots.players import ProcessBots
from palazzo.server.own_bots.pool import BotPool
from palazzo.server.problems import PROBLEMS, refuse
from palazzo.server.routes import network, pages, socket, tables
from palazzo.server.settings import ServerSettings
from palazzo.server.storage.async_store import AsyncStore
from palazzo.server.storage.database import open_database
from palazzo.server.storage.store import SqlStore
from palazzo.server.upkeep import keep_up
from palazzo.server.workers import WorkerPools
from palazzo.table.host import Host
from palazzo.table.registry import Registry
from palazzo.warm_up import compile_in_background

log = structlog.get_logger(__name__)


def create_app(settings: ServerSettings, home_network: HomeNetwork) -> FastAPI:
    """The application, with its database opened and migrated. Raises `DatabaseError`."""
    app = FastAPI(title="Palazzo Paletti", lifespan=_lifespan, docs_url=None, redoc_url=None)
    app.router.redirect_slashes = False  # its absolute addresses would lead out of a proxy's sub-path
    app.state.settings, app.state.network = settings, home_network
    app.state.store = SqlStore(open_database(settings.database))
    for module in (pages, tables, socket, network):
        app.include_router(module.router)
    files = pages.Assets(directory=pages.CLIENT / "assets", check_dir=False)
    app.mount("/assets", GZipMiddleware(files, compresslevel=6))
    for problem in PROBLEMS:
        app.add_exception_handler(problem, refuse)
    app.add_exception_handler(HTTPStatus.NOT_FOUND, pages.not_found)
    app.add_middleware(_head_as_get)
    app.add_middleware(Guards, settings=settings)
    return app


def _head_as_get(app: ASGIApp) -> ASGIApp:
    """Every route for GET also answers HEAD. Uvicorn, whose own scope still says HEAD, drops the body."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        await app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)

    return answer


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Make the host and its registry of tables, and close them when the server stops."""
    settings: ServerSettings = app.state.settings
    store: SqlStore = app.state.store
    workers, bot_pool = WorkerPools(), BotPool(settings.own_bots)
    host = Host(
        AsyncStore(store, settings.tables_per_day),
        workers,
        metrics,
        ProcessBots(bot_pool, workers),
        new_rng=partial(random.Random, settings.seed),
        speed=settings.speed,
    )
    registry = app.state.registry = Registry(host)
    metrics.TABLES.set_function(lambda: registry.tables_in_memory)
    metrics.ACTIONS.set_function(lambda: len(registry.actions.running))
    compile_in_background()
    upkeep = asyncio.create_task(keep_up(registry, store, settings.keep_days))
    log.info("started")
    yield
    upkeep.cancel()
    await registry.close()
    bot_pool.close()
    store.close()
    workers.close()
    log.info("stopped")

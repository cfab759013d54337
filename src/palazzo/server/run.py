"""Listens on a port and serves until told to stop."""

import socket
from collections.abc import Callable

import uvicorn

from palazzo.server.app import create_app
from palazzo.server.settings import MOST_MESSAGE_BYTES, USUAL_PORT, Settings

_BACKLOG = 2048


def listen(host: str, port: int | None) -> socket.socket:
    """With no port: the usual one, or a free one if that is taken. Raises `OSError`."""
    if port is None:
        try:
            return listen(host, USUAL_PORT)
        except OSError:
            return listen(host, 0)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def serve(listener: socket.socket, settings: Settings, when_ready: Callable[[], None]) -> None:
    """Raises `DatabaseError`."""
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        access_log=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=5,
        ws_max_size=16 * MOST_MESSAGE_BYTES,  # up to here a page is told what is wrong; past it, cut off
        ws_per_message_deflate=False,  # it would cost more memory than the table itself
        ws_ping_interval=60,
        ws_ping_timeout=30,
    )
    when_ready()
    uvicorn.Server(config).run([listener])

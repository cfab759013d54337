"""Listens on a port and serves until told to stop."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from palazzo.server.app import create_app
from palazzo.server.settings import MOST_MESSAGE_BYTES, USUAL_PORT, Settings

_BACKLOG = 2048
_OPEN_FILES = 10_240
# Connections inherit these. The system finds a device that has vanished, within about a minute, far more
# cheaply than WebSocket pings from Python would.
_TCP_OPTIONS = {
    "TCP_NODELAY": 1,
    "TCP_KEEPIDLE": 40,  # s
    "TCP_KEEPALIVE": 40,  # the same on macOS
    "TCP_KEEPINTVL": 10,  # s
    "TCP_KEEPCNT": 3,
    "TCP_USER_TIMEOUT": 70_000,  # ms
}


def listen(host: str, port: int | None) -> socket.socket:
    """With no port: the usual one, or a free one if that is taken. Raises `OSError`."""
    if port is None:
        try:
            return listen(host, USUAL_PORT)
        except OSError:
            return listen(host, 0)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _TCP_OPTIONS.items():
        with suppress(AttributeError, OSError):  # no system has them all
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return listener


def serve(listener: socket.socket, settings: Settings, when_ready: Callable[[], None]) -> None:
    """Raises `DatabaseError`."""
    server = web_server(settings)
    _allow_many_sockets()
    when_ready()
    server.run([listener])


def web_server(settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        access_log=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=5,
        ws_max_size=16 * MOST_MESSAGE_BYTES,  # up to here a page is told what is wrong; past it, cut off
        ws_per_message_deflate=False,  # it would cost more memory than the table itself
        ws_ping_interval=None,
    )
    return uvicorn.Server(config)


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 files, or 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))

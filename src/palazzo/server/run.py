"""Runs the application in Uvicorn until it is told to stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from palazzo.server.app import create_app
from palazzo.server.lan import HomeNetwork
from palazzo.server.listening import accept, listen
from palazzo.server.settings import ServerSettings
from palazzo.table.limits import MOST_MESSAGE_BYTES

_OPEN_FILES = 10_240


def serve(listener: socket.socket, settings: ServerSettings, when_ready: Callable[[], None]) -> None:
    """Serve until stopped. Raises `DatabaseError`, or `KeyboardInterrupt` after Ctrl-C or Ctrl-Break."""
    server = WebServer(listener, settings)
    _allow_many_sockets()
    if hasattr(signal, "SIGBREAK"):  # Windows' Ctrl-Break, which by default skips Python's clean-up
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    when_ready()
    server.run()


class WebServer(uvicorn.Server):
    """A Uvicorn server whose listeners outlive a failed connection, and which can add more as it runs."""

    def __init__(self, listener: socket.socket, settings: ServerSettings) -> None:
        self._listener, self._port = listener, listener.getsockname()[1]
        self._accepting: list[asyncio.Task[None]] = []
        config = uvicorn.Config(
            create_app(settings, HomeNetwork(settings, self._port, self._listen_also)),
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=5,
            ws_max_size=16 * MOST_MESSAGE_BYTES,  # up to here a page is told what is wrong; past it, cut off
            ws_per_message_deflate=False,  # it would cost more memory than the table itself
            ws_ping_interval=None,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        self._accept_on(self._listener)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.wait(self._accepting)
        await super().shutdown()

    def _listen_also(self, host: str) -> None:
        self._accept_on(listen(host, self._port))

    def _accept_on(self, listener: socket.socket) -> None:
        self._accepting.append(asyncio.create_task(accept(listener, self._protocol)))

    def _protocol(self) -> asyncio.Protocol:
        http: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return http(config=self.config, server_state=self.server_state, app_state=self.lifespan.state)


def _allow_many_sockets() -> None:
    """Raise the limit on open files, which usually starts at 1,024 or 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))

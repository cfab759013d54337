"""Listening sockets that behave alike on Linux, macOS and Windows."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress

import structlog

from palazzo.server.settings import USUAL_PORT

log = structlog.get_logger(__name__)

_BACKLOG = 2048
_PROBE = 0.2  # s; Windows takes seconds to report that nobody listens
_RETRY = 0.1  # s after a failed accept, so that a lack of files does not spin the loop
# The system finds a device that has vanished, within about a minute, far more cheaply than WebSocket pings
# from Python would. Systems differ in what a connection inherits from its listener, so each is given them.
_OPTIONS = [
    (socket.SOL_SOCKET, "SO_KEEPALIVE", 1),
    (socket.IPPROTO_TCP, "TCP_NODELAY", 1),
    (socket.IPPROTO_TCP, "TCP_KEEPIDLE", 40),  # s
    (socket.IPPROTO_TCP, "TCP_KEEPALIVE", 40),  # the same on macOS
    (socket.IPPROTO_TCP, "TCP_KEEPINTVL", 10),  # s
    (socket.IPPROTO_TCP, "TCP_KEEPCNT", 3),
    (socket.IPPROTO_TCP, "TCP_USER_TIMEOUT", 70_000),  # ms
]


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port it takes the usual one, or else a free one. Raises `OSError`."""
    if port is None:
        try:
            return listen(host, USUAL_PORT)
        except OSError:
            return listen(host, 0)
    # macOS and Windows let one server bind every address, and another a single one, on the same port.
    if port and is_answered(own_address(host), port):
        raise OSError(errno.EADDRINUSE, "Address already in use")
    # This sets SO_REUSEADDR, for a quick restart, except on Windows, where it would share the port.
    return socket.create_server((host, port), family=_family(host), backlog=_BACKLOG)


def own_address(host: str) -> str:
    """Where this machine reaches a server that listens on `host`."""
    return {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def is_answered(host: str, port: int) -> bool:
    """Whether a program on this machine listens at that address and port."""
    with suppress(OSError), socket.socket(_family(host)) as probe:
        probe.bind((host, 0))  # fails for another machine's address, which is then left alone
        probe.settimeout(_PROBE)
        probe.connect((host, port))
        return True
    return False


async def accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Takes connections until it is cancelled, and then closes the listener.

    On Windows, asyncio's own server closes its listener when one client gives up while connecting
    (CPython issue 93821). The selector loop there does not, but fails past 512 sockets.
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    with listener:
        async with asyncio.TaskGroup() as connecting:
            while True:
                try:
                    connection, _ = await loop.sock_accept(listener)
                except OSError as error:
                    log.info("accept failed", cause=str(error))
                    await asyncio.sleep(_RETRY)
                else:
                    connecting.create_task(_connect(connection, protocol))


async def _connect(connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    for level, name, value in _OPTIONS:
        with suppress(AttributeError, OSError):  # no system has them all
            connection.setsockopt(level, getattr(socket, name), value)
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except Exception as error:  # one connection's failure must not end the accepting
        log.info("connection failed", cause=repr(error))
        connection.close()


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET

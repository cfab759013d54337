"""What every request passes first: the checks of its host, origin and size, and the page's policy."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from palazzo.record.lines import MOST_BYTES
from palazzo.server.problems import refuse
from palazzo.server.settings import MOST_REQUEST_BYTES, ServerSettings
from palazzo.table.refusals import Refusal, RefusedError

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}
_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")  # how their names begin


class Guards:
    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._app = app
        self._allowed = {_hostname(f"//{name}") for name in settings.allowed_hosts}
        self._names = self._allowed | _own_names(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        connection = HTTPConnection(scope)
        try:
            self._check_site(connection)
            if scope["type"] == "http" and scope["method"] == "POST":
                receive = await _within_size(connection, receive)
        except RefusedError as error:
            answer = refuse(connection, error)
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await answer(scope, receive, send_with_policy)
        return await self._app(scope, receive, send_with_policy)

    def _check_site(self, connection: HTTPConnection) -> None:
        """Refuse another site's page, even under a name that the site points at this server.

        Phones may always call the server by the address that they connect to, which no site can own.
        """
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        name, (reached, _) = _hostname(f"//{host}"), connection.scope["server"]
        if not is_loopback(name) and name not in {*self._names, reached}:
            raise RefusedError(
                Refusal.FOREIGN_SITE, "unknown Host; the server can accept it with --allow-host"
            )
        if (
            origin
            and origin.partition("://")[2].lower() != host.lower()
            and _hostname(origin) not in self._allowed
        ):
            raise RefusedError(Refusal.FOREIGN_SITE, "the request comes from another site's page")


def is_hosts_own(connection: HTTPConnection, settings: ServerSettings) -> bool:
    """Whether a request that passed the guards comes straight from the person who started `palazzo`."""
    headers, (address, port) = connection.headers, connection.scope["server"]
    own_names = {f"{name}:{port}".removesuffix(":80") for name in (address, "localhost")}
    return (
        settings.at_home
        and not settings.allowed_hosts
        and address == "127.0.0.1"
        and connection.client is not None
        and is_loopback(connection.client.host)
        and headers.get("host") in own_names
        and headers.get("sec-fetch-site", "same-origin") == "same-origin"
        and not any(name.startswith(_PROXY_HEADERS) for name in headers)
    )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _own_names(settings: ServerSettings) -> set[str]:
    """What this computer is called on a network, if the server listens on one."""
    if is_loopback(settings.host):
        return set()
    whole = socket.gethostname()
    short = whole.partition(".")[0]
    return {
        name.lower() for name in (whole, short, f"{short}.local", settings.host, settings.lan_address) if name
    }


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or "?"
    except ValueError:
        return "?"


async def _within_size(connection: HTTPConnection, receive: Receive) -> Receive:
    """Read a body up to its limit, and return a `receive` that gives it again."""
    most = MOST_BYTES if connection.scope["path"].endswith("/api/records") else MOST_REQUEST_BYTES
    declared, size, parts = int(connection.headers.get("content-length", 0)), 0, list[Message]()
    while max(declared, size) <= most and (not parts or parts[-1].get("more_body")):
        parts.append(await receive())
        size += len(parts[-1].get("body", b""))
    if max(declared, size) > most:
        raise RefusedError(Refusal.TOO_BIG, f"the request is larger than the limit of {most:,} bytes")
    unread = iter(parts)

    async def again() -> Message:
        return next(unread, None) or await receive()

    return again

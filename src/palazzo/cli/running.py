"""Finds a `palazzo` that already runs on this computer, so that a second start can use it."""

import json
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from palazzo.server.listening import is_answered
from palazzo.server.settings import ServerSettings
from palazzo.table.wire.requests import NetworkView

_HOST = "127.0.0.1"
_PATIENCE = 3  # s


def is_running(settings: ServerSettings, port: int) -> bool:
    """Whether a plain `palazzo` with the same games and speed has this port."""
    with suppress(OSError, HTTPException, ValueError):  # another program may answer anything
        if is_answered(_HOST, port):
            view = NetworkView.model_validate_json(_ask(port, "GET"))
            return view.fingerprint == settings.fingerprint
    return False


def open_to_phones(port: int, address: str) -> None:
    """Ask the running server to listen on an address of the home network. Raises `OSError`."""
    _ask(port, "POST", json.dumps({"address": address}))


def _ask(port: int, method: str, body: str | None = None) -> bytes:
    with closing(HTTPConnection(_HOST, port, timeout=_PATIENCE)) as connection:
        connection.request(method, "/api/network", body, {"Content-Type": "application/json"})
        answer = connection.getresponse()
        if answer.status != HTTPStatus.OK:
            raise OSError(f"it answered {answer.status} {answer.reason}")
        return answer.read(65_536)

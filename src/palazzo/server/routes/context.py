"""What routes need from the running application, as FastAPI's dependencies."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from palazzo.table.registry import Registry
from palazzo.table.wire.base import checked_id


async def _registry(connection: HTTPConnection) -> Registry:
    registry: Registry = connection.app.state.registry
    return registry


async def _client(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


TheRegistry = Annotated[Registry, Depends(_registry)]
TheClient = Annotated[str, Depends(_client)]
TheId = Annotated[str, Depends(checked_id)]

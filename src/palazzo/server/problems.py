"""Turns every error into an HTTP answer of one form."""

from http import HTTPStatus

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from palazzo.errors import UnlawfulError
from palazzo.record.errors import RecordError
from palazzo.server import metrics
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.wire.messages import Refused

PROBLEMS = (RefusedError, UnlawfulError, RecordError, RequestValidationError, HTTPException, Exception)

_STATUS: dict[str, HTTPStatus] = {
    Refusal.NO_SUCH_TABLE: HTTPStatus.NOT_FOUND,
    Refusal.FOREIGN_SITE: HTTPStatus.FORBIDDEN,
    Refusal.NO_NETWORK: HTTPStatus.CONFLICT,
    Refusal.TOO_BIG: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Refusal.TOO_MANY_TABLES: HTTPStatus.TOO_MANY_REQUESTS,
    Refusal.SERVER_FULL: HTTPStatus.SERVICE_UNAVAILABLE,
    Refusal.NOT_COMPILED: HTTPStatus.SERVICE_UNAVAILABLE,
    Refusal.STORAGE: HTTPStatus.SERVICE_UNAVAILABLE,
    Refusal.FAILURE: HTTPStatus.INTERNAL_SERVER_ERROR,
}


def counted_refusal(error: Exception) -> Refused:
    """The refusal for any error of a request or a socket, which is counted in the metrics."""
    match error:
        case RequestValidationError():
            refused = Refused.malformed(error.errors()[0])
        case HTTPException():
            refused = Refused(reason=Refusal.MALFORMED, detail=error.detail)
        case _:
            refused = Refused.of(error)
    metrics.count_refusal(refused.reason)
    return refused


def refuse(_: HTTPConnection, error: Exception) -> Response:
    refused = counted_refusal(error)
    status, headers = int(_STATUS.get(refused.reason, HTTPStatus.UNPROCESSABLE_ENTITY)), None
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
    return Response(refused.model_dump_json(), status, headers, "application/json")

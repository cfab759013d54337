"""Turns every error into an HTTP answer of one form."""

from http import HTTPStatus

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from palazzo.errors import UnlawfulError
from palazzo.record.errors import RecordError, WholeFileError
from palazzo.record.header import plain_name
from palazzo.server import metrics
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.wire.messages import Refused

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


def refusal_of(error: Exception) -> Refused:
    match error:
        case RefusedError() | UnlawfulError() | WholeFileError():
            refused = Refused(reason=error.reason, detail=str(error))
        case RecordError():
            refused = Refused(reason=error.reason, detail=error.cause, line=error.line)
        case ValidationError() | RequestValidationError():
            first = error.errors()[0]
            where = ".".join(str(part) for part in first["loc"] if part != "body")
            detail = f"{where}: {first['msg']}" if where else first["msg"]
            refused = Refused(reason=Refusal.MALFORMED, detail=plain_name(detail[:300]))
        case HTTPException():
            refused = Refused(reason=Refusal.MALFORMED, detail=error.detail)
        case _:
            refused = Refused(reason=Refusal.FAILURE, detail="the server failed; its log says why")
    metrics.REFUSALS.labels(refused.reason).inc()
    return refused


def refuse(_: HTTPConnection, error: Exception) -> Response:
    refused = refusal_of(error)
    status, headers = int(_STATUS.get(refused.reason, HTTPStatus.UNPROCESSABLE_ENTITY)), None
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
    return Response(refused.model_dump_json(), status, headers, "application/json")

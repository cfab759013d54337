"""The browser client's pages, and the routes for whoever runs the server."""

import json
from html import escape
from http import HTTPStatus
from os import PathLike, stat_result
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.types import Scope

from palazzo.server.problems import refuse

router = APIRouter()

CLIENT = Path(__file__).parents[1] / "client"
NOT_BUILT = "The browser client has not been built. In a checkout, run: make play"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class Assets(StaticFiles):
    """The page's files. The system is not asked for their types: some Windows registries have them wrong."""

    def file_response(
        self, full_path: str | PathLike[str], stat_result: stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        answer = super().file_response(full_path, stat_result, scope, status_code)
        answer.headers["Content-Type"] = _TYPES.get(Path(full_path).suffix, "application/octet-stream")
        return answer


@router.get("/")
@router.get("/keeper")
@router.get("/t/{table_id}")
@router.get("/r/{table_id}")
@router.get("/keeper/", include_in_schema=False)
@router.get("/t/{table_id}/", include_in_schema=False)
@router.get("/r/{table_id}/", include_in_schema=False)
def page(request: Request) -> Response:
    """The one document behind every screen. Its base is relative, so it works under a proxy's sub-path."""
    if not (index := CLIENT / "index.html").exists():
        return PlainTextResponse(NOT_BUILT, 503)
    root = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    bots = escape(json.dumps([*request.app.state.registry.host.own_bots.offered]))
    head = f'<head><base href="{root}"><meta name="own-bots" content="{bots}">'
    html = index.read_text(encoding="utf-8").replace("<head>", head, 1)
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


def not_found(request: Request, error: Exception) -> Response:
    """Answer a wrong address. A person gets the page, which says so in their language."""
    path = request.scope["raw_path"].decode("latin-1")
    if (bare := path.rstrip("/")) and bare != path:
        relative = "../" * (len(path) - len(bare)) + bare.rpartition("/")[2]
        return RedirectResponse(f"{relative}?{request.url.query}".removesuffix("?"))
    if "text/html" not in request.headers.get("Accept", "") or request.url.path.startswith("/api/"):
        return refuse(request, error)
    answer = page(request)
    answer.status_code = HTTPStatus.NOT_FOUND
    return answer


@router.get("/healthz")
def health(request: Request) -> dict[str, str]:
    request.app.state.store.check()
    return {"status": "ok"}


@router.get("/metrics")
async def read_metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

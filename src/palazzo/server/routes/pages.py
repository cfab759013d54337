"""The browser client's pages, and the routes for whoever runs the server."""

from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from palazzo.server.problems import refuse
from palazzo.server.routes.context import TheHall

router = APIRouter()

CLIENT = Path(__file__).parents[1] / "client"
NOT_BUILT = "The browser client has not been built. In a checkout, run: make play"


@router.get("/")
@router.get("/keeper")
@router.get("/t/{table_id}")
@router.get("/r/{table_id}")
def page(request: Request) -> Response:
    """One page serves them all. Its base is relative, so it works under any proxy's sub-path."""
    if not (index := CLIENT / "index.html").exists():
        return PlainTextResponse(NOT_BUILT, 503)
    root = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    html = index.read_text(encoding="utf-8").replace("<head>", f'<head><base href="{root}">', 1)
    return HTMLResponse(html, headers={"Cache-Control": "no-cache"})


def not_found(request: Request, error: Exception) -> Response:
    """A person who follows a wrong link gets the page, which says so in their language."""
    if "text/html" not in request.headers.get("Accept", "") or request.url.path.startswith("/api/"):
        return refuse(request, error)
    answer = page(request)
    answer.status_code = HTTPStatus.NOT_FOUND
    return answer


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
def health(hall: TheHall) -> dict[str, str]:
    hall.store.check()
    return {"status": "ok"}


@router.get("/metrics")
async def read_metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

"""The HTTP routes for the commands and queries of `palazzo.table`, and for a table's QR code."""

from io import BytesIO
from typing import Annotated

import segno
from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import StreamingResponse

from palazzo.record.lines import MOST_LINES
from palazzo.server.routes.context import TheClient, TheId, TheRegistry
from palazzo.table import looking_back, opening, sheets
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.wire.requests import (
    JudgedSheet,
    Link,
    MotionView,
    NewTable,
    Opened,
    PlayOn,
    Sheet,
    Story,
    Summary,
    TableIds,
)

router = APIRouter(prefix="/api")

JSON_LINES = "application/x-ndjson"


@router.post("/tables")
async def open_table(wish: NewTable, registry: TheRegistry, client: TheClient) -> Opened:
    return await opening.open_table(registry, client, wish)


@router.post("/tables/{table_id}/play-on")
async def play_on(table_id: TheId, wish: PlayOn, registry: TheRegistry, client: TheClient) -> Opened:
    return await opening.play_on(registry, client, table_id, wish)


@router.post("/records")
async def upload(request: Request, registry: TheRegistry, client: TheClient) -> Opened:
    return await opening.upload(registry, client, await request.body())


@router.post("/summaries")
async def summaries(wanted: TableIds, registry: TheRegistry) -> list[Summary]:
    return await looking_back.summaries(registry, wanted)


@router.get("/tables/{table_id}/record")
async def record(table_id: TheId, registry: TheRegistry) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="palazzo-{table_id}.jsonl"'}
    return Response(
        await looking_back.record_file(registry, table_id), headers=saved_as, media_type=JSON_LINES
    )


@router.get("/tables/{table_id}/story")
async def story(table_id: TheId, registry: TheRegistry) -> Story:
    return await looking_back.story(registry, table_id)


@router.get("/tables/{table_id}/motion/{line}", response_model=MotionView)
async def motion(
    table_id: TheId, line: Annotated[int, Path(ge=1, le=MOST_LINES)], registry: TheRegistry
) -> Response:
    return Response(await looking_back.motion(registry, table_id, line), media_type="application/json")


@router.get("/tables/{table_id}/analysis")
async def analysis(table_id: TheId, registry: TheRegistry) -> StreamingResponse:
    """Stream a game's analysis, one line for each step. After a failure, the last line is a refusal."""
    lines = (f"{each.model_dump_json()}\n" async for each in await looking_back.analysis(registry, table_id))
    return StreamingResponse(lines, media_type=JSON_LINES, headers={"X-Accel-Buffering": "no"})


@router.post("/sheets")
async def judge(sheet: Sheet, registry: TheRegistry) -> JudgedSheet:
    return await sheets.judge_sheet(registry, sheet)


@router.post("/tables/{table_id}/qr")
def qr_code(table_id: TheId, body: Link) -> Response:
    """Draw a table's link as a QR code. The page sends the link as a body, to keep tokens out of logs."""
    if not body.link.partition("#")[0].endswith(f"/t/{table_id}"):
        raise RefusedError(Refusal.MALFORMED, "the link must lead to this table")
    picture = BytesIO()
    segno.make_qr(body.link).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")

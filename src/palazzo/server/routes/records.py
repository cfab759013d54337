"""Looking back: a table's record, its motion and its analysis, and records that people bring."""

import asyncio
import json
from collections.abc import AsyncIterator
from itertools import pairwise
from typing import Annotated

import structlog
from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import StreamingResponse

from palazzo import referee
from palazzo.analysis.insights import Insight
from palazzo.position import Position
from palazzo.record.fields import Fields
from palazzo.record.lines import MOST_LINES
from palazzo.record.packed_motion import unpack_motion
from palazzo.record.reader import Record, Step, read_record
from palazzo.record.writer import join_lines
from palazzo.rules.events import SetUp
from palazzo.server.bot_names import AnyBotName
from palazzo.server.problems import refusal_of
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.routes.context import TheId, TheOpener, TheRegistry, stored_table
from palazzo.server.searches import Searches, wait_for_the_compiler
from palazzo.server.storage.mending import readable_record
from palazzo.server.wire.http import InsightView, MotionView, Opened, PlayOn, StepView, Story
from palazzo.server.wire.intents import to_wire
from palazzo.server.wire.views import (
    EventView,
    FrameView,
    GameView,
    PlaceView,
    kit_view,
    places_view,
)
from palazzo.server.workers import by_size
from palazzo.world.kit import usual_kit
from palazzo.world.moves import Lay
from palazzo.world.palace import Place

log = structlog.get_logger(__name__)
router = APIRouter(prefix="/api")

JSON_LINES = "application/x-ndjson"
_BYTES_A_POSE = 70  # as JSON


@router.get("/tables/{table_id}/record")
def record(table_id: TheId, registry: TheRegistry) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="palazzo-{table_id}.jsonl"'}
    return Response(join_lines(registry.store.load(table_id)[1]), media_type=JSON_LINES, headers=saved_as)


@router.post("/records")
async def upload(request: Request, opener: TheOpener) -> Opened:
    data = await request.body()
    return await asyncio.to_thread(opener.upload, await by_size(len(data))(read_record, data))


@router.get("/tables/{table_id}/story")
async def story(table_id: TheId, registry: TheRegistry) -> Story:
    stored, lines = await asyncio.to_thread(registry.store.load, table_id)
    return await by_size(sum(map(len, lines)))(_story, lines, stored.info.bots)


@router.get("/tables/{table_id}/motion/{line}", response_model=MotionView)
async def motion(
    table_id: TheId, line: Annotated[int, Path(ge=1, le=MOST_LINES)], registry: TheRegistry
) -> Response:
    text = await asyncio.to_thread(registry.store.event_text, table_id, line)
    try:
        packed = json.loads(text or "{}")["motion"]
        size = _BYTES_A_POSE * int(packed["frames"]) * len(packed["pieces"])
        return Response(await by_size(size)(_motion_as_json, packed), media_type="application/json")
    except (LookupError, TypeError, ValueError):  # there is none, or it is damaged
        raise RefusedError(
            Refusal.NO_SUCH_TABLE, f"there is no motion on line {line} of that table"
        ) from None


@router.get("/tables/{table_id}/analysis")
async def analysis(table_id: TheId, registry: TheRegistry) -> StreamingResponse:
    """One line for each step, as soon as it is worked out. After a failure, the last line is a refusal."""
    _, played = await stored_table(registry, table_id)
    await wait_for_the_compiler()
    lines = _insights(registry.searches, played)
    return StreamingResponse(lines, media_type=JSON_LINES, headers={"X-Accel-Buffering": "no"})


@router.post("/tables/{table_id}/play-on")
async def play_on(table_id: TheId, wish: PlayOn, registry: TheRegistry, opener: TheOpener) -> Opened:
    info, played = await stored_table(registry, table_id, wish.line)
    like = info if wish.same_scenario and not info.is_upload else None
    return await asyncio.to_thread(opener.play_on, played, wish.bots, like)


def _story(lines: list[str], bots: list[AnyBotName | None]) -> Story:
    header, played = readable_record(lines)
    steps = [
        StepView(
            event=EventView.of(step).named(header),
            game=GameView.of(step.game, bots),
            places=places_view(step.palace) if step.palace else None,
            has_motion=step.motion is not None,
        )
        for step in played
    ]
    prepared = sum(step.line <= (header.prepared_until or 0) for step in played)
    return Story(kit=kit_view(header.kit or usual_kit()), bots=bots, steps=steps, start=max(0, prepared - 1))


def _motion_as_json(packed: Fields) -> bytes:
    motion = unpack_motion(packed, usual_kit())
    view = MotionView(frame_ms=motion.frame_ms, frames=[FrameView.of(frame) for frame in motion.frames()])
    return view.model_dump_json().encode()


async def _insights(searches: Searches, played: Record) -> AsyncIterator[str]:
    steps = pairwise([None, *played.steps])
    try:
        async for insight in searches.analysis(played):
            before, step = next(steps)
            assert step is not None
            yield f"{_insight_view(insight, before, step).model_dump_json()}\n"
    except (
        Exception
    ) as error:  # the status has been sent, and a page takes a cut answer for a lost connection
        log.exception("analysis failed")
        yield f"{refusal_of(error).model_dump_json()}\n"


def _insight_view(insight: Insight, before: Step | None, step: Step) -> InsightView:
    place: Place | None = None
    if insight.better and before and before.palace and not isinstance(step.event, SetUp):
        move = referee.plan(Position(before.game, before.palace), step.event.seat, insight.better).move
        place = move.place if isinstance(move, Lay) else move.spot if move else None
    return InsightView(
        line=insight.line,
        margin_mm=insight.margin_mm,
        chances=None if insight.chances is None else list(insight.chances),
        turning_point=insight.turning_point,
        better=to_wire(insight.better) if insight.better else None,
        better_place=PlaceView.of(place) if place else None,
    )

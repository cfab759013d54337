"""Looking back: a table's record, its motion and its analysis, and records that people bring."""

import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import StreamingResponse

from palazzo import referee
from palazzo.analysis.insights import Insight, analyse
from palazzo.position import Position
from palazzo.record.lines import MOST_LINES
from palazzo.record.packed_motion import unpack_motion
from palazzo.record.reader import Record, Step, read_record
from palazzo.record.writer import join_lines
from palazzo.rules.events import SetUp
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.routes.context import TheHall, TheId, TheOpener, stored_record
from palazzo.server.wire.http import InsightView, MotionView, Opened, PlayOn, StepView, Story
from palazzo.server.wire.intents import to_wire
from palazzo.server.wire.views import EventView, FrameView, GameView, PlaceView, kit_view, places_view
from palazzo.server.workers import in_study
from palazzo.warm_up import compiled
from palazzo.world.kit import usual_kit
from palazzo.world.moves import Lay
from palazzo.world.palace import Place

router = APIRouter(prefix="/api")

JSON_LINES = "application/x-ndjson"


@router.get("/tables/{table_id}/record")
def record(table_id: TheId, hall: TheHall) -> Response:
    saved_as = {"Content-Disposition": f'attachment; filename="palazzo-{table_id}.jsonl"'}
    return Response(join_lines(hall.store.load(table_id)[1]), media_type=JSON_LINES, headers=saved_as)


@router.post("/records")
async def upload(request: Request, opener: TheOpener) -> Opened:
    data = await request.body()
    return await in_study(lambda: opener.upload(read_record(data)))


@router.get("/tables/{table_id}/story")
def story(table_id: TheId, hall: TheHall) -> Story:
    stored, lines = hall.store.load(table_id)
    played = read_record(join_lines(lines), trusted=True)
    steps = [
        StepView(
            event=EventView.of(step),
            game=GameView.of(step.game),
            places=places_view(step.palace) if step.palace else None,
            has_motion=step.motion is not None,
        )
        for step in played.steps
    ]
    kit = kit_view(played.header.kit or usual_kit())
    return Story(kit=kit, bots=[seat.bot for seat in stored.card.seats], steps=steps)


@router.get("/tables/{table_id}/motion/{line}")
def motion(table_id: TheId, line: Annotated[int, Path(ge=1, le=MOST_LINES)], hall: TheHall) -> MotionView:
    if not (packed := json.loads(hall.store.event_text(table_id, line) or "{}").get("motion")):
        raise RefusedError(Refusal.NO_SUCH_TABLE, f"there is no motion on line {line} of that table")
    unpacked = unpack_motion(packed, usual_kit())
    return MotionView(frame_ms=unpacked.frame_ms, frames=[FrameView.of(frame) for frame in unpacked.frames()])


@router.get("/tables/{table_id}/analysis")
async def analysis(table_id: TheId, hall: TheHall) -> StreamingResponse:
    """One line for each step, as soon as it is worked out."""
    played = await in_study(stored_record, hall, table_id)
    return StreamingResponse(_insights(played), media_type=JSON_LINES, headers={"X-Accel-Buffering": "no"})


@router.post("/tables/{table_id}/play-on")
def play_on(table_id: TheId, wish: PlayOn, hall: TheHall, opener: TheOpener) -> Opened:
    return opener.play_on(stored_record(hall, table_id, wish.line), wish.bots)


async def _insights(played: Record) -> AsyncIterator[str]:
    await compiled()
    views = map(_insight_view, analyse(played), [None, *played.steps], played.steps)
    while view := await in_study(lambda: next(views, None)):
        yield f"{view.model_dump_json()}\n"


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

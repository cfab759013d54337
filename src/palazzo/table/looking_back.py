"""The queries about stored tables: their summaries, and one's record, story, motion and analysis."""

import json
import logging
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import pairwise

from palazzo import referee
from palazzo.analysis.insights import Insight
from palazzo.position import Position
from palazzo.record.errors import RecordError
from palazzo.record.fields import Fields
from palazzo.record.packed_motion import unpack_motion
from palazzo.record.reader import Record, Step, read_record
from palazzo.record.writer import join_lines
from palazzo.rules.events import SetUp
from palazzo.table.bot_names import AnyBotName
from palazzo.table.host import Host, Work
from palazzo.table.refusals import Refusal, RefusedError
from palazzo.table.registry import Registry
from palazzo.table.stored import StoredTable, TableInfo, hashed, readable_record
from palazzo.table.wire.intents import to_wire
from palazzo.table.wire.messages import Refused
from palazzo.table.wire.requests import (
    InsightView,
    MotionView,
    StepView,
    Story,
    Summary,
    TableIds,
)
from palazzo.table.wire.views import (
    EventView,
    FrameView,
    GameView,
    PlaceView,
    identities,
    kit_view,
    places_view,
)
from palazzo.world.kit import usual_kit
from palazzo.world.moves import Lay
from palazzo.world.palace import Place

log = logging.getLogger(__name__)

_BYTES_A_POSE = 70  # as JSON


async def summaries(registry: Registry, wanted: TableIds) -> list[Summary]:
    """List the wanted tables that exist, the latest first. One with a damaged header is left out."""
    found = await registry.host.store.find(wanted.ids)
    return await registry.host.workers.run(Work.SMALL_RECORD, _summaries, found, wanted.tokens)


async def record_file(registry: Registry, table_id: str) -> bytes:
    """A table's record so far, ready to save."""
    _, lines = await registry.host.store.load(table_id)
    return join_lines(lines)


async def story(registry: Registry, table_id: str) -> Story:
    """Every step of a table's game, as the replay page shows it."""
    stored, lines = await registry.host.store.load(table_id)
    return await registry.host.workers.run(_reading(lines), _story, lines, stored.info.bots)


async def motion(registry: Registry, table_id: str, line: int) -> bytes:
    """The frames of the move on a line of a table's record, as the JSON of a `MotionView`."""
    text = await registry.host.store.event_text(table_id, line)
    try:
        packed = json.loads(text or "{}")["motion"]
        size = _BYTES_A_POSE * int(packed["frames"]) * len(packed["pieces"])
        return await registry.host.workers.run(Work.for_bytes(size), _motion_as_json, packed)
    except (LookupError, TypeError, ValueError):  # there is none, or it is damaged
        raise RefusedError(
            Refusal.NO_SUCH_TABLE, f"there is no motion on line {line} of that table"
        ) from None


async def analysis(registry: Registry, table_id: str) -> AsyncIterator[InsightView | Refused]:
    """An insight into each step of a table's game, as soon as it is worked out.

    A failure before the first one is raised. A later one ends the insights with a refusal.
    """
    _, played = await stored_game(registry.host, table_id)
    await registry.host.workers.wait_for_the_compiler()
    return _insights(registry, played)


async def stored_game(host: Host, table_id: str, until: int | None = None) -> tuple[TableInfo, Record]:
    """A table's seats and settings, and its record up to a line or as far as it can be read."""
    stored, lines = await host.store.load(table_id)
    return stored.info, await host.workers.run(_reading(lines), readable_record, lines, until)


def _reading(lines: list[str]) -> Work:
    return Work.for_bytes(sum(map(len, lines)))


def _summaries(found: list[StoredTable], tokens: dict[str, list[str]]) -> list[Summary]:
    listed = []
    for stored in sorted(found, key=lambda each: -each.changed_at):
        with suppress(RecordError):
            listed.append(_summary(stored, tokens.get(stored.id, [])))
    return listed


def _summary(stored: StoredTable, tokens: list[str]) -> Summary:
    terms, hashes = read_record(stored.header.encode()).header.terms, set(map(hashed, tokens))
    return Summary(
        id=stored.id,
        kind=stored.info.kind,
        scenario=stored.info.scenario,
        rules=terms.rules,
        players=identities(terms, stored.info.bots),
        seated=any({seat.token_hash, *seat.former_hashes} & hashes for seat in stored.info.seats),
        changed_at=stored.changed_at,
        rematch=stored.info.rematch,
        **stored.info.standing.model_dump(),
    )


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


async def _insights(registry: Registry, played: Record) -> AsyncIterator[InsightView | Refused]:
    steps = pairwise([None, *played.steps])
    try:
        async for insight in registry.searches.analysis(played):
            before, step = next(steps)
            assert step is not None
            yield _insight_view(insight, before, step)
    except Exception as error:  # a page takes an answer that is cut short for a lost connection
        log.exception("analysis failed")
        refused = Refused.of(error)
        registry.host.metrics.count_refusal(refused.reason)
        yield refused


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

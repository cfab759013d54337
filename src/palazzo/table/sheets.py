"""Judges the score keeper's sheet. The page keeps the sheet, and sends all of it each time."""

import json

from palazzo.record.event import event_fields
from palazzo.record.header import Header
from palazzo.record.reader import read_record
from palazzo.record.writer import header_line, join_lines, record_lines
from palazzo.rules.events import SetUp
from palazzo.rules.terms import Rules, Terms
from palazzo.table.host import Work
from palazzo.table.opening import seated
from palazzo.table.registry import Registry
from palazzo.table.wire.requests import JudgedSheet, Sheet
from palazzo.table.wire.views import EventView, GameView

_BYTES_AN_EVENT = 100


async def judge_sheet(registry: Registry, sheet: Sheet) -> JudgedSheet:
    """The game that a score sheet comes to. Raises `RecordError` at its first unlawful event."""
    return await registry.host.workers.run(
        Work.for_bytes(_BYTES_AN_EVENT * len(sheet.events)), _judged, sheet
    )


def _judged(sheet: Sheet) -> JudgedSheet:
    players = seated(sheet.players, Rules.PALAZZO)
    header = Header(Terms(players, sheet.first, sheet.die, put_back=sheet.put_back))
    record = read_record(
        join_lines([header_line(header), *map(json.dumps, [event_fields(SetUp()), *sheet.events])])
    )
    return JudgedSheet(
        game=GameView.of(record.game),
        events=[EventView.of(step) for step in record.steps],
        text=join_lines(record_lines(record)).decode(),
    )

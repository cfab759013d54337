"""What can still be had from damaged rows. Nothing here writes, so a host can still repair them by hand."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from palazzo.record.errors import RecordError
from palazzo.record.reader import read_record
from palazzo.table.scenarios import usual_scenario
from palazzo.table.stored import Seat, Standing, StoredDraft, TableInfo, readable_record, seats_in

_LOST = "This line is lost."  # no JSON, so that no reader goes past it


def mended_lines(header: str, events: Iterable[tuple[int, str]]) -> list[str]:
    """A record from its numbered rows, with a mark where one is missing."""
    lines = [header]
    for number, text in events:
        if number != len(lines) + 1 and _LOST not in lines:
            lines.append(_LOST)
        lines.append(_without_broken_motion(text) or _LOST)
    return lines


def _without_broken_motion(line: str) -> str:
    """An event's line, without its motion if that is damaged. Motion comes last, and no rule needs it."""
    event, has_motion, _ = line.partition(', "motion": ')
    if has_motion:
        with suppress(ValueError):
            if isinstance(json.loads(line).get("motion"), dict):
                return line
        return event + "}"
    return line


def sound_info(text: str, header: str) -> TableInfo | None:
    with suppress(ValidationError, RecordError):
        info = TableInfo.model_validate_json(text)
        if len(info.seats) == len(read_record(header.encode()).header.terms.players):
            return info
    return None


def rebuilt_info(text: str, lines: Sequence[str]) -> TableInfo:
    """A damaged `TableInfo`, completed from the record. A person's seat that cannot be read is free."""
    fields = _legible_fields(text)
    listed = fields.pop("seats", None)
    seats = [_seat(each) for each in listed] if isinstance(listed, list) else []
    kept = {name: value for name, value in fields.items() if _fits(name, value)}
    info = TableInfo.model_validate(kept | {"seats": seats})
    try:
        record = readable_record(lines)
    except RecordError:
        return info
    known = zip(chain(seats, repeat(Seat())), seats_in(record.header), strict=False)
    mended = tuple(recorded if recorded.bot and read.is_free else read for read, recorded in known)
    info = info.but(seats=mended, standing=Standing.of(record.game))
    if info.scenario.rules is not record.header.terms.rules:
        info = info.but(scenario=usual_scenario(record.header.terms.rules))
    if record.header.kit is None or (record.steps and record.palace is None):
        return info.but(is_upload=True)  # a score sheet
    if not record.steps:
        return info.but(draft=info.draft or StoredDraft())
    return info


def _legible_fields(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(fields := from_json(text, allow_partial=True), dict):
            return fields
    return {}


def _seat(fields: object) -> Seat:
    try:
        return Seat.model_validate(fields)
    except ValidationError:
        return Seat()


def _fits(name: str, value: object) -> bool:
    try:
        TableInfo.model_validate({"seats": (), name: value})
    except ValidationError:
        return False
    return True

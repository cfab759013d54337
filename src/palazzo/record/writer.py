"""Writes the lines of a record."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from palazzo.record.event import event_fields
from palazzo.record.header import Header
from palazzo.record.packed_motion import pack_motion
from palazzo.record.reader import Cause, Record, Step
from palazzo.referee import Resolution
from palazzo.rules.events import Collapsed
from palazzo.world.moves import Lay, Move
from palazzo.world.palace import Palace


def new_step(line: int, resolution: Resolution, cause: Cause = Cause.PLAYER) -> Step:
    event, position, fumble, tried, motion, mishap, struck = resolution
    packed = pack_motion(motion, isinstance(event, Collapsed)) if motion else None
    game, palace = position.game, position.palace
    return Step(line, event, game, palace, fumble, tried, packed, cause, mishap=mishap, struck=struck)


def record_lines(record: Record) -> list[str]:
    befores = [None, *(step.palace for step in record.steps)]
    return [header_line(record.header), *map(step_line, record.steps, befores)]


def join_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def header_line(header: Header) -> str:
    return _line(header.to_fields())


def step_line(step: Step, before: Palace | None) -> str:
    was, now = (palace.places() if palace else {} for palace in (before, step.palace))
    extras = {
        "played_by": step.cause is not Cause.PLAYER and step.cause,
        "hand": step.hand,
        "fumble": step.fumble,
        "why": step.mishap,
        "struck": step.struck,
        "tried": step.tried and _move_fields(step.tried),
        "places": {piece: place[:3] for piece, place in now.items() if place != was.get(piece)},
        "motion": step.motion,
    }
    played_for = {} if step.played_for is None else {"played_for": step.played_for}
    given = {name: value for name, value in extras.items() if value}
    return _line(event_fields(step.event) | played_for | given)


def _move_fields(move: Move) -> dict[str, Any]:
    place, column = (move.place, {}) if isinstance(move, Lay) else (move.spot, {"column": move.column})
    return column | ({"place": place[:3], "level": place.level} if place else {})


def _line(fields: Mapping[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False, allow_nan=False)

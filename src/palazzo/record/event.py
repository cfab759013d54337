"""An event as the fields of a line: all that a score sheet has."""

import dataclasses
from typing import Any, get_args

from palazzo.record.fields import Fields, one_of, optional, required
from palazzo.rules.events import Event

_EVENTS: dict[str, type[Event]] = {kind.name: kind for kind in get_args(Event)}
_FIELDS = {name: [field.name for field in dataclasses.fields(kind)] for name, kind in _EVENTS.items()}
_LONGEST_NAME = 40  # longer than any column's, and short enough to quote in an error


def event_fields(event: Event) -> dict[str, Any]:
    given = {name: value for name, value in dataclasses.asdict(event).items() if value is not None}
    return ({"seat": given["seat"]} if "seat" in given else {}) | {"event": event.name} | given


def read_event(fields: Fields) -> Event:
    if (word := required(fields, "event", str)) not in _EVENTS:
        word = one_of(word, '"event"', _EVENTS)
    return _EVENTS[word](*[_read(fields, name) for name in _FIELDS[word]])


def _read(fields: Fields, name: str) -> Any:
    match name:
        case "column":
            return required(fields, name, str).strip().lower()[:_LONGEST_NAME]
        case "level":
            return optional(fields, name, int)
        case "drawn":
            return required(fields, name, bool)
    return required(fields, name, int)

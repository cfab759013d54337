"""Typed access to the fields of a line, with errors that say what would be right."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from palazzo.record.errors import Flaw, LineError
from palazzo.record.lines import Ambiguous

T = TypeVar("T")
Fields = Mapping[str, Any]

_KINDS = {int: "a whole number", bool: "true or false", str: "text", list: "a list", dict: "an object"}


def required(fields: Fields, name: str, kind: type[T]) -> T:
    if name not in fields:
        raise LineError(Flaw.BAD_FIELD, f'the field "{name}" is missing')
    value = fields[name]
    return value if type(value) is kind else typed(value, f'"{name}"', kind)


def optional(fields: Fields, name: str, kind: type[T]) -> T | None:
    return required(fields, name, kind) if name in fields else None


def lenient(fields: object, name: str, kind: type[T]) -> T | None:
    """A field's value, or None if it is missing or of another type. For fields added to version 1."""
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if type(value) is kind else None


def typed(value: object, what: str, kind: type[T]) -> T:
    if isinstance(value, Ambiguous):
        raise LineError(Flaw.BAD_FIELD, f"{what} is given twice, with different values")
    if not isinstance(value, kind) or type(value) is not kind:  # true is no whole number
        raise LineError(Flaw.BAD_FIELD, f"{what} must be {_KINDS[kind]}, not {shown(value)}")
    return value


def one_of(text: str, what: str, choices: Iterable[T]) -> T:
    """The choice that some text names, in any letter case."""
    by_word = {str(choice): choice for choice in choices}
    if (word := text.strip().lower()) not in by_word:
        raise LineError(Flaw.BAD_FIELD, f"{what} must be one of {', '.join(by_word)}; not {shown(text)}")
    return by_word[word]


def shown(value: object) -> str:
    """A value as it may be quoted in an error: short, and with nothing that a terminal would obey."""
    text = json.dumps(value, default=lambda _: "?")
    return text if len(text) <= 40 else f"{text[:37]}..."

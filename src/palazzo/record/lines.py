"""Reads bytes as JSON Lines, and forgives the usual ways of saving and typing them."""

import json
import math
import re
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from os import PathLike
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from palazzo.record.errors import Flaw, LineError, RecordError, WholeFileError

MOST_BYTES = 8 * 2**20
MOST_LINE_BYTES = 2**20
MOST_LINES = 50_000
MOST_NESTING = 50

_WIDE_ENCODINGS = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")]
_ENCODINGS = ["utf_8", *_WIDE_ENCODINGS, "cp1252", "latin_1"]
_OPENING_BYTES = 12  # only these are judged by their looks: further on, an unusual name would mislead
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_BRACKET = re.compile(rf"{_STRING}|[\[\]{{}}]")
_TYPED_WORD = re.compile(rf"{_STRING}|true|false|null|\s", re.IGNORECASE)
_CURLY_QUOTES = str.maketrans(dict.fromkeys("\u201c\u201d\u201e", '"'))
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}
_ONE_OBJECT = "each line must be one JSON object, in curly brackets"
# How gzip, zip, bzip2, xz and zstd begin.
_COMPRESSED = (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")
_INVISIBLE = "\ufeff\u200b\x1a\x00ï»¿"  # the last three are a byte-order mark, read as Windows-1252


def read_bytes(path: str | PathLike[str]) -> bytes:
    """A file's bytes, or just enough of them to show that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:  # ValueError: a path that no file could have
        cause = getattr(error, "strerror", error)
        raise WholeFileError(1, Flaw.UNREADABLE, f"the file cannot be read: {cause}") from None


def numbered_lines(data: bytes, any_size: bool = False) -> Iterator[tuple[int, bytes]]:
    """Every line as UTF-8, whatever the file's encoding, counted from 1."""
    if len(data) > MOST_BYTES and not any_size:
        raise WholeFileError(1, Flaw.TOO_LARGE, f"the file is larger than the limit of {MOST_BYTES >> 20} MB")
    if data.startswith(_COMPRESSED):
        raise WholeFileError(1, Flaw.COMPRESSED, "the file is compressed; unpack it first")
    text = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=_OPENING_BYTES,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    data = str(text).encode().replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    for number, line in enumerate(BytesIO(data), start=1):
        if number > MOST_LINES and not any_size:
            raise RecordError(number, Flaw.TOO_LARGE, f"the file has more than {MOST_LINES:,} lines")
        yield number, line


def parse_line(line: bytes, any_size: bool = False) -> dict[str, Any] | None:
    """A line's object, with its keys in lower case; None for a blank line."""
    if len(line) > MOST_LINE_BYTES and not any_size:
        raise LineError(Flaw.TOO_LARGE, f"the line is longer than the limit of {MOST_LINE_BYTES >> 20} MB")
    text = line.decode().strip().strip(_INVISIBLE).strip()
    if not text:
        return None
    try:
        value = _parse(text)
    except json.JSONDecodeError as error:
        try:
            value = _parse(_TYPED_WORD.sub(_as_json_spells_it, text.translate(_CURLY_QUOTES)))
        except json.JSONDecodeError:
            raise LineError(Flaw.UNREADABLE, _why_not_json(text, error)) from None
    if not isinstance(value, dict):
        raise LineError(Flaw.UNREADABLE, _ONE_OBJECT)
    return value


def _why_not_json(text: str, error: json.JSONDecodeError) -> str:
    if not text.startswith("{"):
        return f"{_ONE_OBJECT}; this one begins with {json.dumps(text[:12])}"
    if error.pos >= len(text):
        return f"{_ONE_OBJECT}; this one ends before its closing bracket"
    if text.rstrip("}] ").endswith(","):
        return "a comma must not come after the last field"
    return f"this is not one JSON object: {error.msg[:1].lower()}{error.msg[1:]} (column {error.colno})"


def _parse(text: str) -> object:
    if text.count("[") + text.count("{") > MOST_NESTING:  # counting is far quicker than following them
        depths = accumulate(_DEPTH.get(token[0], 0) for token in _BRACKET.finditer(text))
        if any(depth > MOST_NESTING for depth in depths):
            raise LineError(Flaw.TOO_LARGE, f"the line is nested deeper than the limit of {MOST_NESTING}")
    return _DECODER.decode(text)


def _whole_number(digits: str) -> float:
    """Parse a JSON integer. Python refuses thousands of digits as an int, even in a field that is ignored."""
    return int(digits) if len(digits) < 100 else float(digits)


def _as_json_spells_it(token: re.Match[str]) -> str:
    return token[0] if token[0].startswith('"') else token[0].lower().strip() or " "


class Ambiguous:
    """Stands for a field that a line gives twice, with different values."""


def _fold_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    folded = {key.strip().lower(): value for key, value in pairs}
    if len(folded) == len(pairs):
        return folded
    folded.clear()
    for key, value in pairs:
        name = key.strip().lower()
        clashes = name in folded and (type(folded[name]) is not type(value) or folded[name] != value)
        folded[name] = Ambiguous() if clashes else value
    return folded


_DECODER = json.JSONDecoder(object_pairs_hook=_fold_keys, parse_int=_whole_number)

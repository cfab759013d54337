"""Score sheets and records to test with."""

import json
from pathlib import Path

import pytest

from palazzo import RecordError
from palazzo.record.reader import read_record

CASES = Path(__file__).parents[1] / "rules" / "cases"
SAMPLE = Path(__file__).parents[1] / "record" / "samples" / "version-1.jsonl"

HEADER = {
    "format": "palazzo-record",
    "version": 1,
    "players": [{"name": "Ada", "colours": ["red", "green"]}, {"name": "Léo", "colours": ["blue", "yellow"]}],
}
SET_UP = {"event": "set-up"}
RAISE = {"seat": 0, "event": "raise", "column": "red-thick"}
OPENING = [
    SET_UP,
    RAISE,
    {"seat": 1, "event": "ask-floor"},
    {"seat": 0, "event": "challenge"},
    {"seat": 0, "event": "give-up"},
    {"seat": 1, "event": "forfeit", "column": "green-thin-2", "drawn": True},
]


def sheet(*lines, header=HEADER):
    return "".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in (header, *lines)).encode()


def sample_lines():
    """The stored record as objects, header first, free to be spoilt."""
    return [json.loads(line) for line in SAMPLE.read_bytes().splitlines()]


def refusal(data):
    with pytest.raises(RecordError) as caught:
        read_record(data)
    return caught.value

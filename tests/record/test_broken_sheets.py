"""A broken record gets its line and its cause, and never a traceback."""

import json
import math
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palazzo import RecordError
from palazzo.record.errors import Flaw
from palazzo.record.lines import MOST_BYTES, MOST_LINE_BYTES, MOST_LINES, read_bytes
from palazzo.record.reader import read_record
from palazzo.record.summary import summary
from palazzo.record.writer import join_lines, record_lines
from tests.support.sheets import HEADER, OPENING, RAISE, SET_UP, refusal, sample_lines, sheet

ADA, LEO = HEADER["players"]


def without(fields, name):
    return {key: value for key, value in fields.items() if key != name}


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        (SET_UP, "the first line must be a header"),
        (HEADER | {"format": "pgn"}, '"format" must be one of palazzo-record; not "pgn"'),
        (without(HEADER, "version"), '"version" is missing'),
        (HEADER | {"version": 3}, "reads versions 1 to 2 of the format, not 3"),
        (HEADER | {"version": 2, "put_back": "never"}, '"put_back" must be one of goes-on, ends-turn'),
        (HEADER | {"version": True}, '"version" must be a whole number, not true'),
        (HEADER | {"rules": "villa"}, '"rules" must be one of palazzo, together'),
        (HEADER | {"first": 2}, "the first seat must be from 0 to 1"),
        (HEADER | {"first": None}, '"first" must be a whole number, not null'),
        (HEADER | {"options": []}, '"options" must be an object'),
        (HEADER | {"options": {"die": "never"}}, '"die" must be one of each-floor, every-move'),
        (without(HEADER, "players"), '"players" is missing'),
        (HEADER | {"players": [ADA]}, "2 to 4 players, not 1"),
        (HEADER | {"players": [ADA, "Léo"]}, "a player must be an object"),
        (HEADER | {"players": [ADA, without(LEO, "name")]}, '"name" is missing'),
        (HEADER | {"players": [ADA, LEO | {"colours": "blue"}]}, '"colours" must be a list'),
        (HEADER | {"players": [ADA, LEO | {"colours": ["blue", "pink"]}]}, "a colour must be one of"),
        (HEADER | {"players": [ADA, ADA]}, "two players have taken red"),
        (HEADER | {"kit": "../kit"}, '"kit" must be one of palazzo-1'),
    ],
)
def test_a_bad_header_is_an_error_on_line_1(header, cause):
    error = refusal(sheet(SET_UP, header=header))
    assert error.line == 1
    assert cause in error.cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (without(RAISE, "event"), '"event" is missing'),
        (without(RAISE, "seat"), '"seat" is missing'),
        (without(RAISE, "column"), '"column" is missing'),
        (RAISE | {"event": "jump"}, '"event" must be one of set-up, raise'),
        (RAISE | {"seat": "0"}, '"seat" must be a whole number, not "0"'),
        (RAISE | {"seat": False}, '"seat" must be a whole number, not false'),
        (RAISE | {"seat": math.nan}, '"seat" must be a whole number, not NaN'),
        (RAISE | {"seat": -1}, "seat -1 may not act now; only seat 0 (Ada) may"),
        (RAISE | {"level": 1.5}, '"level" must be a whole number'),
        (RAISE | {"column": "red"}, "there is no column 'red'"),
        (RAISE | {"Seat": 1}, '"seat" is given twice'),
        (RAISE | {"event": "forfeit", "drawn": 1}, '"drawn" must be true or false'),
        ([RAISE], "each line must be one JSON object"),
    ],
)
def test_a_bad_event_is_an_error_on_its_line(line, cause):
    error = refusal(sheet(SET_UP, line, "and never reached"))
    assert error.line == 3
    assert cause in error.cause


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"# our first game", 'this one begins with "# our first "'),
        (b'{"event": "set-up"', "ends before its closing bracket"),
        (b'{"event": "set-up", }', "a comma must not come after the last field"),
        (b'{"event" "set-up"}', "(column 10)"),
    ],
)
def test_a_line_that_is_not_json_says_where_it_goes_wrong(line, cause):
    assert cause in refusal(sheet() + line).cause


@pytest.mark.parametrize("data", [b"", b"\n \r\n", b"\xef\xbb\xbf"])
def test_an_empty_file_says_so(data):
    assert "empty" in refusal(data).cause


def test_a_file_cut_short_names_its_last_line():
    assert refusal(sheet(*OPENING)[:-9]).line == len(OPENING) + 1


@pytest.mark.parametrize("name", ["missing.jsonl", ".", "no\0file"])
def test_a_file_that_cannot_be_opened_says_so(tmp_path, name):
    with pytest.raises(RecordError, match=r"^the file cannot be read"):
        read_bytes(tmp_path / name)


@pytest.mark.parametrize(
    ("filling", "count", "cause"),
    [
        (b"[", MOST_LINE_BYTES // 2, "nested deeper"),
        (b'{"a":', MOST_LINE_BYTES // 10, "nested deeper"),
        (b"[],", MOST_LINE_BYTES, "line is longer"),
        (b"\n", MOST_LINES, "more than 50,000 lines"),
        (b" ", 5 * MOST_BYTES, "file is larger"),
    ],
)
def test_what_is_past_a_limit_is_refused_in_little_memory(tmp_path, filling, count, cause):
    path = tmp_path / "large.jsonl"
    path.write_bytes(sheet(SET_UP) + filling * count)
    tracemalloc.start()
    error = refusal(read_bytes(path))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert error.reason is Flaw.TOO_LARGE
    assert cause in error.cause
    assert peak < 2 * MOST_BYTES


def test_brackets_in_text_are_no_nesting_and_a_long_number_is_only_a_number():
    line = b'{"event": "set-up", "note": "\\"%s", "count": %s}' % (b"[" * 999, b"9" * 9999)
    assert read_record(sheet() + line).game.floors == 1


def judge(data):
    """All that is done with a record. Only `RecordError` may come of it."""
    with suppress(RecordError):
        record = read_record(data)
        json.dumps(summary(record), allow_nan=False)
        assert read_record(join_lines(record_lines(record))).game == record.game


@settings(max_examples=200)
@given(st.integers(0, len(sheet(*OPENING))), st.integers(0, 20), st.binary(max_size=20))
def test_no_bytes_give_a_traceback(start, cut, junk):
    clean = sheet(*OPENING)
    judge(junk + clean[start:])
    judge(clean[:start] + junk + clean[start + cut :])


ODD_VALUES = [None, True, -1, 0, 7, 10**99, 1e308, math.nan, "", "\ud800", "base", [], [[]], {}, {"": {}}]


def paths_in(value, path=()):
    """The way to every value of a line, and to the first of each long series."""
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in list(children)[: 1 if path[-1:] in [("places",), ("pieces",), ("knocks",)] else None]:
        yield (*path, key)
        yield from paths_in(child, (*path, key))


@pytest.mark.parametrize("value", ODD_VALUES, ids=ascii)
def test_no_value_of_any_field_gives_a_traceback(value):
    header, set_up, raised, *_, collapse = sample_lines()
    lines = [header, set_up, raised, collapse | {"seat": 1}]
    for *parents, key in paths_in(lines):
        holder = lines
        for parent in parents:
            holder = holder[parent]
        was, holder[key] = holder[key], value
        judge("\n".join(map(json.dumps, lines)).encode())
        holder[key] = was

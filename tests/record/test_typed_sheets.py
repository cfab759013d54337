"""A sheet as people save or type it reads like a clean one."""

import json

import pytest

from palazzo.record.reader import read_record
from tests.support.sheets import HEADER, OPENING, SAMPLE, SET_UP, refusal, sample_lines, sheet

CLEAN = sheet(*OPENING).decode()


def events(data):
    record = read_record(data)
    return record.header, [step.event for step in record.steps]


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1"]
)
def test_any_usual_encoding(encoding):
    assert events(CLEAN.encode(encoding)) == events(CLEAN.encode())


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_line_added_in_another_encoding_loses_no_event(mark):
    *first, last = CLEAN.splitlines(keepends=True)
    mixed = mark + "".join(first).encode() + last.replace("{", '{"note": "raté", ').encode("cp1252")
    assert events(mixed)[1] == events(CLEAN.encode())[1]


@pytest.mark.parametrize("name", ["ÀÉÎÕÜ", "aИb王c", "coding: latin_1 é"])
def test_an_unlikely_name_in_utf_8_is_not_taken_for_another_encoding(name):
    header, _ = events(SAMPLE.read_bytes().replace(b"Ada", name.encode()))
    assert header.terms.players[0].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["«Šœ€»", "ÀÕ¡ñ¿ß", "É"])
def test_a_name_that_looks_like_no_word_is_read_as_written(name, encoding):
    header, _ = events(CLEAN.replace("Léo", name).encode(encoding))
    assert header.terms.players[1].name == name


def test_a_name_in_an_unknown_8_bit_encoding_does_not_stop_the_reading():
    assert events(CLEAN.replace("Léo", "Šťastný").encode("cp1250"))[1] == events(CLEAN.encode())[1]


def test_utf_16_that_is_cut_short_names_its_last_line():
    assert refusal(CLEAN.encode("utf-16")[:-8]).line == len(OPENING) + 1


@pytest.mark.parametrize("setting", [{"die": "every-move"}, {"first": 1}], ids=str)
def test_a_setting_counts_inside_the_options_or_beside_them(setting):
    beside, inside = (events(sheet(header=HEADER | each)) for each in (setting, {"options": setting}))
    assert beside == inside != events(sheet())


def test_a_setting_with_two_values_is_refused():
    header = HEADER | {"die": "every-move", "options": {"die": "each-floor"}}
    assert '"die" has one value in "options", and another' in refusal(sheet(header=header)).cause


def test_the_words_that_go_with_places_may_have_capitals():
    header, set_up, raised, *_ = sample_lines()
    data = sheet(set_up, raised | {"played_by": "Clock"}, header=header | {"world": "Physics"})
    record = read_record(data)
    assert (record.header.world, record.steps[1].cause) == ("physics", "clock")


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param(CLEAN.replace("\n", "\r\n"), id="Windows line ends"),
        pytest.param(CLEAN.replace("\n", "\r"), id="old Mac line ends"),
        pytest.param(CLEAN.rstrip(), id="no last line end"),
        pytest.param("\n \n" + CLEAN.replace("\n", " \n\t\n  "), id="blank lines and indents"),
        pytest.param(CLEAN.replace("\n", "\n\ufeff") + "\x1a", id="files joined with their marks"),
        pytest.param(CLEAN.upper().replace("ADA", "Ada").replace("LÉO", "Léo"), id="capitals"),
        pytest.param(CLEAN.replace("true", "True"), id="Python's True"),
        pytest.param(CLEAN.replace('{"', "{\u201c").replace('":', "\u201d:"), id="curly quotes"),
        pytest.param(CLEAN.replace(": ", "\u00a0: "), id="French spaces"),
        pytest.param(CLEAN.replace('"red-thick"', '" red-thick "'), id="padded words"),
        pytest.param(CLEAN.replace("é", "e\u0301"), id="loose accents"),
        pytest.param(CLEAN.replace('{"seat"', '{"note": [{}, 1e999], "seat"'), id="unknown fields"),
    ],
)
def test_any_usual_way_of_typing(typed):
    assert events(typed.encode()) == events(CLEAN.encode())


def test_blank_lines_count_when_a_bad_line_is_named():
    assert refusal(b"\r\n" + sheet(SET_UP) + b"\r\n\r\n{").line == 6


@pytest.mark.parametrize("letter", ["\u2028", "\x85", "\x0c"])
def test_only_a_line_end_ends_a_line(letter):
    assert read_record(sheet(SET_UP | {"note": f"one{letter}two"})).game.floors == 1


def test_a_name_cannot_drive_the_terminal():
    ada, leo = HEADER["players"]
    header = HEADER | {"players": [ada | {"name": "\x1b[2JAda\ud800"}, leo]}
    assert read_record(json.dumps(header).encode()).game.terms.players[0].name == "[2JAda"

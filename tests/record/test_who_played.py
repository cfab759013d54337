"""The fields that tell who played a seat, and what a knock struck."""

import pytest

from palazzo.record.reader import read_record
from palazzo.record.writer import join_lines, record_lines
from tests.support.sheets import SET_UP, sample_lines, sheet

FORMER = [{"seat": 0, "name": "Ann", "until": 3}, {"seat": 0, "name": "Bo", "until": 5}]


def with_players(header, bot="mason", former=FORMER, prepared=4):
    first, *others = header["players"]
    return header | {
        "players": [first | {"bot": bot}, *others],
        "former_players": former,
        "prepared_until": prepared,
    }


def written_and_read(header, *lines):
    return read_record(join_lines(record_lines(read_record(sheet(*lines, header=header)))))


def test_bots_former_players_and_a_prepared_opening_survive_a_round_trip():
    header = written_and_read(with_players(sample_lines()[0])).header
    assert (header.bots[:2], header.prepared_until) == (("mason", None), 4)
    assert [header.former_name(0, line) for line in (3, 4, 5, 6)] == ["Ann", "Bo", "Bo", None]
    assert header.former_name(1, 3) is None


@pytest.mark.parametrize("seat", [0, 1])
def test_played_for_and_struck_survive_a_round_trip(seat):
    header, set_up, *_ = sample_lines()
    collapse = {"seat": 0, "event": "collapse", "why": "knock", "struck": ["red-thick", "floor-1"]}
    first, last = written_and_read(header, set_up | {"played_for": seat}, collapse).steps
    assert (first.played_for, last.played_for) == (seat, None)
    assert (first.struck, last.struck) == ((), ("red-thick", "floor-1"))


@pytest.mark.parametrize("wrong", [True, 1.0, {"seat": 0}, [{"seat": "0", "name": "Ann", "until": 3}, 7]])
def test_a_value_of_the_wrong_type_is_skipped(wrong):
    header, set_up, *_ = sample_lines()
    line = set_up | {"played_for": wrong, "struck": wrong}
    record = read_record(sheet(line, header=with_players(header, wrong, wrong, wrong)))
    assert record.header == read_record(sheet(header=header)).header
    assert (record.steps[0].played_for, record.steps[0].struck) == (None, ())


def test_a_score_sheet_has_none_of_them():
    header = with_players(sample_lines()[0])
    del header["kit"]
    header, (step,) = read_record(sheet(SET_UP | {"played_for": 1}, header=header))
    assert (header.bots, header.former_players, header.prepared_until, step.played_for) == (
        (),
        (),
        None,
        None,
    )

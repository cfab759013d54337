"""The places in a record must make sense."""

import pytest

from palazzo.record.errors import Flaw
from palazzo.record.reader import read_record
from palazzo.record.summary import summary
from tests.support.sheets import refusal, sample_lines, sheet


def with_set_up(**changes):
    header, set_up, *_ = sample_lines()
    places = set_up["places"] | {name.replace("_", "-"): place for name, place in changes.items()}
    return sheet(set_up | {"places": {name: at for name, at in places.items() if at}}, header=header)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"red_thick": None}, "the place of red-thick is missing"),
        ({"floor_2": [0, 0, 0]}, '"floor-2" has a place, but is not a standing piece'),
        ({"red_thick": [1, 2]}, "a place must be [x, y, turn]"),
        ({"red_thick": [1e9, 0, 0]}, "a place must be [x, y, turn] near the base"),
        ({"red_thick": [400, 0, 0]}, "red-thick is not over base"),
        ({"red_thick": [280, 0, 0], "blue_thick": [290, 0, 0]}, "stand in the same place"),
        ({"floor_1": [300, 0, 0]}, "would not stand"),
    ],
)
def test_places_that_make_no_sense_are_refused_on_their_line(changes, cause):
    error = refusal(with_set_up(**changes))
    assert (error.line, error.reason) == (2, Flaw.BAD_PLACES)
    assert cause in error.cause


def test_a_raised_column_must_be_over_its_floor():
    header, set_up, raised, *_ = sample_lines()
    error = refusal(sheet(set_up, raised | {"places": {raised["column"]: [320, 0, 0]}}, header=header))
    assert (error.line, error.cause) == (
        3,
        f"the places make no sense: {raised['column']} is not over floor-1",
    )


def test_a_record_typed_on_by_hand_becomes_a_score_sheet():
    header, set_up, raised, *_ = sample_lines()
    typed = {name: raised[name] for name in ("seat", "event", "column")}
    state = summary(read_record(sheet(set_up, typed, header=header)))
    assert state["columns"][raised["column"]]["level"] == 1
    assert "pieces" not in state


def test_the_move_that_fell_must_be_one_that_could_be_tried():
    header, set_up, *_ = sample_lines()
    collapse = {"seat": 0, "event": "collapse", "tried": {"place": [0, 0, 0], "level": 5}}
    assert '"tried" must name a column' in refusal(sheet(set_up, collapse, header=header)).cause

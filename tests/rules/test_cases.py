"""The score sheets in cases/, against their model-labelled results."""

import json

import pytest

from palazzo.record.reader import read_record
from palazzo.record.summary import summary
from tests.support.sheets import CASES, refusal

EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", sorted(CASES.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_case_has_its_result(path):
    expected = dict(EXPECTED[path.name])
    if "line" in expected:
        assert refusal(path.read_bytes()).line == expected["line"]
    else:
        state = summary(read_record(path.read_bytes()))
        assert expected.pop("columns", {}).items() <= state["columns"].items()
        assert expected.items() <= state.items()

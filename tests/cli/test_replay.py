"""`palazzo replay`, as section 7 of the rules has it."""

import json
import os
import subprocess
import sys

import pytest
from shapely import Polygon
from typer.testing import CliRunner

from palazzo.cli import app
from tests.support.sheets import CASES, HEADER, OPENING, RAISE, SAMPLE, SET_UP, sheet


@pytest.fixture
def opening(tmp_path):
    path = tmp_path / "opening.jsonl"
    path.write_bytes(sheet(*OPENING))
    return path


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


def state(*arguments):
    return json.loads(replay(*arguments, "--json").stdout)


def test_the_state_has_exactly_its_keys(opening):
    printed = state(opening)
    columns = printed.pop("columns")
    assert printed == {
        "file": str(opening),
        "ending": None,
        "winner": None,
        "master_builder": None,
        "previous_master_builder": None,
        "floors": 1,
        "points": [0, 0],
        "to_act": [0],
    }
    assert len(columns) == 20
    assert columns["red-thick"] == {"level": 1, "state": "free"}
    assert columns["green-thin-2"] == {"level": None, "state": "out"}


@pytest.mark.parametrize(("line", "floors", "to_act"), [(1, 0, []), (2, 1, [0]), (6, 1, [1]), (99, 1, [0])])
def test_until_stops_after_a_line(opening, line, floors, to_act):
    printed = state(opening, "--until", line)
    assert (printed["floors"], printed["to_act"]) == (floors, to_act)


def test_until_does_not_judge_what_follows(opening):
    opening.write_bytes(sheet(SET_UP, RAISE, RAISE))
    assert replay(opening, "--until", 3).exit_code == 0


def test_a_bad_file_gets_its_line_and_the_others_are_still_judged(opening, tmp_path):
    bad, missing = CASES / "illegal-floor-on-two-columns.jsonl", tmp_path / "missing.jsonl"
    result = replay(bad, missing, opening, "--json")
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert first.keys() == second.keys() == {"file", "error", "line"}
    assert (first["line"], second["line"], third["floors"]) == (7, 1, 1)


def test_a_record_with_places_lists_the_last_palace_that_stood():
    printed = state(SAMPLE)
    pieces = {piece["id"]: piece for piece in printed["pieces"]}
    standing = {name: at["level"] for name, at in printed["columns"].items() if at["state"] != "out"}
    assert printed["ending"] == "collapse"
    assert {name: piece["level"] for name, piece in pieces.items()} == standing | {"floor-1": 1, "floor-2": 2}
    for piece in pieces.values():
        assert piece.keys() == {"id", "kind", "level", "mass_g", "outline"}
        height = {"column": 140, "floor": 12}[piece["kind"]]
        assert piece["mass_g"] == pytest.approx(Polygon(piece["outline"]).area * height * 0.0007)


def test_by_default_the_state_is_told_in_words():
    assert "Ada brought the palace down. Léo wins." in replay(SAMPLE).stdout


def test_a_team_is_told_its_score(opening):
    players = [{"name": "Ada", "colours": ["red", "yellow", "green", "blue"]}]
    opening.write_bytes(sheet(SET_UP, RAISE, header=HEADER | {"rules": "together", "players": players}))
    assert "Team score: 1" in replay(opening).stdout


def test_an_error_in_words_names_the_file_the_line_and_the_cause(opening):
    opening.write_bytes(sheet(SET_UP, RAISE, RAISE))
    assert replay(opening).stderr == f"{opening}, line 4: seat 0 may not act now; only seat 1 (Léo) may\n"


def test_a_terminal_that_lacks_a_letter_still_gets_the_result():
    command = [sys.executable, "-m", "palazzo", "replay", SAMPLE]
    run = subprocess.run(
        command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert rb"L\xe9o wins" in run.stdout

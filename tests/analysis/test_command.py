"""`palazzo analyse`."""

import json
import os

import pytest
from PIL import Image
from typer.testing import CliRunner

from palazzo import Match
from palazzo.analysis.chart import chart
from palazzo.analysis.insights import Insight
from palazzo.cli import app
from palazzo.record.reader import read_record
from palazzo.world.statics import margin
from tests.support.sheets import OPENING, RAISE, SAMPLE, SET_UP, sheet


def palazzo(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def oddly_named(tmp_path):
    """Names that Rich and Matplotlib would take for markup."""
    match = Match(["[/bold]", r"_$\x{$"], seed=1)
    match.play(match.intents()[0])
    match.save(path := tmp_path / "game.jsonl")
    return path


def test_json_has_a_row_for_each_event_and_progress_goes_elsewhere():
    run, steps = palazzo("analyse", SAMPLE, "--json"), read_record(SAMPLE.read_bytes()).steps
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [(row["line"], row["event"], row["margin_mm"]) for row in rows] == [
        (step.line, step.event.name, margin(step.palace)) for step in steps
    ]
    assert [row["better"]["intent"] for row in rows if row["line"] == 15] == ["Raise"]
    assert "Analysing" in run.stderr


def test_the_table_tells_each_move_under_the_players_own_names(oddly_named):
    heading, set_up, move = palazzo("analyse", oddly_named).stdout.splitlines()
    assert heading.split() == ["Line", "Event", "Margin", "[/bold]", r"_$\x{$"]
    assert set_up.count("%") == 2
    assert "[/bold]: raise red-thin-1" in move


@pytest.mark.parametrize(("terminal", "wraps"), [(200, False), (None, False), (40, True)])
def test_a_row_is_wrapped_only_by_a_terminal_that_is_too_narrow(oddly_named, monkeypatch, terminal, wraps):
    def terminal_size(_):
        if terminal is None:
            raise OSError("not a terminal")
        return os.terminal_size((terminal, 50))

    monkeypatch.setattr(os, "get_terminal_size", terminal_size)
    oddly_named.write_bytes(oddly_named.read_bytes().replace(b"[/bold]", b"Long name " * 4))
    dumb = {"COLUMNS": None, "TERM": "dumb", "TTY_COMPATIBLE": "1"}
    assert (
        len(CliRunner().invoke(app, ["analyse", str(oddly_named)], env=dumb).stdout.splitlines()) > 3
    ) == wraps


def test_the_chart_is_saved(oddly_named, tmp_path):
    assert palazzo("analyse", oddly_named, "--chart", tmp_path / "game.png").exit_code == 0
    assert Image.open(tmp_path / "game.png").format == "PNG"


def test_the_legend_covers_no_line():
    insights = [Insight(line, 50.0, (0.5, 0.5), True, None) for line in (2, 3)]
    figure = chart(Match(["A" * 24, "B" * 24]).game.terms, insights)
    figure.draw_without_rendering()
    (legend,) = figure.legends
    assert not any(legend.get_window_extent().overlaps(panel.get_tightbbox()) for panel in figure.axes)


@pytest.mark.parametrize(("name", "cause"), [("game.txt", "must end in"), ("nowhere/game.png", "no folder")])
def test_a_chart_that_cannot_be_saved_is_refused_before_the_work(oddly_named, tmp_path, name, cause):
    run = palazzo("analyse", oddly_named, "--chart", tmp_path / name)
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


def test_a_score_sheet_has_rows_but_no_chart(tmp_path):
    (path := tmp_path / "sheet.jsonl").write_bytes(sheet(*OPENING))
    rows = map(json.loads, palazzo("analyse", path, "--json").stdout.splitlines())
    assert [row["margin_mm"] for row in rows] == [None] * len(OPENING)
    assert "nothing to draw" in palazzo("analyse", path, "--chart", tmp_path / "sheet.png").stderr


@pytest.mark.parametrize("flags", [(), ("--json",)])
@pytest.mark.parametrize("content", [sheet(SET_UP, RAISE, RAISE), b"\xff\xfe?", None])
def test_a_bad_file_is_refused_as_replay_refuses_it(tmp_path, content, flags):
    path = tmp_path / "bad.jsonl"
    if content:
        path.write_bytes(content)
    analysed, replayed = (palazzo(command, path, *flags) for command in ("analyse", "replay"))
    assert (analysed.exit_code, analysed.stdout, analysed.stderr) == (1, replayed.stdout, replayed.stderr)

"""Neither a killed worker, a closed terminal nor a second run costs any results."""

import csv
import json
import os
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from palazzo.arena.record_folder import RecordFolder
from palazzo.cli import app
from tests.support.arenas import arena, tally, unruly
from tests.support.sheets import SAMPLE
from tests.support.waiting import eventually

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither SIGKILL nor SIGHUP")
ENDLESS = [sys.executable, "-m", "palazzo", "league", "random", "random", "--games", "100000", "--jobs", "1"]


def killed(folder, times):
    for kill in range(times):
        (folder / str(kill)).touch()
    return arena(f"{unruly('Killed')}:kills={folder}", unruly("Passive"), "--games", 2, "--jobs", 1, "--json")


@needs_posix
def test_the_game_of_a_killed_worker_is_played_again(tmp_path):
    run = killed(tmp_path, times=1)
    counts = json.loads(run.stdout)
    assert (run.exit_code, counts["standstills"], counts["faults"]) == (0, 2, [])
    assert not any(tmp_path.iterdir())


@needs_posix
def test_a_second_kill_ends_the_run_with_the_results_so_far(tmp_path):
    run = killed(tmp_path, times=2)
    counts = json.loads(run.stdout)
    assert (run.exit_code, counts["games"], counts["faults"]) == (1, 1, [])
    assert "Stopped after 1 of 2 games" in run.stderr
    assert "a worker process was killed in game 1, at the second try" in run.stderr


@needs_posix
@pytest.mark.usefixtures("filled_cache")
def test_the_results_of_a_closed_terminal_go_to_a_file(tmp_path):
    window, terminal = os.openpty()
    command = [*ENDLESS, "--records", "games", "--plot", "league.svg", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=terminal, stderr=terminal) as run:
        os.close(terminal)
        try:
            eventually(lambda: any(tmp_path.glob("games/*")))
        finally:
            os.close(window)
            run.send_signal(signal.SIGHUP)  # as the terminal's shell would
    games = json.loads((tmp_path / "palazzo.out").read_text())["games"]
    assert (run.returncode, games) == (130, len(list(tmp_path.glob("games/*"))))
    assert f"Ratings after {games} games" in (tmp_path / "league.svg").read_text(encoding="utf-8")


def test_a_second_run_keeps_the_first_ones_records_and_export_tells_them_apart(tmp_path):
    folder, table = tmp_path / "games", tmp_path / "table.csv"
    RecordFolder(folder).save(0, SAMPLE.read_bytes())
    first = {path: path.read_bytes() for path in folder.iterdir()}
    tally("random", "random", "--games", 2, "--jobs", 1, "--records", folder, "--seed", 1)
    assert {path: path.read_bytes() for path in first} == first
    CliRunner().invoke(app, ["export", str(folder), "-o", str(table)], catch_exceptions=False)
    rows = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert list({row["game"]: row["file"].removeprefix(f"{folder}{os.sep}") for row in rows}.values()) == [
        "game-000000.jsonl",
        *(f"run-002-game-00000{game}.jsonl" for game in range(2)),
    ]


def test_runs_at_the_same_time_share_a_folder_and_leave_no_empty_file(tmp_path):
    one, other = RecordFolder(tmp_path), RecordFolder(tmp_path)
    one.save(1, b"one")
    other.save(0, b"other")
    for folder in (one, other):
        folder.close()
    RecordFolder(tmp_path).save(0, b"later")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "game-000001.jsonl": b"one",
        "run-002-game-000000.jsonl": b"other",
        "run-003-game-000000.jsonl": b"later",
    }

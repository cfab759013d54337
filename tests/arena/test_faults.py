"""A bot that misbehaves loses that game, and the run goes on."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from palazzo import Match
from tests.support.arenas import tally, unruly
from tests.support.waiting import eventually, has_ended

ARENA = [sys.executable, "-m", "palazzo", "arena"]


def children():
    """The arena's child processes under this one."""
    ours = psutil.Process().children(recursive=True)
    every = psutil.process_iter(["cmdline"])  # which passes over a process that is just ending
    return [each for each in every if each in ours and "palazzo.arena.child" in (each.info["cmdline"] or ())]


@pytest.mark.parametrize(
    ("bot", "offence", "detail"),
    [
        ("Stubborn", "hung", "no move after 0.5 s"),
        ("StuckInC", "hung", "no move after 0.5 s"),
        ("Dies", "crashed", "exit status 7"),
    ],
)
def test_a_bot_that_takes_its_process_with_it_loses_only_that_game(bot, offence, detail, tmp_path):
    options = "--games", 2, "--jobs", 1, "--seconds", 0.5, "--records", tmp_path
    counts = tally(unruly(bot), unruly("Passive"), *options)
    assert Match.load(tmp_path / "game-000000.jsonl").game.next_seat == 0  # where the bot failed
    assert (counts["wins"], counts["standstills"]) == ([0, 1], 1)
    assert counts["faults"] == [{"bot": 0, "offence": offence, "games": 1, "first_game": 0, "detail": detail}]
    assert not children()


def test_what_a_hung_bot_started_ends_with_it(tmp_path, monkeypatch):
    monkeypatch.setenv("HELPERS_PID", str(pid := tmp_path / "pid"))
    counts = tally(unruly("StuckWithAHelper"), unruly("Passive"), "--games", 1, "--seconds", 1, status=1)
    assert counts["faults"][0]["offence"] == "hung"
    with suppress(psutil.NoSuchProcess):
        helper = psutil.Process(int(pid.read_text()))
        eventually(lambda: has_ended(helper))


def test_errors_and_unlawful_moves_are_reported_with_their_cause():
    counts = tally(*map(unruly, ("Raises", "Exits", "Cheats")), "--games", 6, "--jobs", 1, status=1)
    raises, exits, cheats = counts["faults"]
    assert [(each["offence"], each["games"]) for each in counts["faults"]] == [
        ("raised", 2),
        ("raised", 2),
        ("unlawful", 2),
    ]
    assert "return 1 / 0" in raises["detail"]
    assert raises["detail"].endswith("ZeroDivisionError: division by zero")
    assert exits["detail"].endswith("SystemExit: 3")
    assert "choose returned None" in cheats["detail"]
    assert counts["no_winner"] == 6  # among three, the die decides, and nobody holds it yet


def test_compiling_is_not_thinking():
    assert not tally(unruly("Compiles"), unruly("Passive"), "--games", 1, "--seconds", 1)["faults"]


def test_what_bots_print_does_not_spoil_the_json_and_faults_are_told():
    command = [*ARENA, unruly("Chatty"), unruly("Cheats"), "--games", "2", "--jobs", "1", "--json"]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run = subprocess.run(command, env=windows, capture_output=True, encoding="cp1252")
    assert json.loads(run.stdout)["wins"] == [2, 0]
    assert "aloud" in run.stderr
    assert r"thinking \u2192" in run.stderr
    assert "Cheats played an unlawful move and lost 2 of the games, first game 0:" in run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.usefixtures("filled_cache")
@pytest.mark.parametrize("key", ["SIGINT", "SIGUSR1"], ids=["Ctrl-C", "Ctrl-Break"])
def test_a_stop_key_keeps_the_results_so_far(tmp_path, tmp_path_factory, monkeypatch, key):
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text("import signal; signal.SIGBREAK = signal.SIGUSR1")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    command = [
        *ARENA,
        "random",
        "random",
        "--games",
        "100000",
        "--jobs",
        "1",
        "--records",
        tmp_path,
        "--json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        while run.poll() is None and not any(tmp_path.iterdir()):
            time.sleep(0.05)
        playing = children()
        for process in (*playing, run):  # Windows gives it to all of them
            process.send_signal(getattr(signal, key))
        printed, told = run.communicate()
    games = json.loads(printed)["games"]
    assert run.returncode == 130
    assert told == f"Stopped after {games} of 100000 games. To go on, repeat the command with --resume.\n"
    assert not json.loads(printed)["faults"]
    assert games == len(list(tmp_path.iterdir())) > 0
    assert [child.is_running() for child in playing] == [False]

"""`palazzo arena`: what it shows, and what it refuses."""

import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from palazzo.cli import app
from tests.support.arenas import arena, tally, unruly

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_bot.py"


@pytest.mark.usefixtures("filled_cache")
def test_the_example_bot_plays_and_gets_a_table_and_a_plot(tmp_path):
    result = arena(f"{EXAMPLE}:Steady", "random", "--games", 4, "--jobs", 1, "--plot", tmp_path / "wins.svg")
    assert (result.exit_code, result.stderr) == (0, "")
    assert all(
        word in result.stdout
        for word in ("Steady", "95% interval", "of decided", "sway", "collapse", "floors")
    )
    assert "Wins in 4 games" in (tmp_path / "wins.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(("sway", "early_ends"), [(0, 0), (100, 8)])
def test_the_eye_the_hand_and_the_sway_apply_to_every_bot(sway, early_ends):
    errors = "--eye", 0, "--hand", 0, "--sway", sway
    assert sum(tally("mason", "apprentice", "--games", 8, "--jobs", 1, *errors)["heights"][:2]) == early_ends


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mason"], "2 to 4 bots, not 1"),
        (["mason", "mazon"], "there is no bot 'mazon'; name one of random, beginner, apprentice"),
        (["mason", "nowhere.py:Bot"], "nowhere.py cannot be read"),
        (["mason", unruly("Missing"), "--jobs", 1], "it has Passive, Chatty"),
        (["mason", unruly("Blind"), "--jobs", 1], "Blind needs a number for its eye"),
        (["mason", "mason:depth=2", "--jobs", 2], "palazzo arena: mason has no parameter depth"),
        (["mason", "mason", "--games", 0], "--games"),
        (["mason", "mason", "--hand", "nan"], "--hand"),
        (["mason", "mason", "--plot", "wins.txt"], "one of .png"),
        (["mason", "mason", "--records", EXAMPLE], "my_bot.py"),
        (["mason", "mason", "--dask", "nonsense://127.0.0.1"], "no Dask scheduler answers"),
    ],
)
def test_a_contest_that_cannot_be_played_says_why(arguments, cause):
    result = arena(*arguments)
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("source", "cause"),
    [("def (", "SyntaxError"), ("import os; os._exit(1)", "ended its process while loading")],
)
def test_a_file_that_cannot_be_loaded_says_why(tmp_path, source, cause):
    (path := tmp_path / "bot.py").write_text(source, encoding="utf-8")
    assert cause in arena(f"{path}:Bot", "mason", "--jobs", 1).stderr


@pytest.mark.parametrize("command", ["arena", "league"])
def test_a_bot_that_cannot_be_made_fails_the_run_and_shows_its_faults(command, tmp_path):
    options = ["--games", "2", "--jobs", "1", "--plot", str(tmp_path / "wins.svg")]
    result = CliRunner().invoke(app, [command, "mason", unruly("Exits"), *options], catch_exceptions=False)
    assert (result.exit_code, "faults" in result.stdout, "±" in result.stdout) == (1, True, False)
    assert "Exits could not play any game to its end" in result.stderr
    assert "Exits (faults: 2)" in (tmp_path / "wins.svg").read_text(encoding="utf-8")


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "palazzo.arena.cluster", raising=False)
    assert "palazzo[dask]" in arena("mason", "mason", "--dask", "127.0.0.1:1").stderr

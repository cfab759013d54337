"""A run that fell short goes on where it was, and only as it was."""

import subprocess
import sys
from concurrent.futures import Future
from dataclasses import replace
from threading import Event

import pytest
from typer.testing import CliRunner

from palazzo.arena.contest import ArenaError, Contest
from palazzo.arena.journal import Journal, settings_of
from palazzo.arena.result import Fault, GameResult, Offence
from palazzo.arena.run import Run
from palazzo.arena.schedule import Venue
from palazzo.bots.entrant import Entrant
from palazzo.cli import app
from tests.support.arenas import unruly
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux lets the journals' folder be moved"
)
CONTEST = Contest([Entrant("mason"), Entrant("random")], games=6)


def palazzo(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def result_of(number):
    fault = Fault(1, Offence.RAISED, "é \udcff") if number == 2 else None
    return GameResult(number, 1, winner=0, fault=fault, record=b"game %d" % number)


def play(run):
    """Let a run play made-up games, and return their numbers."""
    numbers = []

    def submit(games):
        numbers.extend(games)
        (batch := Future()).set_result(list(map(result_of, games)))
        return batch

    run.play(Venue(submit, jobs=1), Event(), after_each=lambda: None)
    return numbers


def stopped(*numbers, contest=CONTEST):
    journal = Journal.begin(settings_of(contest, None))
    for number in numbers:
        journal.add(result_of(number), None)
    journal.close()
    return journal.path


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_killed_league_resumes_to_the_results_and_records_of_an_unbroken_one(tmp_path, journals):
    gate, whole, pieced = tmp_path / "gate", tmp_path / "whole", tmp_path / "pieced"
    league = ["league", f"{unruly('Waits')}:gate={gate}", "random", "apprentice", "--games=4", "--json"]
    league += ["--jobs=1", "--seconds=100", "--records"]
    unbroken = palazzo(*league, whole)
    gate.touch()
    with subprocess.Popen([sys.executable, "-m", "palazzo", *league, pieced]) as run:
        try:
            eventually(lambda: len(list(pieced.glob("*"))) > 2)
            assert "there is no stopped run" in palazzo(*league, pieced, "--resume").stderr  # it still runs
        finally:
            run.kill()
    gate.unlink()
    first = (pieced / "game-000000.jsonl").stat().st_mtime_ns
    resumed = palazzo(*league, pieced, "--resume")
    assert (resumed.exit_code, resumed.stdout, files_in(pieced)) == (0, unbroken.stdout, files_in(whole))
    assert (pieced / "game-000000.jsonl").stat().st_mtime_ns == first
    assert not any(journals.iterdir())


def test_the_run_that_got_furthest_plays_only_the_games_that_it_lacks():
    with Run.opened(CONTEST, None, resume=False) as unbroken:
        play(unbroken)
    stopped(0, 2, 3)
    shorter = stopped(0)
    with Run.opened(CONTEST, None, resume=True) as resumed:
        assert play(resumed) == [1, 4, 5]
    assert resumed.tally.to_fields() == unbroken.tally.to_fields()
    assert shorter.exists()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("league mason random --games 6", "the command was arena, and is now league"),
        ("arena random mason --games 6", "bots was mason random, and is now random mason"),
        ("arena mason:eye=2 random --games 6", "is now mason:eye=2 random"),
        ("arena mason random", "--games was 6, and is now 100"),
        ("arena mason random --games 6 --seed 1", "--seed was 0, and is now 1"),
        ("arena mason random --games 6 --sway 0", "--sway was not given, and is now 0.0"),
        ("arena mason random --games 6 --records games", "--records was not given"),
    ],
)
def test_other_bots_or_settings_are_refused_with_the_cause_and_lose_nothing(command, cause, journals):
    stopped(0)
    before = files_in(journals)
    result = palazzo(*command.split(), "--resume")
    assert (result.exit_code, files_in(journals)) == (1, before)
    assert cause in result.stderr


def test_a_bot_whose_file_has_changed_is_refused():
    old, new = (replace(CONTEST, entrants=[Entrant("Bot", "bot.py", text)] * 2) for text in (b"old", b"new"))
    stopped(0, contest=old)
    with pytest.raises(ArenaError, match=r"the checksum of bot\.py was"):
        Journal.resume(settings_of(new, None))


def test_records_that_another_run_has_put_in_the_place_of_its_own_are_not_replaced(tmp_path):
    with pytest.raises(OSError, match="no plot"), Run.opened(CONTEST, tmp_path, resume=False) as run:  # noqa: PT012
        play(run)
        raise OSError("no plot")
    for record in tmp_path.iterdir():
        record.write_bytes(b"another run's")
    with pytest.raises(ArenaError, match="is gone or changed"), Run.opened(CONTEST, tmp_path, resume=True):
        pass


def test_a_damaged_journal_is_named_and_hinders_no_other():
    (damaged := stopped(0, 1)).write_bytes(b"damaged" * 100)
    assert f"{damaged} cannot be read" in palazzo("arena", "mason", "random", "--resume").stderr
    stopped(0)
    with Run.opened(CONTEST, None, resume=True) as run:
        assert run.tally.games == 1


def test_a_run_is_played_even_where_no_journal_can_be_kept(journals):
    journals.parent.touch()
    with Run.opened(CONTEST, None, resume=False) as run:
        play(run)
    assert (run.is_over, run.can_be_resumed) == (True, False)

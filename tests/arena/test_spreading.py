"""The same seed gives the same games, however they are spread."""

import threading
from concurrent.futures import Future
from itertools import islice

import pytest
from distributed import LocalCluster

from palazzo.arena.result import GameResult
from palazzo.arena.schedule import Venue, results
from palazzo.record.reader import read_record
from tests.support.arenas import tally, unruly

BOTS = ("mason", unruly("Gambler"), "apprentice")
GAMES = 12


def played(folder, *options):
    counts = tally(*BOTS, "--games", GAMES, "--seed", 5, "--records", folder, *options)
    return counts, [path.read_bytes() for path in sorted(folder.glob("*.jsonl"))]


@pytest.fixture(scope="module")
def on_one_core(tmp_path_factory):
    return played(tmp_path_factory.mktemp("records"), "--jobs", 1)


def test_the_tally_is_that_of_the_records_with_seats_rotated(on_one_core):
    counts, records = on_one_core
    games = [read_record(record).game for record in records]
    seated = [[player.name for player in game.terms.players] for game in games]
    winners = [
        names[game.outcome.winner]
        for names, game in zip(seated, games, strict=True)
        if game.outcome.winner is not None
    ]
    assert len(set(records)) == counts["games"] == GAMES
    assert [names.index("mason") for names in seated] == [0, 1, 2] * 4
    assert counts["wins"] == [winners.count(name) for name in ("mason", "Gambler", "apprentice")]
    assert counts["no_winner"] == GAMES - len(winners) < GAMES
    assert counts["collapses"] == sum(game.outcome.ending == "collapse" for game in games)
    assert counts["standstills"] == GAMES - counts["collapses"]
    assert counts["heights"] == [sum(game.floors == floors for game in games) for floors in range(1, 7)]


def test_a_record_names_the_built_in_bots_in_their_seats(on_one_core):
    first, second = (read_record(record).header.bots for record in on_one_core[1][:2])
    assert (first, second) == (("mason", None, "apprentice"), ("apprentice", "mason", None))


def test_two_processes_play_the_same_games(on_one_core, tmp_path):
    assert played(tmp_path, "--jobs", 2) == on_one_core


def test_a_dask_cluster_plays_the_same_games_and_outlives_a_crash(on_one_core, tmp_path):
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        assert played(tmp_path, "--dask", cluster.scheduler_address) == on_one_core
        crashing = tally(unruly("Dies"), unruly("Passive"), "--games", 2, "--dask", cluster.scheduler_address)
    assert (crashing["wins"], crashing["standstills"]) == ([0, 1], 1)


def test_another_seed_plays_other_games_in_the_world_that_is_asked_for(on_one_core, tmp_path):
    tally(*[unruly("Passive")] * len(BOTS), "--games", 1, "--world", "physics", "--records", tmp_path)
    record = read_record((tmp_path / "game-000000.jsonl").read_bytes())
    assert (record.header.world, record.header.terms.players[1].name) == ("physics", "Passive 2")
    assert record.steps[0].palace != read_record(on_one_core[1][0]).steps[0].palace


def test_a_record_has_the_runs_seed_and_the_games_number(on_one_core):
    headers = [read_record(record).header for record in on_one_core[1]]
    assert [(each.seed, each.number) for each in headers] == [(5, number) for number in range(GAMES)]


def test_games_are_handed_out_only_a_few_batches_ahead():
    handed_out = []

    def submit(games):
        handed_out.append(games)
        (batch := Future()).set_result([GameResult(games[0], floors=1)])
        return batch

    list(islice(results(Venue(submit, jobs=2), [range(10**9)], threading.Event()), 10))
    assert len(handed_out) <= 10 + 2 * 2

"""`palazzo league`: who meets whom, and what it shows."""

import json
from itertools import permutations

from rich.console import Console
from typer.testing import CliRunner

from palazzo.arena.contest import Errors
from palazzo.arena.league import League
from palazzo.arena.ratings import rate
from palazzo.arena.report import league_tables
from palazzo.arena.result import Fault, GameResult, Offence
from palazzo.arena.standings import Standings
from palazzo.arena.tally import Tally
from palazzo.bots.entrant import Entrant
from palazzo.cli import app
from palazzo.record.reader import read_record
from tests.support.arenas import unruly


def league(*arguments):
    return CliRunner().invoke(app, ["league", *map(str, arguments)], catch_exceptions=False)


def shown(tally):
    console = Console(width=80)
    with console.capture() as capture:
        console.print(*league_tables(Standings(tally)))
    return capture.get()


def test_every_pair_meets_in_both_seats_and_the_results_are_those_of_the_records(tmp_path):
    bots = "mason:eye=2,sway=0", "apprentice", unruly("Raises")
    options = "--games", 2, "--jobs", 1, "--eye", 4, "--records", tmp_path, "--plot", tmp_path / "league.svg"
    result = league(*bots, *options, "--json", "--timing")
    fields = json.loads(result.stdout)
    records = [read_record(path.read_bytes()) for path in tmp_path.glob("*.jsonl")]
    assert {record.header.bots for record in records} == set(permutations(["mason", "apprentice", None], 2))
    games = [record.game for record in records]
    seated = [tuple(fields["bots"].index(player.name) for player in game.terms.players) for game in games]
    assert sorted(seated) == list(permutations(range(3), 2))
    winners = [
        None if game.outcome.winner is None else seats[game.outcome.winner]
        for seats, game in zip(seated, games, strict=True)
        if 2 not in seats
    ]
    assert fields["wins_against"] == [[0, winners.count(0), 2], [winners.count(1), 0, 2], [0, 0, 0]]
    assert fields["no_winner_against"][0] == [0, winners.count(None), 0]
    assert (result.exit_code, fields["ratings"][2], fields["rating_intervals"][2]) == (1, None, None)
    assert "Raises could not play any game to its end" in result.stderr
    assert (fields["eye"], fields["hand"], fields["sway"][0]) == ([2, 4, 4], [5, 7, 5], 0)
    assert [time is None for time in fields["move_ms"]] == [False, False, True]
    assert "Raises raised an error and lost 4 of the games" in result.stderr
    assert "Ratings after 6 games" in (tmp_path / "league.svg").read_text(encoding="utf-8")


def test_a_large_league_is_ranked_and_fits_80_columns_whole():
    contest = League([Entrant.named(f"architect:playouts={100 + bot}") for bot in range(12)])
    tally = Tally(contest)
    assert "playouts=111" in shown(tally)  # as after Ctrl-C before the first game
    for game in range(2 * len(contest.pairs)):
        tally.add(GameResult(game, 3, max(contest.seating(game)), errors=(Errors(5, 5, 1),) * 12))
    rows = [line.split() for line in shown(tally).splitlines() if "playouts=111" in line]
    assert [row[0] for row in rows[:3]] == ["1"] * 3
    assert (rows[0][2], rows[0][5:], rows[3][1:]) == ("100.0%", ["22", "0", "0", "0"], ["5", "5", "1"])
    assert rows[1][2:] + rows[2][2:] == ["-"] + ["100"] * 11


def test_faults_show_beside_the_results_and_a_bot_that_never_played_moves_no_rating():
    contest = League([Entrant(name) for name in ("mason", "apprentice", "random")])
    tally = Tally(contest)
    for game, winner, offender in [(0, 0, None), (3, 1, 0), (1, 0, 2), (4, 0, 2)]:
        fault = None if offender is None else Fault(offender, Offence.RAISED, "")
        tally.add(GameResult(game, 1, winner, fault=fault))
    titles, _, mason, apprentice, broken, *_ = (line.split() for line in shown(tally).splitlines())
    assert (titles[-1], mason[-1], apprentice[-1]) == ("faults", "1", "0")
    assert broken == ["random", "0.0%", "-", "-", "0", "2", "0", "0", "2"]
    assert (Standings(tally).to_fields()["ratings"], tally.broken) == ([1500, 1500, None], [2])


def test_a_bot_that_topples_whenever_that_crowns_nobody_comes_last():
    fields = json.loads(league(unruly("Spoiler"), "apprentice", "--games", 20, "--jobs", 1, "--json").stdout)
    spoiler, apprentice = fields["ratings"]
    assert fields["toppled_against"][0][1] > 10
    assert spoiler < apprentice


def test_a_few_wins_among_many_spoilt_games_do_not_come_first_and_shares_are_of_all_games():
    tally = Tally(League([Entrant("spoiler"), Entrant("mason")]))
    won, spoilt, drawn = {"winner": 0, "toppled_by": 1}, {"toppled_by": 0}, {}
    for game, outcome in enumerate([won] * 5 + [spoilt] * 150 + [drawn] * 45):
        tally.add(GameResult(game, 2, **outcome))
    assert Standings(tally).ratings == dict(enumerate(rate([[0, 5], [150, 0]])))
    titles, _, _, spoiler, _, _, _, against, *_ = (line.split() for line in shown(tally).splitlines())
    assert (titles[1], spoiler[:3], spoiler[5:]) == (
        "share",
        ["2", "spoiler", "2.5%"],
        ["5", "0", "195", "150"],
    )
    assert against == ["2", "spoiler", "2", "-"]


def test_one_bot_is_no_league():
    assert "2 bots or more" in league("mason").stderr

"""A contest's statistics."""

import pytest

from palazzo.arena.contest import Contest
from palazzo.arena.result import Fault, GameResult, Offence
from palazzo.arena.tally import Tally
from palazzo.bots.entrant import Entrant
from palazzo.rules.state import Ending


def tally_of(results):
    tally = Tally(Contest([Entrant("mason"), Entrant("random")]))
    for result in results:
        tally.add(result)
    return tally


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (0, 0, (0, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    tally = tally_of(GameResult(number, 1) for number in range(games))
    assert tally.interval(wins) == pytest.approx(interval, abs=1e-4)


def test_the_order_of_the_games_does_not_matter():
    results = [
        GameResult(0, 3, winner=0, ending=Ending.COLLAPSE),
        GameResult(1, 2),
        GameResult(2, 1, winner=0, fault=Fault(1, Offence.RAISED, "the first")),
        GameResult(3, 1, winner=0, fault=Fault(1, Offence.RAISED, "a later one")),
    ]
    fields = tally_of(results).to_fields()
    assert fields == tally_of(results[::-1]).to_fields()
    assert (fields["wins"], fields["unfinished"], fields["faults"][0]["detail"]) == ([3, 0], 1, "the first")


def test_a_share_of_decided_games_leaves_out_those_that_nobody_won():
    fields = tally_of(GameResult(number, 1, (0, 1, None)[number % 3]) for number in range(150)).to_fields()
    assert (fields["decided_shares"], fields["decided_intervals"][0]) == ([0.5, 0.5], [0.4038, 0.5962])
    assert tally_of([GameResult(0, 1)]).to_fields()["decided_shares"] == [None, None]

"""The mason plays for points."""

from palazzo import Challenge, Forfeit, Match
from palazzo.bots.mason import Mason
from palazzo.rules import events
from tests.bots.staging import FIRST, SECOND, after, pinned, seen


def test_the_dearest_safe_column_goes_first():
    start = Match(seed=1).position
    assert {Mason().choose(seen(start, seed=seed)).column for seed in range(20)} == {
        "red-thick",
        "yellow-thick",
    }


def test_a_plain_bluff_is_challenged():
    assert Mason().choose(seen(after(pinned(red_thick=(0, 0, 0)), events.Asked(FIRST)))) == Challenge()


def test_a_failed_challenger_loses_their_dearest_column():
    failed = events.Asked(FIRST), events.Challenged(SECOND), events.GaveUp(SECOND)
    forfeit = after(pinned(blue_thick=(60, 0, 1), green_medium=(-60, 0, 1)), *failed)
    assert Mason().choose(seen(forfeit)) == Forfeit("blue-thick", drawn=False)

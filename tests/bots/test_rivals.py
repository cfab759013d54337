"""The bots in benchmarks/rivals/, which stand in for those of strangers."""

import runpy
from pathlib import Path

import pytest

from palazzo import Match
from tests.bots.staging import played_out

RIVALS = Path(__file__).parents[2] / "benchmarks" / "rivals"
NAMES = {"one_move": "OneMove", "miser": "Miser", "third": "Third", "fourth": "Fourth"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_rivals_play_lawfully_to_the_end(players):
    rivals = [runpy.run_path(str(RIVALS / f"{file}.py"))[name]() for file, name in NAMES.items()]
    for first in (0, 2):
        match = Match(players, seed=first)
        assert len(list(played_out(match, rivals[first:] + rivals[:first], seed=first))) > 10
        assert match.game.outcome

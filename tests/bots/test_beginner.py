"""The beginner builds safely until a collapse would give somebody the game."""

import pytest

from palazzo import Accept
from palazzo.bots.beginner import Beginner
from palazzo.rules import events
from tests.bots.staging import FIRST, SECOND, after, legs, pinned, seen, staged


def test_it_never_challenges():
    bluff = after(pinned(red_thick=(0, 0, 0)), events.Asked(FIRST))
    assert {Beginner().choose(seen(bluff, seed=seed)) for seed in range(10)} == {Accept()}


@pytest.mark.parametrize(
    ("floors", "holder", "is_careless"), [(2, SECOND, False), (3, SECOND, True), (3, FIRST, False)]
)
def test_it_draws_a_pinned_column_only_under_high_floors_and_if_that_crowns_somebody(
    floors, holder, is_careless
):
    pieces = {}
    for level, colour in enumerate(("red", "green", "blue")[:floors]):
        pieces |= legs(level, *(f"{colour}_thin_{number}" for number in (1, 2, 3)))
    view = seen(staged(floors, pieces, holder=holder))
    assert (view.margin(Beginner().choose(view)) < 0) is is_careless

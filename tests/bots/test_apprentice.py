"""The apprentice is careful low down, and rash high up."""

import pytest

from palazzo import BOTS, AskFloor, Raise
from tests.bots.staging import FIRST, SECOND, seen, staged


@pytest.mark.parametrize(
    ("floors", "holder", "kind"), [(3, SECOND, AskFloor), (4, SECOND, Raise), (4, FIRST, AskFloor)]
)
def test_it_draws_on_a_thin_margin_only_high_up_and_if_a_fall_would_crown_somebody(floors, holder, kind):
    pieces = {
        f"green_thin_{number}": (x, y, floors)
        for number, (x, y) in enumerate(((60, 0), (-30, 50), (-30, -50)), 1)
    }
    for level, column in enumerate(("green_thick", "blue_thick", "green_medium", "blue_medium")[:floors]):
        pieces[column] = (0, 0, level)
    view = seen(staged(floors, pieces | {"red_thin_1": (100, 0, 0)}, holder=holder))
    assert 0 < view.margin_without("red-thin-1") < 22
    assert isinstance(BOTS["apprentice"]().choose(view), kind)

"""What a bot can search with: an imagined match, a move's chances, and playouts."""

import random
import runpy
from collections import Counter
from pathlib import Path

import pytest

from palazzo import BOTS, AskFloor, Collapsed, Match, Position, Raise, Raised, View
from palazzo.world.palace import Palace
from tests.bots.staging import SECOND, legs, played_out, seen, staged
from tests.support.palaces import careful_game

START = Match(seed=1).position
EXAMPLE = Path(__file__).parents[2] / "examples" / "monte_carlo.py"


def test_an_imagined_match_has_the_pieces_where_they_seem_to_be_and_nothing_of_the_truth():
    view = seen(START, eye=5.0)
    imagined = view.imagine()
    assert imagined.game == view.game
    assert all(imagined.position.palace[piece] == view.place(piece) for piece in view.pieces())
    assert imagined.position.margin() != START.margin()
    for match in (imagined, imagined.copy()):
        with pytest.raises(ValueError, match="no record"):
            match.record()


def test_an_imagined_palace_stands_even_if_the_one_that_was_seen_would_not():
    base = {"blue_thin_1": (-120, 130, 0), "blue_thin_2": (-120, -130, 0), "blue_thin_3": (-4, 0, 0)}
    views = [seen(staged(1, base), eye=5.0, seed=seed) for seed in range(20)]

    def as_seen(view):
        places = {piece: view.place(piece) for piece in view.pieces()}
        return Position(view.game, Palace.empty(START.palace.kit).with_places(places))

    assert any(as_seen(view).margin() < 0 for view in views)
    assert all(view.imagine().position.margin() > 0 for view in views)


def test_moves_can_fail_in_an_imagined_match_and_a_seed_fixes_which():
    view = seen(START)
    first, second = (
        [view.imagine(seed=seed).play(Raise("red-thick", 0, 0), hand=100).name for seed in range(40)]
        for _ in range(2)
    )
    assert first == second
    assert set(first) == {"raise", "put-back", "collapse"}


def test_a_moves_chances_are_how_often_it_stands_is_fumbled_and_collapses():
    view = seen(next(each for each in careful_game(0) if each.game.floors == 3 and each.game.drawable()))
    column = max(view.game.drawable(), key=view.margin_without)
    move, errors = view.raises(column)[0], {"hand": 30.0, "sway": 5.0}
    made = Counter(type(view.imagine().play(move, **errors)) for _ in range(1000))
    chances = view.chances(move, **errors)
    assert min(chances) > 0.02
    assert (made[Raised] / 1000, made[Collapsed] / 1000) == pytest.approx(chances[::2], abs=0.04)
    assert sum(chances) == pytest.approx(1)
    assert view.chances(AskFloor()) == (1, 0, 0)


def test_playouts_find_who_is_winning_and_a_seed_fixes_them():
    reds, greens = ([f"{colour}_thin_{number}" for number in (1, 2, 3)] for colour in ("red", "green"))
    lost = staged(2, legs(0, *reds) | legs(1, *greens) | {"blue_thick": (0, 0, 2)}, holder=SECOND)
    assert seen(lost).play_out(20) == (0, 1)
    view = View(START, 0, 5.0, random.Random(1))
    assert view.play_out(50, seed=1) == view.play_out(50, seed=1) != view.play_out(50, seed=2)
    with pytest.raises(ValueError, match="at least 1"):
        view.play_out(0)


@pytest.mark.parametrize("players", [2, 3])
def test_the_example_plays_a_whole_game(players):
    match, searcher = Match(players, seed=1), runpy.run_path(str(EXAMPLE))["MonteCarlo"](playouts=2)
    assert len(list(played_out(match, [searcher, *[BOTS["mason"]()] * 2], seed=1))) > 10

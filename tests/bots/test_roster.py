"""What holds for all the bots that come with the game."""

import subprocess
import sys
from functools import partial

import pytest

from palazzo import Accept, AskFloor, GiveUp, LayFloor, Match, Remove
from palazzo.bots.architect import Architect
from palazzo.bots.roster import BOTS
from palazzo.bots.virtuoso import Virtuoso
from palazzo.rules import events
from tests.bots.staging import FIRST, SECOND, after, legs, pinned, played_out, seen, staged

QUICK = BOTS | {"architect": partial(Architect, playouts=20), "virtuoso": partial(Virtuoso, positions=200)}
THINKING = [name for name in BOTS if name != "random"]
CHALLENGED = events.Asked(FIRST), events.Challenged(SECOND)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize(
    "terms",
    [
        {"players": 2},
        {"players": 3, "die": "every-move"},
        {"players": 4},
        {"players": 2, "rules": "together"},
    ],
    ids=str,
)
def test_a_seed_fixes_a_whole_game_of_lawful_moves(name, terms):
    first, second = (list(played_out(Match(seed=2, **terms), [QUICK[name]()] * 4, 2)) for _ in range(2))
    assert first == second


@pytest.mark.parametrize("name", THINKING)
def test_a_column_that_a_floor_needs_is_left_alone(name):
    view = seen(pinned(red_thick=(0, 280, 0)))
    assert view.margin(QUICK[name]().choose(view)) > 12


@pytest.mark.parametrize("name", THINKING)
def test_a_true_claim_is_accepted(name):
    question = after(pinned(), events.Asked(FIRST))
    assert {QUICK[name]().choose(seen(question, seed=seed)) for seed in range(20)} == {Accept()}


@pytest.mark.parametrize("name", THINKING)
def test_a_challenger_gives_up_rather_than_topple(name):
    assert QUICK[name]().choose(seen(after(pinned(), *CHALLENGED))) == GiveUp()


@pytest.mark.parametrize("name", THINKING)
def test_a_challenger_draws_a_loose_column(name):
    challenge = after(pinned(red_thick=(0, 0, 0)), *CHALLENGED)
    intent = QUICK[name]().choose(view := seen(challenge))
    assert isinstance(intent, Remove)
    assert view.margin(intent) > 12
    assert intent.column == "red-thick" or name == "virtuoso"  # which may rather leave that one pinned


@pytest.mark.parametrize("name", THINKING)
def test_a_forfeit_takes_one_of_the_challengers_columns(name):
    forfeit = after(pinned(), *CHALLENGED, events.GaveUp(SECOND))
    assert QUICK[name]().choose(seen(forfeit)).column == "blue-thin-1"


@pytest.mark.parametrize("name", THINKING)
def test_a_floor_is_laid_where_it_stands_well(name):
    position = pinned(**legs(1, "blue_thin_1", "blue_thin_2", "blue_thin_3"))
    view = seen(after(position, events.Asked(FIRST), events.Accepted(SECOND)))
    intent = QUICK[name]().choose(view)
    assert isinstance(intent, LayFloor)
    assert view.margin(intent) > 12


@pytest.mark.parametrize("name", ["apprentice", "mason"])
def test_with_every_column_pinned_a_plain_bot_asks_for_a_floor_that_can_follow(name):
    position = pinned(**legs(1, "blue_thin_1", "blue_thin_2", "blue_thin_3"))
    assert BOTS[name]().choose(seen(position)) == AskFloor()


@pytest.mark.parametrize("name", ["apprentice", "mason", "architect"])
@pytest.mark.parametrize(("on_top", "gambles"), [("blue_thick", True), ("red_thick", False)])
def test_a_bot_gambles_only_if_a_standstill_would_lose(name, on_top, gambles):
    reds, greens = ([f"{colour}_thin_{number}" for number in (1, 2, 3)] for colour in ("red", "green"))
    view = seen(staged(2, legs(0, *reds) | legs(1, *greens) | {on_top: (0, 0, 2)}, holder=SECOND))
    assert (view.margin(QUICK[name]().choose(view)) < 0) is gambles


@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [
        ("apprentice", "beginner", 20),
        ("mason", "apprentice", 40),
        ("architect", "mason", 12),
        ("virtuoso", "architect", 24),
    ],
)
def test_each_rung_of_the_ladder_beats_the_one_below(better, worse, games):
    wins = 0
    for seed in range(games):
        match, bots = Match(seed=seed), [QUICK[better](), QUICK[worse]()]
        list(played_out(match, bots[::-1] if seed % 2 else bots, seed))
        wins += match.game.outcome.winner == seed % 2
        if wins > games / 2:
            break
    assert wins > games / 2


def test_the_plain_bots_play_before_the_compiler_has_loaded():
    script = """
import random, sys
from palazzo import Match, View
from palazzo.bots.roster import BOTS
from palazzo.world.compiled import defer_compiling
defer_compiling()
match, rng = Match(seed=1), random.Random(1)
while match.game.floors < 2:
    seat = match.game.next_seat
    match.play(BOTS[["apprentice", "mason"][seat]]().choose(View(match.position, seat, 0.0, rng)))
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)

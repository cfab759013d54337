"""Rule 6: the collapse and the standstill."""

import pytest

from palazzo import Ending, Outcome, UnlawfulError
from palazzo.errors import Reason
from palazzo.rules.die import Die
from palazzo.rules.events import (
    Abandoned,
    Accepted,
    Asked,
    Challenged,
    Collapsed,
    Declined,
    Forfeited,
    GaveUp,
    Laid,
    Raised,
    Removed,
)
from tests.support.games import BLUE, GREEN, RED, YELLOW, after, arranged, is_lawful, terms_for, unchallenged

THREE_UP = {"floors": 2, "red_thick": 2, "green_thin_1": 2, "blue_thin_1": 2}


def passed(game, turns):
    for _ in range(turns):
        game = unchallenged(game)
    return game


@pytest.mark.parametrize(
    ("holder", "previous", "winner"),
    [(GREEN, BLUE, GREEN), (GREEN, RED, GREEN), (RED, BLUE, BLUE), (RED, None, None), (None, None, None)],
    ids=["another topples", "the previous topples", "the holder topples", "a blank die", "no holder"],
)
def test_the_die_says_who_wins_a_collapse(holder, previous, winner):
    game = arranged(floors=2, holder=holder, previous=previous).play(Collapsed(RED))
    assert (game.outcome, game.to_act) == (Outcome(Ending.COLLAPSE, winner, toppled_by=RED), ())


def test_a_collapse_in_a_challenge_is_the_challengers():
    game = after(arranged(floors=2, holder=GREEN, previous=BLUE), Asked(RED), Challenged(GREEN))
    assert not is_lawful(game, Collapsed(RED))
    assert game.play(Collapsed(GREEN)).outcome.winner == BLUE


def test_a_collapse_in_a_forfeit_is_the_askers():
    game = after(arranged(floors=2, holder=GREEN), Asked(RED), Challenged(GREEN), GaveUp(GREEN))
    assert not is_lawful(game, Collapsed(GREEN))
    assert game.play(Collapsed(RED)).outcome.winner == GREEN


def test_a_floor_that_falls_is_not_counted():
    game = unchallenged(arranged(holder=BLUE, **THREE_UP)).play(Collapsed(RED))
    assert (game.outcome.winner, game.floors) == (BLUE, 2)


def test_nobody_touches_the_palace_while_the_question_is_open():
    game = arranged().play(Asked(RED))
    assert not any(is_lawful(game, Collapsed(seat)) for seat in range(4))


def test_nothing_follows_the_end():
    with pytest.raises(UnlawfulError) as refusal:
        after(arranged(), Collapsed(RED), Asked(YELLOW))
    assert refusal.value.reason is Reason.GAME_OVER


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_idle_turn_for_each_player_is_a_standstill(players):
    game = passed(arranged(terms_for(players)), players - 1)
    assert game.outcome is None
    assert passed(game, 1).outcome == Outcome(Ending.STANDSTILL, winner=None)


def test_a_standstill_counts_the_top_once_more():
    game = passed(arranged(floors=2, holder=BLUE, blue_thin_1=2, green_thick=2), 4)
    assert (game.outcome.winner, game.die) == (GREEN, Die(GREEN, BLUE))


def test_a_declined_floor_is_an_idle_turn():
    game = arranged(terms_for(2), holder=1, **THREE_UP)
    for seat in range(2):
        game = unchallenged(game).play(Declined(seat))
    assert game.outcome.ending is Ending.STANDSTILL


def test_a_laid_floor_is_no_idle_turn():
    game = unchallenged(arranged(terms_for(2), holder=1, **THREE_UP)).play(Declined(0))
    assert passed(unchallenged(game).play(Laid(1)), 1).outcome is None


@pytest.mark.parametrize(
    "turn",
    [
        [Raised(BLUE, "blue-thick")],
        [Abandoned(BLUE, "blue-thick"), Asked(BLUE), *map(Accepted, (RED, YELLOW, GREEN))],
        [Asked(BLUE), Challenged(RED), Removed(RED, "blue-thick")],
        [Asked(BLUE), Challenged(RED), GaveUp(RED), Forfeited(BLUE, "red-thick", False)],
    ],
    ids=["raise", "put-back", "removal", "forfeit"],
)
def test_a_turn_that_changes_a_column_starts_the_idle_count_again(turn):
    game = passed(after(passed(arranged(), 3), *turn), 3)
    assert game.outcome is None
    assert passed(game, 1).outcome is not None

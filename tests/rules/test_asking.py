"""Rule 4: asking for a floor, and the challenge."""

import pytest

from palazzo import Phase, UnlawfulError
from palazzo.rules.events import (
    Accepted,
    Asked,
    Challenged,
    Declined,
    Forfeited,
    GaveUp,
    Laid,
    Raised,
    Removed,
)
from tests.support.games import BLUE, GREEN, RED, YELLOW, after, all_of, arranged, is_lawful, unchallenged

THREE_UP = {"red_thick": 1, "green_thick": 1, "yellow_thick": 1}


def challenged(**columns):
    return after(arranged(**THREE_UP | columns), Asked(RED), Challenged(GREEN))


def given_up(**columns):
    return challenged(**columns).play(GaveUp(GREEN))


def test_asking_is_allowed_with_columns_left_to_draw_and_no_floor_in_sight():
    assert arranged().play(Asked(RED)).to_act == (YELLOW, GREEN, BLUE)


def test_opponents_answer_in_any_order():
    game = after(arranged(**THREE_UP), Asked(RED), Accepted(BLUE), Accepted(YELLOW))
    assert game.to_act == (GREEN,)
    assert game.play(Accepted(GREEN)).phase is Phase.FLOOR


def test_one_at_a_time_opponents_answer_in_turn_order_after_the_asker():
    game = arranged(turn=GREEN).play(Asked(GREEN))
    assert game.next_seat == BLUE
    assert game.play(Accepted(BLUE)).next_seat == RED


def test_an_acceptance_is_final():
    assert not is_lawful(after(arranged(), Asked(RED), Accepted(BLUE)), Challenged(BLUE))


def test_the_asker_does_not_answer():
    assert not is_lawful(arranged().play(Asked(RED)), Accepted(RED))


def test_the_first_challenge_closes_the_question():
    game = challenged()
    assert game.to_act == (GREEN,)
    assert not is_lawful(game, Challenged(BLUE))
    assert not is_lawful(game, Accepted(BLUE))


def test_only_opponents_with_a_live_column_are_asked():
    game = arranged(**all_of("yellow", (0, "dead")), **all_of("green", (0, "locked")))
    assert game.play(Asked(RED)).to_act == (GREEN, BLUE)


def test_nobody_is_asked_when_the_asker_has_no_movable_column():
    game = arranged(**all_of("red", 1)).play(Asked(RED))
    assert (game.phase, game.to_act) == (Phase.FLOOR, (RED,))


@pytest.mark.parametrize("column", ["green-medium", "blue-medium", "red-thick", "red-thin-1"])
def test_the_challenger_draws_only_a_movable_column_of_the_askers(column):
    assert not is_lawful(challenged(red_thin_1=(0, "locked")), Removed(GREEN, column))


def test_the_challenger_does_not_raise_the_column():
    assert not is_lawful(challenged(), Raised(GREEN, "red-medium"))


def test_a_challenge_that_succeeds_puts_the_column_out_and_ends_the_turn_with_no_floor():
    game = challenged().play(Removed(GREEN, "red-medium"))
    assert (game.level("red-medium"), game.state("red-medium")) == (None, "out")
    assert (game.floors, game.phase, game.to_act) == (1, Phase.TURN, (YELLOW,))


@pytest.mark.parametrize(("drawn", "left"), [(True, (None, "out")), (False, (0, "dead"))])
def test_a_challenger_who_gives_up_loses_a_column_and_the_floor_follows(drawn, left):
    game = given_up().play(Forfeited(RED, "green-medium", drawn))
    assert (game.level("green-medium"), game.state("green-medium")) == left
    assert (game.phase, game.to_act) == (Phase.FLOOR, (RED,))


def test_a_locked_column_can_only_be_left_standing():
    game = given_up(green_medium=(0, "locked"))
    assert not is_lawful(game, Forfeited(RED, "green-medium", True))
    assert game.play(Forfeited(RED, "green-medium", False)).state("green-medium") == "dead"


@pytest.mark.parametrize("column", ["green-thin-1", "green-thin-2", "blue-thick", "red-medium"])
def test_the_forfeit_is_a_live_column_of_the_challengers(column):
    game = given_up(green_thin_1=(0, "dead"), green_thin_2=(None, "out"))
    assert not is_lawful(game, Forfeited(RED, column, False))


def test_it_is_the_asker_who_names_the_forfeit():
    assert not is_lawful(given_up(), Forfeited(GREEN, "green-medium", False))


def test_dead_columns_carry_a_floor():
    assert given_up().play(Forfeited(RED, "green-thick", False)).play(Laid(RED)).floors == 2


def test_with_fewer_than_three_columns_on_the_top_the_floor_is_skipped():
    game = given_up().play(Forfeited(RED, "green-thick", True))
    assert (game.phase, game.to_act) == (Phase.TURN, (YELLOW,))
    with pytest.raises(UnlawfulError, match="fewer than 3 columns"):
        game.play(Laid(RED))


def test_no_floor_follows_the_sixth():
    game = unchallenged(arranged(floors=6, red_thick=6, green_thick=6, yellow_thick=6))
    assert (game.phase, game.to_act) == (Phase.TURN, (YELLOW,))
    with pytest.raises(UnlawfulError, match="no floor is left"):
        game.play(Laid(RED))


def test_a_floor_must_be_asked_for():
    with pytest.raises(UnlawfulError, match="no request for a floor is open"):
        arranged(**THREE_UP).play(Laid(RED))


@pytest.mark.parametrize(("kind", "floors"), [(Laid, 2), (Declined, 1)])
def test_the_player_after_the_asker_is_next(kind, floors):
    game = after(given_up(), Forfeited(RED, "green-medium", False), kind(RED))
    assert (game.floors, game.to_act) == (floors, (YELLOW,))

"""Rule 5: points, the master builder and the die."""

from palazzo.rules.die import Die
from palazzo.rules.events import Asked, Challenged, Forfeited, GaveUp, Laid, Raised
from palazzo.rules.terms import DieMode
from tests.support.games import BLUE, GREEN, RED, YELLOW, after, arranged, terms_for, unchallenged

LIVELY = terms_for(mode=DieMode.EVERY_MOVE)


def covered(game):
    return unchallenged(game).play(Laid(game.turn))


def test_floor_1_scores_nothing():
    game = arranged().play(Raised(RED, "red-thick"))
    assert (game.points(), game.die) == ((0, 0, 0, 0), Die())


def test_live_columns_on_the_top_score():
    game = arranged(
        floors=3,
        red_thick=3,
        red_thin_1=3,
        yellow_medium=(3, "locked"),
        green_thick=(3, "dead"),
        blue_thick=2,
    )
    assert game.points() == (4, 2, 0, 0)


def test_two_colours_count_together():
    assert arranged(terms_for(2), floors=2, red_medium=2, yellow_medium=2, blue_thick=2).points() == (4, 3)


def test_the_first_column_on_floor_2_takes_the_die_which_shows_no_colour():
    game = after(arranged(floors=2), Raised(RED, "red-thick", 1), Raised(YELLOW, "yellow-thin-1"))
    assert game.die == Die(holder=YELLOW, previous=None)


def test_more_points_wait_for_the_next_floor():
    game = arranged(floors=2, holder=BLUE, blue_thin_1=2, green_thin_1=2).play(Raised(RED, "red-thick"))
    assert game.die == Die(BLUE)
    assert covered(game).die == Die(holder=RED, previous=BLUE)


def test_a_holder_who_leads_the_count_leaves_the_face_as_it_is():
    game = arranged(floors=3, holder=RED, previous=BLUE, red_thick=3, green_thin_1=3, blue_thin_1=3)
    assert covered(game).die == Die(RED, BLUE)


def test_a_tie_leaves_the_die():
    game = arranged(floors=2, holder=BLUE, blue_thick=2, red_thick=2, green_thick=2)
    assert covered(game).die == Die(BLUE)


def test_a_tie_above_the_holder_goes_to_the_first_seat_after_the_holder():
    assert Die(YELLOW).after_count([3, 1, 0, 3]) == Die(BLUE, YELLOW)
    assert Die(BLUE).after_count([0, 3, 3, 1]) == Die(YELLOW, BLUE)


def test_with_the_lively_die_every_raise_is_counted():
    game = arranged(LIVELY, floors=2, holder=BLUE, blue_medium=2)
    assert game.play(Raised(RED, "red-medium")).die == Die(BLUE)
    assert game.play(Raised(RED, "red-thick")).die == Die(RED, BLUE)


def test_with_the_lively_die_a_forfeit_is_counted_before_the_floor():
    game = arranged(LIVELY, floors=2, holder=GREEN, green_thick=2, blue_medium=2, red_thin_1=2)
    game = after(game, Asked(RED), Challenged(GREEN), GaveUp(GREEN), Forfeited(RED, "green-thick", False))
    assert game.die == Die(BLUE, GREEN)


def test_with_the_lively_die_an_empty_floor_leaves_it_where_it_is():
    game = covered(arranged(LIVELY, floors=2, holder=GREEN, green_thick=2, blue_medium=2, red_thin_1=2))
    assert game.die == Die(GREEN)
    assert game.play(Raised(YELLOW, "yellow-thick", 2)).die == Die(GREEN)
    assert game.play(Raised(YELLOW, "yellow-thin-1")).die == Die(YELLOW, GREEN)

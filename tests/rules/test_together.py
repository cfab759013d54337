"""Building together: one team, no challenge and no die."""

from palazzo import Ending, Outcome, Phase
from palazzo.rules.die import Die
from palazzo.rules.events import Asked, Collapsed, Raised
from palazzo.rules.terms import Rules
from tests.support.games import after, arranged, terms_for

TEAM = terms_for(3, rules=Rules.TOGETHER)


def test_everyone_moves_all_four_colours():
    game = after(arranged(TEAM), Raised(0, "blue-thick"), Raised(1, "blue-medium"), Raised(2, "red-thick"))
    assert game.levels.count(1) == 3


def test_nobody_is_asked_about_a_floor():
    game = arranged(TEAM, red_thick=1, blue_thick=1, green_thick=1).play(Asked(0))
    assert (game.phase, game.to_act) == (Phase.FLOOR, (0,))


def test_nobody_takes_the_die_or_wins():
    game = after(arranged(TEAM, floors=2), Raised(0, "red-thick"), Collapsed(1))
    assert (game.die, game.outcome.winner) == (Die(), None)


def test_each_column_scores_the_number_of_its_floor():
    assert arranged(TEAM, floors=3, red_thick=1, blue_thin_1=3, green_medium=(2, "locked")).team_score() == 6


def test_one_player_can_build_alone():
    game = arranged(terms_for(1, rules=Rules.TOGETHER)).play(Raised(0, "red-thick"))
    assert game.to_act == (0,)
    assert game.play(Asked(0)).outcome == Outcome(Ending.STANDSTILL, None)

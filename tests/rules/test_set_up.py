"""Rules 1 and 2: the pieces and the players."""

from collections import Counter

import pytest

from palazzo import Game, Phase, UnlawfulError
from palazzo.errors import Reason
from palazzo.rules.columns import COLOUR_OF, COLUMNS, POINTS_OF, Colour
from palazzo.rules.events import Asked, Raised, SetUp
from palazzo.rules.terms import Player, Terms
from tests.support.games import RED, arranged, is_lawful, terms_for


@pytest.mark.parametrize("colour", Colour)
def test_a_colour_has_three_thin_columns_a_medium_and_a_thick(colour):
    assert Counter(POINTS_OF[column] for column in COLUMNS if COLOUR_OF[column] is colour) == {
        1: 3,
        2: 1,
        3: 1,
    }


@pytest.mark.parametrize(("players", "each", "in_play"), [(2, 10, 20), (3, 5, 15), (4, 5, 20)])
def test_the_columns_are_shared_out(players, each, in_play):
    terms = terms_for(players)
    assert [len(own) for own in terms.columns_of] == [each] * players
    assert len(terms.columns) == in_play


def test_with_three_players_the_fourth_colour_stays_in_the_box():
    with pytest.raises(UnlawfulError, match="blue-thick is in the box"):
        arranged(terms_for(3)).play(Raised(RED, "blue-thick"))


def test_nobody_acts_before_the_set_up():
    game = Game.start(terms_for())
    assert game.to_act == ()
    assert not is_lawful(game, Asked(RED))


def test_the_set_up_stands_every_column_on_the_base_under_floor_1():
    game = Game.start(terms_for(first=2)).play(SetUp())
    assert (game.floors, game.phase, game.to_act) == (1, Phase.TURN, (2,))
    assert {(game.level(column), game.state(column)) for column in COLUMNS} == {(0, "free")}


def test_there_is_one_set_up():
    assert not is_lawful(arranged(), SetUp())


@pytest.mark.parametrize(
    ("colours", "first", "cause"),
    [
        (["red yellow green blue"], 0, "2 to 4 players, not 1"),
        (["red", "yellow", "green", "blue", "red"], 0, "2 to 4 players, not 5"),
        (["red", "blue"], 0, "takes 2 different colours"),
        (["red red", "blue green"], 0, "takes 2 different colours"),
        (["red yellow", "green", "blue"], 0, "takes one colour"),
        (["red", "green", "red"], 0, "two players have taken red"),
        (["red", "green", "blue"], 3, "from 0 to 2, not 3"),
        (["red", "green", "blue"], -1, "from 0 to 2, not -1"),
    ],
)
def test_terms_that_no_game_could_have_are_refused(colours, first, cause):
    players = tuple(Player("Ada", tuple(map(Colour, own.split()))) for own in colours)
    with pytest.raises(UnlawfulError, match=cause) as refusal:
        Terms(players, first)
    assert refusal.value.reason is Reason.BAD_PLAYERS

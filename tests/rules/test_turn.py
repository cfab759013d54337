"""Rule 3: raising a column, and putting it back."""

import pytest

from palazzo import UnlawfulError
from palazzo.errors import Reason
from palazzo.rules.events import Abandoned, Asked, Raised
from palazzo.rules.terms import PutBackMode
from tests.support.games import BLUE, RED, YELLOW, arranged, is_lawful, lawful_events, terms_for


def test_a_raise_goes_to_the_top_unless_it_names_a_level():
    game = arranged(floors=3)
    assert game.play(Raised(RED, "red-thick")).level("red-thick") == 3
    assert game.play(Raised(RED, "red-thick", 1)).level("red-thick") == 1


def test_a_move_leaves_the_game_before_it_as_it_was():
    game = arranged()
    game.play(Raised(RED, "red-thick"))
    assert game == arranged()


def test_turns_go_round_in_seat_order():
    assert arranged().play(Raised(RED, "red-thick")).to_act == (YELLOW,)
    assert arranged(turn=BLUE).play(Raised(BLUE, "blue-thick")).to_act == (RED,)


def test_one_of_two_players_moves_either_colour():
    game = arranged(terms_for(2))
    assert is_lawful(game, Raised(0, "red-thick"))
    assert is_lawful(game, Raised(0, "yellow-thick"))
    assert not is_lawful(game, Raised(0, "blue-thick"))


@pytest.mark.parametrize(("mode", "next_seat"), [(PutBackMode.GOES_ON, RED), (PutBackMode.ENDS_TURN, YELLOW)])
def test_a_column_that_is_put_back_stays_locked_and_the_terms_say_who_is_next(mode, next_seat):
    game = arranged(terms_for(put_back=mode), floors=2, red_thick=1).play(Abandoned(RED, "red-thick"))
    assert (game.level("red-thick"), game.state("red-thick"), game.to_act) == (1, "locked", (next_seat,))


def test_whoever_has_put_back_every_column_must_still_ask():
    game = arranged()
    for column in game.movable(RED):
        game = game.play(Abandoned(RED, column))
    assert lawful_events(game) == [Asked(RED)]


def test_only_free_columns_below_the_top_are_movable():
    game = arranged(red_thick=1, red_medium=(0, "locked"), red_thin_1=(0, "dead"), red_thin_2=(None, "out"))
    assert game.movable(RED) == ["red-thin-3"]


@pytest.mark.parametrize("kind", [Raised, Abandoned])
@pytest.mark.parametrize(
    ("seat", "column", "reason"),
    [
        (YELLOW, "yellow-thick", Reason.OUT_OF_TURN),
        (7, "red-thin-3", Reason.OUT_OF_TURN),
        (RED, "yellow-thick", Reason.WRONG_OWNER),
        (RED, "red-thin-4", Reason.NO_SUCH_COLUMN),
        (RED, "red-thick", Reason.NOT_MOVABLE),
        (RED, "red-medium", Reason.NOT_MOVABLE),
        (RED, "red-thin-1", Reason.NOT_MOVABLE),
        (RED, "red-thin-2", Reason.NOT_MOVABLE),
    ],
)
def test_a_player_takes_hold_only_of_their_own_movable_columns(kind, seat, column, reason):
    game = arranged(red_thick=1, red_medium=(0, "locked"), red_thin_1=(0, "dead"), red_thin_2=(None, "out"))
    with pytest.raises(UnlawfulError) as refusal:
        game.play(kind(seat, column))
    assert refusal.value.reason is reason


@pytest.mark.parametrize("level", [-1, 0, 1, 4])
def test_a_column_goes_to_a_higher_floor_that_exists(level):
    with pytest.raises(UnlawfulError, match=f"cannot go to level {level}; it stands on level 1"):
        arranged(floors=3, red_thick=1).play(Raised(RED, "red-thick", level))

"""What the architect sees that a mason does not, and what its eye keeps from it."""

import random

import pytest

from palazzo import Challenge, GiveUp, Match, Position, Raise, Remove
from palazzo.bots.architect import Architect
from palazzo.bots.architect.options import best_option, rough_chance_to_stand
from palazzo.bots.architect.shortlist import shortlist
from palazzo.bots.playouts.prospects import play_out
from palazzo.bots.risks import Skill, chance_to_stand
from palazzo.bots.sight import Sight
from palazzo.rules import events
from palazzo.rules.columns import COLUMNS
from tests.bots.staging import FIRST, SECOND, after, legs, misjudged, pinned, seen, staged
from tests.support.games import score_to_beat

BLUES, GREENS = ([f"{colour}_thin_{number}" for number in (1, 2, 3)] for colour in ("blue", "green"))


def last_turn(on_top):
    """The second player has passed. The first's only movable column is one that floor 1 may just spare."""
    base = {"blue_thin_1": (-120, 130, 0), "blue_thin_2": (-120, -130, 0), "blue_thin_3": (-4, 0, 0)}
    pieces = base | {"red_thick": (170, 0, 0)} | legs(1, *GREENS) | {on_top: (0, 0, 2)}
    position = staged(2, pieces, holder=SECOND, previous=FIRST)
    assert 0 < position.removal_margins()["red-thick"] < 8
    return Position(position.game._replace(idle_turns=1), position.palace)


@pytest.mark.parametrize(("on_top", "gambles"), [("blue_medium", True), ("red_medium", False)])
def test_it_takes_a_risk_only_when_it_is_behind(on_top, gambles):
    assert isinstance(Architect().choose(seen(last_turn(on_top))), Raise) is gambles


def test_it_calls_a_bluff_that_would_end_the_game():
    pieces = legs(0, *BLUES) | legs(1, *GREENS) | {"red_medium": (0, 0, 2)}
    position = staged(2, pieces | {"red_thin_1": (0, 280, 0), "blue_thick": (0, -280, 0)}, holder=FIRST)
    game = position.game._replace(idle_turns=1).play(events.Asked(FIRST))
    assert Architect().choose(seen(Position(game, position.palace))) == Challenge()


@pytest.mark.parametrize(("own", "may_give_up"), [({}, False), ({"blue_thick": (0, -280, 0)}, True)])
def test_it_does_not_drag_a_lost_game_out_by_challenging_and_giving_up(own, may_give_up):
    stuck = legs(0, "red_thin_1", "red_thin_2", "red_thin_3") | legs(
        1, "yellow_thin_1", "yellow_thin_2", "yellow_thin_3"
    )
    pieces = stuck | {"red_medium": (0, 280, 0), "red_thick": (0, 0, 2), "blue_thin_1": (50, 0, 2)} | own
    position = after(staged(2, pieces, holder=FIRST), events.Asked(FIRST), events.Challenged(SECOND))
    options = shortlist(Sight.of(position, 5.0, random.Random(0)), SECOND, random.Random(0))
    assert {option.intent for option in options} == {Remove("red-medium"), *[GiveUp()] * may_give_up}


def test_it_lays_a_floor_that_pins_the_opponent_and_leaves_its_own_column_free():
    top = {"blue_thick": (-130, 0, 1), "green_thick": (40, 110, 1), "blue_medium": (40, -110, 1)}
    position = pinned(**top, red_thick=(190, 0, 1))
    view = seen(after(position, events.Asked(FIRST), events.Accepted(SECOND)))
    ahead = view.after(Architect().choose(view))
    assert ahead.margin_without("red-thick") > 12
    assert sum(ahead.margin_without(column.replace("_", "-")) < 0 for column in top) >= 2


@pytest.mark.parametrize(("error", "intent"), [(0.0, Remove("red-thick")), (-300.0, GiveUp())])
def test_the_search_believes_its_eye_and_not_the_palace(error, intent):
    challenge = after(pinned(red_thick=(0, 280, 0)), events.Asked(FIRST), events.Challenged(SECOND))
    sight, rng = misjudged(challenge, {"red-thick": error}), random.Random(0)
    assert best_option(shortlist(sight, SECOND, rng), 100, rng).intent == intent


@pytest.mark.parametrize(("error", "builds"), [(0.0, True), (-300.0, False)])
def test_its_imagined_players_believe_its_eye_too(error, builds):
    sight = misjudged(Match(1, rules="together", seed=1).position, dict.fromkeys(COLUMNS, error))
    assert (play_out(sight, playouts=5, seed=0).team_score > 0) is builds


@pytest.mark.parametrize("level", [1, 3, 6])
def test_its_rough_chance_to_stand_is_near_the_virtuosos_once_a_move_is_likely_to(level):
    sight, skill = Sight.of(pinned(), 5.0, random.Random(0)), Skill(5.0, 5.0, 5.0)
    likely = [margin for margin in range(100) if chance_to_stand(skill, margin, level) > 0.7]
    rough = [rough_chance_to_stand(sight, margin, level) for margin in likely]
    assert rough == pytest.approx([chance_to_stand(skill, margin, level) for margin in likely], abs=0.04)
    assert min(rough) < 0.8


def test_it_sets_a_high_score_to_beat():
    assert score_to_beat(Match(1, rules="together", seed=1).position.palace) > 50

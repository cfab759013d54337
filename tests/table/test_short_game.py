"""The short game begins with floor 2 laid, by events that could have been played."""

import random

import pytest

from palazzo import Phase
from palazzo.record.reader import read_record
from palazzo.rules.terms import DieMode
from palazzo.table.scenarios.short import ShortGame
from palazzo.world.physics.rest import wait
from palazzo.world.physics.scene import Scene
from tests.support.games import terms_for
from tests.support.local_host import refusal


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_starts_even_on_floor_2_and_its_record_is_an_ordinary_one(host, players):
    short = {"name": "short", "seed": 1}
    table = host.open_table(players=[{"name": "Ada", "here": True}] * players, scenario=short)
    record = host.record(table["id"])
    game = read_record(record).game
    assert (game.floors, game.phase, game.die.holder) == (2, Phase.TURN, None)
    levels = [sorted(game.level(column) for column in game.live(seat)) for seat in range(players)]
    assert levels == [levels[0]] * players
    assert host.events(host.upload(record)) == host.events(table["id"])


def test_any_seat_may_draw_the_first_turn():
    players = terms_for(3).players
    game, rngs = ShortGame(), map(random.Random, range(8))
    turns = {game.opening(game.terms(players, DieMode.EACH_FLOOR, rng), rng)[-1].game.turn for rng in rngs}
    assert turns == {0, 1, 2}


@pytest.mark.parametrize(("players", "opener"), [(2, 0), (3, 0), (4, 2)])
def test_the_chosen_opener_leads_the_race_with_the_first_raise(host, visit, players, opener):
    short = {"name": "short", "opener": opener}
    table = host.open_table(players=[{"here": True}] * players, scenario=short)
    page = visit(host, table["id"], table["token"])
    column = page.game["drawable"][0]
    page.play("raise", column=column, x=0, y=0)
    assert [each["on_top"] for each in page.game["players"]] == [
        [column] * (s == opener) for s in range(players)
    ]
    assert page.game["next_master_builder"] == opener


def test_the_opener_must_have_a_seat(host):
    short = {"name": "short", "opener": 2}
    assert refusal(host.open_table, players=[{}, {}], scenario=short).reason == "bad-players"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_its_palace_stands_in_the_engine(players):
    scene = Scene(ShortGame().opening(terms_for(players), random.Random(1))[-1].palace, {})
    for _ in wait(5):
        scene.engine.tick()
    assert not scene.is_askew()

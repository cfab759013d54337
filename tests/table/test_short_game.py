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


@pytest.mark.parametrize("players", [2, 3, 4])
def test_its_palace_stands_in_the_engine(players):
    scene = Scene(ShortGame().opening(terms_for(players), random.Random(1))[-1].palace, {})
    for _ in wait(5):
        scene.engine.tick()
    assert not scene.is_askew()

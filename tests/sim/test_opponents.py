"""The compiled apprentice and mason make the moves of the bots of those names, given the same numbers."""

import random
from collections import Counter

import numpy as np
import pytest

from palazzo import BOTS, AskFloor, LayFloor, Match, Phase, Raise, View
from palazzo.bots.bot import sight_of
from palazzo.bots.sight import FLOOR_ERROR
from palazzo.env.opponent import compiled_opponent
from palazzo.rules import events
from palazzo.sim import state as s
from palazzo.sim.game import new_sim
from palazzo.sim.intents import intent_of
from palazzo.sim.opponents import choose, new_head
from tests.bots.staging import FIRST, SECOND, after, legs, pinned, staged
from tests.support.plies import SameNumbers

both_bots = pytest.mark.parametrize("name", ["apprentice", "mason"])


def same_choice(name, position, seed):
    """The bot's intent, once the compiled opponent has been seen to agree."""
    bot, sim = BOTS[name](), new_sim(*position.palace.arrays, s.packed(position.game), seed)
    view = View(position, position.game.next_seat, bot.eye, random.Random(seed))
    view.rng, errors = SameNumbers(sim.rng), np.array(sight_of(view).errors[:FLOOR_ERROR])
    intent, compiled = bot.choose(view), intent_of(choose(sim, compiled_opponent(name), new_head(errors)))
    if isinstance(intent, LayFloor):  # several turns of a floor may be equally steady
        assert view.margin(compiled) == pytest.approx(view.margin(intent))
    else:
        assert compiled == intent
    return intent


@both_bots
@pytest.mark.parametrize("players", [2, 3])
def test_they_agree_through_a_whole_game(name, players):
    match, rng, kinds = Match(players, seed=players), random.Random(0), Counter()
    while match.game.outcome is None:
        if match.game.phase is Phase.FLOOR and kinds[LayFloor]:  # as plain Python, the search is slow
            intent = match.intents()[0]
        else:
            intent = same_choice(name, match.position, rng.getrandbits(32))
        kinds[type(intent)] += 1
        match.play(intent)
    assert kinds[Raise] >= 10
    assert kinds[LayFloor]


@both_bots
def test_they_agree_on_challenges_and_forfeits(name):
    start = pinned(red_thick=(0, 280, 0), blue_thick=(60, 0, 1), green_thick=(0, -280, 0))
    played = events.Asked(FIRST), events.Challenged(SECOND), events.GaveUp(SECOND)
    positions = [after(each, *played[:count]) for each in (start, pinned()) for count in (1, 2, 3)]
    kinds = {type(same_choice(name, each, seed)).__name__ for each in positions for seed in range(8)}
    assert kinds == {"Accept", "Challenge", "Remove", "GiveUp", "Forfeit"}


@both_bots
@pytest.mark.parametrize(("on_top", "kind"), [("blue_thick", Raise), ("red_thick", AskFloor)])
def test_they_agree_on_the_last_gamble(name, on_top, kind):
    reds, greens = ([f"{colour}_thin_{number}" for number in (1, 2, 3)] for colour in ("red", "green"))
    position = staged(2, legs(0, *reds) | legs(1, *greens) | {on_top: (0, 0, 2)}, holder=SECOND)
    assert isinstance(same_choice(name, position, 0), kind)

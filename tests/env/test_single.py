"""The Gymnasium environment, for one learner among bots."""

import pickle
import subprocess
import sys
from collections import Counter
from inspect import signature
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from palazzo import BOTS, Accept, AskFloor, Bot, Phase, UnlawfulError
from palazzo.env import actions, env, single, vector
from palazzo.env import observations as at
from tests.support.learning import info_of, lively_action, observation_of

STEADY = f"{Path(__file__).parents[2] / 'examples' / 'my_bot.py'}:Steady"
PLAYS_ON = """
import pickle, sys
games = pickle.load(sys.stdin.buffer)
for game in games:
    while not game.step(game.action_masks().argmax())[2]:
        pass
pickle.dump([game.match.record() for game in games], sys.stdout.buffer)
"""


class Passing(Bot):
    def choose(self, view):
        return AskFloor() if view.game.phase is Phase.TURN else Accept()


class Clumsy(BOTS["random"]):
    hand = sway = 100.0


def carefully(seen, rng):
    """Raises its loosest column to the first spot, and asks for a floor when none is loose."""
    mask = seen["action_mask"]
    margins = seen["observation"][at.ALL_COLUMNS][at.MARGIN :: at.A_COLUMN] * mask[actions.TAKE]
    if mask[actions.ASK]:
        return margins.argmax() if margins.max() > 0.4 else actions.ASK
    return actions.ACCEPT if mask[actions.ACCEPT] else mask.argmax()


def play_out(game, seed, policy=lambda seen, rng: lively_action(seen["action_mask"], rng)):
    """Returns all that the steps gave."""
    rng, steps = np.random.default_rng(seed), []
    seen, _ = game.reset(seed=seed)
    while not (steps and any(steps[-1][2:4])):
        seen, *rest = game.step(policy(seen, rng))
        assert np.array_equal(game.action_masks(), seen["action_mask"])
        steps.append((seen["observation"].tobytes(), *rest))
    return steps


def test_the_registered_environment_passes_gymnasiums_own_checks():
    check_env(gymnasium.make("palazzo/single-v0", players=3).unwrapped)


@pytest.mark.parametrize("players", [2, 4])
def test_the_learner_gets_its_reward_whoever_ends_the_game(players):
    game, seen = single("apprentice:hand=15", players=players, hand=0, sway=0), Counter()
    for seed in range(12):
        *earlier, (_, reward, terminated, _, info) = play_out(game, seed, carefully)
        seat, outcome = info.pop("seat"), game.match.game.outcome
        assert not any(step[1] for step in earlier)
        assert (reward, terminated, info) == (1 if outcome.winner == seat else -1, True, info_of(outcome))
        seen.update([seat, ("reward", reward), ("felled by a bot", outcome.toppled_by not in (None, seat))])
    assert {*range(players), ("reward", 1), ("reward", -1), ("felled by a bot", True)} <= set(seen)


def test_a_game_that_ends_before_the_learners_first_move_still_has_a_step():
    game = single(Clumsy, players=4)
    seen = next(seen for seed in range(200) if (seen := game.reset(seed=seed)[0]) and game.match.game.outcome)
    assert np.flatnonzero(seen["action_mask"]).tolist() == [actions.ASK]
    _, reward, terminated, _, info = game.step(actions.ASK)
    assert (reward, terminated, info["ending"]) == (-1, True, "collapse")


def test_the_learner_sees_itself_as_seat_0():
    game = single(players=3, eye=0)
    for seed in range(4):
        seen, info = game.reset(seed=seed)
        assert game.match.game.next_seat == info["seat"]
        assert seen["observation"] == pytest.approx(
            observation_of(game.match.position, info["seat"]), abs=1e-6
        )


def test_a_masked_action_loses_the_game():
    game = single()
    seat = game.reset(seed=1)[1]["seat"]
    seen, *rest = game.step(actions.ACCEPT)
    how = {"ending": "masked-action", "winner": 1 - seat, "toppled_by": -1}
    assert rest == [-1, True, False, {"seat": seat} | how]
    assert np.flatnonzero(seen["action_mask"]).tolist() == [actions.ASK]
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(actions.ASK)


def test_a_seed_fixes_the_game_however_the_opponent_is_named():
    mason = BOTS["mason"]
    games = [play_out(single(each), 3) for each in ("mason", mason, mason(), "mason:eye=5")]
    assert games == [play_out(single(players=np.int8(2)), np.int64(3))] * 4
    assert games[0] != play_out(single("mason:eye=50"), 3)
    assert games[0] == play_out(pickle.loads(pickle.dumps(single())), 3)


@pytest.mark.parametrize("make", [single, vector, env])
def test_the_learner_errs_as_the_bots_do(make):
    defaults, mason = signature(make).parameters, BOTS["mason"]
    assert [defaults[name].default for name in ("eye", "hand", "sway")] == [mason.eye, mason.hand, mason.sway]


def test_a_pickled_game_plays_on_alike_in_another_process():
    games = [single(name) for name in ("apprentice:eye=5", "architect:playouts=1", STEADY)]
    for game in games:
        game.reset(seed=1)
    copies = subprocess.check_output([sys.executable, "-c", PLAYS_ON], input=pickle.dumps(games))
    for game in games:
        while not game.step(game.action_masks().argmax())[2]:
            pass
    assert pickle.loads(copies) == [game.match.record() for game in games]


def test_a_game_is_cut_short_after_its_cycles():
    _, reward, terminated, truncated, info = play_out(single(max_cycles=2), 0)[-1]
    assert (reward, terminated, truncated, info["ending"]) == (0, False, True, "truncated")


def test_it_plays_in_the_engine():
    game = single(Passing, world="physics")
    game.reset(seed=1)
    while game.action_masks()[actions.ACCEPT]:
        game.step(actions.ACCEPT)
    for _ in ("take", "stand"):
        game.step(game.action_masks().argmax())
    assert b'"motion"' in game.match.record()


def test_an_opponents_error_is_raised_and_ends_the_game():
    class Unruly(Bot):
        def choose(self, view):
            return Accept()

    game = single(Unruly)
    game.reset(seed=next(seed for seed in range(9) if single().reset(seed=seed)[1]["seat"] == 0))
    with pytest.raises(UnlawfulError, match="accept cannot come now"):
        game.step(actions.ASK)
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.step(actions.ASK)


def test_misuse_is_named():
    with pytest.raises(ValueError, match="there is no bot 'masn'"):
        single("masn")
    with pytest.raises(TypeError, match="the opponent must be a bot's name"):
        single(3)
    game = single()
    with pytest.raises(gymnasium.error.ResetNeeded):
        game.action_masks()
    game.reset(seed=1)
    with pytest.raises(ValueError, match="an action is from 0 to 249, not 250"):
        game.step(250)
    with pytest.raises(TypeError, match="integer"):
        game.step(1.0)
    assert not game.step(game.action_masks().argmax())[2]

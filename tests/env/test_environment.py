"""The PettingZoo environment."""

import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import TerminateIllegalWrapper

from palazzo import Bot, Match
from palazzo.env import actions, env, observations
from palazzo.rules.columns import COLUMNS
from tests.support.learning import info_of, lively_action

every_table = pytest.mark.parametrize("players", [2, 3, 4])
# PettingZoo excuses only its own games from these, by name, though a mask needs a dictionary.
masked = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)


def started(*arguments, seed=1, **options):
    game = env(*arguments, **options)
    game.reset(seed=seed)
    return game


def play_out(game, seed):
    """At random. Returns all that `last()` gave, with its agent."""
    rng, given = np.random.default_rng(seed), []
    for agent in game.agent_iter():
        seen, reward, terminated, truncated, _ = game.last()
        assert game.observation_space(agent).contains(seen)
        given.append((agent, seen["observation"].tobytes(), reward, terminated))
        game.step(None if terminated or truncated else lively_action(seen["action_mask"], rng))
    return given


def columns_seen(game, agent):
    return game.observe(agent)["observation"][observations.ALL_COLUMNS].reshape(len(COLUMNS), -1)


@masked
@every_table
def test_it_passes_pettingzoos_own_tests(players):
    api_test(env(players), num_cycles=200)
    seed_test(lambda: env(players))


def test_it_plays_in_the_engine(tmp_path):
    game = started(world="physics")
    game.step(actions.TAKE[0])
    game.step(np.flatnonzero(game.last()[0]["action_mask"])[0])
    game.match.save(tmp_path / "game.jsonl")
    assert game.match.game.level(COLUMNS[0]) == 1
    assert '"motion"' in (tmp_path / "game.jsonl").read_text(encoding="utf-8")


def test_a_sway_shortens_games_and_is_that_of_the_bots_unless_asked_for():
    usual, a_bots, steady, swaying = (
        [play_out(started(seed=seed, **options), seed) for seed in range(10)]
        for options in ({}, {"sway": Bot.sway}, {"sway": 0}, {"sway": 100})
    )
    assert usual == a_bots != steady
    assert sum(map(len, swaying)) < sum(map(len, steady))


def test_the_registry_makes_it():
    game = pettingzoo.make("aec", "palazzo/palazzo-v0", players=3)
    assert isinstance(game, env)
    assert game.possible_agents == ["player_0", "player_1", "player_2"]


@every_table
def test_every_agent_gets_its_final_reward_exactly_once(players):
    winners = Counter()
    for seed in range(20):
        game = started(players, seed=seed)
        rewards = sorted((agent, reward) for agent, _, reward, _ in play_out(game, seed) if reward)
        winner = game.match.game.outcome.winner
        assert rewards == [(f"player_{seat}", 1 if seat == winner else -1) for seat in range(players)]
        winners[winner] += 1
    assert winners[None] not in (0, 20)


@pytest.mark.parametrize("players", [2, 4])
def test_the_infos_say_how_the_match_ended(players):
    endings = Counter()
    for seed in range(12):
        game = started(players, seed=seed)
        rng = np.random.default_rng(seed)
        while not any(game.terminations.values()):
            assert not any(game.infos.values())
            game.step(lively_action(game.last()[0]["action_mask"], rng, asking=3 if seed % 2 else 30))
        assert game.infos == dict.fromkeys(game.agents, info_of(game.match.game.outcome))
        endings[game.last()[4]["ending"]] += 1
    assert set(endings) == {"collapse", "standstill"}


def test_numpys_integers_are_integers():
    game = env(np.int8(3), max_cycles=np.int8(100))
    game.reset(seed=np.uint8(1))
    assert play_out(game, 0) == play_out(started(3), 0)


def test_a_seed_fixes_whole_games_and_those_after_them():
    def three_games(seed):
        game, given = started(3, seed=seed), []
        for _ in range(3):
            given.append(play_out(game, 0))
            game.reset()
        return given

    first, second, _ = games = three_games(1)
    assert games == three_games(1) != three_games(2)
    assert first != second


def test_a_pickled_game_goes_on_alike():
    game = started()
    game.step(actions.TAKE[0])
    assert play_out(pickle.loads(pickle.dumps(game)), 0) == play_out(game, 0)


def test_a_raise_takes_two_steps_by_the_same_agent():
    game = started()
    game.step(actions.TAKE[4])
    assert game.agent_selection == "player_0"
    assert np.flatnonzero(columns_seen(game, "player_1")[:, observations.IN_HAND]).tolist() == [4]
    assert not game.observe("player_1")["action_mask"].any()
    game.step(actions.PUT_BACK)
    assert np.flatnonzero(columns_seen(game, "player_1")[:, observations.LOCKED]).tolist() == [4]


@pytest.mark.parametrize("world", ["statics", "physics"])
@pytest.mark.parametrize(("rule", "agent"), [({}, "player_0"), ({"put_back": "ends-turn"}, "player_1")])
def test_a_put_back_ends_the_turn_only_if_that_is_agreed(world, rule, agent):
    game = started(world=world, **rule)
    game.step(actions.TAKE[4])
    game.step(actions.PUT_BACK)
    assert game.agent_selection == agent


def test_each_agent_sees_its_own_columns_as_seat_0():
    game = started(3)
    for agent, own in zip(game.agents, game.match.game.terms.columns_of, strict=True):
        assert tuple(np.array(COLUMNS)[columns_seen(game, agent)[:, observations.OWNER] == 1]) == own


@pytest.mark.parametrize("world", ["statics", "physics"])
def test_the_eye_blurs_margins_and_looking_twice_does_not_sharpen_it(world):
    game = started(eye=20, world=world)
    before = columns_seen(game, "player_0")[:, observations.MARGIN]
    assert min(game.match.position.removal_margins().values()) > observations.WIDEST_MARGIN
    assert 0.1 < 1 - before.min() < 1.5
    game.step(actions.TAKE[0])
    assert np.array_equal(columns_seen(game, "player_1")[:, observations.MARGIN], before)
    game.step(actions.PUT_BACK)
    assert not np.array_equal(columns_seen(game, "player_1")[:, observations.MARGIN], before)


@pytest.mark.parametrize("action", [actions.ACCEPT, actions.TAKE[-1], -1, actions.COUNT, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    game = started()
    with pytest.raises(ValueError, match=f"player_0 cannot take action {action}; the mask allows"):
        game.step(action)
    assert play_out(game, 0) == play_out(started(), 0)


def test_pettingzoos_wrapper_turns_a_masked_action_into_a_loss():
    game = TerminateIllegalWrapper(env(), illegal_reward=-1)
    game.reset(seed=1)
    game.last()
    game.step(actions.ACCEPT)
    assert (game.rewards["player_0"], all(game.terminations.values())) == (-1, True)
    play_out(game, 0)
    assert not game.agents


def test_a_game_is_cut_short_after_its_cycles():
    game = started(max_cycles=2)
    for action in (actions.TAKE[0], actions.PUT_BACK, actions.TAKE[1], actions.PUT_BACK):
        game.step(action)
    seen, *rest = game.last()
    assert rest == [0, False, True, {"ending": "truncated", "winner": -1, "toppled_by": -1}]
    assert not seen["action_mask"].any()
    assert game.match.game.outcome is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: env(5), "2 to 4 players"),
        (lambda: env(max_cycles=0), "max_cycles must be positive"),
        (lambda: env(eye=-1), "eye must be from 0"),
        (lambda: env(render_mode="svg"), "render_mode must be one of"),
        (lambda: env().step(0), r"call reset\(\) first"),
    ],
)
def test_misuse_is_named(call, cause):
    with pytest.raises((ValueError, RuntimeError), match=cause):
        call()


def test_it_renders_as_text_and_as_pixels():
    render_test(env)
    assert "player_0 to raise a column" in started(render_mode="ansi").render()
    game = started(render_mode="rgb_array")
    before = game.render()
    game.step(actions.TAKE[4])
    game.step(actions.STAND[0])
    assert before.shape == game.render().shape == (512, 720, 3)
    assert (before != game.render()).any()


def test_its_record_is_an_ordinary_one(tmp_path):
    game = started(4)
    play_out(game, 0)
    game.match.save(tmp_path / "game.jsonl")
    assert Match.load(tmp_path / "game.jsonl").position == game.match.position


def test_the_match_is_the_same_whenever_it_is_asked_for_and_asking_changes_nothing():
    records = b""
    for seed in range(6):
        early, late = (started(seed=seed, hand=15, die="every-move") for _ in range(2))
        match = early.match
        assert play_out(early, seed) == play_out(late, seed)
        assert match.game.outcome
        assert match.record() == late.match.record()
        assert np.array_equal(columns_seen(early, "player_0"), columns_seen(late, "player_0"))
        records += match.record()
    assert b'"fumble": true' in records
    assert b'"tried"' in records


def test_without_pettingzoo_the_extra_is_named():
    script = "import sys; sys.modules['pettingzoo'] = None; import palazzo.env"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert "palazzo[rl]" in run.stderr.splitlines()[-1]

"""The vector environments."""

import pickle
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import (
    DictInfoToList,
    FlattenObservation,
    NormalizeObservation,
    NormalizeReward,
    RecordEpisodeStatistics,
)

from palazzo.env import actions, env, single, vector
from tests.support.learning import lively_action

# A render mode makes it keep a match for each game, as an opponent does.
every_kind = pytest.mark.parametrize(
    "options", [{}, {"render_mode": "ansi"}, {"opponent": "random"}], ids=["compiled", "refereed", "opponent"]
)


def play(games, steps, seed=0):
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        chosen = [lively_action(mask, rng) for mask in games.unwrapped.action_masks()]
        yield chosen, *games.step(chosen)


def one_of(seen, game):
    return {key: each[game] for key, each in seen.items()}


def test_each_game_is_the_one_that_pettingzoos_environment_plays_with_its_seed():
    options = {"players": 3, "max_cycles": 12}
    games, twins, endings = (
        DictInfoToList(vector(4, **options, autoreset_mode=AutoresetMode.SAME_STEP)),
        [env(**options) for _ in range(4)],
        Counter(),
    )
    games.reset(seed=7)
    for number, twin in enumerate(twins):
        twin.reset(seed=7 + number)
    for chosen, seen, rewards, terminated, truncated, infos in play(games, 200):
        for number, (twin, info) in enumerate(zip(twins, infos, strict=True)):
            actor = twin.agent_selection
            twin.step(chosen[number])
            assert (rewards[number], info["rewards"].tolist()) == (
                twin.rewards[actor],
                [*twin.rewards.values()],
            )
            assert (terminated[number], truncated[number]) == twin.last()[2:4]
            if terminated[number] or truncated[number]:
                assert info["final_info"] == twin.infos[actor] | {"seat": twin.agents.index(actor)}
                assert np.array_equal(info["final_obs"]["observation"], twin.observe(actor)["observation"])
                endings[info["final_info"]["ending"]] += 1
                twin.reset()
            assert twin.agents[info["seat"]] == twin.agent_selection
            assert data_equivalence(one_of(seen, number), twin.last()[0], exact=True)
    assert set(endings) == {"collapse", "standstill", "truncated"}


def test_with_an_opponent_each_game_is_a_single():
    games, twins = vector(2, "mason", autoreset_mode="SameStep"), [single(), single()]
    games.reset(seed=np.int64(3))
    for number, twin in enumerate(twins):
        twin.reset(seed=3 + number)
    endings = 0
    for chosen, seen, rewards, _, _, infos in play(games, 40):
        for number, twin in enumerate(twins):
            expected, reward, terminated, _, info = twin.step(chosen[number])
            assert reward == rewards[number] == infos["rewards"][number, info["seat"]]
            assert data_equivalence(one_of(seen, number), twin.reset()[0] if terminated else expected)
            endings += terminated
    assert endings


@every_kind
def test_it_keeps_gymnasiums_conventions(options):
    games = RecordEpisodeStatistics(vector(np.uint8(3), **options))
    assert games.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    first, _ = games.reset(seed=[5, np.int32(6), 5])
    assert np.array_equal(first["observation"][0], first["observation"][2])
    kept = pickle.dumps(first)
    for _, seen, *_ in play(games, 60):
        assert seen in games.observation_space
        assert seen["action_mask"].any(axis=1).all()
    assert set(games.return_queue) in ({-1}, {-1, 1})
    assert pickle.dumps(first) == kept
    again, _ = games.unwrapped.reset(seed=5, options={"reset_mask": np.array([True, False, False])})
    assert np.array_equal(again["observation"], [first["observation"][0], *seen["observation"][1:]])


@every_kind
def test_a_game_that_ends_is_shown_once_more_and_the_next_step_only_begins_a_new_one(options):
    games, at_once = vector(2, **options), vector(2, **options, autoreset_mode=AutoresetMode.SAME_STEP)
    at_once.reset(seed=1)
    chosen = [actions.DECLINE, games.reset(seed=1)[0]["action_mask"][1].argmax()]
    (last, *_, infos), (new, *_, finals) = games.step(chosen), at_once.step(chosen)
    assert data_equivalence(one_of(last, 0), finals["final_obs"][0], exact=True)
    assert infos["seat"][0] == finals["final_info"]["seat"][0]
    assert np.flatnonzero(games.action_masks()[0]).tolist() == [actions.ASK]
    seen, rewards, terminated, _, infos = games.step(games.action_masks().argmax(axis=1))
    assert data_equivalence(one_of(seen, 0), one_of(new, 0), exact=True)
    assert (rewards[0], terminated[0], infos["rewards"][0].any()) == (0, False, False)


def test_without_autoreset_a_game_that_has_ended_must_be_reset():
    games = vector(2, autoreset_mode=AutoresetMode.DISABLED)
    _, _, ended, *_ = games.step([actions.DECLINE, games.reset(seed=1)[0]["action_mask"][1].argmax()])
    with pytest.raises(gymnasium.error.ResetNeeded):
        games.step([0, 0])
    games.reset(options={"reset_mask": ended})
    assert not games.step(games.action_masks().argmax(axis=1))[2].any()


@every_kind
def test_gymnasiums_vector_wrappers_work(options):
    games = NormalizeReward(NormalizeObservation(FlattenObservation(vector(2, **options))))
    games.reset(seed=1)
    steps = list(play(games, 60))
    assert any(terminated.any() for _, _, _, terminated, *_ in steps)
    assert {seen.shape for _, seen, *_ in steps} == {(2, 250 + 313)}


def test_make_vec_takes_wrappers_and_a_step_limit():
    flatten = gymnasium.wrappers.FlattenObservation
    games = gymnasium.make_vec("palazzo/single-v0", 2, wrappers=[flatten], max_episode_steps=3)
    assert games.reset(seed=1)[0].shape == (2, 250 + 313)
    truncations = [games.step(np.argmax(games.call("action_masks"), axis=1))[3].all() for _ in range(3)]
    assert truncations == [False, False, True]


@every_kind
def test_a_masked_action_loses_only_its_own_game(options):
    games = vector(2, **options)
    seen, infos = games.reset(seed=1)
    seat = infos["seat"][0]
    _, rewards, terminated, _, infos = games.step([actions.DECLINE, seen["action_mask"][1].argmax()])
    assert (rewards.tolist(), terminated.tolist()) == ([-1, 0], [True, False])
    assert infos["rewards"][:, [seat, 1 - seat]].tolist() == [[-1, 1], [0, 0]]
    assert infos["ending"].tolist() == ["masked-action", None]


def test_games_differ_without_a_seed_and_a_pickled_batch_goes_on_alike():
    games = vector(3)
    assert len({seen.tobytes() for seen in games.reset()[0]["observation"]}) == 3
    twin = pickle.loads(pickle.dumps(games))
    assert data_equivalence(*([step[1:4] for step in play(each, 30)] for each in (games, twin)), exact=True)


@every_kind
def test_misuse_is_named_and_changes_nothing(options):
    with pytest.raises(ValueError, match="num_envs must be at least 1"):
        vector(0, **options)
    games = vector(2, **options)
    with pytest.raises(gymnasium.error.ResetNeeded):
        games.step([0, 0])
    with pytest.raises(ValueError, match="2 games need one seed or 2, not 3"):
        games.reset(seed=[1, 2, 3])
    masks = games.reset(seed=1)[0]["action_mask"]
    for wrong, cause in [
        ([0], "need 2 actions"),
        ([0, -1], "not -1"),
        ([0, 250], "not 250"),
        ([0, 0.5], "float"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            games.step(wrong)
    assert np.array_equal(games.action_masks(), masks)

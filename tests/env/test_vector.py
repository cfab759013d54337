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

from palazzo import BOTS
from palazzo.env import actions, env, single, vector
from palazzo.env import observations as at
from palazzo.env.opponent import compiled_opponent
from tests.support.learning import lively_action

# A render mode makes it keep a match for each game, as most opponents do.
every_kind = pytest.mark.parametrize(
    "options",
    [{}, {"render_mode": "ansi"}, {"opponent": "random"}, {"opponent": "mason"}],
    ids=["compiled", "refereed", "opponent", "compiled opponent"],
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


def test_with_an_opponent_that_is_not_compiled_each_game_is_a_single():
    games, twins = vector(2, "beginner", autoreset_mode="SameStep"), [single("beginner") for _ in range(2)]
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


def test_only_the_apprentice_and_the_mason_themselves_are_compiled():
    mason = BOTS["mason"]
    assert compiled_opponent("mason") == compiled_opponent(mason) == compiled_opponent(mason()) is not None
    assert compiled_opponent("apprentice:hand=2")[1:] == (12, 2, 5)
    assert [compiled_opponent(each) for each in ("architect", type("Own", (mason,), {}))] == [None, None]


@pytest.mark.parametrize("players", [2, 4])
def test_against_a_compiled_opponent_every_step_is_the_learners_and_so_is_the_reward(players):
    games = vector(16, "apprentice:hand=15", players=players, hand=0, sway=0, autoreset_mode="SameStep")
    seats, found = games.reset(seed=1)[1]["seat"], Counter()
    for _, seen, rewards, ended, _, infos in play(games, 150):
        assert (infos["seat"] == seats)[~ended].all()
        holds = seen["observation"][:, at.ALL_COLUMNS].reshape(16, -1, at.A_COLUMN)[..., at.IN_HAND :]
        assert (holds[..., 0] <= holds[..., 1]).all(), "a column in hand is the observer's own"
        for game in np.flatnonzero(ended):
            winner, toppler = (infos["final_info"][key][game] for key in ("winner", "toppled_by"))
            assert rewards[game] == (1 if winner == seats[game] else -1)
            found.update(
                [
                    seats[game],
                    ("reward", rewards[game]),
                    ("felled by a bot", toppler not in (-1, seats[game])),
                ]
            )
        seats = infos["seat"]
    assert {*range(players), ("reward", 1), ("reward", -1), ("felled by a bot", True)} <= set(found)


def test_a_game_that_a_compiled_opponent_ends_before_the_learners_first_move_still_has_a_step():
    games = vector(200, "mason:hand=100,sway=0", players=4)
    seen, infos = games.reset(seed=1)
    is_over = seen["observation"][:, at.PHASE][:, -1] == 1
    assert {tuple(np.flatnonzero(mask)) for mask in seen["action_mask"][is_over]} == {(actions.ASK,)}
    _, rewards, terminated, _, after = games.step(np.full(200, actions.ASK))
    assert (terminated & (rewards == -1) & (after["ending"] == "collapse"))[is_over].all()
    assert (after["toppled_by"] != infos["seat"])[is_over].all()


def test_threads_change_no_result():
    alone, shared = (vector(5, "mason", threads=threads) for threads in (1, 3))
    assert data_equivalence(alone.reset(seed=1), shared.reset(seed=1), exact=True)
    assert data_equivalence(*([step[1:4] for step in play(each, 60)] for each in (alone, shared)), exact=True)
    with pytest.raises(ValueError, match="threads must be at least 1"):
        vector(5, threads=0)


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

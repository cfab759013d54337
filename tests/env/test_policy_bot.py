"""A policy as a bot."""

import random

import numpy as np
import pytest

from palazzo import AskFloor, Challenge, Match, Raise, View
from palazzo.bots.bot import sight_of
from palazzo.env import PolicyBot, actions, env, single
from palazzo.rules.columns import COLUMNS
from tests.support.learning import lively_action, observation_of


class Lively(PolicyBot):
    def __init__(self):
        self.rng, self.calls = np.random.default_rng(1), []

    def act(self, observation, action_mask):
        self.calls.append((observation, action_mask, lively_action(action_mask, self.rng)))
        return self.calls[-1][2]


class Scripted(PolicyBot):
    def __init__(self, *answers):
        self.answers, self.seen = list(answers), []

    def act(self, observation, action_mask):
        self.seen.append(observation)
        return self.answers.pop(0)


def view_of(match, seat=None, eye=0.0):
    return View(match.position, match.game.next_seat if seat is None else seat, eye, random.Random(1))


@pytest.mark.parametrize("players", [2, 3])
def test_it_sees_what_the_environment_shows_and_its_actions_mean_the_same(players):
    game, bot = env(players, eye=0, hand=0, sway=0), Lively()
    for seed in range(3):
        game.reset(seed=seed)
        match = game.match.copy()
        while not match.game.outcome:
            match.play(bot.choose(view_of(match)))
            while bot.calls:
                observation, mask, action = bot.calls.pop(0)
                seen = game.last()[0]
                assert np.abs(observation - seen["observation"]).max() < 1e-6
                assert np.array_equal(mask, seen["action_mask"])
                game.step(action)
        assert match.record() == game.match.record()


def test_both_calls_of_a_raise_see_margins_with_the_errors_of_its_view():
    match, bot = Match(seed=1), Scripted(actions.TAKE[4], np.array(actions.STAND[0]))
    view = view_of(match, eye=20)
    assert bot.choose(view) == Raise(COLUMNS[4], 0, 0)
    for seen, in_hand in zip(bot.seen, (None, COLUMNS[4]), strict=True):
        expected = observation_of(match.position, 0, sight_of(view).errors[:-1], in_hand)
        assert seen == pytest.approx(expected, abs=1e-6)


def test_it_answers_a_question_from_its_own_seat_before_its_turn():
    match, bot = Match(4, seed=1), Scripted(actions.CHALLENGE)
    match.play(AskFloor())
    assert bot.choose(view_of(match, seat=3)) == Challenge()
    assert bot.seen[0] == pytest.approx(observation_of(match.position, 3), abs=1e-6)


@pytest.mark.parametrize("players", [1, 3])
def test_it_builds_with_a_team_and_sees_all_columns_as_its_own(players):
    match, bot = Match(players, seed=1, rules="together"), Lively()
    while not match.game.outcome:
        intent, seat = bot.choose(view_of(match)), match.game.next_seat
        assert np.abs(bot.calls[0][0] - observation_of(match.position, seat)).max() < 1e-6
        bot.calls.clear()
        match.play(intent)


def test_it_is_an_opponent_like_any_other():
    bot = Lively()
    game = single(bot, players=3)
    game.reset(seed=1)
    while not game.step(game.action_masks().argmax())[2]:
        pass
    assert game.match.game.outcome
    assert bot.calls


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([actions.ACCEPT], r"Scripted.act returned action 246; the mask allows \[0, 1, "),
        ([0, 0], r"returned action 0; the mask allows \[40, "),
        ([-5], "returned action -5"),
        ([1.0], "Scripted.act must return an integer, not 1.0"),
        ([(np.array(1), None)], r"must return an integer, not \(array"),
    ],
)
def test_a_wrong_action_is_named(answers, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Scripted(*answers).choose(view_of(Match(seed=1)))

"""The compiled game restates the rule book and the statics world. These tests hold it to both."""

import math
import random
from collections import Counter
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palazzo import AskFloor, Game, PutBack, referee
from palazzo.position import quick_start
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import attempt, margin_of, new_sim, safe_margin
from palazzo.sim.rng import fill_normal, new_rng, normal, uniform
from palazzo.world.palace import Palace
from palazzo.world.statics import StaticsWorld, move_margin, way_out
from palazzo.world.statics.mutable import has_room, unsurveyed
from tests.support.games import any_terms, random_events, terms_for
from tests.support.palaces import fenced_in, palaces
from tests.support.plies import SameNumbers, event_of, ply_of


@settings(max_examples=60)
@given(terms=any_terms(), seed=st.integers(0, 2**32))
def test_the_compiled_rules_follow_the_rule_book(terms, seed):
    set_up, *played = random_events(terms, random.Random(seed))
    game = Game.start(terms).play(set_up)
    state = s.packed(game)
    for event in played:
        assert s.next_seat(state) == game.next_seat
        movable = [column for column in COLUMNS if s.has(s.movable(state, game.turn), INDEX_OF[column])]
        assert movable == game.movable(game.turn)
        game, ply = game.play(event), ply_of(event)
        book.play(state, ply.event, event.seat, ply.column, ply.level)
        assert state.tolist() == s.packed(game).tolist(), event


def any_intent(position, rng):
    """Mostly one that would stand, and often a floor, so that games get high."""
    intents = position.intents()
    if AskFloor() in intents and position.game.levels.count(position.game.floors) > 4:
        return AskFloor()
    for intent in rng.choices(intents, k=5):
        move = referee.plan(position, position.game.next_seat, intent).move
        if move_margin(position.palace, move) > 10 if move else not isinstance(intent, PutBack):
            break
    return intent


def play_in_both(terms, seed, hand, sway):
    """Checks every move of a game, and returns how many were fumbled and how many collapsed."""
    rng, mishaps = random.Random(seed), Counter()
    position = quick_start(terms, rng)
    sim = new_sim(*position.palace.arrays, s.packed(position.game), seed)
    while position.game.outcome is None:
        plan = referee.plan(position, position.game.next_seat, any_intent(position, rng))
        ply = ply_of(plan.success, plan.move)
        exact = move_margin(position.palace, plan.move) if plan.move else math.inf
        assert margin_of(sim, ply, math.inf) == pytest.approx(exact)
        resolution = referee.attempt(plan, StaticsWorld(), hand, SameNumbers(sim.rng), sway)
        margin = margin_of(sim, ply, safe_margin(sim, ply, hand, sway))
        assert event_of(attempt(sim, ply, margin, hand, sway), plan.seat) == resolution.event
        position = resolution.position
        assert sim.state.tolist() == s.packed(position.game).tolist()
        assert Palace(position.palace.kit, sim.palace.rows.copy()).places() == position.palace.places()
        mishaps += Counter(fumble=resolution.fumble, collapse=resolution.tried is not None)
    return mishaps


@settings(max_examples=12)
@given(terms=any_terms(), seed=st.integers(0, 2**32), hand=st.floats(0, 12), sway=st.floats(0, 8))
def test_a_step_has_the_outcome_that_the_statics_world_gives_with_the_same_random_numbers(
    terms, seed, hand, sway
):
    play_in_both(terms, seed, hand, sway)


def test_both_agree_on_fumbles_and_collapses():
    mishaps = sum((play_in_both(terms_for(2), seed, 20.0, 5.0) for seed in range(4)), Counter())
    assert mishaps["fumble"] >= 3
    assert mishaps["collapse"] >= 3


def test_a_glance_at_the_lanes_agrees_with_the_widest():
    for palace in [fenced_in(), *palaces([0])[::12]]:
        for column in palace.columns(0)[-6:]:
            clearance, mutable = way_out(palace, column).clearance, unsurveyed(*palace.arrays)
            for needed in (-15.0, clearance - 0.01, clearance + 0.01):
                assert has_room(mutable, INDEX_OF[column], needed) == (clearance >= needed)


def test_random_numbers_are_even_and_neighbouring_seeds_are_unrelated():
    firsts = np.array([uniform(new_rng(seed)) for seed in range(2000)])
    assert np.abs(np.sort(firsts) - np.linspace(0, 1, len(firsts))).max() < 0.04
    assert abs(np.corrcoef(firsts[1:], firsts[:-1])[0, 1]) < 0.07
    rng = new_rng(1)
    errors = np.sort([NormalDist(0, 3).cdf(normal(rng, 3.0)) for _ in range(2000)])
    assert np.abs(errors - np.linspace(0, 1, len(errors))).max() < 0.04
    fill_normal(rng, 3.0, errors)
    assert abs(np.corrcoef(errors[::2], errors[1::2])[0, 1]) < 0.08
    assert (
        np.abs(np.sort(list(map(NormalDist(0, 3).cdf, errors))) - np.linspace(0, 1, len(errors))).max() < 0.04
    )

"""The compiled set-up, masks and observations, held to the quick set-up, the referee and the margins."""

import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palazzo import DeclineFloor, LayFloor, Phase, Position, Raise, referee
from palazzo.env import actions, env
from palazzo.env.board import Board
from palazzo.position import quick_start
from palazzo.rules.columns import COLUMNS, INDEX_OF
from palazzo.sim import batch
from palazzo.sim import state as s
from palazzo.sim.intents import intent_of
from palazzo.world.palace import Palace
from palazzo.world.statics import implausibility, move_margin
from tests.support.games import any_terms, arranged, terms_for
from tests.support.learning import lively_action, observation_of
from tests.support.palaces import careful_game, tripod
from tests.support.plies import SameNumbers

ERRORS = np.linspace(-9, 9, len(COLUMNS))


def looking_at(position):
    board = Board(position.game.terms)
    board.look_at(position, ERRORS)
    return board


def on_offer(position):
    """The intent behind each lawful action, or pair of actions."""
    board = looking_at(position)
    for action in board.allowed():
        if ply := board.ply(action):
            yield action, intent_of(ply)
        else:
            holding = looking_at(position)
            holding.order(action)
            yield from ((second, intent_of(holding.ply(second))) for second in holding.allowed())


def check_the_menu(position):
    """Returns the kinds of intent that it offers."""
    game, offered = position.game, list(on_offer(position))
    intents, margins = [intent for _, intent in offered], []
    for action, intent in offered[:: 7 if game.phase is Phase.TURN else 1]:
        move = referee.plan(position, game.next_seat, intent).move
        if isinstance(intent, Raise):
            assert (action - actions.STAND.start) // actions.SPOTS_A_FLOOR == game.floors - move.spot.level
        elif isinstance(intent, LayFloor):
            margins.append(move_margin(position.palace, move))
    assert margins == pytest.approx(sorted(margins, reverse=True))
    if max(margins, default=0) < 12:  # or else the floor may be centred, with no search
        assert Counter(intents) == Counter(position.intents())
    return set(map(type, intents))


@settings(max_examples=40)
@given(terms=any_terms(), seed=st.integers(0, 2**64))
def test_the_set_up_is_the_quick_one_with_the_same_random_numbers(terms, seed):
    board = Board(terms)
    board.games.rng[0] = batch.seeded_rng(seed)
    board.games.rows[0] = careful_game(0)[-1].palace.rows  # of which nothing may be left
    quick = quick_start(terms, SameNumbers(board.games.rng[0]))
    board.order(batch.NEW_GAME)
    palace = Palace(quick.palace.kit, board.games.rows[0].copy())
    assert palace.rows == pytest.approx(quick.palace.rows, abs=1e-9)
    assert board.games.states[0].tolist() == s.packed(quick.game).tolist()
    assert all(place == place.rounded() for place in palace.places().values())
    assert implausibility(palace, set(palace.places())) is None


@settings(max_examples=10)
@given(players=st.integers(2, 4), seed=st.integers(0, 2**32), hand=st.floats(0, 10))
def test_a_compiled_game_shows_and_offers_what_its_match_does(players, seed, hand):
    game, rng, in_hand = env(players, eye=0, hand=hand, sway=0), np.random.default_rng(seed), None
    game.reset(seed=seed)
    while True:
        position = game.match.position
        for seat, agent in enumerate(game.agents):
            expected = observation_of(position, seat, in_hand=in_hand)
            assert np.abs(game.observe(agent)["observation"] - expected).max() < 1e-6
        if position.game.outcome:
            break
        mask, board = game.last()[0]["action_mask"], looking_at(position)
        if in_hand:
            board.order(INDEX_OF[in_hand])
        else:
            check_the_menu(position)
        assert np.flatnonzero(mask).tolist() == board.allowed()
        game.step(action := lively_action(mask, rng))
        in_hand = COLUMNS[action] if game.match.position is position else None


def test_tall_palaces_are_shown_and_offered_too():
    positions = [
        each for n, each in enumerate(careful_game(0)) if n % 5 == 0 or each.game.phase is Phase.FLOOR
    ]
    assert positions[-1].game.floors >= 4
    for position in positions:
        check_the_menu(position)
        seat = position.game.next_seat
        seen = looking_at(position).observe(seat)["observation"]
        assert np.abs(seen - observation_of(position, seat, ERRORS)).max() < 1e-6


def test_a_floor_may_be_declined_only_if_a_search_finds_it_no_place():
    kinds, rng = Counter(), random.Random(1)
    game = arranged(terms_for(4), red_thin_1=1, red_thin_2=1, red_thin_3=1)._replace(phase=Phase.FLOOR)
    for far in range(60, 200, 20):
        top = {f"red_thin_{n}": (far + rng.uniform(0, 25), 25 * (n - 2), 1) for n in (1, 2, 3)}
        kinds.update(check_the_menu(Position(game, tripod(**top))))
    assert 0 < kinds[DeclineFloor] < 7
    assert kinds[LayFloor]

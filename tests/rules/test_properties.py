"""What holds in every game."""

import random
from itertools import accumulate, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from palazzo import Game
from palazzo.record.event import event_fields
from palazzo.record.header import Header
from palazzo.record.reader import read_record
from palazzo.rules.columns import COLUMNS
from palazzo.rules.events import Asked, Declined
from palazzo.rules.turns import FLOORS
from tests.support.games import after, any_terms, lawful_events, random_events
from tests.support.sheets import sheet

FATES = {
    "free": {"free", "locked", "dead", "out"},
    "locked": {"locked", "dead"},
    "dead": {"dead"},
    "out": {"out"},
}

some_games = settings(max_examples=30)
seeds = st.integers(0, 2**32)


def history(terms, seed):
    return list(accumulate(random_events(terms, random.Random(seed)), Game.play, initial=Game.start(terms)))


@some_games
@given(any_terms(), seeds)
def test_columns_are_conserved_and_never_sink_or_revive(terms, seed):
    for before, game in pairwise(history(terms, seed)):
        changed = [c for c in COLUMNS if (game.level(c), game.state(c)) != (before.level(c), before.state(c))]
        assert len(changed) <= 1
        for column in changed:
            assert game.state(column) in FATES[before.state(column)]
            assert (game.level(column) is None) == (game.state(column) == "out")
            assert game.level(column) is None or before.level(column) <= game.level(column) <= game.floors


@some_games
@given(any_terms(), seeds)
def test_somebody_can_act_until_the_end(terms, seed):
    for game in history(terms, seed)[1:]:
        assert bool(game.to_act) == (game.outcome is None)
        assert game.die.previous is None or game.die.previous != game.die.holder


@settings(max_examples=8)
@given(any_terms(), seeds)
def test_every_game_ends_even_if_all_players_stall(terms, seed):
    rng, players = random.Random(seed), len(terms.players)
    changes = len(COLUMNS) * (FLOORS + 2) + FLOORS
    game = Game.start(terms)
    for _ in range((changes + 1) * players * (players + 4)):
        choices = lawful_events(game)
        stalls = [each for each in choices if isinstance(each, Asked | Declined)]
        others = [each for each in choices if each not in stalls]
        game = game.play(rng.choice(stalls if stalls and game.idle_turns < players - 1 else others or stalls))
        if game.outcome:
            break
    assert game.outcome


@some_games
@given(any_terms(), seeds)
def test_a_record_replays_to_the_same_state(terms, seed):
    played = random_events(terms, random.Random(seed))
    record = read_record(sheet(*map(event_fields, played), header=Header(terms).to_fields()))
    assert record.game == after(Game.start(terms), *played)

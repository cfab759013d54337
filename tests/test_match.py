"""A match joins the rules to a world."""

import dataclasses
import math
import random

import numpy as np
import pytest

from palazzo import (
    AskFloor,
    Challenge,
    DeclineFloor,
    Forfeit,
    GiveUp,
    LayFloor,
    Match,
    Phase,
    Position,
    Raise,
    RecordError,
    Remove,
    UnlawfulError,
    referee,
)
from palazzo.errors import Reason
from palazzo.rules import events
from palazzo.world.moves import Result, Verdict
from tests.support.games import after, arranged, terms_for
from tests.support.palaces import careful_game, careful_intent
from tests.support.sheets import CASES, SAMPLE

FIRST_MOVE = Raise("red-thick", 0, 0)


def play_on(match, moves, hand=0.0):
    rng = random.Random(0)
    while match.game.outcome is None and moves:
        match.play(careful_intent(match.position, rng), hand=hand)
        moves -= 1
    return match


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_listed_intent_is_lawful_and_the_palace_matches_the_rule_book(players):
    match, rng, phases = Match(players, seed=players), random.Random(players), set()
    while match.game.outcome is None:
        game, intents = match.game, match.intents()
        phases.add(game.phase)
        for intent in intents[:: 1 + len(intents) // 20]:
            referee.plan(match.position, game.next_seat, intent)
        palace = match.position.palace
        assert {c: palace[c].level if c in palace else None for c in game.terms.columns} == {
            column: game.level(column) for column in game.terms.columns
        }
        match.play(careful_intent(match.position, rng) if game.phase is Phase.TURN else rng.choice(intents))
    assert Phase.FLOOR in phases
    assert match.intents() == []


@pytest.mark.parametrize(
    ("intent", "reason"),
    [
        (Raise("blue-thick", 0, 0), Reason.WRONG_OWNER),
        (Raise("floor-1", 0, 0), Reason.NO_SUCH_COLUMN),
        (Raise("red-thick", 295, 0), Reason.NOT_HIGHER),
        (Raise("red-thick", 999, 0), Reason.OFF_THE_FLOOR),
        (LayFloor(0, 0, 0), Reason.WRONG_MOMENT),
    ],
)
def test_an_unlawful_intent_changes_nothing(intent, reason):
    match = Match(seed=1)
    with pytest.raises(UnlawfulError) as refusal:
        match.play(intent)
    assert (refusal.value.reason, match.position) == (reason, Match(seed=1).position)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Match(10**12), "2 to 4 players"),
        (lambda: Match("Ada"), "a list of names"),
        (lambda: Match(world="wood"), '"statics" or "physics"'),
        (lambda: Match(die="often"), '"each-floor" or "every-move"'),
        (lambda: Match(rules="chess"), '"palazzo" or "together"'),
        (lambda: Match().play("raise"), "is not an intent"),
        (lambda: Match().play(FIRST_MOVE, hand=math.nan), "hand must be from 0 to 100 mm"),
        (lambda: Match().play(FIRST_MOVE, sway=-1), "sway must be from 0 to 100 mm"),
    ],
)
def test_bad_arguments_are_named(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_a_floor_that_would_stand_cannot_be_declined():
    position = next(each for each in careful_game(0) if each.game.phase is Phase.FLOOR)
    with pytest.raises(UnlawfulError, match="has a place where it would stand"):
        referee.plan(position, position.game.turn, DeclineFloor())


@pytest.mark.parametrize(
    ("before", "intent", "abandoned"),
    [
        ([], FIRST_MOVE, events.Abandoned(0, "red-thick")),
        ([events.Asked(0), events.Challenged(1)], Remove("red-thick"), events.GaveUp(1)),
        (
            [events.Asked(0), events.Challenged(1), events.GaveUp(1)],
            Forfeit("blue-thick", drawn=True),
            events.Forfeited(0, "blue-thick", False),
        ),
    ],
)
def test_a_fumble_counts_as_abandoned_and_a_collapse_is_the_actors(before, intent, abandoned):
    position = Position(after(arranged(terms_for(2)), *before), Match(seed=1).position.palace)
    plan = referee.plan(position, abandoned.seat, intent)
    verdicts = (Verdict.FUMBLE, Verdict.ABANDONED, Verdict.COLLAPSE)
    resolved = [referee.resolve(plan, Result(verdict, position.palace)) for verdict in verdicts]
    assert [(each.event, each.fumble, each.tried) for each in resolved] == [
        (abandoned, True, None),
        (abandoned, False, None),
        (events.Collapsed(abandoned.seat), False, plan.move),
    ]


def test_a_fumbled_floor_is_no_event():
    position = next(each for each in careful_game(0) if each.game.phase is Phase.FLOOR)
    plan = referee.plan(position, position.game.turn, position.intents()[0])
    assert referee.resolve(plan, Result(Verdict.FUMBLE, position.palace)) is None


def test_any_opponent_who_is_asked_may_answer_first():
    match = Match(4, seed=1)
    match.play(AskFloor())
    assert match.play(Challenge(), seat=3) == events.Challenged(3)
    assert match.play(GiveUp()) == events.GaveUp(3)


def test_a_copy_goes_on_by_itself_with_the_same_luck(tmp_path):
    match = play_on(Match(seed=1), 10)
    start, twin = match.position, match.copy()
    play_on(twin, 200, hand=15.0).save(tmp_path / "twin")
    assert match.position == start
    play_on(match, 200, hand=15.0).save(tmp_path / "match")
    assert (tmp_path / "twin").read_bytes() == (tmp_path / "match").read_bytes()


def test_a_copy_with_a_seed_has_the_luck_of_that_seed():
    match = play_on(Match(seed=1), 10)
    records = [play_on(match.copy(seed=seed), 200, hand=25.0).record() for seed in (0, 1, 2, 3, np.int64(3))]
    assert len(set(records)) > 2
    assert records[-2] == records[-1]


def test_numpys_numbers_play_and_record_as_pythons_do():
    def narrowed(intent, number):
        fields = dataclasses.asdict(intent).items()
        return dataclasses.replace(
            intent,
            **{name: number(round(value * 8) / 8) for name, value in fields if isinstance(value, float)},
        )

    def record(integer, number):
        match, rng = Match(integer(3), seed=integer(1)), random.Random(0)
        while match.game.outcome is None:
            intent = narrowed(careful_intent(match.position, rng), number)
            clumsy = isinstance(intent, LayFloor) and match.game.floors > 1
            match.play(intent, seat=integer(match.game.next_seat), hand=number(0), sway=integer(100 * clumsy))
        assert isinstance(intent, LayFloor)  # whose place is recorded as it was tried
        return match.record()

    assert record(np.uint8, np.float32) == record(int, float)


def test_a_forfeit_that_numpy_calls_drawn_is_drawn():
    match = Match(seed=1)
    for intent in (AskFloor(), Challenge(), GiveUp(), Forfeit("blue-thick", drawn=np.True_)):
        match.play(intent)
    assert "blue-thick" not in match.position.palace


@pytest.mark.parametrize(
    "options", [{}, {"players": 3, "die": "every-move"}, {"players": 1, "rules": "together"}]
)
def test_a_saved_match_loads_as_it_was(tmp_path, options):
    match = play_on(Match(seed=2, **options), 30)
    match.save(tmp_path / "game.jsonl")
    assert Match.load(tmp_path / "game.jsonl").position == match.position


def test_a_loaded_match_goes_on_in_its_own_world(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_bytes(b"".join(SAMPLE.read_bytes().splitlines(keepends=True)[:2]))
    match = Match.load(path)
    match.play(FIRST_MOVE)
    match.save(path)
    assert b'"motion"' in path.read_bytes()


def test_nobody_can_play_on_from_a_score_sheet():
    with pytest.raises(RecordError, match="line 2: a score sheet has no places"):
        Match.load(CASES / "challenge-succeeds.jsonl")


def test_a_whole_game_in_the_engine_loads_again_and_takes_under_1_mb(tmp_path):
    match, path = play_on(Match(3, seed=1, world="physics"), 999), tmp_path / "game.jsonl"
    match.save(path)
    assert match.game.floors >= 4
    assert path.stat().st_size < 1_000_000
    assert Match.load(path).position == match.position

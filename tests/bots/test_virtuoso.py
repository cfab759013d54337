"""The virtuoso's short cuts agree with what they stand for, and its training learns."""

import random
from collections import Counter

import numpy as np
import pytest

from palazzo import Accept, Challenge, GiveUp, LayFloor, Match, Remove, View, referee
from palazzo.bots.risks import Skill, chance_to_fumble, chance_to_stand
from palazzo.bots.virtuoso import Virtuoso, features, spans
from palazzo.bots.virtuoso.choice import best_move
from palazzo.bots.virtuoso.network import OUTCOMES, WEIGHTS_FILE, layers_of, read_weights, trained_weights
from palazzo.bots.virtuoso.searcher import judge, judge_after, new_searcher, play, set_to
from palazzo.rules import events
from palazzo.rules.columns import INDEX_OF, ColumnState
from palazzo.sim import rule_book as book
from palazzo.sim import state as s
from palazzo.sim.game import Ply, new_sim
from palazzo.sim.intents import intent_of
from palazzo.sim.opponents import new_head
from palazzo.sim.rng import new_rng
from palazzo.world.moves import Draw, Verdict
from palazzo.world.statics import StaticsWorld, floor_load, floor_places, move_margin
from palazzo.world.statics.mutable import margin_above, patch_size
from scripts.train_virtuoso.learner import Learner, loss_and_gradient, random_weights
from scripts.train_virtuoso.self_play import Lessons, play_a_game
from scripts.train_virtuoso.sparring import any_temperament, spar
from tests.bots.staging import FIRST, SECOND, after, legs, misjudged, pinned, seen, staged
from tests.support.palaces import careful_game, careful_intent
from tests.support.plies import ply_of

REDS, GREENS = ([f"{colour}_thin_{number}" for number in (1, 2, 3)] for colour in ("red", "green"))


def searcher_at(position, weights=None):
    state, errors = s.packed(position.game), np.zeros(21)
    sim = new_sim(*position.palace.arrays, state, 0)
    searcher = new_searcher(sim, errors, trained_weights() if weights is None else weights)
    set_to(searcher, position.palace.rows, state)
    return searcher


def judged(searcher):
    judge(searcher, chances := np.zeros(OUTCOMES))
    return chances


def lesson_of(position, weights, winner):
    """With what the compiled game's network makes of it."""
    searcher = searcher_at(position, weights)
    chances, target = judged(searcher), np.eye(OUTCOMES, dtype=np.float32)[winner]
    return Lessons(*(part[None] for part in (*searcher.features[:4], target))), chances


def test_the_weights_are_small_plain_numbers():
    assert WEIGHTS_FILE.stat().st_size < 1_000_000
    assert np.isfinite(np.load(WEIGHTS_FILE, allow_pickle=False)).all()


def test_rough_margins_are_a_little_wider_than_exact_ones():
    position = careful_game(0)[-1]
    searcher, excess = searcher_at(position), []
    sim, fans = searcher.sim, searcher.features.spans
    for level in range(position.game.floors):
        carrying = [
            INDEX_OF[each]
            for each in position.palace.columns(level)
            if patch_size(sim.palace, INDEX_OF[each])
        ]
        spans.aim(fans, level, *floor_load(position.palace, level + 1)[1])
        spans.margin_on(fans, level, sum(1 << column for column in carrying))
        for column in carrying:
            exact = margin_above(sim.palace, column, np.inf)
            excess.append(spans.margin_less(fans, level, column) - exact)
    assert len(excess) > 10
    assert -0.2 < min(excess) <= np.mean(excess) < 2.5


def test_of_two_columns_that_stand_in_for_each_other_only_the_first_to_move_leaves_in_the_race():
    twins = {"red_thick": (150, 25, 0), "green_thick": (150, -25, 0)}
    others = {"blue_thin_1": (-100, 150, 0), "blue_thin_2": (-100, -150, 0)}
    for turn, winner in ((FIRST, "red-thick"), (SECOND, "green-thick")):
        judged(searcher := searcher_at(staged(1, twins | others, turn=turn)))
        assert np.flatnonzero(searcher.features.columns[:, features.RACES]).tolist() == [INDEX_OF[winner]]
        assert searcher.features.seats[turn, features.RACE_LEAD] > 0
        assert searcher.features.seats[1 - turn, features.RUNS_OUT]


def test_its_guess_at_the_next_floors_margin_is_near_what_a_search_finds():
    misses = []
    for position in careful_game(0):
        if position.game.phase == "floor":
            judged(searcher := searcher_at(position))
            guess = 100 * searcher.features.table[features.FLOOR_MARGIN + 1]
            misses.append(abs(guess - floor_places(position.palace)[0][1]))
    assert len(misses) >= 4
    assert np.median(misses) < 10


def test_a_ply_that_is_judged_is_taken_back():
    position = after(pinned(**legs(1, "blue_thin_1", "blue_thin_2", "blue_thin_3"), red_thick=(0, 0, 0)))
    asked = after(position, events.Asked(FIRST), events.Accepted(SECOND))
    raised, laid = (
        Ply(book.RAISED, INDEX_OF["red-thick"], 1, 0.0, 0.0, 0.0),
        Ply(book.LAID, -1, 2, 0.0, 0.0, 1.0),
    )
    for searcher, ply in ((searcher_at(position), raised), (searcher_at(asked), laid)):
        before, rows = judged(searcher), searcher.sim.palace.rows.copy()
        judge_after(searcher, ply, ahead := np.zeros(OUTCOMES))
        assert ahead != pytest.approx(before)
        assert (judged(searcher) == before).all()
        assert (searcher.sim.palace.rows == rows).all()


def test_a_position_is_judged_alike_however_it_was_reached():
    """A searcher keeps margins and spans from ply to ply, also from those that it only tried."""
    position, rng = Match(seed=0).position, random.Random(0)
    searcher = searcher_at(position)
    while position.game.floors < 3:
        for intent in [*position.intents()[::100], careful_intent(position, rng)]:
            plan = referee.plan(position, position.game.next_seat, intent)
            judge_after(searcher, ply_of(plan.success, plan.move), np.zeros(OUTCOMES))
        play(searcher, ply_of(plan.success, plan.move))
        position = referee.assume(plan).position
        assert judged(searcher) == pytest.approx(judged(searcher_at(position)))


def test_its_risks_are_those_of_the_statics_world():
    position, skill, rng = careful_game(0)[-1], Skill(0.0, 12.0, 5.0), random.Random(0)
    margins = position.removal_margins()
    column = min(margins, key=lambda each: abs(margins[each] - 20))
    move, level = Draw(column), position.palace[column].level
    verdicts = Counter(
        StaticsWorld().perform(position.palace, move, 12.0, rng, 5.0).verdict for _ in range(2000)
    )
    fumbles = chance_to_fumble(skill, searcher_at(position).sim, INDEX_OF[column])
    stands = (1 - fumbles) * chance_to_stand(skill, move_margin(position.palace, move), level)
    assert 0.1 < stands < 0.9
    assert verdicts[Verdict.FUMBLE] / 2000 == pytest.approx(fumbles, abs=0.03)
    assert verdicts[Verdict.STOOD] / 2000 == pytest.approx(stands, abs=0.03)


def test_it_expects_to_win_more_often_against_weaker_players():
    sight = misjudged(Match(seed=1).position, {})
    equals, masons = (
        best_move(sight, FIRST, 5.0, trained_weights(), 0, 0, each).chances for each in (0.0, 1.0)
    )
    assert masons[FIRST] > equals[FIRST] + 0.1


@pytest.mark.parametrize(("error", "intent"), [(0.0, GiveUp()), (300.0, Remove("red-thin-1"))])
def test_its_eye_keeps_the_truth_from_it(error, intent):
    challenge = after(pinned(), events.Asked(FIRST), events.Challenged(SECOND))
    sight = misjudged(challenge, {"red-thin-1": error})
    assert best_move(sight, SECOND, 5.0, trained_weights(), 0, 0).intent == intent


def test_it_answers_for_its_own_seat_when_several_are_asked():
    match = Match(4, seed=1)
    match.play(match.intents()[-1])
    assert Virtuoso(0).choose(View(match.position, 3, 5.0, random.Random(0))) in (Accept(), Challenge())


def test_its_floor_stands_even_if_the_hand_misses_the_place():
    for position in careful_game(1):
        if position.game.phase == "floor" and position.game.floors < 5:
            view = seen(position)
            x, y, yaw = (floor := Virtuoso(0).choose(view)).x, floor.y, floor.yaw
            missed = [LayFloor(x + dx, y + dy, yaw) for dx, dy in ((2, 0), (-2, 0), (0, 2), (0, -2))]
            assert min(map(view.margin, missed)) > 0


@pytest.mark.parametrize(
    ("content", "cause"), [(np.zeros(5), "not the virtuoso's weights"), (None, "cannot be read")]
)
def test_other_weights_must_fit(tmp_path, content, cause):
    if content is not None:
        np.save(tmp_path / "w.npy", content)
    with pytest.raises(ValueError, match=cause):
        Virtuoso(weights=tmp_path / "w.npy")


def test_weights_of_the_first_release_ignore_the_inputs_that_it_lacked(tmp_path):
    np.save(tmp_path / "w.npy", first := np.arange(1, 33_921, dtype=np.float32))
    weights = read_weights(tmp_path / "w.npy")
    assert (weights[weights != 0] == first).all()
    columns, seats, *_ = layers_of(weights)
    assert columns.any(axis=1).tolist() == [True] * 24 + [False] * 3
    assert seats.any(axis=1).tolist() == ([True] * 80 + [False] * 6) * 2 + [True] * 28 + [False] * 9


@pytest.mark.parametrize("seed", range(3))
def test_a_sparring_partner_makes_lawful_moves(seed):
    kinds = set()
    for position in careful_game(0)[-25:][seed::3]:
        searcher = searcher_at(position)
        temperament = any_temperament(new_rng(seed))._replace(is_patient=seed > 0, scatters=False)
        if position.game.phase != "floor" and not position.game.outcome:  # as plain Python, floors are slow
            intent = intent_of(spar(searcher, temperament, new_head(np.zeros(20)), np.zeros(20)))
            referee.plan(position, position.game.next_seat, intent)
            assert (searcher.sim.palace.rows == position.palace.rows).all()
            kinds.add(type(intent))
    assert len(kinds) > 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_learner_has_the_networks_chances_and_their_true_gradient(players):
    rng = np.random.default_rng(players)
    weights = 2 * random_weights(rng)
    lesson, chances = lesson_of(Match(players, seed=1).position, weights, winner=1)
    loss, gradient = loss_and_gradient(weights.astype(float), lesson)
    assert np.exp(-loss) == pytest.approx(chances[1], rel=1e-4)
    nudge = rng.normal(0, 1e-7, len(weights))
    assert loss_and_gradient(weights + nudge, lesson)[0] - loss == pytest.approx(gradient @ nudge, rel=0.01)


def test_the_learner_learns():
    learner, position = Learner(random_weights(np.random.default_rng(0))), Match(seed=1).position
    lesson, before = lesson_of(position, learner.weights, winner=1)
    for _ in range(30):
        learner.learn(lesson, 1e-3)
    assert before[1] < 0.5 < lesson_of(position, learner.weights, winner=1)[1][1]


def test_self_play_learns_that_the_holder_wins_a_standstill():
    """As plain Python, which spares the suite a minute of compiling. Nobody has a column left to move."""
    locked = staged(2, legs(0, *REDS) | legs(1, *GREENS) | {"blue_thick": (0, 0, 2)}, holder=SECOND)
    game = locked.game._replace(
        states=tuple(ColumnState(each.replace("free", "locked")) for each in locked.game.states)
    )
    weights, state = random_weights(np.random.default_rng(0)), s.packed(game)
    lessons = Lessons(*play_a_game(*locked.palace.arrays, state, weights, 1.0, 0))
    assert lessons.targets.tolist() == [[0, 1, 0, 0, 0]] * 2

"""The lesson ends as it teaches: the learner holds the die when the tutor brings the palace down."""

import random

import pytest

from palazzo import AskFloor, Challenge, Match, Phase, PutBack, Raise, Remove, View
from palazzo.table.scenarios.lesson import Tutor

LEARNER, TUTOR = 0, 1
HEAVY = "yellow-thick"
SAFE = 6  # mm, from which the coach marks a move as safe


def follow_the_lesson(view):
    """Any move that the lesson's present part asks for and the coach calls safe."""
    game, options = view.game, view.intents()
    view.rng.shuffle(options)
    if game.phase is Phase.QUESTION:
        return Challenge()
    if game.phase is Phase.TURN and game.floors == 2 and game.points()[LEARNER] > game.points()[TUTOR]:
        return PutBack(HEAVY) if HEAVY in game.drawable() else AskFloor()
    if game.phase is Phase.TURN:
        raises = (each for each in options if isinstance(each, Raise) and game.level(each.column) == 0)
        options = (each for each in raises if view.level(each) == game.floors)
    elif game.phase is Phase.CHALLENGE:
        options = (each for each in options if isinstance(each, Remove))
    clear = (each for each in options if game.phase is Phase.FLOOR or view.room(each.column) > 0)
    return next(each for each in clear if view.margin(each) > SAFE)


@pytest.mark.parametrize("seed", range(3))
def test_each_rule_comes_up_in_order_and_the_tutors_last_pull_falls(host, tmp_path, seed):
    (path := tmp_path / "lesson.jsonl").write_bytes(host.record(host.open_lesson()["id"]))
    match, rng, played = Match.load(path, seed=seed), random.Random(seed), []
    assert View(match.position, LEARNER, 0.0, rng).margin(Raise(HEAVY, 0, 0)) < 0
    while match.game.outcome is None:
        view = View(match.position, match.game.next_seat, 0.0, rng)
        intent = Tutor().choose(view) if view.seat == TUTOR else follow_the_lesson(view)
        played += [type(intent).__name__] * (view.seat == LEARNER)
        match.play(intent)
    assert (match.game.outcome.toppled_by, match.game.outcome.winner) == (TUTOR, LEARNER)
    assert list(dict.fromkeys(played)) == ["Raise", "PutBack", "AskFloor", "LayFloor", "Challenge", "Remove"]
    assert len(played) <= 10


@pytest.mark.parametrize("seed", range(10))
def test_the_tutor_goes_on_from_any_position_such_as_an_older_lessons(seed):
    match, rng = Match(2, seed=seed), random.Random(seed)
    for _ in range(500):
        if match.game.outcome is None:
            view = View(match.position, match.game.next_seat, 0.0, rng)
            match.play(Tutor().choose(view) if view.seat == TUTOR else rng.choice(view.intents()))
    assert match.game.outcome


def test_the_tutor_plays_at_a_real_table(host, visit):
    table = host.open_lesson()
    page = visit(host, table["id"], table["token"])
    page.play("raise", column="red-thin-1", x=0, y=0)
    state = page.until(lambda state: state["recent"][-1]["seat"] == TUTOR)
    assert state["scenario"] == {"name": "lesson"}
    assert (state["recent"][-1]["event"], state["game"]["next_master_builder"]) == ("raise", LEARNER)

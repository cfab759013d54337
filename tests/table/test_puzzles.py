"""Each puzzle's solutions stand in the engine and its traps fall, and a table says which was played."""

import random
from collections import Counter

import pytest

from palazzo.table.scenarios.puzzle import PUZZLES, SOLVER, Puzzle, problems
from palazzo.world.moves import Verdict
from palazzo.world.physics.world import PhysicsWorld
from tests.support.local_host import refusal

PUZZLE_LIST = [Puzzle(number=number) for number in range(1, PUZZLES + 1)]


def first(kind, has_solution=True):
    return next(
        each
        for each in PUZZLE_LIST
        if each.kind == kind and any(choice.stands for choice in each.problem.choices) == has_solution
    )


@pytest.fixture
def sit_at(host, visit):
    def open_puzzle(puzzle):
        table = host.open_table(
            players=[{"name": "Ada", "here": True}, {"name": "Mason", "bot": "mason"}],
            scenario={"name": "puzzle", "number": puzzle.number},
            hand="guided",
        )
        return visit(host, table["id"], table["token"])

    return open_puzzle


def test_there_are_as_many_of_each_kind():
    kinds = Counter(problem.kind for problem in problems())
    assert kinds == dict.fromkeys(["column", "spot", "floor", "bluff"], PUZZLES / 4)


@pytest.mark.parametrize("puzzle", PUZZLE_LIST, ids=lambda each: f"{each.number} {each.kind}")
def test_solutions_stand_and_traps_fall(puzzle):
    record, choices = puzzle.record(), puzzle.problem.choices
    assert (record.steps[-1].line, record.game.to_act) == (puzzle.problem.line, (SOLVER,))
    verdicts = [
        PhysicsWorld().perform(record.palace, each.move, 0.0, random.Random(7)).verdict for each in choices
    ]
    assert verdicts == [Verdict.STOOD if each.stands else Verdict.COLLAPSE for each in choices]
    assert puzzle.kind == "bluff" or set(verdicts) == {Verdict.STOOD, Verdict.COLLAPSE}


@pytest.mark.parametrize("stands", [True, False])
def test_a_spot_is_judged_by_what_comes_of_it_and_then_nobody_acts(sit_at, stands):
    puzzle = first("spot")
    page = sit_at(puzzle)
    spots = page.take_hold(puzzle.column)["spots"]
    assert len(spots) == len(puzzle.problem.choices)
    place = next(each.place for each in puzzle.problem.choices if each.stands == stands)
    page.play("raise", column=puzzle.column, x=place.x, y=place.y)
    assert page.state["solved"] is stands
    assert page.refused("play", **page.turn, intent={"kind": "ask-floor"}) == "game-over"


def test_a_floor_goes_only_to_the_places_that_are_offered(sit_at):
    puzzle = first("floor")
    page, offered = sit_at(puzzle), [choice.place._asdict() for choice in puzzle.problem.choices]
    assert page.state["floor_places"] == offered
    sound = next(choice.place._asdict() for choice in puzzle.problem.choices if choice.stands)
    for place in (*offered, sound):
        page.point_at(place["x"] + 3, place["y"] - 3, yaw=place["yaw"] + 0.1)
        assert page.next("frame")["feel"]["landing"] == place
    page.send("let-go")
    assert page.until(lambda state: state["solved"] is not None)["solved"]
    laid = page.state["places"][f"floor-{sound['level']}"]
    assert (laid["x"], laid["y"]) == pytest.approx((sound["x"], sound["y"]), abs=2)


@pytest.mark.parametrize("is_bluff", [True, False])
def test_accepting_solves_only_a_claim_that_is_true(sit_at, is_bluff):
    page = sit_at(first("bluff", is_bluff))
    page.play("accept")
    assert page.state["solved"] is not is_bluff


def test_a_bluff_is_solved_by_the_proof_and_not_by_the_challenge(sit_at):
    puzzle = first("bluff")
    page = sit_at(puzzle)
    page.play("challenge")
    assert page.state["solved"] is None
    page.play("remove", column=next(each.column for each in puzzle.problem.choices if each.stands))
    assert page.state["solved"] is True


@pytest.mark.parametrize("number", [0, PUZZLES + 1])
def test_a_puzzle_that_is_not_there_is_refused(host, number):
    wish = {"players": [{"name": "Ada"}] * 2, "scenario": {"name": "puzzle", "number": number}}
    assert "number" in refusal(host.open_table, **wish).detail

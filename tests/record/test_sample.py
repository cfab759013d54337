"""A record of each version of the format stays readable. Never write a sample again."""

import pytest

from palazzo import Ending, Position, referee
from palazzo.record.event import event_fields
from palazzo.record.packed_motion import unpack_motion
from palazzo.record.reader import Cause, read_record
from palazzo.record.writer import join_lines, new_step, record_lines
from palazzo.world.moves import Mishap, Result, Verdict
from palazzo.world.statics import move_margin
from tests.support.sheets import HEADER, SAMPLE, sample_lines, sheet


@pytest.fixture(scope="module")
def record():
    return read_record(SAMPLE.read_bytes())


def test_it_reaches_its_end(record):
    assert (record.header.world, record.game.floors) == ("physics", 2)
    assert (record.game.outcome.ending, record.game.outcome.winner) == (Ending.COLLAPSE, 1)


def test_it_is_written_back_with_the_same_events_and_the_rule_that_it_was_played_by(record):
    header, *events = record_lines(record)
    assert join_lines(events) == SAMPLE.read_bytes().partition(b"\n")[2]
    assert '"version": 2' in header
    assert read_record(join_lines([header, *events])) == record


def test_in_version_2_a_turn_goes_on_after_a_put_back():
    data = SAMPLE.with_name("version-2.jsonl").read_bytes()
    record = read_record(data)
    put_backs = [step for step in record.steps if step.event.name == "put-back"]
    assert {step.fumble for step in put_backs} == {False, True}
    assert all(step.game.to_act == (step.event.seat,) for step in put_backs)
    assert (record.game.outcome.ending, record.game.outcome.winner) == (Ending.COLLAPSE, 0)
    assert join_lines(record_lines(record)) == data


@pytest.mark.parametrize(
    ("version", "options", "rule"),
    [
        (1, {}, "ends-turn"),
        (1, {"put_back": "goes-on"}, "ends-turn"),
        (2, {}, "goes-on"),
        (2, {"put_back": "ends-turn"}, "ends-turn"),
    ],
)
def test_the_version_and_the_options_give_the_rule_for_a_put_back(version, options, rule):
    header = HEADER | {"version": version, "options": options}
    assert read_record(sheet(header=header)).header.terms.put_back == rule


def test_it_is_also_a_score_sheet(record):
    header = HEADER | {"players": sample_lines()[0]["players"]}
    bare = read_record(sheet(*(event_fields(step.event) for step in record.steps), header=header))
    assert (bare.game, bare.palace) == (record.game, None)


def test_its_motion_ends_where_its_places_say(record):
    step = record.steps[1]
    poses = {}
    for frame in unpack_motion(step.motion, record.header.kit).frames():
        poses |= frame.moved
    for piece, (x, y, _, level) in step.palace.places().items():
        assert poses[piece][:3] == pytest.approx(
            [x, y, record.header.kit.centre_height(piece, level)], abs=0.3
        )


def test_its_collapse_keeps_the_last_palace_and_the_move_that_felled_it(record):
    *_, before, collapse = record.steps
    assert collapse.palace == before.palace
    assert move_margin(collapse.palace, collapse.tried) < 0


def test_a_fumble_and_its_cause_are_marked_on_their_line(record):
    set_up = record.steps[0]
    fumble = Result(Verdict.FUMBLE, set_up.palace)
    plan = referee.plan_draw(Position(set_up.game, set_up.palace), 0, "red-thick")
    step = new_step(3, referee.resolve(plan, fumble), Cause.STAND_IN)
    lines = record_lines(record._replace(steps=[set_up, step]))
    assert lines[-1].endswith('"put-back", "column": "red-thick", "played_by": "stand-in", "fumble": true}')
    assert read_record(join_lines(lines)).steps[-1] == step


def test_a_collapse_notes_the_hand_and_why_it_fell_and_other_words_are_ignored(record):
    *before, collapse = record.steps
    noted = collapse._replace(hand="gentle", mishap=Mishap.LANDING)
    text = join_lines(record_lines(record._replace(steps=[*before, noted])))
    assert b'"hand": "gentle", "why": "landing"' in text
    assert read_record(text).steps[-1] == noted
    assert read_record(text.replace(b'"gentle", "why": "landing"', b'"left", "why": 3')).steps[-1] == collapse

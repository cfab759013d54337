"""Records, stories, analyses, playing on, and score sheets."""

import bz2
import gzip
import json
import lzma

import pytest

from palazzo.record import lines
from palazzo.record.reader import read_record
from tests.support.local_host import refusal
from tests.support.sheets import HEADER, OPENING, SAMPLE, sample_lines, sheet
from tests.support.tables import TOKENS, match_in, stored_table


def test_an_uploaded_game_is_told_with_its_motion_and_is_no_table(host, visit):
    table = host.upload(SAMPLE.read_bytes())
    steps = host.story(table)["steps"]
    assert [step["event"]["event"] for step in steps] == [line["event"] for line in sample_lines()[1:]]
    line = next(step["event"]["line"] for step in steps if step["has_motion"])
    frames = host.motion(table, line)["frames"]
    assert len(frames) == sample_lines()[line - 1]["motion"]["frames"]
    assert refusal(visit, host, table).reason == "no-such-table"


def test_an_upload_with_impossible_places_is_refused_with_its_line(host):
    header, set_up, *_ = sample_lines()
    set_up["places"]["red-thick"] = set_up["places"]["red-medium"]
    refused = refusal(host.upload, sheet(set_up, header=header))
    assert (refused.reason, refused.line) == ("bad-places", 2)


def test_an_upload_that_outgrows_the_limits_as_it_is_stored_can_be_viewed(host, monkeypatch):
    compact = [json.dumps(line, separators=(",", ":")).encode() + b"\n" for line in sample_lines()]
    monkeypatch.setattr(lines, "MOST_BYTES", sum(map(len, compact)))
    monkeypatch.setattr(lines, "MOST_LINE_BYTES", max(map(len, compact)))
    table = host.upload(b"".join(compact))
    assert len(host.record(table)) > lines.MOST_BYTES
    assert len(host.story(table)["steps"]) == len(compact) - 1


def test_an_uploads_names_are_cut_to_the_limit(host):
    players = [
        player | {"name": name} for player, name in zip(HEADER["players"], ("x" * 9999, ""), strict=True)
    ]
    table = host.upload(sheet(header=HEADER | {"players": players}))
    assert [player["name"] for player in host.summaries(ids=[table])[0]["players"]] == ["x" * 24, "?"]


def test_the_analysis_has_a_line_for_each_step(host):
    rows = host.run(host.insights(host.upload(match_in("over").record())))
    assert [row["line"] for row in rows] == [
        step.line for step in read_record(match_in("over").record()).steps
    ]
    assert all(row["margin_mm"] > 0 and len(row["chances"]) == 3 for row in rows)


def test_a_score_sheet_has_a_story_but_no_margins_and_no_palace_to_play_on(host):
    table = host.upload(sheet(*OPENING))
    assert {step["places"] for step in host.story(table)["steps"]} == {None}
    assert [row["margin_mm"] for row in host.run(host.insights(table))] == [None] * len(OPENING)
    assert refusal(host.play_on, table, line=3, bots=[None] * 2).reason == "wrong-moment"


@pytest.mark.parametrize(
    ("data", "reason", "line"),
    [
        (json.dumps(HEADER | {"version": 3}).encode(), "other-version", 1),
        *((module.compress(sheet(*OPENING)), "compressed", None) for module in (gzip, bz2, lzma)),
        (b"", "unreadable", None),
    ],
    ids=["version 2", "gzip", "bzip2", "xz", "empty"],
)
def test_a_file_that_is_no_record_of_ours_is_refused_by_its_cause(host, data, reason, line):
    refused = refusal(host.upload, data)
    assert (refused.reason, refused.line) == (reason, line)


def test_a_lesson_can_be_gone_on_with_and_a_team_that_plays_on_has_a_head_start(host, visit):
    def played_on(table, bots, **wish):
        opened = host.play_on(table["id"], line=2, bots=bots, **wish)
        return visit(host, opened["id"], opened["token"])

    lesson = host.open_lesson()
    again = [played_on(lesson, [None, None], same_scenario=same) for same in (True, False)]
    assert [page.state["scenario"]["name"] for page in again] == ["lesson", "game"]
    team = played_on(
        host.open_table(players=[{"name": "Ada"}], scenario={"name": "daily", "date": "2026-01-02"}), [None]
    )
    team.play("ask-floor")
    rematch = visit(host, team.order("rematch")["rematch"])
    assert [page.state["scenario"]["head_start"] for page in (team, rematch)] == [True, False]


def test_trying_a_move_again_keeps_the_tables_settings(host, visit):
    old = stored_table(host, "over", clock_seconds=3600, coach=False, hand="free")
    new = host.play_on(old, line=5, bots=[None] * 3, same_scenario=True)
    state = visit(host, new["id"], new["token"]).state
    assert (state["seats"][0]["hand"], state["coach"], state["clock"] is None) == ("free", False, False)


@pytest.mark.parametrize(
    ("written", "bot"),
    [('"architect"', "architect"), ('"own:Mine"', "own:Mine"), ('"x"', "mason"), ("7", None)],
)
def test_a_dropped_record_keeps_its_bots_seat(host, written, bot):
    record = host.record(host.open_table(players=[{"name": "Mason"}, {"bot": "random"}])["id"])
    table = host.upload(record.replace(b'"random"', written.encode()))
    assert host.story(table)["bots"] == [None, bot]


@pytest.mark.parametrize(
    "scenario", [{"name": "game"}, {"name": "short"}, {"name": "lesson"}, {"name": "puzzle", "number": 1}]
)
def test_a_story_starts_where_play_began(host, visit, scenario):
    def start_of(table):
        story = host.story(table)
        return story["steps"][story["start"]]["event"]["line"]

    table = host.open_table(players=[{"name": "Ada", "here": True}] * 2, scenario=scenario)
    page = visit(host, table["id"], table["token"])
    began = page.state["at"]
    assert page.play("ask-floor")["line"] == began + 1
    assert [start_of(each) for each in (table["id"], host.upload(host.record(table["id"])))] == [began] * 2


def test_playing_on_makes_a_new_table_and_leaves_the_old_one(host, visit):
    old = stored_table(host, "over")
    record = host.record(old)
    new = host.play_on(old, line=5, bots=[None, None, "mason"])
    page = visit(host, new["id"], new["token"])
    assert (page.state["mine"], page.play("ask-floor")["line"]) == ([0, 1], 6)
    assert host.record(old) == record
    assert visit(host, new["id"], TOKENS[0]).state["mine"] == []


@pytest.mark.parametrize(
    ("line", "seats", "reason"), [(1, 3, "wrong-moment"), (999, 3, "wrong-moment"), (3, 2, "bad-players")]
)
def test_playing_on_needs_a_standing_palace_and_every_seat(host, line, seats, reason):
    assert refusal(host.play_on, stored_table(host, "over"), line=line, bots=[None] * seats).reason == reason


def test_my_games_are_listed_with_the_latest_change_first(host, visit):
    first, second = stored_table(host, "floor"), stored_table(host)
    visit(host, first, TOKENS[0]).move()
    listed = host.summaries(ids=[second, "A" * 22, first])
    assert [(each["id"], each["over"]) for each in listed] == [(first, False), (second, False)]
    assert listed[0]["floors"] == 2


def test_a_kept_score_is_judged_and_saved_as_a_sheet(host):
    judged = host.judge_sheet(players=HEADER["players"], put_back="ends-turn", events=OPENING[1:])
    assert read_record(judged["text"].encode()).game == read_record(sheet(*OPENING)).game
    refused = refusal(host.judge_sheet, players=HEADER["players"], events=OPENING[2:])
    assert (refused.reason, refused.line) == ("out-of-turn", 3)


@pytest.mark.parametrize(("rule", "to_act"), [({}, [0]), ({"put_back": "ends-turn"}, [1])])
def test_a_kept_score_has_its_own_rule_for_a_put_back(host, rule, to_act):
    put_back = {"seat": 0, "event": "put-back", "column": "red-thick"}
    assert host.judge_sheet(players=HEADER["players"], events=[put_back], **rule)["game"]["to_act"] == to_act

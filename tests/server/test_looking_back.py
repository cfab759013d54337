"""Records, stories, analyses, playing on, and score sheets."""

import bz2
import gzip
import json
import lzma

import pytest

from palazzo.record import lines
from palazzo.record.reader import read_record
from tests.support.sheets import HEADER, OPENING, SAMPLE, sample_lines, sheet
from tests.support.tables import TOKENS, match_in, stored_table


def uploaded(server, data):
    return server.post("api/records", content=data).raise_for_status().json()["id"]


def analysis(server, table):
    return [json.loads(line) for line in server.get(f"api/tables/{table}/analysis").text.splitlines()]


def test_an_uploaded_game_is_told_with_its_motion_and_is_no_table(server, visit):
    table = uploaded(server, SAMPLE.read_bytes())
    steps = server.get(f"api/tables/{table}/story").json()["steps"]
    assert [step["event"]["event"] for step in steps] == [line["event"] for line in sample_lines()[1:]]
    line = next(step["event"]["line"] for step in steps if step["has_motion"])
    frames = server.get(f"api/tables/{table}/motion/{line}").json()["frames"]
    assert len(frames) == sample_lines()[line - 1]["motion"]["frames"]
    with pytest.raises(AssertionError, match="no-such-table"):
        visit(server, table)


def test_an_upload_with_impossible_places_is_refused_with_its_line(server):
    header, set_up, *_ = sample_lines()
    set_up["places"]["red-thick"] = set_up["places"]["red-medium"]
    refused = server.post("api/records", content=sheet(set_up, header=header)).json()
    assert (refused["reason"], refused["line"]) == ("bad-places", 2)


def test_an_upload_that_outgrows_the_limits_as_it_is_stored_can_be_viewed(inner, monkeypatch):
    compact = [json.dumps(line, separators=(",", ":")).encode() + b"\n" for line in sample_lines()]
    monkeypatch.setattr(lines, "MOST_BYTES", sum(map(len, compact)))
    monkeypatch.setattr(lines, "MOST_LINE_BYTES", max(map(len, compact)))
    table = uploaded(inner, b"".join(compact))
    assert len(inner.record(table)) > lines.MOST_BYTES
    assert len(inner.get(f"api/tables/{table}/story").json()["steps"]) == len(compact) - 1


def test_an_uploads_names_are_cut_to_the_limit(server):
    players = [
        player | {"name": name} for player, name in zip(HEADER["players"], ("x" * 9999, ""), strict=True)
    ]
    table = uploaded(server, sheet(header=HEADER | {"players": players}))
    assert server.post("api/summaries", {"ids": [table]}).json()[0]["names"] == ["x" * 24, "?"]


def test_the_analysis_has_a_line_for_each_step(server):
    rows = analysis(server, uploaded(server, match_in("over").record()))
    assert [row["line"] for row in rows] == [
        step.line for step in read_record(match_in("over").record()).steps
    ]
    assert all(row["margin_mm"] > 0 and len(row["chances"]) == 3 for row in rows)


def test_a_score_sheet_has_a_story_but_no_margins_and_no_palace_to_play_on(server):
    table = uploaded(server, sheet(*OPENING))
    assert {step["places"] for step in server.get(f"api/tables/{table}/story").json()["steps"]} == {None}
    assert [row["margin_mm"] for row in analysis(server, table)] == [None] * len(OPENING)
    assert (
        server.post(f"api/tables/{table}/play-on", {"line": 3, "bots": [None] * 2}).json()["reason"]
        == "wrong-moment"
    )


@pytest.mark.parametrize(
    ("data", "reason", "line"),
    [
        (json.dumps(HEADER | {"version": 2}).encode(), "other-version", 1),
        *((module.compress(sheet(*OPENING)), "compressed", None) for module in (gzip, bz2, lzma)),
        (b"", "unreadable", None),
    ],
    ids=["version 2", "gzip", "bzip2", "xz", "empty"],
)
def test_a_file_that_is_no_record_of_ours_is_refused_by_its_cause(server, data, reason, line):
    refused = server.post("api/records", content=data).json()
    assert (refused["reason"], refused["line"]) == (reason, line)


def test_a_lesson_can_be_gone_on_with_and_a_team_that_plays_on_has_a_head_start(server, visit):
    def played_on(table, bots, **wish):
        opened = server.post(f"api/tables/{table['id']}/play-on", {"line": 2, "bots": bots} | wish).json()
        return visit(server, opened["id"], opened["token"])

    lesson = server.open_lesson()
    again = [played_on(lesson, [None, None], same_scenario=same) for same in (True, False)]
    assert [page.state["scenario"]["name"] for page in again] == ["lesson", "game"]
    team = played_on(
        server.open_table(players=[{"name": "Ada"}], scenario={"name": "daily", "date": "2026-01-02"}), [None]
    )
    team.play("ask-floor")
    rematch = visit(server, team.order("rematch")["rematch"])
    assert [page.state["scenario"]["head_start"] for page in (team, rematch)] == [True, False]


def test_trying_a_move_again_keeps_the_tables_settings(server, visit):
    old = stored_table(server, "over", clock_seconds=3600, coach=False, hand="free")
    wish = {"line": 5, "bots": [None] * 3, "same_scenario": True}
    new = server.post(f"api/tables/{old}/play-on", wish).json()
    state = visit(server, new["id"], new["token"]).state
    assert (state["seats"][0]["hand"], state["coach"], state["clock"] is None) == ("free", False, False)


@pytest.mark.parametrize(
    ("written", "bot"),
    [('"architect"', "architect"), ('"own:Mine"', "own:Mine"), ('"x"', "mason"), ("7", None)],
)
def test_a_dropped_record_keeps_its_bots_seat(server, written, bot):
    record = server.record(server.open_table(players=[{"name": "Mason"}, {"bot": "random"}])["id"])
    table = uploaded(server, record.replace(b'"random"', written.encode()))
    assert server.get(f"api/tables/{table}/story").json()["bots"] == [None, bot]


@pytest.mark.parametrize(
    "scenario", [{"name": "game"}, {"name": "short"}, {"name": "lesson"}, {"name": "puzzle", "number": 1}]
)
def test_a_story_starts_where_play_began(server, visit, scenario):
    def start_of(table):
        story = server.get(f"api/tables/{table}/story").json()
        return story["steps"][story["start"]]["event"]["line"]

    table = server.open_table(players=[{"name": "Ada", "here": True}] * 2, scenario=scenario)
    page = visit(server, table["id"], table["token"])
    began = page.state["at"]
    assert page.play("ask-floor")["line"] == began + 1
    assert [start_of(each) for each in (table["id"], uploaded(server, server.record(table["id"])))] == [
        began
    ] * 2


def test_playing_on_makes_a_new_table_and_leaves_the_old_one(server, visit):
    old = stored_table(server, "over")
    record = server.record(old)
    new = server.post(f"api/tables/{old}/play-on", {"line": 5, "bots": [None, None, "mason"]}).json()
    page = visit(server, new["id"], new["token"])
    assert (page.state["mine"], page.play("ask-floor")["line"]) == ([0, 1], 6)
    assert server.record(old) == record
    assert visit(server, new["id"], TOKENS[0]).state["mine"] == []


@pytest.mark.parametrize(
    ("line", "seats", "reason"), [(1, 3, "wrong-moment"), (999, 3, "wrong-moment"), (3, 2, "bad-players")]
)
def test_playing_on_needs_a_standing_palace_and_every_seat(server, line, seats, reason):
    answer = server.post(
        f"api/tables/{stored_table(server, 'over')}/play-on", {"line": line, "bots": [None] * seats}
    )
    assert answer.json()["reason"] == reason


def test_my_games_are_listed_with_the_latest_change_first(server, visit):
    first, second = stored_table(server, "floor"), stored_table(server)
    visit(server, first, TOKENS[0]).move()
    listed = server.post("api/summaries", {"ids": [second, "A" * 22, first]}).json()
    assert [(each["id"], each["over"]) for each in listed] == [(first, False), (second, False)]
    assert listed[0]["floors"] == 2


def test_a_kept_score_is_judged_and_saved_as_a_sheet(server):
    judged = server.post("api/sheets", {"players": HEADER["players"], "events": OPENING[1:]}).json()
    assert read_record(judged["text"].encode()).game == read_record(sheet(*OPENING)).game
    refused = server.post("api/sheets", {"players": HEADER["players"], "events": OPENING[2:]}).json()
    assert (refused["reason"], refused["line"]) == ("out-of-turn", 3)


def test_a_qr_code_is_made_only_of_the_tables_own_link(server):
    table = stored_table(server)
    assert "<svg" in server.post(f"api/tables/{table}/qr", {"link": f"{server.url}t/{table}"}).text
    assert server.post(f"api/tables/{table}/qr", {"link": "http://other.example/"}).status_code == 422

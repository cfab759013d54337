"""Each route reaches its command or query. What those do is tested in `tests/table/`."""

import json

import pytest

from tests.support.inner_server import InnerServer
from tests.support.sheets import HEADER, OPENING, SAMPLE, sample_lines
from tests.support.tables import TOKENS, stored_table


def test_an_upload_is_listed_and_told_with_its_motion(server, visit):
    table = server.post("api/records", content=SAMPLE.read_bytes()).json()["id"]
    assert server.post("api/summaries", {"ids": [table]}).json()[0]["kind"] == "upload"
    steps = server.get(f"api/tables/{table}/story").json()["steps"]
    line = next(step["event"]["line"] for step in steps if step["has_motion"])
    frames = server.get(f"api/tables/{table}/motion/{line}").json()["frames"]
    assert len(frames) == sample_lines()[line - 1]["motion"]["frames"]
    with pytest.raises(AssertionError, match="no-such-table"):
        visit(server, table)


def test_a_game_is_analysed_a_line_at_a_time_and_played_on(server, visit):
    table = stored_table(server)
    rows = map(json.loads, server.get(f"api/tables/{table}/analysis").text.splitlines())
    assert [row["line"] for row in rows] == [2, 3, 4, 5]
    new = server.post(f"api/tables/{table}/play-on", {"line": 3, "bots": [None] * 3}).json()
    assert visit(server, new["id"], new["token"]).play("ask-floor")["line"] == 4


def test_a_sheets_unlawful_event_is_refused_with_its_line(server):
    answer = server.post("api/sheets", {"players": HEADER["players"], "events": OPENING[2:]})
    assert (answer.status_code, answer.json()["reason"], answer.json()["line"]) == (422, "out-of-turn", 3)


def test_a_column_is_steered_over_the_socket(server, visit):
    page = visit(server, stored_table(server, "challenge"), TOKENS[1])
    page.take_hold("red-thin-2")
    page.pull(up=150, seconds=1)
    page.send("let-go")
    assert page.until(lambda state: not state["hold"])["recent"][-1]["event"] == "remove"


def test_only_a_server_with_a_seed_gives_every_table_the_same_set_up(server, tmp_path):
    def set_ups(server):
        tables = (server.open_table(players=[{"bot": "mason"}] * 2) for _ in range(2))
        return {server.record(table["id"]).splitlines()[1] for table in tables}

    with InnerServer(tmp_path, seed=0) as seeded:
        assert (len(set_ups(seeded)), len(set_ups(server))) == (1, 2)


def test_a_qr_code_is_made_only_of_the_tables_own_link(server):
    table = stored_table(server)
    assert "<svg" in server.post(f"api/tables/{table}/qr", {"link": f"{server.url}t/{table}"}).text
    assert server.post(f"api/tables/{table}/qr", {"link": "http://other.example/"}).status_code == 422


def test_the_routes_describe_themselves(server):
    assert "/api/tables" in server.get("openapi.json").json()["paths"]

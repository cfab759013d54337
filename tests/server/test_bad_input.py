"""Whatever is sent, the answer is a clear refusal and nothing changes."""

import json
import random

import pytest

from tests.support.sheets import SAMPLE, sample_lines
from tests.support.spoiling import spoilt
from tests.support.tables import stored_table

PLAYERS = [{"name": "Ada", "colours": ["red", "green"], "here": True}, {"bot": "mason"}]
REQUESTS = {
    "api/tables": {
        "players": PLAYERS,
        "die": "every-move",
        "clock_seconds": 30,
        "scenario": {"name": "game", "set_up": "quick", "seed": 1},
    },
    "api/summaries": {"ids": ["A" * 22]},
    "api/tables/{}/play-on": {"line": 3, "bots": [None, "mason", None]},
    "api/sheets": {
        "players": PLAYERS,
        "first": 0,
        "events": [{"seat": 0, "event": "raise", "column": "red-thick"}],
    },
}


def post_text(server, path, text):
    return server.post(path, content=text, headers={"Content-Type": "application/json"})


def check_clear(answer):
    if answer.status_code != 200:
        assert answer.status_code in (400, 404, 405, 422), answer.text
        assert 0 < len(answer.json()["detail"]) < 400


@pytest.mark.parametrize("path", REQUESTS)
def test_no_request_fails_the_server(server, path):
    rng, address = random.Random(path), path.format(stored_table(server))
    assert server.post(address, REQUESTS[path]).status_code == 200
    for _ in range(50):
        check_clear(post_text(server, address, json.dumps(spoilt(REQUESTS[path], rng))))
    for text in (b"", b"{", b"\xff\xfe", b"[" * 100_000, b"9" * 5000):
        answer = post_text(server, address, text)
        assert (answer.status_code in (400, 422), answer.json()["reason"]) == (True, "malformed")


def test_an_unknown_field_opens_no_other_game_than_was_meant(server):
    refused = server.post("api/tables", {"players": PLAYERS, "rules": "together"}).json()
    assert (refused["reason"], refused["detail"].partition(":")[0]) == ("malformed", "rules")


def test_a_spoilt_record_is_refused_with_its_line_or_works_everywhere(server, visit):
    rng = random.Random(0)
    for _ in range(60):
        lines = sample_lines()
        lines[number] = spoilt(lines[number := rng.randrange(len(lines))], rng)
        check_clear(answer := server.post("api/records", content="\n".join(map(json.dumps, lines))))
        if answer.status_code != 200:
            assert answer.json()["line"] > number
            continue
        table = f"api/tables/{answer.json()['id']}"
        assert server.get(f"{table}/story").status_code == 200
        check_clear(server.get(f"{table}/motion/{number + 1}"))
        bots = [None] * len(lines[0]["players"])
        check_clear(answer := server.post(f"{table}/play-on", {"line": number + 1, "bots": bots}))
        if answer.status_code == 200:
            visit(server, answer.json()["id"], answer.json()["token"]).order("ask-advice")


@pytest.mark.parametrize(
    "path",
    [
        "nowhere",
        "api/tables",
        "assets/none.js",
        "assets/%00",
        "api/tables/%00/story",
        "{}/motion/0",
        "{}/motion/99",
        "{}/qr",
    ],
)
def test_a_wrong_address_gets_the_same_kind_of_answer(server, path):
    table = server.post("api/records", content=SAMPLE.read_bytes()).json()["id"]
    answer = server.get(path.format(f"api/tables/{table}"))
    check_clear(answer)
    assert answer.json()["type"] == "refused"

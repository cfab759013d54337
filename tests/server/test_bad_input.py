"""Whatever is sent, the answer is a clear refusal and nothing changes."""

import copy
import json
import random

import pytest

from tests.support.sheets import SAMPLE, sample_lines
from tests.support.tables import TOKENS, stored_table

ODD = [
    None,
    True,
    -1,
    5,
    2**63,
    1.5,
    1e308,
    float("nan"),
    "",
    "\x00",
    "\ud800",
    "x" * 300,
    "base",
    [],
    [[]],
    {},
]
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


def spoilt(value, rng):
    """A copy with one odd value somewhere in it."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.1:
        return rng.choice(ODD)
    value, key = copy.copy(value), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = spoilt(value[key], rng)
    return value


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


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999", "1e300", "2001", '"1"', "null"])
def test_absurd_coordinates_never_reach_the_engine(server, visit, number):
    page = visit(server, stored_table(server), TOKENS[0])
    place = {"seat": 0, "column": "red-thin-2", "x": 12345, "y": 0, "yaw": 0, "level": 1, "number": 1}
    messages = [{"type": kind, **place} for kind in ("steer", "aim", "stand", "propose")]
    messages += [
        {"type": "play", **page.turn, "intent": {"kind": kind, **place}} for kind in ("raise", "lay-floor")
    ]
    for message in messages:
        page.socket.send(json.dumps(message).replace("12345", number))
    assert page.refusals() == ["malformed"] * len(messages)


@pytest.mark.parametrize("phase", ["set-up", "turn", "floor", "over"])
def test_no_spoilt_message_of_a_player_fails_the_table(server, visit, phase):
    rng, page = random.Random(phase), visit(server, stored_table(server, phase), TOKENS[0])
    place = {"column": "red-thick", "x": 1999, "y": -1999, "yaw": 999}
    for _ in range(250):
        kind = rng.choice(
            ["aim", "steer", "stand", "propose", "agree", "play", "sit", "ask-advice", "take-hold"]
        )
        intent = {
            "kind": rng.choice(["raise", "lay-floor", "remove", "forfeit", "put-back"]),
            "drawn": True,
            **place,
        }
        message = {
            "type": kind,
            **page.turn,
            **place,
            "level": 1,
            "number": 1,
            "proposal": 0,
            "intent": intent,
        }
        page.socket.send(json.dumps(spoilt(message, rng)))
    assert "failure" not in page.refusals()

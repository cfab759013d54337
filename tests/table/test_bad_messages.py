"""Whatever a page sends, the answer is a clear refusal and the table goes on."""

import json
import random

import pytest

from tests.support.spoiling import spoilt
from tests.support.tables import TOKENS, stored_table


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999", "1e300", "2001", '"1"', "null"])
def test_absurd_coordinates_never_reach_the_engine(host, visit, number):
    page = visit(host, stored_table(host), TOKENS[0])
    place = {"seat": 0, "column": "red-thin-2", "x": 12345, "y": 0, "yaw": 0, "level": 1, "number": 1}
    messages = [{"type": kind, **place} for kind in ("aim", "stand", "propose")]
    if number != "2001":  # which a stroke may reach, since a camera can be far away
        sound, far = {"x": 0, "y": 0, "z": 0}, {"x": 12345, "y": 0, "z": 0}
        strokes = [{"pull": far}, {"pull": sound, "sight": {"eye": far, "toward": sound}}]
        messages += [{"type": "steer", "seconds": 1, **stroke} for stroke in strokes]
    messages += [
        {"type": "play", **page.turn, "intent": {"kind": kind, **place}} for kind in ("raise", "lay-floor")
    ]
    for message in messages:
        page.socket.send(json.dumps(message).replace("12345", number))
    assert page.refusals() == ["malformed"] * len(messages)


@pytest.mark.parametrize("phase", ["set-up", "turn", "floor", "over"])
def test_no_spoilt_message_of_a_player_fails_the_table(host, visit, phase):
    rng, page = random.Random(phase), visit(host, stored_table(host, phase), TOKENS[0])
    page.order("choose-hand", seat=0, hand="gentle")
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
            "pull": {"x": 0, "y": -49_999, "z": 49_999},
            "seconds": rng.random(),
            "sight": {"eye": {"x": 0, "y": -900, "z": 900}, "toward": {"x": 0, "y": 0, "z": 0}},
            "intent": intent,
        }
        page.socket.send(json.dumps(spoilt(message, rng)))
        host.pass_time(0.01)
    assert "failure" not in page.refusals()

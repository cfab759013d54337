"""Tries the `palazzo` that is installed for this Python, on any system and with nothing else installed."""

import doctest
import json
import math
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

import palazzo
from palazzo import Accept, AskFloor, Match, Raise

ROOT = Path(__file__).resolve().parents[1]
COMMAND = Path(sysconfig.get_path("scripts"), "palazzo")
PATIENCE = 240  # s


def try_the_library() -> None:
    assert Path(palazzo.__file__).parents[1] == Path(sysconfig.get_path("purelib")), palazzo.__file__
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    example = doctest.DocTestParser().get_doctest(readme, {}, "README", None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert (failed, attempted > 0) == (0, True)


def try_the_arena() -> None:
    shutil.copy(ROOT / "examples" / "my_bot.py", ".")
    flags = ["--games", "1", "--jobs", "1", "--plot", "wins.png", "--json"]
    tally = json.loads(subprocess.check_output([COMMAND, "arena", "my_bot.py:Steady", "architect", *flags]))
    assert (tally["games"], tally["faults"]) == (1, [])
    assert Path("wins.png").stat().st_size


def try_the_game() -> None:
    with _server() as url:
        (script,) = re.findall(r'src="\./(assets/[^"]+\.js)"', _ask(url))
        assert "Palazzo Paletti" in _ask(url + script)
        record = _floor_on_three_columns().record()
        upload = json.loads(_ask(f"{url}api/records", record))
        wish = json.dumps({"line": len(record.splitlines()), "bots": ["architect", None]}).encode()
        table = json.loads(_ask(f"{url}api/tables/{upload['id']}/play-on", wish))
        address = f"{url}api/tables/{table['id']}"
        assert _ask(f"{address}/analysis")  # which waits for the kernels, or the mason would stand in
        outcome = _play(f"ws{address.removeprefix('http')}/socket", table["token"])
        Path("game.jsonl").write_text(_ask(f"{address}/record"), encoding="utf-8")
    subprocess.run([COMMAND, "replay", "game.jsonl"], check=True)
    print(outcome)


def _floor_on_three_columns() -> Match:
    """The first seat is to play, and the second holds up floor 2, so the rest of the game is short."""
    match = Match(["Ada", "Léo"], seed=1)
    for third, column in enumerate(("red-thin-1", "blue-thin-1", "yellow-thin-1")):
        angle = math.tau / 3 * third
        match.play(Raise(column, 100 * math.cos(angle), 100 * math.sin(angle)))
    match.play(AskFloor())
    match.play(Accept())
    match.play(match.intents()[0])
    return match


def _play(address: str, token: str) -> Any:
    """Plays the token's seats to the end, and returns the outcome."""
    with connect(address, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": [token]}))
        answered = None
        while True:
            message = json.loads(socket.recv(PATIENCE))
            assert message["type"] != "refused", message
            if message["type"] != "state" or message["moving"]:
                continue
            if outcome := message["game"]["outcome"]:
                return outcome
            seats = [seat for seat in message["game"]["to_act"] if seat in message["mine"]]
            decision = message["at"], message["attempt"], bool(message["hold"]), seats
            if seats and decision != answered:
                answered = decision
                socket.send(json.dumps({"at": message["at"], "seat": seats[0]} | _command(message)))


def _command(state: Any) -> dict[str, Any]:
    """Draws the highest column that it may, which is the most reckless."""
    game, intent = state["game"], dict[str, Any](kind="ask-floor")
    if hold := state["hold"]:
        spot = state["spots"][0]
        intent = {"kind": "raise", "column": hold["piece"], "x": spot["x"], "y": spot["y"]}
    elif game["phase"] == "turn" and game["drawable"]:
        column = max(game["drawable"], key=lambda column: game["columns"][column]["level"])
        return {"type": "take-hold", "column": column}
    elif game["phase"] == "question":
        intent = {"kind": "accept"}
    elif game["phase"] == "forfeit":
        intent = {"kind": "forfeit", "column": game["forfeitable"][0], "drawn": False}
    elif game["phase"] == "floor" and state["may_decline"]:
        intent = {"kind": "decline-floor"}
    elif game["phase"] == "floor":
        intent = {"kind": "lay-floor"} | {name: state["floor_places"][0][name] for name in ("x", "y", "yaw")}
    return {"type": "play", "intent": intent}


@contextmanager
def _server() -> Iterator[str]:
    flags = ["--port", "0", "--speed", "100", "--database", "sqlite:///games.db"]
    with subprocess.Popen([COMMAND, "serve", *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def _ask(url: str, data: bytes | None = None) -> str:
    request = Request(url, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
        return str(answer.read(), "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for trial in (try_the_library, try_the_arena, try_the_game):
            trial()
    print(f"It works on Python {sys.version}, {sys.platform}.")

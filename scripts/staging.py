"""A server and a browser at a tall palace, for the script and the benchmark that look at the page."""

import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import Page, sync_playwright

from palazzo import Match, Phase, View
from palazzo.bots.roster import BOTS
from scripts.install_test_programs import chromium
from scripts.screen import LOOK, WATCH

NAMES = ["Ada", "Léo", "Mia", "Tom"]


def tall_palace(floors: int) -> Match:
    """Masons play until the top has a column, and the next player has a safe pull and a fatal one."""
    for seed in count():
        match, rng = Match(NAMES, seed=seed), random.Random(seed)
        while not match.game.outcome:
            game, margins = match.game, match.position.removal_margins()
            if game.floors == floors and game.phase is Phase.TURN and any(game.points()):
                following = game.movable((game.turn + 1) % len(NAMES))
                if any(margins[c] > 12 for c in game.drawable()) and any(margins[c] < -30 for c in following):
                    return match
            match.play(BOTS["mason"]().choose(View(match.position, game.to_act[0], 1.0, rng)))
    raise AssertionError


@contextmanager
def page_at(match: Match, width: int, height: int, quality: str, speed: float = 1.0) -> Iterator[Page]:
    """A page on which all seats play on from a match."""
    with TemporaryDirectory() as folder, serving(folder, speed) as url, sync_playwright() as playwright:
        match.save(record := Path(folder, "game.jsonl"))
        upload = httpx.post(f"{url}api/records", content=record.read_bytes(), timeout=60).json()
        wish = {"line": len(record.read_bytes().splitlines()), "bots": [None] * len(NAMES)}
        table = httpx.post(f"{url}api/tables/{upload['id']}/play-on", json=wish).json()
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(viewport={"width": width, "height": height}, locale="en")
        for name, saved in (("tables", {table["id"]: table["token"]}), ("settings", {"quality": quality})):
            page.add_init_script(f"localStorage['palazzo.v1.{name}'] = {json.dumps(json.dumps(saved))}")
        page.add_init_script(WATCH)
        page.goto(f"{url}t/{table['id']}")
        page.evaluate(LOOK)
        yield page


@contextmanager
def serving(folder: str, speed: float = 1.0) -> Iterator[str]:
    """A server with its database in a folder. Gives its address."""
    flags = ["--port", "0", "--tables-per-day", "9999"]
    flags += ["--speed", str(speed), "--database", f"sqlite:///{folder}/games.db"]
    command = [sys.executable, "-m", "palazzo", "serve", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()

"""How large is the static site, how soon does it start, how fast is its physics, and how much memory has it?

    make site && PYTHONPATH=. python benchmarks/static_site.py [--seed S] [--count N] [--moves M]

It runs in Chromium on a phone's screen, with a profile on disk. The browser paints no pixels of the scene,
which this kind of machine would draw in software.
"""

import gzip
import json
import operator
import statistics
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import typer
from masons_moves import masons_moves
from playwright.sync_api import BrowserContext, Page, sync_playwright
from scripted_hands import PLAYERS

from palazzo.table.scenarios.puzzle import PUZZLES, Puzzle
from palazzo.world.moves import Verdict
from scripts.file_host import FileHost
from scripts.install_test_programs import chromium
from scripts.screen import WATCH
from scripts.site_worker import run_python, seed_and_hurry

_PACKED_ALREADY = (".png", ".woff", ".woff2", ".zip", ".zst")
_SETTINGS = {"guard": False, "firstHand": "guided", "quality": "low"}
_SCRIPTED_HANDS = Path(__file__).with_name("scripted_hands.py").read_text(encoding="utf-8")
_STARTS = 7
_PLAYABLE = "[data-task=choose]"
_COUNT_MOVES = """
from palazzo.table.live.animation import Animation
moves, run = [], Animation.run
Animation.run = lambda *arguments, **named: moves.append(None) or run(*arguments, **named)
"""
_MAKE_MOVES = """
import collections, time
from palazzo.world.kit import usual_kit
from palazzo.world.motion import Stage
from palazzo.world.palace import Palace
hands = {"__name__": "scripted_hands"}
exec(scripted_hands, hands)
verdicts, shares = result = [], collections.defaultdict(list)
for number, (places, move, player) in enumerate(cases):
    since, has_fallen = time.perf_counter(), False
    action, frames = hands["start"](Palace.empty(usual_kit()).with_places(places), move, player, number)
    for frame in frames:
        phase = "drawing" if frame.stage in (Stage.DRAWING, Stage.OUT) else "landing"
        shares["collapse" if has_fallen else phase].append((time.perf_counter() - since) / hands["FRAME"])
        has_fallen, since = has_fallen or action.scene.has_collapsed(), time.perf_counter()
    verdicts.append(action.result.verdict)
"""


def download(page: Page, host: FileHost) -> str:
    """All that is sent until the game plays and is kept for offline use, if the host compresses with gzip."""
    page.goto(host.url)
    page.get_by_role("button", name="Play", exact=True).tap()
    page.locator(_PLAYABLE).wait_for()
    page.wait_for_function("navigator.serviceWorker.controller")
    sizes = (
        file.stat().st_size if file.suffix in _PACKED_ALREADY else len(gzip.compress(file.read_bytes()))
        for file in host.sent
    )
    return f"{sum(sizes) / 1e6:.2f} MB"


def cached_starts(context: BrowserContext, url: str) -> str:
    """From opening the home page in a new tab, and pressing "Play" at once, until a move can be made."""
    seconds = []
    for _ in range(_STARTS):
        for page in context.pages[1:]:
            page.close()
        page = context.new_page()
        page.goto(url, wait_until="commit")
        page.get_by_role("button", name="Play", exact=True).tap()
        ready = page.wait_for_function(f"document.querySelector('{_PLAYABLE}') && performance.now()")
        seconds.append(ready.json_value() / 1000)
    return f"{statistics.median(seconds):.2f} s at the median, from {min(seconds):.2f} to {max(seconds):.2f}"


def physics(page: Page, seed: int, count: int) -> str:
    """Five kinds of player make masons' moves at six floors, and then make them natively too."""
    moves = islice((each for each in masons_moves(seed) if each.palace.floors == 6), count)
    cases = [(each.palace.places(), each.move, player) for each in moves for player in PLAYERS]
    verdicts, shares = _in_the_browser(page, cases)
    native: dict[str, Any] = {"scripted_hands": _SCRIPTED_HANDS, "cases": cases}
    exec(_MAKE_MOVES, native)
    speeds = ", ".join(f"{phase} {1 / statistics.mean(each):.1f}" for phase, each in shares.items())
    agreeing = sum(ours == theirs for ours, theirs in zip(verdicts, native["verdicts"], strict=True))
    return f"{speeds} times real time; {agreeing} of {len(cases)} verdicts are the native ones"


def puzzles(page: Page) -> str:
    every = [Puzzle(number=number + 1) for number in range(PUZZLES)]
    choices = [(each.record().palace, choice) for each in every for choice in each.problem.choices]
    cases = [(palace.places(), choice.move, "guided") for palace, choice in choices if palace]
    verdicts, _ = _in_the_browser(page, cases)
    due = [Verdict.STOOD if choice.stands else Verdict.COLLAPSE for _, choice in choices]
    return f"{sum(map(operator.eq, verdicts, due))} of {len(due)} solutions and traps do as they should"


def _in_the_browser(page: Page, cases: list[Any]) -> Any:
    return run_python(page, _MAKE_MOVES, scripted_hands=_SCRIPTED_HANDS, cases=cases)


def memory(page: Page, url: str, moves: int) -> str:
    """The tab's process, with its worker, while two bots play game after game."""
    page.goto(url)
    seed_and_hurry(page, None, speed=20)
    page.get_by_role("button", name="Play with others").tap()
    page.get_by_role("radio", name="2", exact=True).check()
    for seat, bot in enumerate(("Mason", "Virtuoso")):
        page.get_by_role("radio", name=bot).nth(seat).check()
    page.get_by_role("button", name="Start this game").tap()
    run_python(page, _COUNT_MOVES)
    readings, again = [], page.get_by_role("button", name="Play again")
    for due in range(50, moves + 1, 50):
        while run_python(page, "result = len(moves)") < due:
            again.tap() if again.is_visible() else time.sleep(0.5)
        readings.append(f"{_tabs_memory() / 1e6:.0f} MB after {due} moves")
    return ", ".join(readings)


def _tabs_memory() -> int:
    """The bytes in the largest of Chromium's processes for pages. What is shared counts by its share."""
    pages = (
        each for each in psutil.Process().children(True) if "--type=renderer" in " ".join(each.cmdline())
    )
    return int(max(each.memory_full_info().pss for each in pages))


def main(seed: int = 1, count: int = 10, moves: int = 200) -> None:
    with FileHost() as host, TemporaryDirectory() as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium(),
            viewport={"width": 390, "height": 844},
            is_mobile=True,
            has_touch=True,
            locale="en",
            reduced_motion="reduce",
        )
        saved = f"localStorage['palazzo.v1.settings'] ??= {json.dumps(json.dumps(_SETTINGS))}"
        context.add_init_script(f"{WATCH}; window.paintsNothing = true; {saved}")
        print("downloaded:", download(context.new_page(), host), flush=True)
        host.stop()
        print("playable, with no network:", cached_starts(context, host.url), flush=True)
        print("physics:", physics(context.pages[-1], seed, count), flush=True)
        print("puzzles:", puzzles(context.pages[-1]), flush=True)
        context.pages[-1].close()
        print("memory:", memory(context.new_page(), host.url, moves))


if __name__ == "__main__":
    typer.run(main)

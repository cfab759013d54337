"""How large is the static site, how soon does it start, how fast is its physics, and how much memory has it?

    make site && PYTHONPATH=. python benchmarks/static_site.py [--seed S] [--count N] [--moves M]

It runs in Chromium on a phone's screen, with a profile on disk. Except while memory is measured, the browser
paints no pixels of the scene, which a machine with no graphics card would draw in software.
"""

import gzip
import json
import operator
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import typer
from masons_moves import masons_moves
from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright
from scripted_hands import PLAYERS

from palazzo.table.scenarios.puzzle import PUZZLES, Puzzle
from palazzo.world.moves import Verdict
from scripts.file_host import FileHost
from scripts.install_test_programs import chromium
from scripts.screen import WATCH
from scripts.site_worker import run_python

_PACKED_ALREADY = (".png", ".woff", ".woff2", ".zip", ".zst")
_SETTINGS = json.dumps(json.dumps({"guard": False, "firstHand": "guided", "quality": "low"}))
_SCRIPTED_HANDS = Path(__file__).with_name("scripted_hands.py").read_text(encoding="utf-8")
_SAVE_SETTINGS = f"localStorage['palazzo.v1.settings'] ??= {_SETTINGS}"
_LOADING = 15  # s
_STARTS = 7
_PLAYABLE = "[data-task=choose]"
_HURRY_AND_COUNT = """() => {
    window.moves = new Set();
    setInterval(() => {
        const latest = document.querySelector(".history li")?.textContent ?? "";
        const at = document.querySelector(".table-page")?.dataset.at;
        if (/stands the|lays a|draws the|brings the/.test(latest)) moves.add(location.search + at);
        for (const button of document.querySelectorAll("button"))
            if (/Hurry up|Play again/.test(button.ariaLabel ?? button.textContent)) button.click();
    }, 200);
}"""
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


@contextmanager
def opened_unwatched(playwright: Playwright, url: str) -> Iterator[Page]:
    """A page that has loaded before Playwright comes to it, which would keep a copy of every download."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-proxy-server"]
        flags += ["--window-size=390,844", "--force-prefers-reduced-motion", "--enable-unsafe-swiftshader"]
        flags += ["--remote-debugging-port=0", f"--user-data-dir={profile}", "--lang=en"]
        command = [chromium() or playwright.chromium.executable_path, *flags, url]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                time.sleep(_LOADING)
                port = Path(profile, "DevToolsActivePort").read_text().split()[0]
                yield playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}").contexts[0].pages[0]
            finally:
                browser.terminate()


def memory(page: Page, moves: int) -> str:
    """The tab's process, with its worker, while two bots play game after game."""
    page.evaluate(f"{_SAVE_SETTINGS}; dispatchEvent(new Event('storage'))")
    page.get_by_role("button", name="Play with others").click()
    page.get_by_role("radio", name="2", exact=True).check()
    for seat, bot in enumerate(("Mason", "Virtuoso")):
        page.get_by_role("radio", name=bot).nth(seat).check()
    page.get_by_role("button", name="Start this game").click()
    page.evaluate(_HURRY_AND_COUNT)
    readings = []
    for due in range(50, moves + 1, 50):
        page.wait_for_function(f"moves.size >= {due}", polling=500, timeout=300_000)
        readings.append(f"{_tabs_memory() / 1e6:.0f} MB after {due} moves")
    return ", ".join(readings)


def _tabs_memory() -> int:
    """The bytes that the largest of Chromium's processes for pages has to itself."""
    pages = (
        each for each in psutil.Process().children(True) if "--type=renderer" in " ".join(each.cmdline())
    )
    return int(max(each.memory_full_info().uss for each in pages))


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
        context.add_init_script(f"{WATCH}; window.paintsNothing = true; {_SAVE_SETTINGS}")
        print("downloaded:", download(context.new_page(), host), flush=True)
        host.stop()
        print("playable, with no network:", cached_starts(context, host.url), flush=True)
        print("physics:", physics(context.pages[-1], seed, count), flush=True)
        print("puzzles:", puzzles(context.pages[-1]), flush=True)
        context.close()
        with FileHost() as again, opened_unwatched(playwright, again.url) as page:
            print("memory:", memory(page, moves))


if __name__ == "__main__":
    typer.run(main)

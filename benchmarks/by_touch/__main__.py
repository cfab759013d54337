"""Does the obvious gesture make the move, and does haste still cost?

    python -m benchmarks.by_touch [ROW ...] [--count N] [--seed S] [--pages P] [--paint]

A mason chooses each move, in positions from whole games on floors 1 to 6, and a scripted person makes it on
the real page, against a real server at life's speed. Tables alternate between a phone and a laptop. So that
several pages can run at once, the browser leaves out the painting of pixels unless `--paint` is given.
"""

import asyncio
import json
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, nullcontext, suppress
from itertools import count as counting
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import httpx
import typer
from playwright.async_api import Browser, Page, async_playwright
from playwright.async_api import TimeoutError as NoMoveError

from palazzo import Match, View, referee
from palazzo.bots.mason import Mason
from palazzo.intents import Intent
from palazzo.position import Position
from palazzo.record.reader import Step, read_record
from palazzo.referee import Plan
from palazzo.world.moves import Draw, HandKind
from palazzo.world.statics import move_margin
from scripts.install_test_programs import chromium
from scripts.screen import WATCH
from scripts.slow_line import Line
from scripts.staging import serving

from .player import Manner, Player
from .strokes import SHAPES

SCREENS = {"phone": (390, 844), "laptop": (1280, 720)}
MOVES_A_TABLE = 5
PATIENCE_MS = 15_000


class Row(NamedTuple):
    hand: HandKind
    manner: Manner
    least_margin: float = 20.0
    shapes: tuple[str, ...] = SHAPES
    round_trip: float = 0.0


ROWS = {
    "gentle": Row("gentle", "any", shapes=(*SHAPES, "taps", "taps")),
    "one-second": Row("gentle", "one second"),
    "careful": Row("free", "careful"),
    "far-away": Row("free", "careful", round_trip=0.15),
    "hasty": Row("free", "hasty", least_margin=0.0),
}


class Try(NamedTuple):
    screen: str
    shape: str
    floors: int
    outcome: str
    seconds: float
    miss: float | None
    """Millimetres from where a column stands to the spot that was aimed at."""


def masons_choice(position: Position, rng: random.Random) -> tuple[Intent, Plan]:
    seat = position.game.next_seat
    intent = Mason().choose(View(position, seat, Mason.eye, rng))
    return intent, referee.plan(position, seat, intent)


def openings(row: Row, rng: random.Random, folder: Path) -> Iterator[bytes]:
    """Records of masons' games, cut before a move of the row's kind, at each height in turn."""
    for table in counting():
        floors, found = table // len(SCREENS) % 6 + 1, list[int]()
        while not found:
            match, lines = Match(rng.randint(2, 4), seed=rng.getrandbits(32)), 2
            while match.game.to_act and match.game.floors <= floors:
                intent, plan = masons_choice(match.position, rng)
                if match.game.floors == floors and is_wanted(row, plan):
                    found.append(lines)
                lines += bool(match.play(intent))
        match.save(folder / "game.jsonl")
        yield b"".join((folder / "game.jsonl").read_bytes().splitlines(keepends=True)[: rng.choice(found)])


def is_wanted(row: Row, plan: Plan) -> bool:
    return plan.move is not None and move_margin(plan.position.palace, plan.move) > row.least_margin


def outcome_of(plan: Plan, step: Step) -> str:
    if step.event.name == "collapse":
        return "collapse"
    return "fumble" if step.fumble else "as meant" if step.event == plan.success else "another move"


class Run:
    """One row's moves, which several pages share out."""

    def __init__(self, row: Row, count: int, seed: int, url: str, page_url: str, folder: Path) -> None:
        self.tries: list[Try] = []
        self.unseen = 0
        self._row, self._left, self._page_url = row, count, page_url
        self._rng, self._server = random.Random(seed), httpx.AsyncClient(base_url=f"{url}api/", timeout=60)
        self._openings = enumerate(openings(row, random.Random(seed), folder))

    async def play(self, browser: Browser, paints: bool) -> None:
        async with AsyncExitStack() as stack:
            pages = {}
            for screen, (width, height) in SCREENS.items():
                context = await browser.new_context(
                    viewport={"width": width, "height": height}, has_touch=True, is_mobile=screen == "phone"
                )
                await stack.enter_async_context(context)
                await context.add_init_script(self._preparation(paints))
                pages[screen] = await context.new_page()
            while self._left > 0:
                number, opening = next(self._openings)
                screen, page = list(pages.items())[number % len(pages)]
                table = await self._sit_down(page, opening)
                player = Player(page, await page.context.new_cdp_session(page), self._rng)
                for _ in range(MOVES_A_TABLE):
                    if self._left <= 0 or not await self._move(page, player, table, screen):
                        break
                await page.goto("about:blank")

    def _preparation(self, paints: bool) -> str:
        settings = json.dumps(json.dumps({"quality": "low", "firstHand": self._row.hand, "sound": False}))
        return (
            f"{WATCH}; window.paintsNothing = {json.dumps(not paints)};"
            f"if (origin !== 'null') localStorage['palazzo.v1.settings'] = {settings}"
        )

    async def _sit_down(self, page: Page, opening: bytes) -> str:
        upload = (await self._server.post("records", content=opening)).json()
        wish = {
            "line": len(opening.splitlines()),
            "bots": [None] * len(read_record(opening).game.terms.players),
        }
        table = (await self._server.post(f"tables/{upload['id']}/play-on", json=wish)).json()
        await page.goto(f"{self._page_url}t/{table['id']}#seat={table['token']}")
        await page.locator("[data-task=choose], [data-task=carry]").wait_for()
        return str(table["id"])

    async def _move(self, page: Page, player: Player, table: str, screen: str) -> bool:
        """Returns whether the table is good for another."""
        before = await self._last_step(table)
        assert before.palace is not None
        if before.game.outcome:
            return False
        _, plan = masons_choice(Position(before.game, before.palace), self._rng)
        if plan.move is None or not is_wanted(self._row, plan):
            return False
        spot = plan.move.spot if isinstance(plan.move, Draw) else None
        is_taken_away = isinstance(plan.move, Draw) and spot is None
        shape = self._rng.choice(SHAPES if is_taken_away else self._row.shapes)
        self._left -= 1
        at = await page.locator(".table-page").get_attribute("data-at")
        if not await player.make(before.palace, plan.move, shape, self._row.manner):
            self._left, self.unseen = self._left + 1, self.unseen + 1
            return False
        with suppress(NoMoveError):
            await page.wait_for_function(
                "at => document.querySelector('.table-page').dataset.at !== at", arg=at, timeout=PATIENCE_MS
            )
        seconds, after = time.time() - player.pressed_at, await self._last_step(table)
        outcome, miss = "no move" if after.line == before.line else outcome_of(plan, after), None
        if outcome == "as meant" and isinstance(plan.move, Draw) and spot and after.palace:
            miss = math.dist(after.palace[plan.move.column][:2], spot[:2])
        self.tries.append(Try(screen, shape, before.game.floors, outcome, seconds, miss))
        return outcome == "as meant"

    async def _last_step(self, table: str) -> Step:
        return read_record((await self._server.get(f"tables/{table}/record")).content, trusted=True).steps[-1]


def report(name: str, run: Run) -> None:
    def shares(tries: list[Try]) -> str:
        outcomes = Counter(each.outcome for each in tries).most_common()
        return ", ".join(f"{outcome} {n / len(tries):.1%}" for outcome, n in outcomes)

    raised = [(each.miss, each.seconds) for each in run.tries if each.miss is not None]
    misses, seconds = zip(*raised, strict=True)
    print(f"{name}, {len(run.tries)} moves: {shares(run.tries)}; {run.unseen} more were seen from no side")
    print(f"  by floors: {sorted(Counter(each.floors for each in run.tries).items())}")
    for screen in SCREENS:
        print(f"  {screen}: {shares([each for each in run.tries if each.screen == screen])}")
    print(f"  within 15 mm of the spot: {statistics.fmean(miss <= 15 for miss in misses):.1%}")
    middle, late = statistics.median(seconds), statistics.quantiles(seconds, n=10)[-1]
    print(f"  from the press until the column stands: {middle:.2f} s at the median, {late:.2f} s at p90")
    print(
        f"  failed: {Counter(each[:4] for each in run.tries if each.outcome != 'as meant').most_common(12)}"
    )


async def measure(names: list[str], count: int, seed: int, pages: int, paints: bool) -> None:
    with TemporaryDirectory() as folder, serving(folder) as url:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=chromium())
            for name in names:
                row, port = ROWS[name], httpx.URL(url).port or 0
                with (
                    Line(port, row.round_trip / 2, row.round_trip / 5)
                    if row.round_trip
                    else nullcontext() as line
                ):
                    run = Run(row, count, seed, url, line.url if line else url, Path(folder))
                    await asyncio.gather(*(run.play(browser, paints) for _ in range(pages)))
                report(name, run)


def main(
    rows: Annotated[list[str] | None, typer.Argument()] = None,
    count: int = 200,
    seed: int = 1,
    pages: int = 3,
    paint: bool = False,
) -> None:
    asyncio.run(measure(rows or list(ROWS), count, seed, pages, paint))


if __name__ == "__main__":
    typer.run(main)

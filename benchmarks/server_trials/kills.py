"""Games that go on while the server is killed again and again."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import httpx
from websockets import WebSocketException

from server_trials import Finding
from server_trials.host import Host
from server_trials.page import Message, Page
from server_trials.player import act, seat_to_act

_KILLS = 100
_TABLES = 3
_MOST_ORDERS = 30  # between two kills
_DOWN = (OSError, WebSocketException, httpx.TransportError)
_PHASES = {"set-up", "turn", "question", "challenge", "forfeit", "floor"}


async def kills() -> Finding:
    rng, pages, struck, over = random.Random(0), list[Page](), Counter[str](), asyncio.Event()
    async with Host(speed=8) as host:
        async with asyncio.TaskGroup() as group:
            for seed in range(_TABLES):
                group.create_task(_play_games(host, random.Random(seed), pages, over))
            for _ in range(_KILLS):
                await _orders_sent(pages, rng.randint(1, _MOST_ORDERS))
                await asyncio.sleep(rng.uniform(0, 0.5))
                await host.kill()
                struck.update(word for page in pages for word in _doing(page.state))
                await host.start()
            over.set()
        lost = sum([await page.lost_events() for page in pages])
        doubled, errors = sum([await _unordered_events(page) for page in pages]), host.errors()
    figures = (
        f"{_KILLS} kills, which struck tables in {dict(struck)}; all {len(pages)} games finished; of "
        f"{sum(len(page.shown) for page in pages)} events shown, {lost} lost and {doubled} doubled"
    )
    return figures, not (lost or doubled or errors) and set(struck) >= _PHASES


async def _orders_sent(pages: list[Page], count: int) -> None:
    """Kills are spaced by play and not by time, so that a slow machine reaches every phase too."""
    goal = sum(page.orders for page in pages) + count
    while sum(page.orders for page in pages) < goal:  # noqa: ASYNC110
        await asyncio.sleep(0.02)


def _doing(state: Message) -> list[str]:
    if not state or state["game"]["outcome"]:
        return []
    return [state["game"]["phase"], *["motion"] * state["moving"]]


async def _play_games(host: Host, rng: random.Random, pages: list[Page], over: asyncio.Event) -> None:
    people = [{"name": "Ada", "here": True}] * rng.randint(1, 3)
    while not over.is_set():
        with suppress(*_DOWN):
            table = await host.post(
                "api/tables",
                {"players": [*people, {"bot": "mason"}], "scenario": {"name": "game", "set_up": "by-hand"}},
            )
            pages.append(page := Page(host, table))
            while not await _play_while_connected(page, rng):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await asyncio.sleep(0.1)


async def _play_while_connected(page: Page, rng: random.Random) -> bool:
    """Whether the game came to its end."""
    with suppress(*_DOWN):
        async with page:
            while True:
                await asyncio.sleep(rng.uniform(0, 0.3))
                await page.until(lambda: page.state["game"]["outcome"] or seat_to_act(page) is not None)
                if page.state["game"]["outcome"]:
                    return True
                await act(page, rng)
    return False


async def _unordered_events(page: Page) -> int:
    """How many more events people have in the record than decisions that they answered."""
    stored = Counter(event["seat"] for event in (await page.host.events(page.table["id"])).values())
    answered = Counter(seat for _, seat in page.answered)
    return sum(max(0, stored[seat] - answered[seat]) for seat in page.state["mine"])

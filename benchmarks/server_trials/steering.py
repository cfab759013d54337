"""How soon a frame shows an order to the hand."""

import asyncio
import random
import time
from contextlib import suppress
from itertools import cycle, islice

from server_trials import Finding, p95
from server_trials.host import Host
from server_trials.page import Message, Page
from server_trials.player import turn_of
from server_trials.positions import Positions

_HOLDS, _STROKES, _ORDERS = 12, 4, 8  # strokes while one column is held, and orders in a stroke
_STILL = 0.3  # s without a frame
_NO_PULL = {"x": 0, "y": 0, "z": 0}
_BESIDE = {"x": 1500, "y": 0}


async def steering() -> Finding:
    rng, from_rest, under_way = random.Random(0), list[float](), list[float]()
    async with Host() as host:
        positions = await Positions.on(host, rng)
        await host.settle()
        while len(from_rest) < _HOLDS * _STROKES:
            async with Page(host, await positions.table()) as page:
                for first, *rest in await _hold(page, rng):
                    from_rest.append(first)
                    under_way += rest
    figures = (
        f"from an order to a frame that shows it, at p95: {1000 * p95(from_rest):.0f} ms from rest "
        f"({len(from_rest)} orders), {1000 * p95(under_way):.0f} ms in mid-drag ({len(under_way)})"
    )
    return figures, max(p95(from_rest), p95(under_way)) < 0.050


async def _hold(page: Page, rng: random.Random) -> list[list[float]]:
    """Carry a safe column over the palace, and return the waits of each stroke that then aims it."""
    await page.order("ask-advice")
    if not (safe := [column for column, safety in page.advice["columns"].items() if safety == "safe"]):
        return []
    await page.order("choose-hand", seat=turn_of(page)["seat"], hand="guided")
    await page.order("take-hold", **turn_of(page), column=rng.choice(safe))
    if not (spots := [spot for spot in page.state["spots"] if spot["level"] == page.state["game"]["floors"]]):
        return []
    await page.order("steer", pull=_NO_PULL, seconds=0, sight=_down_on(spot := rng.choice(spots)))
    await page.until(lambda: not page.state["hold"] or page.state["hold"]["stage"] == "carrying")
    return [await _stroke(page, spot, rng) for _ in range(_STROKES)] if page.state["hold"] else []


async def _stroke(page: Page, spot: Message, rng: random.Random) -> list[float]:
    """From rest, point at a spot and beside the palace in turn. Each wait ends when the landing follows."""
    await page.order("hold-still")
    while time.monotonic() - page.frames[-1][0] < _STILL:  # noqa: ASYNC110
        await asyncio.sleep(_STILL)
    began, waits = time.monotonic(), []
    for is_over in islice(cycle([True, False]), _ORDERS):
        seen, sent = len(page.frames), time.monotonic()
        await page.send(
            "steer", pull=_NO_PULL, seconds=sent - began, sight=_down_on(spot if is_over else _BESIDE)
        )
        waits.append(await _moment_of_landing(page, seen, is_over) - sent)
        await asyncio.sleep(rng.uniform(0.0, 0.032))
    return waits


def _down_on(point: Message) -> Message:
    x, y = point["x"], point["y"]
    return {"eye": {"x": x, "y": y, "z": 2000}, "toward": {"x": x, "y": y, "z": 0}}


async def _moment_of_landing(page: Page, first_frame: int, is_over: bool) -> float:
    """When a frame first says that the column has a place to land, or else that it has none."""

    def moments() -> list[float]:
        feels = ((moment, frame["feel"]) for moment, frame in page.frames[first_frame:] if frame["feel"])
        return [moment for moment, feel in feels if bool(feel["landing"]) == is_over]

    with suppress(TimeoutError):
        await asyncio.wait_for(page.until(moments), _STILL)
    return min(moments(), default=time.monotonic())

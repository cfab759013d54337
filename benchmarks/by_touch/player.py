"""A scripted person at a touch screen. They know where pieces are seen, and nothing of ways out or orders."""

import asyncio
import math
import random
import time
from collections.abc import Callable
from typing import Literal

from playwright.async_api import CDPSession, Page

from palazzo.world.moves import Draw, Lay, Move
from palazzo.world.palace import Palace
from scripts.screen import LOOK, Screen

from .strokes import Path, flinging, path_of, reaching

Manner = Literal["any", "one second", "careful", "hasty"]

_SAMPLE = 1 / 40  # s between two reports of a finger
_PRESS_ERROR, _AIM_ERROR = (
    2.5,
    1.0,
)  # px along each axis; one sees where a finger ends, and not where it lands
_TURNS, _SWIPE = 9, 100  # swipes at most, of so many pixels, in search of a hidden column or spot
_AWAY = 90  # px that a challenger drags
_SLOW, _BRISK = 110, 350  # px a second, for a careful player until the column is out, and afterwards
_REACTION = 0.25  # s
_SLIP = 30  # px, after which a finger slips off the glass


class Player:
    def __init__(self, page: Page, fingers: CDPSession, rng: random.Random) -> None:
        self._page, self._fingers, self._rng = page, fingers, rng
        self.pressed_at = 0.0
        """When the last move began, as a Unix time."""

    async def make(self, palace: Palace, move: Move, shape: str, manner: Manner) -> bool:
        """Make a move with one stroke of a shape, or with "taps". False if no view shows it."""
        if (found := await self._find(palace, move)) is None:
            return False
        start, end = found[0] + self._error(_PRESS_ERROR), found[1] + self._error(_AIM_ERROR)
        self.pressed_at = time.time()
        if shape == "taps":
            await self._tap(start)
            await asyncio.sleep(0.5)
            await self._tap(end)
        elif (
            shape == "interrupted"
            and isinstance(move, Draw)
            and abs(end - start) > 4 * _SLIP
            and self._coin()
        ):
            await self._stroke(path_of("straight", start, start + _SLIP * _way(start, end), self._rng), 0.3)
            await asyncio.sleep(0.6)
            again = (await self._look()).of_piece(move.column) + self._error(_PRESS_ERROR)
            await self._drag(path_of("straight", again, end, self._rng), manner, pauses=False)
        else:
            await self._drag(path_of(shape, start, end, self._rng), manner, pauses=shape == "interrupted")
        return True

    async def _find(self, palace: Palace, move: Move) -> tuple[complex, complex] | None:
        """Where to press and where to let go. The view is turned until both are to be seen."""
        for _ in range(_TURNS):
            screen = await self._look()
            if isinstance(move, Lay):
                return screen.of_piece(palace.next_floor), screen.of_place(palace, move.place)
            grips = screen.grips(palace, move.column)
            if len(grips) > 1 and (move.spot is None or screen.shows_spot(palace, move.spot, around=6)):
                start, middle = grips[len(grips) // 2], screen.at(0, 0, 0)
                away = complex(math.copysign(0.7, start.real - middle.real), 0.7)
                return start, screen.of_place(palace, move.spot) if move.spot else start + _AWAY * away
            sky = screen.corner + complex(20, 0.14 * screen.size.imag)
            await self._stroke(path_of("straight", sky, sky + _SWIPE, self._rng), 0.15)
        return None

    async def _drag(self, path: Path, manner: Manner, pauses: bool) -> None:
        pause = self._rng.uniform(0.2, 0.5) if pauses else 0.0
        if manner == "careful":
            return await self._carefully(path, pause)
        if manner == "hasty":
            return await self._stroke(path, self._rng.uniform(0.3, 0.6), flinging, pause / 2)
        seconds = 1 - pause if manner == "one second" else self._rng.uniform(0.3, 3 - pause)
        return await self._stroke(path, seconds, reaching, pause)

    async def _stroke(
        self, path: Path, seconds: float, pace: Callable[[float], float] = reaching, pause: float = 0.0
    ) -> None:
        began = await self._touch("Start", path(0))
        while (now := time.time() - began) < seconds + pause:
            moving = now if now < 0.4 * seconds else max(now - pause, 0.4 * seconds)
            await self._touch("Move", path(pace(moving / seconds)))
            await asyncio.sleep(_SAMPLE)
        await self._touch("End", at=await self._touch("Move", path(1)))

    async def _carefully(self, path: Path, pause: float) -> None:
        """Slowly until the column is seen to be out, and with a rest before letting go."""
        length = sum(abs(path((i + 1) / 50) - path(i / 50)) for i in range(50))
        out = asyncio.create_task(self._notice_the_column_out())
        share, before = 0.0, await self._touch("Start", path(0))
        while share < 1:
            await asyncio.sleep(_SAMPLE)
            now = time.time()
            share, before = min(share + (now - before) * (_BRISK if out.done() else _SLOW) / length, 1), now
            await self._touch("Move", path(share), now)
            if share > 0.4 and pause:
                await asyncio.sleep(pause)
                before, pause = time.time(), 0.0
        out.cancel()
        await asyncio.sleep(_REACTION)
        await self._touch("End")

    async def _notice_the_column_out(self) -> None:
        await self._page.locator("[data-task=carry]").wait_for(state="attached")
        await asyncio.sleep(_REACTION)

    async def _tap(self, point: complex) -> None:
        await self._touch("Start", point)
        await asyncio.sleep(0.08)
        await self._touch("End")

    async def _touch(self, kind: str, point: complex | None = None, at: float | None = None) -> float:
        points, at = [] if point is None else [{"x": point.real, "y": point.imag}], at or time.time()
        await self._fingers.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points, "timestamp": at}
        )
        return at

    async def _look(self) -> Screen:
        return Screen.of(await self._page.evaluate(LOOK))

    def _error(self, size: float) -> complex:
        return complex(self._rng.gauss(0, size), self._rng.gauss(0, size))

    def _coin(self) -> bool:
        return self._rng.random() < 0.5


def _way(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)

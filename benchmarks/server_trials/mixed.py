"""One table plays while the server searches, analyses and unpacks for others."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import numpy as np

from palazzo.record.packed_motion import MOST_FRAMES, deflate
from palazzo.world.kit import usual_kit
from palazzo.world.motion import Motion
from server_trials import Finding
from server_trials.busy import Measurements, move
from server_trials.host import Host
from server_trials.page import Page
from server_trials.positions import Positions, game_of_masons

_LONGEST_GAP, _LONGEST_UPLOAD = 0.150, 1.0  # s
_MOST_MEGABYTES = 1000


async def daily() -> Finding:
    (alone, _), (crowd, gap) = await _open_todays_palace(people=1), await _open_todays_palace(people=30)
    figures = (
        f"the score to beat came after {alone:.1f} s for one person, and {crowd:.1f} s for the last of 30; "
        f"the longest gap between frames at the playing table was {1000 * gap:.0f} ms"
    )
    return figures, crowd < 2 * alone and gap < _LONGEST_GAP


async def mixed() -> Finding:
    games = [game_of_masons(seed) for seed in range(100, 109)]
    uploads, megabytes = list[float](), 0.0
    async with Host() as host, AsyncExitStack() as watching, _one_table_playing(host) as seen:
        *analysed, longest = [
            await host.post("api/records", each) for each in (*games[1:], _longest_motion())
        ]
        for _ in range(10):
            table = await host.post("api/tables", {"players": [{"bot": "architect"}] * 2})
            await watching.enter_async_context(Page(host, table))
        paths = [f"{each['id']}/analysis" for each in analysed] + [f"{longest['id']}/motion/3"] * 30
        began, requests = time.monotonic(), asyncio.gather(*(_fetch(host, path) for path in paths))
        while not requests.done():
            sent = time.monotonic()
            assert "id" in await host.post("api/records", games[0])
            uploads.append(time.monotonic() - sent)
            megabytes = max(megabytes, host.megabytes())
            await asyncio.sleep(1)
        await requests
        seconds, errors = time.monotonic() - began, host.errors()
    figures = (
        f"10 tables of architects, 8 analyses and 30 longest motions, for {seconds:.0f} s: the longest of "
        f"{len(seen.gaps):,} gaps between frames was {1000 * max(seen.gaps):.0f} ms; the slowest of "
        f"{len(uploads)} small uploads took {max(uploads):.2f} s; {megabytes:.0f} MB in all processes"
    )
    met = max(seen.gaps) < _LONGEST_GAP and max(uploads) < _LONGEST_UPLOAD and megabytes < _MOST_MEGABYTES
    return figures, met and not errors


async def _open_todays_palace(people: int) -> tuple[float, float]:
    """On a fresh server: the seconds until all have the score, and the longest gap at another table."""

    async def see_the_score() -> None:
        wish = {
            "players": [{"name": "Ada", "here": True}],
            "scenario": {"name": "daily", "date": "2026-03-01"},
        }
        async with Page(host, await host.post("api/tables", wish)) as page:
            await page.until(lambda: page.state["score_to_beat"] is not None)

    async with Host() as host, _one_table_playing(host) as seen:
        began = time.monotonic()
        await asyncio.gather(*(see_the_score() for _ in range(people)))
        seconds = time.monotonic() - began
    return seconds, max(seen.gaps)


@asynccontextmanager
async def _one_table_playing(host: Host) -> AsyncIterator[Measurements]:
    """It makes move after move with no pause, and finishes the one under way at the end."""
    seen, rng, done = Measurements(), random.Random(0), asyncio.Event()
    positions = await Positions.on(host, rng)
    await host.settle()

    async def play() -> None:
        while not done.is_set():
            async with Page(host, await positions.table()) as page:
                while not (done.is_set() or page.state["game"]["outcome"]):
                    await move(page, rng, seen)

    async with asyncio.TaskGroup() as group:
        group.create_task(play())
        yield seen
        done.set()


async def _fetch(host: Host, path: str) -> None:
    assert await host.download(f"api/tables/{path}")


def _longest_motion() -> bytes:
    """A record whose line 3 has the most frames allowed, with every piece moving in each."""
    pieces = usual_kit().pieces
    poses = np.arange(MOST_FRAMES, dtype=np.int16)[:, None, None] + np.full((len(pieces), 7), 1111, np.int16)
    packed = deflate(Motion(pieces, poses, ()))
    motion = {"frame_ms": 32, "frames": MOST_FRAMES, "pieces": pieces, "poses": packed, "knocks": []}
    header, set_up, first, *_ = game_of_masons(0).splitlines()
    return b"\n".join([header, set_up, json.dumps(json.loads(first) | {"motion": motion}).encode()])

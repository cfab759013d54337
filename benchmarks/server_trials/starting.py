"""How soon a new server answers, and makes a first move while it is still compiling."""

import random
import time
from statistics import median

from server_trials import Finding
from server_trials.host import Host
from server_trials.page import Page
from server_trials.player import choose, turn_of

_STARTS = 5


async def start() -> Finding:
    answers, moves = [], []
    for seed in range(_STARTS):
        began = time.monotonic()
        async with Host(compiled=False) as host:
            answers.append(time.monotonic() - began)
            table = await host.post(
                "api/tables", {"players": [{"name": "Ada", "here": True}, {"bot": "mason"}]}
            )
            async with Page(host, table) as page:
                began = time.monotonic()
                await page.send("play", **turn_of(page), intent=await choose(page, random.Random(seed)))
                await page.until(lambda: page.frames)
                moves.append(time.monotonic() - began)
    figures = (
        f"with nothing compiled, it answers after {median(answers):.2f} s, at worst {max(answers):.2f} s; "
        f"advice, taking hold and a raise's first frame then take {median(moves):.2f} s together"
    )
    return figures, max(answers) < 3

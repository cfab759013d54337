"""Messages that must change nothing: malformed, stale, out of turn, or for somebody else's seat."""

import json
import random
from collections import Counter

from palazzo import Phase
from server_trials import Finding
from server_trials.host import Host
from server_trials.page import Message, Page
from server_trials.positions import Positions

_PAGES, _EACH = 40, 250  # fewer on one socket than its allowance for a burst
_PHASES = [Phase.TURN, Phase.QUESTION, Phase.CHALLENGE, Phase.FORFEIT, Phase.FLOOR]
_KINDS = [
    "raise",
    "put-back",
    "ask-floor",
    "accept",
    "challenge",
    "remove",
    "give-up",
    "forfeit",
    "lay-floor",
]
_WRONG: list[object] = [
    None,
    True,
    -(10**9),
    10**30,
    float("nan"),
    float("inf"),
    "",
    "\x00",
    "x" * 5000,
    [],
    {"a": [[]]},
]


async def junk() -> Finding:
    rng, refusals, changed = random.Random(0), Counter[str](), 0
    async with Host() as host:
        positions = await Positions.on(host, rng)
        for number in range(_PAGES):
            table = await positions.table(_PHASES[number % len(_PHASES)])
            async with Page(host, table if number % 4 else {"id": table["id"]}) as page:
                before = page.state, await host.events(table["id"])
                for _ in range(_EACH):
                    await page.send_text(_message(page.state, rng))
                await page.catch_up()
                changed += before != (page.state, await host.events(table["id"]))
                refusals.update(page.refusals)
        errors = host.errors()
    figures = (
        f"{refusals.total():,} of {_PAGES * _EACH:,} messages refused: {dict(refusals)}; "
        f"{changed} tables changed, {errors} errors logged"
    )
    return figures, refusals.total() == _PAGES * _EACH and not (changed or errors)


def _message(state: Message, rng: random.Random) -> str | bytes:
    """An order that may well be lawful, with one thing wrong."""
    (seat,), column = state["game"]["to_act"], rng.choice(state["game"]["drawable"] or ["red-thick"])
    intent = {"kind": rng.choice(_KINDS), "column": column, "drawn": False, "x": 0, "y": 0, "yaw": 0}
    order = {"type": "play", "at": state["at"], "seat": seat, "intent": intent}
    if rng.random() < 0.2:
        order = {"type": "take-hold", "at": state["at"], "seat": seat, "column": column}
    text = json.dumps(order)
    spoilt: list[str | bytes] = [
        json.dumps(order | {"at": state["at"] + rng.choice([-2, -1, 1, 50])}),
        json.dumps(order | {"seat": 1 - seat}),
        json.dumps(order | {rng.choice(list(order)): rng.choice(_WRONG)}),
        json.dumps(order | {"type": "play", "intent": intent | {"kind": "raise", "x": rng.choice(_WRONG)}}),
        text[: rng.randrange(len(text))],
        rng.randbytes(rng.randrange(200)),
        "[" * rng.randrange(4000),
    ]
    return rng.choices(spoilt, [4, 4, 3, 2, 1, 1, 1])[0]

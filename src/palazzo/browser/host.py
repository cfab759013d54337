"""The `Host` of a browser's tab: one thread, the browser's database, and only the game's own bots."""

import asyncio
import random
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from palazzo.table.bot_names import Lapse
from palazzo.table.host import Host, Store, Work
from palazzo.table.snapshot import Snapshot

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


def browser_host(store: Store) -> Host:
    return Host(store, _OneThread(), _NoMetrics(), _NoOwnBots())


class _OneThread:
    """Does each job on the spot. No search takes long enough to need a second Python, with all its memory."""

    cores, can_search = 1, True

    async def wait_for_the_compiler(self) -> None:
        pass

    async def run(self, kind: Work, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await asyncio.sleep(0)  # the page's orders and the frames that are due come first
        return job(*arguments)


class _NoMetrics:
    def count_event(self, name: str) -> None:
        pass

    def count_refusal(self, reason: str) -> None:
        pass

    def count_blow_up(self) -> None:
        pass

    def observe_frame_lag(self, seconds: float) -> None:
        pass


class _NoOwnBots:
    """Offers no bot. A record from a server may still name one, and the mason then plays for it."""

    offered = ()

    def players(self, is_watched: Callable[[], bool]) -> "_NoOwnBots":
        return self

    def keep_ready(self, snapshot: Snapshot) -> None:
        pass

    async def move(self, snapshot: Snapshot, seat: int, rng: random.Random) -> Lapse:
        return "missing"

    def stop(self) -> None:
        pass

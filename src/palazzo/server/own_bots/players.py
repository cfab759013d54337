"""The own bots at one table. Each seat has a process, and in it one instance of its bot for the game."""

import random
from collections import Counter
from collections.abc import Callable

import structlog

from palazzo import referee
from palazzo.errors import UnlawfulError
from palazzo.intents import Intent, LayFloor
from palazzo.server.own_bots.pool import BotPool
from palazzo.server.own_bots.process import BotError, BotProcess
from palazzo.table.bot_names import Lapse
from palazzo.table.host import OwnPlayers, Work, Workers
from palazzo.table.snapshot import Snapshot
from palazzo.world.physics.styles import Style, bot_style

log = structlog.get_logger(__name__)

_MOST_TRIES = 10  # at one floor, which is laid again after each fumble


class ProcessBots:
    """The server's `OwnBots`, whose code runs in the processes of a pool."""

    def __init__(self, pool: BotPool, workers: Workers) -> None:
        self._pool, self._workers = pool, workers
        self.offered = pool.offered.keys()

    def players(self, is_watched: Callable[[], bool]) -> OwnPlayers:
        return _Players(self._pool, self._workers, is_watched)


class _Players:
    def __init__(self, pool: BotPool, workers: Workers, is_watched: Callable[[], bool]) -> None:
        self._pool, self._workers, self._is_watched = pool, workers, is_watched
        self._processes: dict[int, BotProcess | None] = {}
        self._floors_tried = Counter[int]()

    def keep_ready(self, snapshot: Snapshot) -> None:
        if not snapshot.to_act:
            self.stop()
        elif self._is_watched():
            for number, seat in enumerate(snapshot.info.seats):
                is_due = number not in self._processes and seat.lapse != "failed"
                if is_due and seat.bot and seat.bot in self._pool.offered:
                    self._process_of(number, seat.bot)

    async def move(self, snapshot: Snapshot, seat: int, rng: random.Random) -> tuple[Intent, Style] | Lapse:
        name = snapshot.info.seats[seat].bot
        if snapshot.info.seats[seat].lapse == "failed":
            return "failed"
        if name is None or name not in self._pool.offered:
            return "missing"
        if (process := self._process_of(seat, name)) is None:
            return "busy"
        try:
            intent = await process.choose(snapshot.position, seat, rng)
            style = bot_style(*process.hand_and_sway())
            await self._check(snapshot, seat, intent)
        except BotError as error:
            process.stop()
            log.error("bot failed", table=snapshot.id, bot=name, exception=str(error))
            return "failed"
        finally:
            if output := process.take_output():
                log.warning("bot printed", table=snapshot.id, bot=name, text=output)
        return intent, style

    def stop(self) -> None:
        for process in filter(None, self._processes.values()):
            process.stop()

    def _process_of(self, seat: int, name: str) -> BotProcess | None:
        if (process := self._processes.get(seat)) is None or process.is_stopped:
            try:
                process = self._pool.start(name, self._is_watched)
            except OSError:  # the system has no room either
                log.exception("bot not started", bot=name)
                process = None
            self._processes[seat] = process
        return process

    async def _check(self, snapshot: Snapshot, seat: int, intent: Intent) -> None:
        try:
            await self._workers.run(Work.STATICS, referee.plan, snapshot.position, seat, intent)
        except UnlawfulError as error:
            raise BotError(f"{intent} is unlawful: {error}") from None
        if isinstance(intent, LayFloor):
            self._floors_tried[snapshot.at] += 1
            if self._floors_tried[snapshot.at] > _MOST_TRIES:
                raise BotError(f"It fumbled one floor {_MOST_TRIES} times.")

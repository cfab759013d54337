"""The own bots at one table. Each seat has a process, and in it one instance of its bot for the game."""

from collections import Counter

import structlog

from palazzo import referee
from palazzo.errors import UnlawfulError
from palazzo.intents import Intent, LayFloor
from palazzo.server.bot_names import Lapse
from palazzo.server.own_bots.pool import BotPool
from palazzo.server.own_bots.process import BotError, BotProcess
from palazzo.server.table.audience import Audience
from palazzo.server.table.snapshot import Snapshot
from palazzo.server.workers import in_statics
from palazzo.world.physics.styles import Style, bot_style

log = structlog.get_logger(__name__)

_MOST_TRIES = 10  # at one floor, which is laid again after each fumble


class OwnPlayers:
    def __init__(self, pool: BotPool, audience: Audience) -> None:
        self._pool, self._audience = pool, audience
        self._processes: dict[int, BotProcess | None] = {}
        self._floors_tried = Counter[int]()

    def keep_ready(self, snapshot: Snapshot) -> None:
        """The bots load while people make the first move, and leave when the game is over."""
        if not snapshot.to_act:
            self.stop()
        elif self._audience:
            for number, seat in enumerate(snapshot.info.seats):
                is_due = number not in self._processes and seat.lapse != "failed"
                if is_due and seat.bot and seat.bot in self._pool.offered:
                    self._process_of(number, seat.bot)

    async def move(self, snapshot: Snapshot, seat: int) -> tuple[Intent, Style] | Lapse:
        """A lawful intent and the hand for it, or why the seat's bot gives none."""
        name = snapshot.info.seats[seat].bot
        if snapshot.info.seats[seat].lapse == "failed":
            return "failed"
        if name is None or name not in self._pool.offered:
            return "missing"
        if (process := self._process_of(seat, name)) is None:
            return "busy"
        try:
            intent = await process.choose(snapshot.position, seat)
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
                process = self._pool.start(name, lambda: bool(self._audience))
            except OSError:  # the system has no room either
                log.exception("bot not started", bot=name)
                process = None
            self._processes[seat] = process
        return process

    async def _check(self, snapshot: Snapshot, seat: int, intent: Intent) -> None:
        try:
            await in_statics(referee.plan, snapshot.position, seat, intent)
        except UnlawfulError as error:
            raise BotError(f"{intent} is unlawful: {error}") from None
        if isinstance(intent, LayFloor):
            self._floors_tried[snapshot.at] += 1
            if self._floors_tried[snapshot.at] > _MOST_TRIES:
                raise BotError(f"It fumbled one floor {_MOST_TRIES} times.")

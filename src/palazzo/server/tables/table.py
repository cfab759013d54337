"""A table in memory: what is stored of it, what is going on at it, and who watches."""

import asyncio
import time
from collections import deque
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any

import structlog

from palazzo.position import Position
from palazzo.record.header import Header
from palazzo.record.packed_motion import unpack_motion
from palazzo.record.reader import Record, Step
from palazzo.record.writer import header_line, step_line
from palazzo.referee import Plan
from palazzo.rules.events import Accepted
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.server import metrics
from palazzo.server.refusals import Refusal, RefusedError
from palazzo.server.settings import Settings
from palazzo.server.storage.card import Card, Standing
from palazzo.server.storage.store import SecondWriterError, Store, Stored
from palazzo.server.tables.state import state_of
from palazzo.server.tables.watcher import Watcher
from palazzo.server.wire.messages import Message, Refused
from palazzo.server.wire.views import EventView
from palazzo.setting_up import Draft
from palazzo.world.floors import floor_fits, floor_places
from palazzo.world.kit import usual_kit
from palazzo.world.motion import moved_poses
from palazzo.world.moves import Move
from palazzo.world.palace import Palace, Place
from palazzo.world.physics.steering import Steering

log = structlog.get_logger(__name__)

_RECENT = 12  # events that a state repeats


@dataclass
class Hold:
    """A column in somebody's hand. It is never stored: after a restart the action begins again."""

    plan: Plan
    column: str
    load: float
    spots: list[Place]
    steering: Steering | None = None


class Table:
    def __init__(self, store: Store, settings: Settings, stored: Stored, record: Record) -> None:
        self.store, self.settings = store, settings
        self.id, self.client, self.card, self.header = stored.id, stored.client, stored.card, record.header
        self.revision = stored.revision
        self.position = Position(
            Game.start(record.header.terms), Palace.empty(record.header.kit or usual_kit())
        )
        self.line = self.at = 1
        """The last line of the record, and the one that opened the present decision."""
        self.recent: deque[EventView] = deque(maxlen=_RECENT)
        self.tried: Move | None = None
        """The move that brought the palace down."""
        self.poses: dict[str, list[float]] = {}
        for step in record.steps:
            self._advance(step)
        self._look_for_floor_places()

        self.hold: Hold | None = None
        self.moving = False
        self.deadline: float | None = None
        self.watchers: set[Watcher] = set()
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.steered = asyncio.Event()
        self.closed = False
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def draft(self) -> Draft | None:
        if (stored := self.card.draft) is None:
            return None
        palace = self.position.palace.with_places(stored.places)
        return Draft(self.header.terms, palace, stored.proposal, stored.proposals)

    @property
    def palace(self) -> Palace:
        return draft.palace if (draft := self.draft) else self.position.palace

    def to_act(self) -> list[int]:
        return draft.to_act() if (draft := self.draft) else list(self.game.to_act)

    def seats_of(self, watcher: Watcher) -> list[int]:
        seats = enumerate(self.card.seats)
        return [number for number, seat in seats if seat.token_hash and seat.token_hash == watcher.token_hash]

    def is_present(self, seat: int) -> bool:
        return any(seat in self.seats_of(watcher) for watcher in self.watchers)

    async def commit(self, card: Card, step: Step | None = None, header: Header | None = None) -> None:
        """Store a change, and only then show it. The caller holds the lock."""
        header = header or self.header
        if step:
            card = card.but(standing=Standing.of(step.game), draft=None)
        texts = [step_line(step, self.position.palace)] if step else []
        change = (self.id, self.revision, header_line(header), card, self.line + 1, texts)
        await asyncio.to_thread(self.store.change, *change)
        moved_on, at = step or card.draft != self.card.draft, self.at
        self.revision, self.card, self.header = self.revision + 1, card, header
        self.position = Position(self.game._replace(terms=header.terms), self.position.palace)
        if moved_on:
            self.end_action()
            if step:
                metrics.EVENTS.labels(step.event.name).inc()
                self._advance(step)
            if self.at != at or card.draft:
                self.deadline = None
            await asyncio.to_thread(self._look_for_floor_places)
        self.publish()

    def end_action(self) -> None:
        self.hold, self.moving, self.poses = None, False, {}
        self.steered.set()

    @property
    def awaits_a_floor(self) -> bool:
        return draft.is_ready_for_floor if (draft := self.draft) else self.game.phase is Phase.FLOOR

    def publish(self) -> None:
        self._wind_clock()
        self.changed.set()
        state = state_of(self)
        for watcher in self.watchers:
            watcher.send(state.model_copy(update={"mine": self.seats_of(watcher)}))

    def broadcast(self, message: Message) -> None:
        text = message.model_dump_json()
        for watcher in self.watchers:
            watcher.send(text)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something beside the table, until it ends or the table closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def fail(self, error: BaseException) -> None:
        """Close this table alone. Its pages connect again, and get it as it is stored."""
        if isinstance(error, SecondWriterError):
            log.warning("another server wrote this table", table=self.id)
        else:
            log.error("table failed", table=self.id, exc_info=error)
            self.broadcast(Refused(reason=Refusal.FAILURE, detail="the table failed, and is read again"))
        self.close()

    def report(self, error: RefusedError) -> None:
        self.broadcast(Refused(reason=error.reason, detail=str(error)))

    def close(self) -> None:
        self.closed = True
        for task in self._tasks:
            task.cancel()
        for watcher in self.watchers:
            watcher.dismissed.set()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.fail(error)

    def _advance(self, step: Step) -> None:
        assert step.palace is not None
        self.position, self.line, self.tried = Position(step.game, step.palace), step.line, step.tried
        # Opponents answer in any order, so an acceptance leaves the question that the others are answering.
        if not (isinstance(step.event, Accepted) and step.game.phase is Phase.QUESTION):
            self.at = step.line
        self.recent.append(EventView.of(step))
        if step.tried and step.motion:
            motion = unpack_motion(step.motion, step.palace.kit)
            self.poses = moved_poses(motion.pieces, None, motion.poses[-1])

    def _look_for_floor_places(self) -> None:
        wanted = self.awaits_a_floor
        self.floor_places = [place for place, _ in floor_places(self.palace)] if wanted else []
        self.may_decline = wanted and not floor_fits(self.palace)

    def _wind_clock(self) -> None:
        everyone_is_seated = all(seat.is_automatic or not seat.is_free for seat in self.card.seats)
        if not (self.card.clock_seconds and everyone_is_seated and self.watchers and self.to_act()):
            self.deadline = None
        elif self.deadline is None:
            self.deadline = time.monotonic() + self.card.clock_seconds

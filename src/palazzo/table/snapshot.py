"""A table as it is stored, with the position and the choices that follow from that."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce

from palazzo.position import Position
from palazzo.record.errors import LineError
from palazzo.record.header import Header
from palazzo.record.packed_motion import unpack_motion
from palazzo.record.reader import Record, Step
from palazzo.rules.events import Accepted
from palazzo.rules.game import Game
from palazzo.rules.phase import Phase
from palazzo.setting_up import Draft
from palazzo.table.stored import Standing, StoredTable, TableInfo
from palazzo.table.wire.views import EventView
from palazzo.world.kit import usual_kit
from palazzo.world.motion import moved_poses
from palazzo.world.moves import Move
from palazzo.world.palace import Palace, Place
from palazzo.world.statics import floor_fits, floor_places

_RECENT = 12  # events that a state repeats


@dataclass(frozen=True)
class Snapshot:
    """One revision of a table, which never changes. Making one searches for places, so a worker does it."""

    id: str
    revision: int
    header: Header
    info: TableInfo
    position: Position
    read_as_of: float
    """The Unix time of the table's last change before this host read it."""
    line: int = 1
    """The last line of the record."""
    at: int = 1
    """The line that opened the present decision."""
    recent: tuple[EventView, ...] = ()
    set_up: Palace | None = None
    """The palace that the game began with."""
    fatal_move: Move | None = None
    rubble: dict[str, list[float]] = field(default_factory=dict)
    """Where the pieces lie after a collapse."""
    draft: Draft | None = None
    base_spots: tuple[Place, ...] = ()
    """Where the next column of a set-up by hand could stand."""
    floor_places: tuple[Place, ...] = ()
    may_decline: bool = False
    solved: bool | None = None
    """Whether the scenario's task was met; None until that is decided. After that, nobody acts."""

    @classmethod
    def of(cls, stored: StoredTable, record: Record) -> Snapshot:
        empty = Position(Game.start(record.header.terms), Palace.empty(record.header.kit or usual_kit()))
        header = record.header._replace(bots=tuple(stored.info.bots))  # an earlier release named none
        start = cls(stored.id, stored.revision, header, stored.info, empty, stored.changed_at)
        return reduce(cls._after, record.steps, start)._with_choices()

    def changed(self, info: TableInfo, step: Step | None, header: Header | None) -> Snapshot:
        """The table's next revision, with new seats and settings, and perhaps a new step or header."""
        header = header or self.header
        position = Position(self.game._replace(terms=header.terms), self.position.palace)
        if step:
            info = info.but(standing=Standing.of(step.game), draft=None, hold=None)
        snapshot = replace(self, revision=self.revision + 1, header=header, info=info, position=position)
        return (snapshot._after(step) if step else snapshot)._with_choices()

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def palace(self) -> Palace:
        return self.draft.palace if self.draft else self.position.palace

    @property
    def to_act(self) -> list[int]:
        if self.solved is not None:
            return []
        return self.draft.to_act() if self.draft else list(self.game.to_act)

    @property
    def awaits_a_floor(self) -> bool:
        if self.draft:
            return self.draft.is_ready_for_floor
        return self.game.phase is Phase.FLOOR and self.solved is None

    def _after(self, step: Step) -> Snapshot:
        assert step.palace is not None
        # Somebody may have sat down, under a new name, while the move was being made.
        position = Position(step.game._replace(terms=self.header.terms), step.palace)
        # Opponents answer in any order, so an acceptance leaves the question that the others are answering.
        still_asking = isinstance(step.event, Accepted) and step.game.phase is Phase.QUESTION
        fatal_move = step.tried if step.game.outcome else None
        motion = None
        with suppress(LineError):  # damaged motion costs only the rubble
            motion = unpack_motion(step.motion, step.palace.kit) if fatal_move and step.motion else None
        return replace(
            self,
            position=position,
            line=step.line,
            at=self.at if still_asking else step.line,
            recent=(*self.recent, EventView.of(step))[-_RECENT:],
            set_up=self.set_up or step.palace,
            fatal_move=fatal_move,
            solved=self.info.scenario.is_solved_by(step),
            rubble=moved_poses(motion.pieces, None, motion.poses[-1]) if motion else {},
        )

    def _with_choices(self) -> Snapshot:
        draft = None
        if stored := self.info.draft:
            palace = self.position.palace.with_places(stored.places)
            draft = Draft(self.header.terms, palace, stored.proposal, stored.proposals)
        spots = tuple(draft.spots_for_any()) if draft else ()
        snapshot = replace(self, draft=draft, base_spots=spots, floor_places=(), may_decline=False)
        if not snapshot.awaits_a_floor:
            return snapshot
        places = self.info.scenario.offered_places() or tuple(at for at, _ in floor_places(snapshot.palace))
        return replace(snapshot, floor_places=places, may_decline=not floor_fits(snapshot.palace))

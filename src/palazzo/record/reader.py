"""Replays a record through the rule book. Nothing is simulated again: a record says what happened."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeVar, get_args

from palazzo.errors import UnlawfulError
from palazzo.record.errors import Flaw, LineError, RecordError, WholeFileError
from palazzo.record.event import read_event
from palazzo.record.fields import Fields, lenient, optional
from palazzo.record.header import Header, read_header
from palazzo.record.lines import numbered_lines, parse_line
from palazzo.record.packed_motion import checked_motion
from palazzo.record.places import palace_after, tried_move
from palazzo.rules.events import Event
from palazzo.rules.game import Game
from palazzo.world.moves import HandKind, Mishap, Move
from palazzo.world.palace import Palace

T = TypeVar("T")
_HANDS: tuple[HandKind, ...] = get_args(HandKind)


class Cause(StrEnum):
    """Who made a seat's move."""

    PLAYER = "player"
    """The seat's own person or bot."""
    CLOCK = "clock"
    STAND_IN = "stand-in"


class Step(NamedTuple):
    """A line of a record, and the state after it."""

    line: int
    event: Event
    game: Game
    palace: Palace | None
    """The palace after the line, or for a collapse the last that stood; None without places."""
    fumble: bool = False
    tried: Move | None = None
    motion: Fields | None = None
    """The line's `motion` field, still packed."""
    cause: Cause = Cause.PLAYER
    hand: HandKind | None = None
    """The hand with which a person moved the piece."""
    mishap: Mishap | None = None
    played_for: int | None = None
    """The seat whose stand-in completed the set-up, since that event has no seat of its own."""
    struck: tuple[str, ...] = ()
    """The pieces that were struck or dragged, if a knock brought the palace down."""


class Record(NamedTuple):
    header: Header
    steps: list[Step]

    @property
    def game(self) -> Game:
        return self.steps[-1].game if self.steps else Game.start(self.header.terms)

    @property
    def palace(self) -> Palace | None:
        return self.steps[-1].palace if self.steps else None


def read_record(data: bytes, until: int | None = None, trusted: bool = False) -> Record:
    """Judge a record, up to a line. Raises `RecordError`.

    Places and motion are checked for sense, unless the record is `trusted`: one that this program stored.
    Nor is its size limited then, since a record can grow by being written out or played on.
    """
    record = None
    for number, line in numbered_lines(data, any_size=trusted):
        if record and until is not None and number > until:
            break
        try:
            if (fields := parse_line(line, any_size=trusted)) is None:
                continue
            if record is None:
                record = Record(read_header(fields), [])
            else:
                record.steps.append(_step(record, number, fields, trusted))
        except (LineError, UnlawfulError) as error:
            raise RecordError(number, error.reason, str(error)) from None
    if record is None:
        raise WholeFileError(1, Flaw.UNREADABLE, "the file is empty; a record starts with a header line")
    return record


def _step(record: Record, number: int, fields: Fields, trusted: bool) -> Step:
    event, kit = read_event(fields), record.header.kit
    game = record.game.play(event)
    before = Palace.empty(kit) if kit and not record.steps else record.palace
    if before is None:
        return Step(number, event, game, None)
    motion: Fields | None = optional(fields, "motion", dict)
    if motion is not None and not trusted:
        motion = checked_motion(motion, before.kit)
    palace = palace_after(before, game, fields, trusted)
    fumble = bool(optional(fields, "fumble", bool))
    cause = _known(fields, "played_by", Cause) or Cause.PLAYER
    hand, mishap = _known(fields, "hand", _HANDS), _known(fields, "why", Mishap)
    seat, named = lenient(fields, "played_for", int), lenient(fields, "struck", list)
    played_for = seat if seat in range(len(game.terms.players)) else None
    struck = tuple(piece for piece in before.places() if piece in named) if named else ()
    tried = tried_move(before, fields)
    return Step(number, event, game, palace, fumble, tried, motion, cause, hand, mishap, played_for, struck)


def _known(fields: Fields, name: str, choices: Iterable[T]) -> T | None:
    """A field's value, if it is one that this release knows."""
    word = (lenient(fields, name, str) or "").strip().lower()
    return next((each for each in choices if each == word), None)

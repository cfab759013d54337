"""The table with a row for each event."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from palazzo.record.reader import Record, Step
from palazzo.rules.events import Collapsed, Laid, SetUp
from palazzo.world.kit import floor_name
from palazzo.world.moves import Draw, Lay
from palazzo.world.palace import Place
from palazzo.world.statics import margin, move_margin


class MoveRow(NamedTuple):
    """The table's columns, with their types."""

    game: int
    line: int
    seat: int | None
    name: str | None
    move: str
    piece: str | None
    level: int | None
    x_mm: float | None
    y_mm: float | None
    turn_rad: float | None
    margin_mm: float | None
    fumble: bool
    drawn: bool
    played_by: str | None
    hand: str | None
    why: str | None
    floors: int
    points: int | None
    master_builder: int | None
    ending: str | None
    winner: int | None
    winner_name: str | None
    won: bool
    players: int
    rules: str
    world: str | None
    file: str


def move_rows(record: Record, number: int, file: str) -> Iterator[MoveRow]:
    """A row for each event of a record. No truth value is left empty, or pandas would load objects."""
    terms, outcome = record.header.terms, record.game.outcome
    names = [player.name for player in terms.players]
    ending, winner = (outcome.ending, outcome.winner) if outcome else (None, None)
    winner_name = None if winner is None else names[winner]
    measured, margin_mm = None, None
    for step in record.steps:
        event, game = step.event, step.game
        if step.palace is not measured:
            measured, margin_mm = step.palace, round(margin(step.palace), 2) if step.palace else None
        seat = None if isinstance(event, SetUp) else event.seat
        former = record.header.former_name(seat, step.line)
        piece, level, place = _moved(step)
        x, y, turn = place[:3] if place else (None, None, None)
        yield MoveRow(
            number,
            step.line,
            seat,
            None if seat is None else former or names[seat],
            event.name,
            piece,
            level,
            x,
            y,
            turn,
            _margin_tried(step) if isinstance(event, Collapsed) else margin_mm,
            step.fumble,
            getattr(event, "drawn", False),
            None if seat is None else step.cause,
            step.hand,
            step.mishap,
            game.floors,
            None if seat is None else _points(step)[seat],
            game.die.holder,
            ending,
            winner,
            winner_name,
            seat is not None and seat == winner,
            len(names),
            terms.rules,
            record.header.world,
            file,
        )


def _points(step: Step) -> tuple[int, ...]:
    """Each seat's points on the top. A new floor is bare, so it has those of the level that it covers."""
    game = step.game
    return (game._replace(floors=game.floors - 1) if isinstance(step.event, Laid) else game).points()


def _margin_tried(step: Step) -> float | None:
    """The least margin in the move that brought the palace down; None if it is unknown or not finite."""
    if step.palace is None or step.tried is None:
        return None
    least = move_margin(step.palace, step.tried)
    return round(least, 2) if math.isfinite(least) else None


def _moved(step: Step) -> tuple[str | None, int | None, Place | None]:
    """The piece that an event is about, with its level and place afterwards, or those that were aimed at."""
    level: int | None
    if piece := getattr(step.event, "column", None):
        level = step.game.level(piece)
    elif isinstance(step.event, Laid | SetUp):
        piece, level = floor_name(step.game.floors), step.game.floors
    elif isinstance(tried := step.tried, Draw):
        return tried.column, tried.spot and tried.spot.level, tried.spot
    elif isinstance(tried, Lay):
        return floor_name(tried.place.level), tried.place.level, tried.place
    else:
        return None, None, None
    return piece, level, step.palace[piece] if step.palace and level is not None else None

"""A record as rows of the table."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from palazzo.record.reader import Record, Step
from palazzo.rules.events import Laid, SetUp
from palazzo.world.kit import floor_name
from palazzo.world.moves import Draw, Lay
from palazzo.world.palace import Place
from palazzo.world.statics import margin


class Row(NamedTuple):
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
    drawn: bool | None
    played_by: str | None
    hand: str | None
    why: str | None
    floors: int
    points: int | None
    master_builder: int | None
    ending: str | None
    winner: int | None
    winner_name: str | None
    won: bool | None
    players: int
    rules: str
    world: str | None
    file: str


def rows_of(record: Record, number: int, file: str, as_cell: Callable[[str], str]) -> Iterator[Row]:
    """A row for each event of a record. Every text that a user chose passes through `as_cell`."""
    terms, outcome = record.header.terms, record.game.outcome
    names = [as_cell(player.name) for player in terms.players]
    ending, winner = (outcome.ending, outcome.winner) if outcome else (None, None)
    winner_name = None if winner is None else names[winner]
    world, file = record.header.world and as_cell(record.header.world), as_cell(file)
    measured, margin_mm = None, None
    for step in record.steps:
        event, game = step.event, step.game
        if step.palace is not measured:
            measured, margin_mm = step.palace, round(margin(step.palace), 2) if step.palace else None
        seat = None if isinstance(event, SetUp) else event.seat
        former = record.header.former_name(seat, step.line)
        piece, level, place = _moved(step)
        x, y, turn = place[:3] if place else (None, None, None)
        yield Row(
            number,
            step.line,
            seat,
            None if seat is None else as_cell(former) if former else names[seat],
            event.name,
            piece,
            level,
            x,
            y,
            turn,
            margin_mm,
            step.fumble,
            getattr(event, "drawn", None),
            None if seat is None else step.cause,
            step.hand,
            step.mishap,
            game.floors,
            None if seat is None else game.points()[seat],
            game.die.holder,
            ending,
            winner,
            winner_name,
            None if seat is None or outcome is None else seat == winner,
            len(names),
            terms.rules,
            world,
            file,
        )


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

"""The table with a row for each game."""

from collections.abc import Iterator
from typing import NamedTuple

from palazzo.record.reader import Record


class GameRow(NamedTuple):
    """The table's columns, with their types."""

    game: int
    players: int
    name_0: str
    name_1: str | None
    name_2: str | None
    name_3: str | None
    first: int
    first_name: str
    seed: int | None
    number: int | None
    ending: str | None
    floors: int
    winner: int | None
    winner_name: str | None
    toppled_by: int | None
    rules: str
    world: str | None
    file: str


def game_rows(record: Record, number: int, file: str) -> Iterator[GameRow]:
    """A record's one row."""
    header, terms, outcome = record.header, record.header.terms, record.game.outcome
    names = {seat: player.name for seat, player in enumerate(terms.players)}
    winner = outcome.winner if outcome else None
    yield GameRow(
        game=number,
        players=len(names),
        name_0=names[0],
        name_1=names.get(1),
        name_2=names.get(2),
        name_3=names.get(3),
        first=terms.first,
        first_name=names[terms.first],
        seed=header.seed,
        number=header.number,
        ending=outcome.ending if outcome else None,
        floors=record.game.floors,
        winner=winner,
        winner_name=None if winner is None else names[winner],
        toppled_by=outcome.toppled_by if outcome else None,
        rules=terms.rules,
        world=header.world,
        file=file,
    )

"""The places in a record: where the pieces stood after each event."""

from palazzo.record.errors import Flaw, LineError
from palazzo.record.fields import Fields, one_of, optional, required, shown
from palazzo.rules.game import Game
from palazzo.world.kit import BASE, Kit
from palazzo.world.moves import Draw, Lay, Move
from palazzo.world.palace import ABSENT, LEVEL, Palace, Place
from palazzo.world.statics import implausibility

_FARTHEST = 10_000  # mm or radians


def palace_after(before: Palace, game: Game, fields: Fields, trusted: bool) -> Palace | None:
    """The palace after a line, given the game after it. None if the line was typed, without its places."""
    kit, rows = before.kit, before.rows.copy()
    levels = _levels(game, kit)
    given = optional(fields, "places", dict)
    was = before.rows[:, LEVEL].tolist()
    if not given and levels == was:
        return before
    for piece, value in (given or {}).items():
        if (number := kit.numbers.get(piece, BASE)) == BASE or levels[number] == ABSENT:
            raise LineError(Flaw.BAD_PLACES, f"{shown(piece)} has a place, but is not a standing piece")
        rows[number] = _place(value, levels[number])
    if (placed := rows[:, LEVEL].tolist()) != levels:
        stale = [number for number, level in enumerate(levels) if level != placed[number]]
        if missing := [kit.pieces[number] for number in stale if levels[number] != ABSENT]:
            if given is None:
                return None
            raise LineError(Flaw.BAD_PLACES, f"the place of {min(missing)} is missing")
        rows[stale] = 0.0, 0.0, 0.0, ABSENT
    palace = Palace(kit, rows)
    if levels == was and palace == before:
        return before
    if not trusted and (fault := implausibility(palace, set(given or ()))):
        raise LineError(Flaw.BAD_PLACES, f"the places make no sense: {fault}")
    return palace


def tried_move(before: Palace, fields: Fields) -> Move | None:
    """The move that brought the palace down, if the line says."""
    if (tried := optional(fields, "tried", dict)) is None:
        return None
    place = _place(tried["place"], required(tried, "level", int)) if "place" in tried else None
    if "column" in tried and (place is None or 0 < place.level <= before.floors):
        return Draw(one_of(required(tried, "column", str), "the column tried", before.columns()), place)
    if place and place.level == before.floors + 1 <= before.kit.floors:
        return Lay(place)
    raise LineError(Flaw.BAD_PLACES, '"tried" must name a column, or a place for the next floor')


def _levels(game: Game, kit: Kit) -> list[int]:
    """The level that a game gives each piece, by piece number as in a palace's rows."""
    columns = [ABSENT if level is None else level for level in game.levels]
    return [*columns, *range(game.floors + 1), *[ABSENT] * (kit.floors - game.floors)]


def _place(value: object, level: int) -> Place:
    if isinstance(value, list) and len(value) == 3 and all(map(_is_sane, value)):
        return Place(float(value[0]), float(value[1]), float(value[2]), level)
    raise LineError(Flaw.BAD_PLACES, f"a place must be [x, y, turn] near the base, not {shown(value)}")


def _is_sane(value: object) -> bool:
    return (type(value) is float or type(value) is int) and abs(value) < _FARTHEST  # true is no number

"""The twenty columns, known by their names (rule 1)."""

from enum import StrEnum


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class ColumnState(StrEnum):
    FREE = "free"
    LOCKED = "locked"
    DEAD = "dead"
    OUT = "out"


LIVE = frozenset({ColumnState.FREE, ColumnState.LOCKED})

_SIZES = {"thin-1": 1, "thin-2": 1, "thin-3": 1, "medium": 2, "thick": 3}

COLOUR_OF = {f"{colour}-{size}": colour for colour in Colour for size in _SIZES}
POINTS_OF = {f"{colour}-{size}": points for colour in Colour for size, points in _SIZES.items()}
COLUMNS = tuple(COLOUR_OF)
INDEX_OF = {column: index for index, column in enumerate(COLUMNS)}

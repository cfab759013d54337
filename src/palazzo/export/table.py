"""What the writer of each format is given."""

from collections.abc import Iterable
from typing import NamedTuple

Row = tuple[str | float | None, ...]


class Table(NamedTuple):
    row_type: type[Row]
    """A named tuple, whose annotations give the columns' titles and types."""
    rows: Iterable[Row]

    @property
    def titles(self) -> list[str]:
        return list(self.row_type.__annotations__)

"""The table as Parquet."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import get_args, get_type_hints

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from palazzo.export.rows import Row

_GROUP_ROWS = 20_000  # held in memory at a time
_TYPES = {int: pa.int64(), float: pa.float64(), bool: pa.bool_(), str: pa.string()}
_SCHEMA = pa.schema(
    {name: _TYPES[(get_args(hint) or [hint])[0]] for name, hint in get_type_hints(Row).items()}
)


def as_cell(text: str) -> str:
    """Text for a cell. It needs no guard, since a Parquet column has a type."""
    return text


def write(rows: Iterable[Row], path: Path) -> None:
    waiting = iter(rows)
    with path.open("wb") as file, ParquetWriter(file, _SCHEMA) as writer:
        while columns := list(zip(*islice(waiting, _GROUP_ROWS), strict=True)):
            writer.write_table(pa.table(columns, schema=_SCHEMA))

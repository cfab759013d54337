"""The table as Parquet."""

from itertools import islice
from pathlib import Path
from typing import get_args, get_type_hints

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from palazzo.export.table import Table

_GROUP_ROWS = 20_000  # held in memory at a time
_TYPES = {int: pa.int64(), float: pa.float64(), bool: pa.bool_(), str: pa.string()}


def write(table: Table, path: Path) -> None:
    hints, waiting = get_type_hints(table.row_type), iter(table.rows)
    schema = pa.schema({name: _TYPES[(get_args(hint) or [hint])[0]] for name, hint in hints.items()})
    with path.open("wb") as file, ParquetWriter(file, schema) as writer:
        while columns := list(zip(*islice(waiting, _GROUP_ROWS), strict=True)):
            writer.write_table(pa.table(columns, schema=schema))

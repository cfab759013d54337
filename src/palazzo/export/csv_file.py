"""The table as CSV that is safe to open in a spreadsheet."""

import csv
import re
from functools import lru_cache
from pathlib import Path

from palazzo.export.table import Table

# In much of the world a spreadsheet also begins a new cell after a semicolon, whatever the quotes say.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@'\uff0d\uff1d\uff0b\uff20])""")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_VALUE = re.compile(rf"true|false|#.+|(?=.*\d)(?:[\d\W]|(?<=\d)e|[ap]m|{_MONTH})++", re.IGNORECASE)


@lru_cache(maxsize=1024)  # the same few words fill every row
def as_cell(text: str) -> str:
    """Text for a cell, with an apostrophe where a spreadsheet would see a formula, number, date or truth."""
    guarded = _FORMULA.sub("'", text)
    return f"'{text}" if guarded == text and _VALUE.fullmatch(text) else guarded


def write(table: Table, path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel knows UTF-8 only by its mark
        writer = csv.writer(file)
        writer.writerow(table.titles)
        writer.writerows(
            [as_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows
        )

"""The table as an Excel workbook, which opens alike whatever a country's separators and decimal mark."""

from pathlib import Path
from tempfile import TemporaryDirectory

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from palazzo.export.table import Table

_SHEET_ROWS = 2**20 - 1  # all that Excel allows below the titles


def write(table: Table, path: Path) -> None:
    with TemporaryDirectory(prefix="palazzo-", ignore_cleanup_errors=True) as scratch:
        book = Workbook(path, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        for number, row in enumerate(table.rows):
            if number % _SHEET_ROWS == 0:
                sheet = book.add_worksheet()
                sheet.add_write_handler(str, Worksheet.write_string)  # never as a formula or a link
                sheet.write_row(0, 0, table.titles)
            sheet.write_row(1 + number % _SHEET_ROWS, 0, row)
        try:
            book.close()
        except FileCreateError as error:
            raise OSError(str(error)) from None

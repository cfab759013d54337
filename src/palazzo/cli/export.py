"""The command `palazzo export`, which turns records into a flat table."""

from __future__ import annotations

import glob
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer
from typer import Argument, Option

from palazzo.cli.files import file_ending_in, report
from palazzo.record.errors import Flaw, RecordError, WholeFileError

if TYPE_CHECKING:
    from palazzo.record.reader import Record

_FEW_FILES = 3  # whose places are checked faster than Numba loads
_table_file = file_ending_in(".csv", ".xlsx", ".parquet")


def export(
    sources: Annotated[
        list[str], Argument(metavar="FILE_OR_FOLDER...", help="Records or score sheets; wildcards work too.")
    ],
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            dir_okay=False,
            callback=_table_file,
            help=".csv, .xlsx or .parquet",
        ),
    ],
    per: Annotated[Literal["move", "game"], Option(help="What a row stands for.")] = "move",
) -> None:
    """Turn records into one flat table, with a row for each move or for each game."""
    from palazzo.cli.signals import exiting_on_signals
    from palazzo.export.games import GameRow, game_rows
    from palazzo.export.moves import MoveRow, move_rows
    from palazzo.export.table import Table
    from palazzo.world.compiled import defer_compiling

    match output.suffix.lower():
        case ".csv":
            from palazzo.export.csv_file import write
        case ".xlsx":
            from palazzo.export.xlsx_file import write
        case _:
            try:
                from palazzo.export.parquet_file import write
            except ImportError:
                _fail("Parquet needs PyArrow: install palazzo with its extra, as palazzo[parquet]")

    files = list({os.path.realpath(file): file for source in sources for file in _files_in(source)}.values())
    if output.exists() and any(_is_same(file, output) for file in files):
        _fail(f"{output} is one of the files to read; choose another name for the table")
    if len(files) <= _FEW_FILES:
        defer_compiling()
    refused: list[str] = []
    row_type, rows_of = (GameRow, game_rows) if per == "game" else (MoveRow, move_rows)
    rows = (row for number, file, record in _records(files, refused) for row in rows_of(record, number, file))
    try:
        with exiting_on_signals(), _replacing(output) as draft:
            write(Table(row_type, rows), draft)
            if len(refused) == len(files):
                _fail(f"there is no game to export, so {output} is not written")
    except OSError as error:
        _fail(f"{output} cannot be written: {error.strerror or error}")
    print(f"Exported {len(files) - len(refused)} of {len(files)} files to {output}.")
    raise typer.Exit(1 if refused else 0)


def _files_in(source: str) -> Iterator[str]:
    """The files that an argument names. Wildcards are expanded here, since Windows' shells do not."""
    matches = [] if os.path.lexists(source) else sorted(glob.glob(source, recursive=True))  # noqa: PTH207
    for match in matches or [source]:
        inside = Path(match).rglob("*.[jJ][sS][oO][nN][lL]") if _is_folder(match) else ()
        yield from sorted(map(str, inside)) or [match]  # what leads to nothing is reported in its turn


def _is_folder(name: str) -> bool:
    return os.path.isdir(name)  # noqa: PTH112  (a Path would raise for a name that is too long)


def _is_same(file: str, other: Path) -> bool:
    with suppress(OSError, ValueError):
        return other.samefile(file)
    return False


def _records(files: list[str], refused: list[str]) -> Iterator[tuple[int, str, Record]]:
    """The number, name and record of every good file. The others are reported, and added to `refused`."""
    from rich.console import Console
    from rich.progress import track

    from palazzo.record.lines import read_bytes
    from palazzo.record.reader import read_record

    console = Console(stderr=True)
    tracked = track(files, "Exporting", console=console, transient=True, disable=not console.is_terminal)
    for number, file in enumerate(tracked):
        try:
            record = read_record(read_bytes(file))
        except RecordError as error:
            empty = WholeFileError(1, Flaw.UNREADABLE, "the folder holds no .jsonl file")
            report(file, empty if _is_folder(file) else error, as_json=False)
            refused.append(file)
        else:
            name = file.encode(errors="backslashreplace").decode()  # a path need not be text
            yield number, name, record


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A draft that takes a file's place once it is whole, with that file's permissions or a new file's."""
    path = path.resolve()
    draft = path.with_name(f".palazzo-{uuid.uuid4().hex}")  # `tempfile` would make it private
    try:
        draft.touch()
        if path.exists():
            shutil.copymode(path, draft)
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _fail(cause: str) -> NoReturn:
    print(f"palazzo export: {cause}", file=sys.stderr)
    raise typer.Exit(1)

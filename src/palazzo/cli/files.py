"""What commands share about the files that they are given."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import typer

from palazzo.record.errors import RecordError


def file_ending_in(*endings: str) -> Callable[[Path | None], Path | None]:
    """A check of an output file's path, so that a mistake shows before the work and not after it."""

    def check(path: Path | None) -> Path | None:
        if path and path.suffix.lower() not in endings:
            raise typer.BadParameter(f"the name must end in one of {', '.join(endings)}")
        if path and not path.parent.is_dir():
            raise typer.BadParameter(f"there is no folder {path.parent}")
        return path

    return check


picture_file = file_ending_in(".png", ".svg", ".pdf")


def report(file: str, error: RecordError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": file, "error": error.cause, "line": error.line}))
    else:
        print(f"{file}, {error}", file=sys.stderr)

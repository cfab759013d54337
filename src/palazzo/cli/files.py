"""What commands share about the files that they are given."""

import json
import sys
from pathlib import Path

import typer

from palazzo.record.errors import RecordError

_PICTURES = (".png", ".svg", ".pdf")


def picture_file(path: Path | None) -> Path | None:
    """Checked at once, and not after the work that it is to show."""
    if path and path.suffix.lower() not in _PICTURES:
        raise typer.BadParameter(f"the name must end in one of {', '.join(_PICTURES)}")
    if path and not path.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}")
    return path


def report(file: str, error: RecordError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": file, "error": error.cause, "line": error.line}))
    else:
        print(f"{file}, {error}", file=sys.stderr)

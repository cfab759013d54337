"""The command `palazzo replay`, which checks records against the rules."""

import json
from typing import Annotated

import typer

from palazzo.cli.files import report
from palazzo.record.errors import RecordError
from palazzo.rules.telling import tell_state


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records or score sheets.")],
    until: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after line N.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each file.")] = False,
) -> None:
    """Judge records by the rules, and show the state that they reach."""
    from palazzo.record.lines import read_bytes
    from palazzo.record.reader import read_record
    from palazzo.record.summary import summary
    from palazzo.world.compiled import defer_compiling

    defer_compiling()  # one game's places are checked faster than Numba loads
    failed = False
    for file in files:
        try:
            record = read_record(read_bytes(file), until)
        except RecordError as error:
            failed = True
            report(file, error, as_json)
        else:
            print(
                json.dumps({"file": file} | summary(record))
                if as_json
                else f"{file}\n{tell_state(record.game)}"
            )
    raise typer.Exit(1 if failed else 0)

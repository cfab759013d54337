"""The command `palazzo analyse`, which judges a recorded game move by move."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from palazzo.cli.files import picture_file, report
from palazzo.record.errors import RecordError

if TYPE_CHECKING:
    from palazzo.analysis.insights import Insight
    from palazzo.record.reader import Record


def analyse(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record or a score sheet.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each event.")] = False,
    chart: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, callback=picture_file, help="Save a chart of the game."),
    ] = None,
) -> None:
    """Show a game's margins, chances, turning points and better moves, event by event."""
    from rich.console import Console
    from rich.progress import track

    from palazzo.analysis import insights, rows
    from palazzo.warm_up import fill_cache
    from palazzo.world.compiled import compile_kernels, defer_compiling

    defer_compiling()  # a flaw in the file is told before any wait
    record = _read(file, as_json)
    has_places = any(step.palace for step in record.steps)
    if chart and not has_places:
        raise typer.BadParameter(f"{file} has no places, so there is nothing to draw", param_hint="--chart")
    if has_places:
        fill_cache()
        compile_kernels()
    found = list(
        track(insights.analyse(record), "Analysing", len(record.steps), console=Console(stderr=True))
    )
    if as_json:
        for row in map(rows.row_fields, record.steps, found):
            print(json.dumps(row))
    else:
        _print_table(record, found)
    if chart:
        _save_chart(record, found, chart)


def _read(file: str, as_json: bool) -> Record:
    from palazzo.record.lines import read_bytes
    from palazzo.record.reader import read_record

    try:
        return read_record(read_bytes(file))
    except RecordError as error:
        report(file, error, as_json)
        raise typer.Exit(1) from None


def _print_table(record: Record, insights: list[Insight]) -> None:
    from rich.table import Column, Table

    from palazzo.analysis.rows import tell_insight, tell_step
    from palazzo.cli.tables import print_table

    players = record.header.terms.players if any(insight.chances for insight in insights) else ()
    figures = (Column(title, justify="right") for title in ("Margin", *(each.name for each in players)))
    table = Table(Column("Line", justify="right"), "Event", *figures, "", box=None)
    for step, insight in zip(record.steps, insights, strict=True):
        margin = "" if insight.margin_mm is None else f"{insight.margin_mm:.0f} mm"
        chances = [f"{chance:.0%}" for chance in insight.chances or ()] or [""] * len(players)
        table.add_row(str(step.line), tell_step(step), margin, *chances, tell_insight(insight))
    print_table(table)
    if record.palace is None:
        print("A score sheet has no places, so its margins and chances cannot be worked out.")


def _save_chart(record: Record, insights: list[Insight], path: Path) -> None:
    from palazzo.analysis.chart import chart
    from palazzo.cli.figures import save_figure

    try:
        save_figure(chart(record.header.terms, insights), path)
    except OSError as error:
        print(f"{path} cannot be written: {error.strerror}", file=sys.stderr)
        raise typer.Exit(1) from None

"""The `palazzo` command. Each command imports its heavy parts only when it runs."""

import io
import sys

import typer

from palazzo.cli.analyse import analyse
from palazzo.cli.arena import arena
from palazzo.cli.export import export
from palazzo.cli.league import league
from palazzo.cli.replay import replay
from palazzo.cli.serve import play, serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
app.command()(serve)
app.command()(replay)
app.command()(arena)
app.command()(league)
app.command()(analyse)
app.command()(export)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may hold letters that the terminal lacks
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="palazzo")

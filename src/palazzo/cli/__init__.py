"""The `palazzo` command. Each command imports its heavy parts only when it runs."""

import io
import sys

import typer

from palazzo.cli.replay import replay

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(replay)


@app.callback()
def play() -> None:
    """Palazzo Paletti."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may hold letters that the terminal lacks
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="palazzo")

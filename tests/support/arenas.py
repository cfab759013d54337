"""Runs `palazzo arena` as its users do."""

import json
from pathlib import Path

from typer.testing import CliRunner

from palazzo.cli import app

UNRULY = Path(__file__).parents[1] / "arena" / "unruly_bots.py"


def unruly(name):
    return f"{UNRULY}:{name}"


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *map(str, arguments)], catch_exceptions=False)


def tally(*arguments, status=0):
    result = arena(*arguments, "--json")
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)

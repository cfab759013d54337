"""The public surface of whichever `palazzo` is importable, as one fact a line.

To pin a release: `PYTHONPATH=its/src python -m tests.surface.facts > tests/surface/samples/NAME.txt`.
"""

import inspect
import json
import random
import tempfile
from enum import Enum
from pathlib import Path
from typing import get_args

import typer
from typer.testing import CliRunner

import palazzo
import palazzo.env
from palazzo.cli import app
from tests.support.servers import Server
from tests.support.sheets import SAMPLE

REQUIRES = " requires:"
_NOT_LAYOUT = {"COLUMNS", "FLOORS", "MOST_PLAYERS", "PATTERN"}  # only imported by `actions` or `observations`


def library():
    for module in (palazzo, palazzo.env):
        for name in module.__all__:
            yield from _value(f"{module.__name__}.{name}", getattr(module, name))
    for name, bot in palazzo.BOTS.items():
        yield from _value(f"palazzo.BOTS[{name}]", bot)
    for union in ("Intent", "Event"):
        for kind in get_args(getattr(palazzo, union)):
            yield from _value(f"palazzo.{union}|{kind.__name__}", kind)
    for module in (palazzo.env.actions, palazzo.env.observations):
        for name, value in vars(module).items():
            if name.isupper() and not name.startswith("_") and name not in _NOT_LAYOUT:
                yield f"{module.__name__}.{name} = {value!r}"
    for instance in _instances():
        kind = "RecordError" if isinstance(instance, palazzo.RecordError) else type(instance).__name__
        yield from (f"a {kind} has {name}" for name in dir(instance) if name[0] != "_")


def _instances():
    match, environment = palazzo.Match(seed=1), palazzo.env.env()
    environment.reset(seed=1)
    yield from (match, environment, palazzo.View(match.position, 0, 5.0, random.Random(1)))
    for refused in (lambda: match.play(palazzo.Accept()), lambda: palazzo.Match.load(SAMPLE.parent)):
        try:
            refused()
        except (palazzo.UnlawfulError, palazzo.RecordError) as error:
            yield error


def _value(name, value):
    yield name
    if inspect.isclass(value):
        yield from _class(name, value)
    elif inspect.isroutine(value):
        yield from signature(name, value)
    elif isinstance(value, int | float | str):
        yield f"{name} = {value!r}"


def _class(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("palazzo")]
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[:-1] if base not in ours)
    yield " ".join([f"a subclass of {name}{REQUIRES}", *sorted(getattr(kind, "__abstractmethods__", ()))])
    members = {member for base in ours for member in vars(base)}
    if members & {"__init__", "__new__"}:
        yield from signature(name, kind)
    for member in members:
        if not member.startswith("_") or member == "_repr_svg_":
            yield from _value(f"{name}.{member}", getattr(kind, member))


def signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    for index, each in enumerate(parameters):
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            yield f"{name}({each.name}) is argument {index}"
        if each.kind is not each.POSITIONAL_ONLY:
            yield f"{name}({each.name}) can be named"
        if each.default is not each.empty:
            yield f"{name}({each.name}) defaults to {each.default!r}"
    yield " ".join([name + REQUIRES, *(each.name for each in parameters if each.default is each.empty)])


def commands():
    group = typer.main.get_command(app)
    for name, command in {"palazzo": group, **group.commands}.items():
        yield " ".join([name + REQUIRES, *(each.opts[0] for each in command.params if each.required)])
        for each in command.params:
            choices = [word for word in get_args(each.type_descriptor.annotation) if isinstance(word, str)]
            for flag in (*each.opts, *each.secondary_opts):
                yield f"{name} {flag} defaults to {each.default!r}"
                yield from (f"{name} {flag} takes {choice}" for choice in choices)
                if each.envvar:
                    yield f"{name} {flag} reads {each.envvar}"


def outputs():
    with tempfile.TemporaryDirectory() as folder:
        short = Path(folder) / "short.jsonl"
        short.write_bytes(b"".join(SAMPLE.read_bytes().splitlines(keepends=True)[:3]))
        for name, arguments in {
            "replay": ["replay", SAMPLE],
            "a refused replay": ["replay", folder],
            "analyse": ["analyse", short],
            "a refused analyse": ["analyse", folder],
            "arena": ["arena", "mason", "apprentice", "--games", 1, "--jobs", 1],
        }.items():
            result = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
            yield f"{name} exits with {result.exit_code}"
            for line in result.stdout.splitlines():
                yield from _keys(f"{name} --json prints ", json.loads(line))


def routes():
    """Those that docs/hosting.md lists as stable."""
    players = [{"name": "Ada"}, {"bot": "mason"}, {"bot": "apprentice", "name": "Cy"}]
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        opened = server.post("api/tables", {"players": players})
        table = opened.json()["id"]
        answers = {
            "GET /healthz": server.get("healthz"),
            "POST /api/tables": opened,
            "a refused POST /api/tables": server.post("api/tables", {"players": []}),
            "GET /t/ID": server.get(f"t/{table}"),
            "GET /api/tables/ID/record": server.get(f"api/tables/{table}/record"),
            "GET /api/tables/UNKNOWN/record": server.get(f"api/tables/{table[::-1]}/record"),
        }
    for name, answer in answers.items():
        media = answer.headers["content-type"].partition(";")[0]
        yield f"{name} answers {answer.status_code} with {media}"
        for line in answer.text.splitlines() if "json" in media else ():
            yield from _keys(f"{name} answers ", json.loads(line))


def _keys(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from _keys(f"{path}.{key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(f"{path}[]", inner)


def surface():
    return {*library(), *commands(), *outputs(), *routes()}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")

"""A program that follows the user docs keeps working, and nothing else is promised."""

import csv
import inspect
import json
import random
import re
from operator import attrgetter
from pathlib import Path

import pytest
import typer
from gymnasium.vector import AutoresetMode
from typer.testing import CliRunner

import palazzo
import palazzo.env
from palazzo.cli import app
from tests.support.arenas import unruly
from tests.support.servers import Server
from tests.support.sheets import SAMPLE
from tests.surface import promised

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *(page for page in ROOT.glob("docs/*.md") if page.stem != "architecture")]
NAMES = {name: getattr(module, name) for module in (palazzo, palazzo.env) for name in module.__all__}
GROUP = typer.main.get_command(app)
COMMANDS = {"palazzo": GROUP, **GROUP.commands}


@pytest.fixture(scope="module")
def shown():
    """Every word and flag that the user docs set as code."""
    code = (re.findall(r"```.*?```|`.*?`", page.read_text(encoding="utf-8"), re.DOTALL) for page in PAGES)
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*|\w+", " ".join(map(" ".join, code))))


def flags_of(command):
    return {flag: each for each in COMMANDS[command].params for flag in each.opts if flag.startswith("-")}


def test_all_that_is_promised_is_shown_in_the_docs(shown):
    members = promised.LIBRARY | promised.LEARNING
    flags = [flag for each in promised.COMMANDS.values() for flag in each]
    texts = [
        *members,
        *members.values(),
        *promised.KEYS.values(),
        *promised.VARIABLES.values(),
        promised.BOTS,
    ]
    words = {*re.findall(r"\w+", " ".join(texts)), *promised.ACTIONS, *promised.OBSERVATIONS, *flags}
    assert not words - shown


def test_the_packages_export_what_is_promised_and_no_more():
    assert set(palazzo.__all__) == set(dir(palazzo)) == set(promised.LIBRARY)
    assert set(palazzo.env.__all__) == set(promised.LEARNING)
    assert set(palazzo.BOTS) == set(promised.BOTS.split())


def test_each_promised_attribute_exists():
    match, single, env = palazzo.Match(seed=1), palazzo.env.single(), palazzo.env.env()
    for game in (single, env):
        game.reset(seed=1)
    with pytest.raises(palazzo.UnlawfulError) as unlawful:
        match.play(palazzo.Accept())
    with pytest.raises(palazzo.RecordError) as unreadable:
        palazzo.Match.load(ROOT)
    instances = {
        "Game": match.game,
        "View": palazzo.View(match.position, 0, 5, random.Random(1)),
        "UnlawfulError": unlawful.value,
        "RecordError": unreadable.value,
        "vector": palazzo.env.vector(1),
        "single": single,
        "env": env,
    }
    for name, attributes in (promised.LIBRARY | promised.LEARNING).items():
        for attribute in attributes.split():
            attrgetter(attribute)(instances.get(name, NAMES[name]))


def takes(function, parameters):
    """Whether every call that fits the promised parameters still works, with the same defaults."""
    wanted = inspect.signature(
        eval(f"lambda {parameters}: None", {"AutoresetMode": AutoresetMode})
    ).parameters
    actual = inspect.signature(function).parameters
    by_place = [each for each in actual.values() if each.kind is not each.KEYWORD_ONLY]
    left = dict(actual)
    for place, each in enumerate(wanted.values()):
        found = (
            actual.get(each.name) if each.kind is each.KEYWORD_ONLY else dict(enumerate(by_place)).get(place)
        )
        if found is None or (each.kind is not each.POSITIONAL_ONLY and found.name != each.name):
            return False
        if each.default not in (each.empty, left.pop(found.name).default):
            return False
    return all(each.default is not each.empty for each in left.values())


def test_each_promised_call_works():
    assert [name for name, given in promised.CALLS.items() if not takes(eval(name, dict(NAMES)), given)] == []


@pytest.mark.parametrize(
    ("changed", "is_kept"),
    [
        pytest.param(lambda a, b=1, c=2: None, True, id="a new optional parameter"),
        pytest.param(lambda a=0, b=1: None, True, id="a new default"),
        pytest.param(lambda a: None, False, id="a parameter removed"),
        pytest.param(lambda a, b=2: None, False, id="a default changed"),
        pytest.param(lambda a, c=2, b=1: None, False, id="a parameter moved"),
        pytest.param(lambda a, *, b=1: None, False, id="a parameter made keyword-only"),
        pytest.param(lambda a, b=1, *, c: None, False, id="a new required parameter"),
    ],
)
def test_a_signature_may_only_grow(changed, is_kept):
    assert takes(changed, "a, b=1") == is_kept


@pytest.mark.parametrize("module", ["actions", "observations"])
def test_the_numbers_that_a_trained_policy_depends_on_stay(module):
    numbers = getattr(promised, module.upper())
    assert {name: getattr(NAMES[module], name) for name in numbers} == numbers


def test_each_command_has_the_flags_that_the_docs_show_with_their_defaults(shown):
    documented = {
        command: {flag: each.default for flag, each in flags_of(command).items() if flag in shown}
        for command in COMMANDS
    }
    assert documented == promised.COMMANDS
    assert {flag: flags_of("serve")[flag].envvar for flag in promised.VARIABLES} == promised.VARIABLES


def test_the_commands_print_the_promised_keys(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout

    def printed(*arguments):
        return json.loads(run(*arguments, "--json").splitlines()[-1])

    (short := tmp_path / "short.jsonl").write_bytes(b"".join(SAMPLE.read_bytes().splitlines(True)[:3]))
    run("export", short, "-o", table := tmp_path / "table.csv")
    run("export", short, "--per", "game", "-o", games := tmp_path / "games.csv")
    contest = "mason", unruly("Raises"), "--games", 1, "--jobs", 1, "--timing"
    replay, arena = printed("replay", SAMPLE), printed("arena", *contest)
    found = {
        "replay": replay,
        "a column": replay["columns"]["red-thick"],
        "a piece": replay["pieces"][0],
        "a bad file": printed("replay", tmp_path),
        "analyse": printed("analyse", short),
        "arena": arena,
        "league": printed("league", *contest),
        "a fault": arena["faults"][0],
        "export": next(csv.reader(table.read_text(encoding="utf-8-sig").splitlines())),
        "export per game": next(csv.reader(games.read_text(encoding="utf-8-sig").splitlines())),
    }
    assert [
        (name, key) for name, keys in promised.KEYS.items() for key in keys.split() if key not in found[name]
    ] == []


def test_the_four_promised_routes_answer(tmp_path):
    players = [{"name": "Ada"}, {"bot": "mason"}, {"bot": "apprentice", "name": "Cy"}]
    with Server(tmp_path) as server:
        table = server.post("api/tables", {"players": players}).json()["id"]
        health, page, record = map(server.get, ["healthz", f"t/{table}", f"api/tables/{table}/record"])
    assert (health.status_code, page.status_code, record.status_code) == (200, 200, 200)
    assert page.headers["content-type"].startswith("text/html")
    (path := tmp_path / "game.jsonl").write_bytes(record.content)
    assert len(palazzo.Match.load(path).game.points()) == len(players)

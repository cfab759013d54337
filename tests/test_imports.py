"""Light parts stay light, and private parts private."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import palazzo

SERVER = {"fastapi", "uvicorn", "sqlalchemy"}
SERVER_AND_ENGINE = {*SERVER, "mujoco"}


def loaded_by(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    return set(run.stdout.split())


@pytest.mark.parametrize(
    ("code", "too_heavy"),
    [
        ("from palazzo import Ending, Game, Outcome, Phase, UnlawfulError", {"numpy", *SERVER_AND_ENGINE}),
        ("from palazzo import *; Match(seed=1)", {"numba", "pettingzoo", *SERVER_AND_ENGINE}),
        ("import palazzo.cli", {"numpy", "matplotlib", "distributed", *SERVER_AND_ENGINE}),
        ("import palazzo.table.attending, palazzo.table.sheets", {"multiprocessing", "psutil", *SERVER}),
    ],
    ids=["the rules", "the library", "the command line", "the table"],
)
def test_nothing_loads_before_it_is_wanted(code, too_heavy):
    assert not loaded_by(code) & too_heavy


def test_only_the_statics_looks_into_its_workspace():
    package = Path(palazzo.__file__).parent
    users = [path for part in ("sim", "bots", "env") for path in (package / part).rglob("*.py")]
    assert users
    assert [path.name for path in users if re.search(r"\.work\b", path.read_text(encoding="utf-8"))] == []

"""The wheel, built from the files that git knows and installed away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.install_newest_python import PYTHON, newest_on_the_path
from tests.support.programs import program

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def build(source, **environment):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    return subprocess.run(command, cwd=source, env=os.environ | environment, capture_output=True, text=True)


def test_a_build_without_node_says_so(source):
    failed = build(source, PATH="")
    assert failed.returncode
    assert "cannot be built without Node.js" in failed.stderr
    assert "Traceback" not in failed.stderr


@pytest.mark.timeout(900)  # it compiles everything afresh
def test_the_wheel_plays_on_the_newest_python_with_nothing_pinned(source):
    python = program(str(PYTHON))  # which `make test` installs
    built = build(source, npm_config_prefer_offline="true", NODE_ENV="production")
    assert built.returncode == 0, built.stdout + built.stderr
    (wheel,) = (source / "dist").glob("*.whl")
    subprocess.run([python, "-m", "pip", "install", "--force-reinstall", "--no-deps", wheel], check=True)
    subprocess.run([python, "-I", ROOT / "scripts" / "try_install.py"], check=True)


def test_the_newest_python_on_the_path_is_one_that_runs(tmp_path, monkeypatch):
    for name, status in {"3.9": 0, "3.98": 0, "3.100": 0, "3.101": 127, "3.102-config": 0}.items():
        (tmp_path / f"python{name}").write_text(f"#!/bin/sh\nexit {status}")
        (tmp_path / f"python{name}").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert newest_on_the_path() == str(tmp_path / "python3.100")

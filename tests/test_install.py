"""The wheel, built from the files that git knows and installed away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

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


def test_an_installed_wheel_serves_the_page_and_plays_a_users_bot(source, tmp_path):
    built = build(source, npm_config_prefer_offline="true")
    assert built.returncode == 0, built.stdout + built.stderr
    (wheel,) = (source / "dist").glob("*.whl")
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel]
    subprocess.run(install, check=True, capture_output=True)
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}, "text": True}
    home = subprocess.check_output([sys.executable, "-c", "import palazzo; print(palazzo.__file__)"], **away)
    assert Path(home.strip()).is_relative_to(site)

    palazzo = [sys.executable, site / "bin" / "palazzo"]
    serving = [*palazzo, "serve", "--port", "0", "--database", "sqlite:///games.db"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, **away) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            script = re.search(r'src="\./(assets/[^"]+\.js)"', httpx.get(url, timeout=60).text)[1]
            assert "Palazzo Paletti" in httpx.get(url + script).text
            assert httpx.post(
                f"{url}api/tables", json={"players": [{"name": "Ada"}, {"bot": "mason"}]}
            ).is_success
        finally:
            server.kill()

    shutil.copy(ROOT / "examples" / "my_bot.py", tmp_path)
    (bot,) = re.findall(r"^class (\w+)", (tmp_path / "my_bot.py").read_text(), re.MULTILINE)
    arena = [*palazzo, "arena", f"my_bot.py:{bot}", "apprentice", "--games", "2", "--jobs", "1", "--json"]
    assert json.loads(subprocess.check_output(arena, **away))["games"] == 2

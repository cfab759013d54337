"""Kernels give the same answers compiled and as plain Python, and need no place to keep a cache."""

import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import palazzo
from palazzo import Phase
from palazzo.world import compiled, kernel_cache
from tests.support.palaces import careful_game

EVERY_KERNEL = """
import pickle, sys
from palazzo.world import compiled, statics

if sys.argv[1] == "plain":
    compiled.defer_compiling()
palace = pickle.load(sys.stdin.buffer)
print(statics.margin(palace), *statics.removal_margins(palace).values())
for column in palace.columns(0):
    print(*statics.way_out(palace, column))
    for spot in statics.open_spots(palace, column):
        print(*statics.spot_at(palace, column, spot.x, spot.y))
for place, margin in sorted(statics.floor_places(palace)):
    print(*statics.floor_at(palace, *place[:3]), margin)
assert ("numba" in sys.modules) == (sys.argv[1] == "compiled")
"""

ONE_MOVE = """
from palazzo import Match, Raise
from palazzo.world.kernel_cache import cache_folder

print(cache_folder(), Match(seed=1).play(Raise("red-thick", 0, 0)))
"""


def run(script, *arguments, **how):
    return subprocess.run(
        [sys.executable, "-c", script, *arguments], stdout=subprocess.PIPE, check=True, **how
    ).stdout


def test_plain_python_gives_the_compiled_answers():
    *_, last = (position for position in careful_game(0) if position.game.phase is Phase.FLOOR)
    plain, native = (
        list(map(float, run(EVERY_KERNEL, how, input=pickle.dumps(last.palace)).split()))
        for how in ("plain", "compiled")
    )
    assert plain == pytest.approx(native, abs=1e-6)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not find its folders through HOME")
def test_a_read_only_install_with_no_home_folder_still_plays(tmp_path):
    # Root ignores permissions, but nobody can make a folder where a file is.
    install, no_folder = tmp_path / "palazzo", tmp_path / "a-file"
    shutil.copytree(
        Path(palazzo.__file__).parent, install, ignore=shutil.ignore_patterns("__pycache__", "client")
    )
    for blocked in [no_folder, *(path.parent / "__pycache__" for path in install.rglob("__init__.py"))]:
        blocked.touch()
    homeless = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "NUMBA_"))}
    printed = run(ONE_MOVE, cwd=tmp_path, env=homeless | {"HOME": str(no_folder)})
    assert printed.startswith(b"None Raised(seat=0, column='red-thick', level=1)")


@pytest.mark.parametrize(("mark", "is_compiled"), [(compiled.kernel, False), (compiled.search_kernel, True)])
def test_only_a_search_compiles_while_compiling_is_deferred(mark, is_compiled, monkeypatch, tmp_path):
    def double(number: int) -> int:
        return 2 * number

    monkeypatch.setattr(compiled, "_kernels", [])
    monkeypatch.setattr(kernel_cache, "cache_folder", lambda: tmp_path)
    compiled.defer_compiling()
    assert mark(double).run(21) == 42
    assert compiled.are_kernels_cached() is is_compiled

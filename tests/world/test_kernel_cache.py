"""The cache of compiled code: whose it is, when it is trusted, and when it goes."""

import errno
import os
import re
import shutil
import time

import pytest
from llvmlite.binding import FeatureMap
from numba.core import event

from palazzo.world import compiled, kernel_cache


@pytest.fixture
def caches(tmp_path, monkeypatch):
    """A cache folder and a list of kernels of this test's own."""
    monkeypatch.setattr(kernel_cache, "user_cache_path", lambda *_, **__: tmp_path / "caches")
    monkeypatch.setattr(kernel_cache, "cache_folder", kernel_cache.cache_folder.__wrapped__)
    monkeypatch.setattr(compiled, "_kernels", [])
    return tmp_path / "caches"


def double(number: int) -> int:
    return 2 * number


def has_to_compile():
    with event.install_recorder("numba:compile") as compiling:
        assert compiled.kernel(double).compile()(21) == 42
    return bool(compiling.buffer)


@pytest.mark.parametrize("file", ["*.nbi", "*.nbc", "seal"])
@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]],
    ids=["cut in half", "one bit"],
)
def test_a_damaged_entry_is_compiled_again_once(caches, file, damage):
    assert [has_to_compile(), has_to_compile()] == [True, False]
    (path,) = caches.rglob(file)
    path.write_bytes(damage(path.read_bytes()))
    assert not compiled.are_kernels_cached()
    assert [has_to_compile(), has_to_compile()] == [True, False]
    assert compiled.are_kernels_cached()


def test_a_full_disk_costs_only_the_cache(caches, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "replace", fail)
    assert has_to_compile()
    assert not compiled.are_kernels_cached()


def test_of_two_who_make_one_entry_the_first_to_finish_is_kept(tmp_path):
    with kernel_cache.opened(entry := tmp_path / "entry") as slow:
        (slow / "code").write_text("slow")
        with kernel_cache.opened(entry) as quick:
            (quick / "code").write_text("quick")
    assert kernel_cache.is_whole(entry)
    assert ((entry / "code").read_text(), list(tmp_path.iterdir())) == ("quick", [entry])


def test_each_install_source_compiler_and_cpu_has_its_own_folder(caches, tmp_path, monkeypatch):
    folders = [kernel_cache.cache_folder()]
    copy = shutil.copytree(kernel_cache.PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("client"))
    for change in (
        lambda: monkeypatch.setattr(kernel_cache, "PACKAGE", copy),
        lambda: (copy / "rules" / "columns.py").write_text("# changed"),
        lambda: monkeypatch.setattr(kernel_cache, "version", lambda _: "99"),
        lambda: monkeypatch.setattr("sys.version", "3.99"),
        lambda: monkeypatch.setattr("llvmlite.binding.get_host_cpu_name", lambda: "another"),
        lambda: monkeypatch.setattr("llvmlite.binding.get_host_cpu_features", FeatureMap),
        lambda: monkeypatch.setenv("NUMBA_CPU_NAME", "generic"),
        lambda: monkeypatch.setenv("NUMBA_DISABLE_JIT", "1"),
    ):
        change()
        folders.append(kernel_cache.cache_folder())
    assert len(set(folders)) == len(folders)
    assert kernel_cache.cache_folder() == folders[-1]


def test_the_parts_that_the_folders_name_leaves_out_have_no_kernels():
    for part in kernel_cache.WITHOUT_KERNELS:
        sources = b"".join(path.read_bytes() for path in ([part] if part.is_file() else part.rglob("*.py")))
        assert sources
        assert not re.search(rb"@(kernel|search_kernel|inner|allocating)\b", sources)


def test_only_caches_that_nobody_has_used_for_a_month_are_pruned(caches):
    own = kernel_cache.cache_folder()
    ages = {own.name: 400, "compiled-old": 31, "compiled-recent": 29, "something-else": 400}
    for name, days in ages.items():
        (caches / name / "entry").mkdir(parents=True)
        os.utime(caches / name, (time.time() - days * 24 * 3600,) * 2)
    kernel_cache.cache_folder()
    assert {entry.parent.name for entry in caches.glob("*/entry")} == ages.keys() - {"compiled-old"}

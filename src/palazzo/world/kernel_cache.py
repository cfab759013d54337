"""Keeps compiled kernels in the user's cache folder, each in an entry that is either whole or made again."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
_HOSTS = ("table", "server", "browser", "cli", "arena", "supervisor.py", "env")
WITHOUT_KERNELS = [PACKAGE / part for part in (*_HOSTS, "export", "world/physics")]
_COMPILERS = ("numba", "llvmlite", "numpy")
_TARGET_SETTINGS = ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX", "NUMBA_DISABLE_JIT")
_KEPT_UNUSED = 30 * 24 * 3600  # s
_SEAL = "seal"


@cache
def cache_folder() -> Path | None:
    """The folder for this install on this kind of CPU; None if nothing can be written there."""
    try:
        folder = user_cache_path("palazzo", appauthor=False) / f"compiled-{_fingerprint()}"
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        os.utime(folder)
    except (OSError, RuntimeError):
        return None
    for other in folder.parent.glob("compiled-*"):
        with suppress(OSError):  # another process may be pruning too
            if other.stat().st_mtime < time.time() - _KEPT_UNUSED:
                shutil.rmtree(other)
    return folder


def is_whole(entry: Path) -> bool:
    """Whether a cache entry matches its seal. Numba would load damaged machine code without a check."""
    try:
        return (entry / _SEAL).read_bytes() == _seal_of(entry)
    except OSError:
        return False


@contextmanager
def opened(entry: Path) -> Iterator[Path]:
    """A folder for Numba: the entry if it is whole, or else an empty one that then becomes the entry."""
    if entry.exists():
        if is_whole(entry):
            yield entry
            return
        shutil.rmtree(entry, ignore_errors=True)
    entry.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=entry.parent, ignore_cleanup_errors=True) as name:
        yield (draft := Path(name))
        with suppress(OSError):  # another process has made the same entry meanwhile
            (draft / _SEAL).write_bytes(_seal_of(draft))
            draft.rename(entry)


def _fingerprint() -> str:
    """A hash of all that compiled code depends on. Numba itself notices a change only in a kernel's file."""
    sources = (path for path in PACKAGE.rglob("*.py") if not any(map(path.is_relative_to, WITHOUT_KERNELS)))
    return _digest(sources, PACKAGE, sys.version, *map(version, _COMPILERS), *_target())


def _target() -> list[object]:
    """The CPU and the settings that Numba compiles for. It ignores code that was compiled for others."""
    from llvmlite import binding as llvm  # far quicker to load than Numba

    facts: list[object] = [llvm.get_process_triple(), llvm.get_host_cpu_name()]
    with suppress(RuntimeError):  # LLVM cannot list them on every system
        facts.append(llvm.get_host_cpu_features().flatten())
    return [*facts, *map(os.environ.get, _TARGET_SETTINGS)]


def _seal_of(entry: Path) -> bytes:
    return _digest(path for path in entry.rglob("*") if path.is_file() and path.name != _SEAL).encode()


def _digest(files: Iterable[Path], *facts: object) -> str:
    digest = hashlib.sha256(ascii(facts).encode())
    for path in sorted(files):
        digest.update(os.fsencode(path.name) + path.read_bytes())
    return digest.hexdigest()[:16]

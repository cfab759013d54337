"""Hot loops are written once, and run either compiled by Numba or as plain Python.

A `kernel` compiles at its first call, unless compiling is deferred: it then runs as plain Python, a few
hundred times slower, until `compile_kernels` has done its work. That keeps Numba out of a server's start.
"""

import hashlib
import inspect
import re
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated, Any, Generic, ParamSpec, TypeVar, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Floats1 = Annotated[NDArray[np.float64], 1]
Floats2 = Annotated[NDArray[np.float64], 2]
Floats3 = Annotated[NDArray[np.float64], 3]
Ints1 = Annotated[NDArray[np.int64], 1]
Ints2 = Annotated[NDArray[np.int64], 2]

P = ParamSpec("P")
R = TypeVar("R")

_kernels: list["Kernel[..., Any]"] = []
_unregistered: list[tuple[Callable[..., Any], bool]] = []
_compiling = threading.Lock()
_deferred = threading.Event()


def inner(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that kernels call. It may not allocate, which spares it all reference counting."""
    _unregistered.append((function, False))
    return function


def allocating(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that kernels call, and that makes arrays."""
    _unregistered.append((function, True))
    return function


class Kernel(Generic[P, R]):
    """An entry to compiled code. Its annotations are its signature, and it only reads its arrays."""

    def __init__(self, function: Callable[P, R]) -> None:
        self._function = function
        self.run: Callable[P, R] = self._run_uncompiled
        _kernels.append(self)

    def compile(self) -> Callable[P, R]:
        with _compiling:
            if self.run == self._run_uncompiled:
                self.run = _compile(self._function)
        return self.run

    def _run_uncompiled(self, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return (self._function if _deferred.is_set() else self.compile())(*args, **kwargs)


def kernel(function: Callable[P, R]) -> Kernel[P, R]:
    return Kernel(function)


def defer_compiling() -> None:
    """From now on, a kernel that is not compiled yet runs as plain Python."""
    _deferred.set()


def compile_kernels() -> None:
    """Compile every kernel that has been imported, or load it from the cache."""
    for each in list(_kernels):
        each.compile()


@cache
def cache_folder() -> Path | None:
    """Where compiled code is kept; None if nothing can be written there.

    Numba notices a change only in a kernel's own file, so the folder is named for all that kernels use.
    """
    try:
        folder = user_cache_path("palazzo") / f"compiled-{_fingerprint()}"
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        return None
    return folder


def _fingerprint() -> str:
    """Of the modules with hot loops, and of those that they import, whose constants are compiled in."""
    package = Path(__file__).parents[1]
    sources = {
        path.relative_to(package).with_suffix("").parts: path.read_bytes() for path in package.rglob("*.py")
    }
    hot = {module for module, source in sources.items() if b"@inner" in source or b"@kernel" in source}
    imports = re.findall(
        r"(?:from|import) palazzo\.([\w.]+)", b"".join(map(sources.__getitem__, hot)).decode()
    )
    used = hot | (sources.keys() & {tuple(name.split(".")) for name in imports})
    return hashlib.sha256(b"".join(sources[module] for module in sorted(used))).hexdigest()[:16]


def _compile(function: Callable[P, R]) -> Callable[P, R]:
    import numba
    from numba.extending import register_jitable

    while _unregistered:
        helper, allocates = _unregistered.pop()
        register_jitable(_nrt=allocates, error_model="numpy")(helper)

    def numba_type(hint: Any) -> Any:
        if hint in (int, float, bool):
            return numba.typeof(hint())
        array, dimensions = get_args(hint)
        (element,) = get_args(get_args(array)[1])
        return numba.types.Array(numba.from_dtype(element), dimensions, "C", readonly=True)

    hints = get_type_hints(function, include_extras=True)
    signature = tuple(numba_type(hints[name]) for name in inspect.signature(function).parameters)
    folder, users_folder = cache_folder(), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder)
    try:
        compiled: Callable[P, R] = numba.njit(
            signature, cache=folder is not None, nogil=True, error_model="numpy"
        )(function)
    finally:
        numba.config.CACHE_DIR = users_folder
    return compiled

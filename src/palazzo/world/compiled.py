"""Hot loops are written once, and run either compiled by Numba or as plain Python.

A `kernel` compiles at its first call, unless compiling is deferred: it then runs as plain Python, a few
hundred times slower, until `compile_kernels` has done its work. That keeps Numba out of a server's start.
"""

import inspect
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Generic, ParamSpec, TypeVar, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from palazzo.world import kernel_cache

# Each is annotated with what Numba needs: the type of its elements, and its number of dimensions.
Floats1 = Annotated[NDArray[np.float64], np.float64, 1]
Floats2 = Annotated[NDArray[np.float64], np.float64, 2]
Floats3 = Annotated[NDArray[np.float64], np.float64, 3]
Floats4 = Annotated[NDArray[np.float64], np.float64, 4]
Float32Vector = Annotated[NDArray[np.float32], np.float32, 1]
Float32Matrix = Annotated[NDArray[np.float32], np.float32, 2]
Ints1 = Annotated[NDArray[np.int64], np.int64, 1]
Ints2 = Annotated[NDArray[np.int64], np.int64, 2]
Bytes1 = Annotated[NDArray[np.int8], np.int8, 1]
Bytes2 = Annotated[NDArray[np.int8], np.int8, 2]
Records = NDArray[np.void]  # rows with named fields, for use inside a kernel

P = ParamSpec("P")
R = TypeVar("R")

_kernels: list["Kernel[..., Any]"] = []
_unregistered: list[tuple[Callable[..., Any], dict[str, bool]]] = []
_compiling = threading.Lock()
_deferred = threading.Event()


def inner(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that kernels call. It may not allocate, which spares it all reference counting.

    It may call a function that allocates, as long as that returns no array.
    """
    _unregistered.append((function, {"_nrt": False, "forceinline": False}))
    return function


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """Mark an `inner` function to be copied into its callers, as a call would cost more than its work."""
    _unregistered.append((function, {"_nrt": False, "forceinline": True}))
    return function


def allocating(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function that kernels call, and that makes arrays."""
    _unregistered.append((function, {"_nrt": True, "forceinline": False}))
    return function


@inner
def copy_into(target: NDArray[Any], source: NDArray[Any]) -> None:
    """Copy an array into one of its shape. Assigning a slice would allocate, and take seconds to compile."""
    for at in range(source.size):
        target.flat[at] = source.flat[at]


class Kernel(Generic[P, R]):
    """A function that Python calls and Numba compiles. Its annotations are its signature.

    It only reads its arrays, except those that it is given in a named tuple.
    """

    def __init__(self, function: Callable[P, R], must_compile: bool = False) -> None:
        self._function, self._must_compile = function, must_compile
        self.run: Callable[P, R] = self._run_uncompiled
        _kernels.append(self)

    @property
    def cache_entry(self) -> Path | None:
        folder = kernel_cache.cache_folder()
        return folder and folder / f"{self._function.__module__}.{self._function.__name__}"

    def compile(self) -> Callable[P, R]:
        with _compiling:
            if self.run == self._run_uncompiled:
                self.run = _compile(self._function, self.cache_entry)
        return self.run

    def _run_uncompiled(self, /, *args: P.args, **kwargs: P.kwargs) -> R:
        is_deferred = _deferred.is_set() and not self._must_compile
        return (self._function if is_deferred else self.compile())(*args, **kwargs)


def kernel(function: Callable[P, R]) -> Kernel[P, R]:
    return Kernel(function)


def search_kernel(function: Callable[P, R]) -> Kernel[P, R]:
    """A kernel that never runs as plain Python, since one call would take longer than compiling does."""
    return Kernel(function, must_compile=True)


def defer_compiling() -> None:
    """From now on, a kernel that is not compiled yet runs as plain Python."""
    _deferred.set()


def compile_kernels() -> None:
    """Compile every kernel that has been imported, or load it from the cache."""
    for each in list(_kernels):
        each.compile()


def are_kernels_cached() -> bool:
    """Whether every imported kernel is in the cache, so that `compile_kernels` would only have to load it."""
    return all(entry and kernel_cache.is_whole(entry) for entry in (each.cache_entry for each in _kernels))


def _compile(function: Callable[P, R], cache_entry: Path | None) -> Callable[P, R]:
    from numba.extending import register_jitable

    while _unregistered:
        helper, options = _unregistered.pop()
        register_jitable(error_model="numpy", **options)(helper)
    if cache_entry:
        with suppress(OSError), kernel_cache.opened(cache_entry) as folder:  # the disk may be full
            return _jit(function, folder)
    return _jit(function, None)


def _jit(function: Callable[P, R], folder: Path | None) -> Callable[P, R]:
    import numba

    def numba_type(hint: Any, readonly: bool = True) -> Any:
        if hint in (int, float, bool):
            return numba.typeof(hint())
        if hasattr(hint, "_fields"):
            fields = get_type_hints(hint, include_extras=True).values()
            return numba.types.BaseTuple.from_types([numba_type(each, False) for each in fields], hint)
        _, element, dimensions = get_args(hint)
        return numba.types.Array(numba.from_dtype(element), dimensions, "C", readonly=readonly)

    hints = get_type_hints(function, include_extras=True)
    signature = tuple(numba_type(hints[name]) for name in inspect.signature(function).parameters)
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        compiled: Callable[P, R] = numba.njit(
            signature, cache=folder is not None, nogil=True, error_model="numpy"
        )(function)
    finally:
        numba.config.CACHE_DIR = users_folder
    return compiled

"""Hot loops are written once, and run either compiled by Numba or as plain Python.

A `kernel` compiles at its first call, unless compiling is deferred: it then runs as plain Python, a few
hundred times slower, until `compile_kernels` has done its work. That keeps Numba out of a server's start.
A browser has no compiler and never imports `jit`: it gives each of `imported_kernels` a ready-made `run`.
"""

import threading
from collections.abc import Callable
from typing import Annotated, Any, Generic, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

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
        self.function, self._must_compile = function, must_compile
        self.name = f"{function.__module__}.{function.__name__}"
        self.run: Callable[P, R] = self._run_uncompiled
        _kernels.append(self)

    def compile(self) -> Callable[P, R]:
        from palazzo.world import jit

        with _compiling:
            if self.run == self._run_uncompiled:
                register_helpers()
                self.run = jit.compiled(self.function)
        return self.run

    def _run_uncompiled(self, /, *args: P.args, **kwargs: P.kwargs) -> R:
        is_deferred = _deferred.is_set() and not self._must_compile
        return (self.function if is_deferred else self.compile())(*args, **kwargs)


def kernel(function: Callable[P, R]) -> Kernel[P, R]:
    return Kernel(function)


def search_kernel(function: Callable[P, R]) -> Kernel[P, R]:
    """A kernel that never runs as plain Python, since one call would take longer than compiling does."""
    return Kernel(function, must_compile=True)


def defer_compiling() -> None:
    """From now on, a kernel that is not compiled yet runs as plain Python."""
    _deferred.set()


def imported_kernels() -> list[Kernel[..., Any]]:
    return list(_kernels)


def compile_kernels() -> None:
    """Compile every kernel that has been imported, or load it from the cache."""
    for each in imported_kernels():
        each.compile()


def are_kernels_cached() -> bool:
    """Whether every imported kernel is in the cache, so that `compile_kernels` would only have to load it."""
    from palazzo.world import jit

    return all(jit.is_cached(each.function) for each in _kernels)


def register_helpers() -> None:
    """Tell Numba of the `inner`, `inlined` and `allocating` functions that have been imported."""
    from palazzo.world import jit

    while _unregistered:
        jit.register(*_unregistered.pop())

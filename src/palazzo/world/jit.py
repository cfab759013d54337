"""Compiles a kernel with Numba, for the signature that its annotations give."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from palazzo.world import kernel_cache

Function = Callable[..., Any]


def is_cached(function: Function) -> bool:
    """Whether `compiled` would only have to load a function."""
    entry = _cache_entry(function)
    return entry is not None and kernel_cache.is_whole(entry)


def register(helper: Function, options: dict[str, bool]) -> None:
    """Let kernels call a function."""
    from numba.extending import register_jitable

    register_jitable(error_model="numpy", **options)(helper)


def compiled(function: Function) -> Function:
    """A function as machine code, from the cache if it is there."""
    if entry := _cache_entry(function):
        with suppress(OSError), kernel_cache.opened(entry) as folder:  # the disk may be full
            return dispatcher(function, folder)
    return dispatcher(function, None)


def dispatcher(function: Function, folder: Path | None) -> Function:
    """Numba's own object for a compiled function, which it caches in a folder if it is given one."""
    import numba

    hints = get_type_hints(function, include_extras=True)
    signature = tuple(numba_type(hints[name], True) for name in inspect.signature(function).parameters)
    users_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
    try:
        made: Function = numba.njit(signature, cache=folder is not None, nogil=True, error_model="numpy")(
            function
        )
    finally:
        numba.config.CACHE_DIR = users_folder
    return made


def numba_type(hint: Any, readonly: bool = False) -> Any:
    """Numba's type for an annotation: a number, an array, or a tuple of those."""
    import numba

    if hint in (int, float, bool):
        return numba.typeof(hint())
    if hasattr(hint, "_fields"):
        fields = get_type_hints(hint, include_extras=True).values()
        return numba.types.BaseTuple.from_types(list(map(numba_type, fields)), hint)
    if get_origin(hint) is tuple:
        return numba.types.BaseTuple.from_types(list(map(numba_type, get_args(hint))))
    _, element, dimensions = get_args(hint)
    return numba.types.Array(numba.from_dtype(element), dimensions, "C", readonly=readonly)


def _cache_entry(function: Function) -> Path | None:
    folder = kernel_cache.cache_folder()
    return folder and folder / f"{function.__module__}.{function.__name__}"

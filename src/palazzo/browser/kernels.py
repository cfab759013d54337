"""Calls the kernels that `make site` has compiled to WebAssembly. They have a memory of their own.

Arguments and results cross as 8-byte words, in Numba's order. An array is five words, and then its shape
and its strides. Its elements are copied.
"""

import inspect
import struct
from collections.abc import Callable, Iterator
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np
from worker import kernels

from palazzo.world.compiled import Kernel, imported_kernels

_NUMBERS = {int: struct.Struct("<q"), float: struct.Struct("<d"), bool: struct.Struct("<?7x")}
_WORD = 8  # bytes
_MOST_WORDS = 128  # in the arguments or the result of one kernel
_WORDS_AT: int = kernels.start
_ARRAYS_AT = _WORDS_AT + _MOST_WORDS * _WORD


def load_kernels() -> None:
    """Have every imported kernel run in WebAssembly."""
    for kernel in imported_kernels():
        kernel.run = _caller(kernel)


def _caller(kernel: Kernel[..., Any]) -> Callable[..., Any]:
    hints = get_type_hints(kernel.function, include_extras=True)
    writers = [_writer(hints[name]) for name in inspect.signature(kernel.function).parameters]
    read = _reader(hints["return"])

    def run(*arguments: object) -> Any:
        arrays = bytearray()
        words = b"".join(write(each, arrays) for write, each in zip(writers, arguments, strict=True))
        request = words.ljust(_MOST_WORDS * _WORD, b"\0") + arrays
        kernels.bytesAt(_WORDS_AT, len(request)).assign(request)
        if kernels.run(kernel.name, len(request)):
            raise RuntimeError(f"the kernel {kernel.name} has failed")
        result = kernels.bytesAt(_WORDS_AT, _MOST_WORDS * _WORD).to_bytes()
        return read(result[at : at + _WORD] for at in range(0, len(result), _WORD))

    return run


def _writer(hint: Any) -> Callable[[Any, bytearray], bytes]:
    """A function that gives a value's words, and adds the elements of its arrays to those so far."""
    if hint in _NUMBERS:
        return lambda number, _: _NUMBERS[hint].pack(number)
    if parts := _parts_of(hint):
        writers = list(map(_writer, parts))
        return lambda values, arrays: b"".join(w(v, arrays) for w, v in zip(writers, values, strict=True))
    _, element, dimensions = get_args(hint)
    layout = struct.Struct(f"<{5 + 2 * dimensions}q")

    def write(value: Any, arrays: bytearray) -> bytes:
        array, address = np.ascontiguousarray(value, element), _ARRAYS_AT + len(arrays)
        arrays += array.tobytes() + bytes(-array.nbytes % _WORD)
        return layout.pack(0, 0, array.size, array.itemsize, address, *array.shape, *array.strides)

    return write


def _reader(hint: Any) -> Callable[[Iterator[bytes]], Any]:
    """A function that takes a value's words from those that are left, and gives the value."""
    if hint in _NUMBERS:
        return lambda words: _NUMBERS[hint].unpack(next(words))[0]
    if parts := _parts_of(hint):
        readers, make = list(map(_reader, parts)), getattr(hint, "_make", tuple)
        return lambda words: make([read(words) for read in readers])
    _, element, dimensions = get_args(hint)

    def read(words: Iterator[bytes]) -> Any:
        numbers = [int.from_bytes(next(words), "little") for _ in range(5 + 2 * dimensions)]
        size, item_size, address = numbers[2:5]
        shape, strides = numbers[5:-dimensions], numbers[-dimensions:]
        if not size:
            return np.empty(shape, element)
        span = item_size + sum((length - 1) * stride for length, stride in zip(shape, strides, strict=True))
        return np.ndarray(shape, element, kernels.bytesAt(address, span).to_bytes(), strides=strides).copy()

    return read


def _parts_of(hint: Any) -> list[Any]:
    """The annotations of a tuple's elements; none for what is no tuple."""
    if hasattr(hint, "_fields"):
        return list(get_type_hints(hint, include_extras=True).values())
    return list(get_args(hint)) if get_origin(hint) is tuple else []

"""What a command does when it is told to stop: by a key, by `kill`, or by the closing of its terminal."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from palazzo.background import STOP_KEYS

_HANG_UP = getattr(signal, "SIGHUP", None)  # Windows has none
_RESCUED_OUTPUT = "palazzo.out"


def exiting_on_signals() -> AbstractContextManager[None]:
    """Exit by an exception, so that whatever is half made is cleaned up."""
    return _handling(lambda number: sys.exit(128 + number))  # the status that a shell would report


@contextmanager
def stop_flag() -> Iterator[threading.Event]:
    """A flag that a signal sets, for work that an exception could leave half counted.

    Once the terminal has closed, what would be printed there is added to a file, as `nohup` does it.
    """
    stop = threading.Event()
    terminals = {1: _RESCUED_OUTPUT, 2: os.devnull}
    terminals = {stream: file for stream, file in terminals.items() if os.isatty(stream)}

    def on_signal(number: int) -> None:
        stop.set()
        while number == _HANG_UP and terminals:
            stream, file = terminals.popitem()
            with suppress(OSError):  # the folder may be read-only
                os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666), stream)

    with _handling(on_signal):
        yield stop


@contextmanager
def _handling(on_signal: Callable[[int], None]) -> Iterator[None]:
    numbers = [*STOP_KEYS, signal.SIGTERM]
    if _HANG_UP and signal.getsignal(_HANG_UP) != signal.SIG_IGN:  # `nohup` has it ignored
        numbers.append(_HANG_UP)
    before = {each: signal.signal(each, lambda number, _: on_signal(number)) for each in numbers}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)

"""Waiting for a condition, which a busy machine only makes slower."""

import time

PATIENCE = 90  # s


def eventually(condition):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value

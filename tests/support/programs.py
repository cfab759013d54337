"""What the tests need in order to start other people's servers."""

import os
import socket

import pytest

from scripts.install_test_programs import find


def program(name):
    """Its path. Without it a contributor's test is skipped, and CI's fails."""
    if found := find(name):
        return found
    missing = f"{name} is not installed"
    return pytest.fail(missing) if os.environ.get("CI") else pytest.skip(missing)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]

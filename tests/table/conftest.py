import logging

import pytest

from tests.support.local_host import LocalHost, LocalPage
from tests.support.server_fixtures import gather  # noqa: F401


@pytest.fixture
def host(caplog):
    """No test may make it log an error, unless the test then clears the log."""
    with LocalHost() as local:
        yield local
    assert [each.message for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def visit():
    """Opens pages, which end with their host."""
    return LocalPage

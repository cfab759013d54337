from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.nginx import nginx
from tests.support.postgres import Postgres
from tests.support.server_fixtures import gather, visit  # noqa: F401
from tests.support.servers import Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def servers(postgres, tmp_path_factory):
    """Two, which start together on an empty database."""
    pair = [Server(tmp_path_factory.mktemp("server"), database=postgres.url, speed=100) for _ in range(2)]
    with ExitStack() as running:
        with ThreadPoolExecutor() as threads:
            list(threads.map(running.enter_context, pair))
        yield pair


@pytest.fixture(scope="session")
def site(servers, tmp_path_factory):
    """The address of nginx in front of both."""
    with nginx(tmp_path_factory.mktemp("nginx"), *servers) as address:
        yield address

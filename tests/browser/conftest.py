"""One server and one browser for all tests of a worker; a fresh profile for each visitor."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.home_network import addresses, home  # noqa: F401
from tests.support.servers import Server
from tests.support.visitors import PATIENCE_MS, PLAIN_HOST, Visitor, launch

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    with launch(playwright) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--allow-host", PLAIN_HOST) as started:
        yield started


@pytest.fixture
def visit(browser, server):
    """Makes visitors. A test fails if a page throws, breaks its policy, or calls on another host."""
    visitors = []

    def make(url=None, browser=browser, **options):
        visitors.append(Visitor(browser, url or server.url, **options))
        return visitors[-1]

    yield make
    for visitor in visitors:
        visitor.leave()
    assert [fault for visitor in visitors for fault in visitor.faults] == []

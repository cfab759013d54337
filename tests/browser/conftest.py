"""One server and one browser for all tests of a worker; a fresh profile for each visitor."""

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.file_host import FileHost
from tests.support.home_network import addresses, home  # noqa: F401
from tests.support.servers import Server
from tests.support.site_visitors import SiteVisitor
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
def visitors():
    """A test fails if a page throws, breaks its policy, or calls on another host."""
    made = []
    yield made
    for visitor in made:
        visitor.leave()
    assert [fault for visitor in made for fault in visitor.faults] == []


@pytest.fixture
def visit(browser, server, visitors):
    """Makes visitors to the server."""

    def make(url=None, browser=browser, **options):
        visitors.append(Visitor(browser, url or server.url, **options))
        return visitors[-1]

    return make


@pytest.fixture
def site():
    with FileHost() as host:
        yield host


@pytest.fixture
def visit_site(browser, site, visitors):
    """Makes visitors to the static site, for whom no server runs."""

    def make(**options):
        visitors.append(SiteVisitor(browser, site.url, **options))
        return visitors[-1]

    return make

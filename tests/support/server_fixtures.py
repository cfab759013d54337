"""Fixtures for the tests of the server and of hosting."""

import pytest

from tests.support.pages import Page
from tests.support.tables import TOKENS


@pytest.fixture
def visit():
    """Opens pages, which are closed after the test."""
    pages = []

    def open_page(server, table_id, token=None, **options):
        pages.append(Page(getattr(server, "url", server), table_id, token, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()


@pytest.fixture
def gather(visit):
    """Opens a page for each seat of a stored table."""
    return lambda server, table_id, seats=3: [visit(server, table_id, token) for token in TOKENS[:seats]]

"""Settings for every test."""

import pytest
from hypothesis import HealthCheck, settings

from palazzo.world import compiled

# The same examples on every run, and no deadline, since a first call may compile.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _compiling_resumes():
    """A command that a test runs in this process may defer compiling, which would slow all later tests."""
    yield
    compiled._deferred.clear()


@pytest.fixture(scope="session")
def filled_cache():
    """For a test that would notice the compiler's process, or the word of it."""
    from palazzo.warm_up import fill_cache

    fill_cache()


def pytest_collection_modifyitems(items):
    """The wheel's test takes minutes, so it goes first and leaves no worker idle at the end."""
    items.sort(key=lambda item: item.path.name != "test_install.py")

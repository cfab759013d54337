"""Settings for the arena's tests."""

import pytest


@pytest.fixture(autouse=True)
def journals(tmp_path_factory, monkeypatch):
    """The folder of the journals, so that a test's stopped runs do not join the user's."""
    monkeypatch.setenv("XDG_STATE_HOME", str(state := tmp_path_factory.mktemp("state")))
    return state / "palazzo" / "runs"

import pytest
from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes a real player's files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("NETRUNNER_HOME", str(folder))
    return folder

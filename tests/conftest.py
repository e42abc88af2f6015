import gc

import pytest
from hypothesis import settings

from netrunner.cli import YOUNG_OBJECTS

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.register_profile("soak", derandomize=False, deadline=None, database=None, max_examples=2000, print_blob=True)
settings.load_profile("repeatable")

# As in the game. Collecting as often as Python would takes a good part of the tests' time.
gc.set_threshold(YOUNG_OBJECTS)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes a real player's files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("NETRUNNER_HOME", str(folder))
    return folder

import gc
from pathlib import Path
from tempfile import mkdtemp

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


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart, since pytest lists all that is beside each folder that it makes."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test reads or writes a real player's files."""
    folder = Path(mkdtemp(dir=homes))
    monkeypatch.setenv("NETRUNNER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(monkeypatch):
    """Only a power cut could tell, and thousands of saves would each wait."""
    monkeypatch.setattr("os.fsync", lambda _file: None)

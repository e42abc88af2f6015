import gc
import random
from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace

import pytest
from hypothesis import settings

from netrunner.cli import YOUNG_OBJECTS
from netrunner.session.racing import background
from netrunner.ui.tui.app import NetrunnerApp
from tests.session.racing import authors
from tests.ui.tui import pilot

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
def _seeded_fresh_seeds(request, monkeypatch):
    """A game that a test starts with no seed is the same game every time."""
    luck = random.Random(request.node.nodeid)
    monkeypatch.setattr(
        "netrunner.netgen.options.secrets", SimpleNamespace(choice=luck.choice, randbelow=luck.randrange)
    )


@pytest.fixture(autouse=True)
def _the_expert_as_the_author(request, monkeypatch):
    """The solver would take many seconds over each code, in a process of its own. A test may ask for `real_author`."""
    if "real_author" not in request.fixturenames:
        monkeypatch.setattr(background.Work, "start", authors.set_by_the_expert)


@pytest.fixture
def real_author():
    yield
    background.stop()


@pytest.fixture(autouse=True)
def _deliberate_keys(monkeypatch):
    """Pilot's keys come as fast as a held key's, on a quick machine. No test may hang on that."""
    for name in ("LET_GO_S", "FIRST_REPEAT_S", "REACTION_S", "DOUBLE_CLICK_S"):
        monkeypatch.setattr(f"netrunner.ui.tui.guards.{name}", 0)


@pytest.fixture(autouse=True)
def _pilot_as_a_player(monkeypatch):
    monkeypatch.setattr(NetrunnerApp, "run_test", pilot.run_test)


@pytest.fixture(autouse=True)
def _no_freezing(monkeypatch):
    """Each command freezes all that exists once it has loaded, which here would be the garbage of earlier tests."""
    monkeypatch.setattr("gc.freeze", lambda: None)


@pytest.fixture(autouse=True)
def _no_wait_for_the_disk(monkeypatch):
    """Only a power cut could tell, and thousands of saves would each wait."""
    monkeypatch.setattr("os.fsync", lambda _file: None)

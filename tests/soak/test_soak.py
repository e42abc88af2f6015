"""A quick slice of `benchmarks/soak.py`."""

import random
from importlib import import_module
from pkgutil import iter_modules

import pytest

from netrunner.ui.tui import screens
from netrunner.ui.tui.screens.page import Page
from tests.soak.killer import killer
from tests.soak.monkey import monkey
from tests.soak.openings import OPENINGS
from tests.soak.wanderer import a_career, wanderer


def pages_under(kind):
    own = [each for each in kind.__subclasses__() if each.__module__.startswith(screens.__name__)]
    return {name for each in own for name in pages_under(each)} or {kind.__name__}


def test_every_page_has_an_opening():
    for module in iter_modules(screens.__path__):
        import_module(f"{screens.__name__}.{module.name}")
    assert pages_under(Page) - set(OPENINGS) == set()


@pytest.mark.parametrize("opening", OPENINGS)
async def test_random_input_breaks_no_page(opening):
    page = opening.partition(",")[0]
    # A bot may end the run that an opening was to stop in the middle of.
    for attempt in range(5):
        if page in await monkey(f"{opening} {attempt}", 25, [opening]):
            return
    pytest.fail(f"No input reached {page}.")


def test_random_actions_break_no_invariant():
    assert len(wanderer("slice", 600)) >= 8


def test_a_random_career_breaks_no_invariant():
    assert "jack in" in a_career(random.Random("slice"), 150)


def test_kills_lose_no_turn():
    assert killer("slice", 3).total() == 3

"""A quick slice of `benchmarks/soak.py`."""

from tests.soak.killer import killer
from tests.soak.monkey import monkey
from tests.soak.wanderer import wanderer


async def test_random_keys_clicks_and_resizes_break_no_page():
    assert len(await monkey("slice", 600)) >= 6


def test_random_actions_break_no_invariant():
    assert len(wanderer("slice", 600)) >= 8


def test_kills_lose_no_turn():
    assert killer("slice", 3).total() == 3

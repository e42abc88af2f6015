"""Ten times the recording costs about ten times as much. Calls are counted, since nothing here may be timed."""

import cProfile
import pstats
from itertools import cycle, islice

import pytest

from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.journal.patches import MAX_DEPTH
from tests.cli.driving import netrunner
from tests.session.racing.samples import forged, raced

LONG_WINDOW = '[job]\nsystem = "a"\nwindow_ms = 600000\n[systems.a]\nkind = "public-service"\nlinks = ["home"]'


def calls_for(command, actions, steps, folder):
    with Game.start(RunOptions.of_scenario(LONG_WINDOW), folder / f"{steps}.jsonl") as game:
        for action in islice(cycle(actions), steps):
            game.act(action)
    with cProfile.Profile() as profile:
        assert netrunner(*command, game.path).status == 0
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    ("command", "actions"),
    [(["export", "--format=cast"], ["wait"]), (["verify"], ["wait", "wait", "rewind"])],
    ids=["cast", "rewinds"],
)
def test_the_later_steps_of_a_recording_cost_no_more_than_the_first(command, actions, tmp_path):
    _warm_up, none, few, many = (calls_for(command, actions, steps, tmp_path) for steps in (4, 3, 153, 753))
    assert (many - none) / 750 < 1.2 * (few - none) / 150


@pytest.mark.parametrize("key", ["view", "changes"])
def test_a_patch_that_reaches_too_deep_is_refused(key, tmp_path):
    def deepen(lines):
        patch = lines[2][key] if key == "view" else lines[2][key].setdefault("Decker", {})
        patch["1/" + "a/" * MAX_DEPTH] = 1

    file = forged(raced(actions=["wait"]).path, deepen)
    assert netrunner("resume", file).is_refusal("is damaged")


def test_a_file_that_does_not_fit_in_memory_is_no_bug(monkeypatch):
    path = raced(actions=["wait"]).path
    monkeypatch.setattr("netrunner.session.journal.store._parsed", lambda _line: bytearray(2**60))
    assert netrunner("verify", path).is_refusal("not enough memory")

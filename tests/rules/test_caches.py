"""What the rules keep for speed must be what they would work out afresh."""

import pickle
from contextlib import suppress
from inspect import signature

import pytest

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import Run, new_run
from netrunner.core.ecs import READERS, World
from netrunner.netgen.options import RunOptions
from netrunner.rules.net.components import Place, System
from netrunner.rules.state import State

SEEDS = [("1", 3), ("4", 5)]


class Watched(World):
    """Notes the types of component that are read."""

    def __init__(self, world):
        super().__init__(dict(world._tables))
        self.read = set()


def watching(name):
    def method(self, *arguments):
        self.read.add(arguments[-1])
        return getattr(World, name)(self, *arguments)

    return method


for each in ("get", "get_all", "find", "has", "each"):
    setattr(Watched, each, watching(each))


@pytest.fixture(scope="module", params=SEEDS)
def played(request):
    start = new_run(RunOptions(*request.param))
    ending, runs = play_out(start, BOTS["expert"]("")), [start]
    for action in ending.actions:
        runs.append(runs[-1].act(action).run)
    return ending, runs


def test_a_derived_function_reads_only_the_components_that_it_declares(played):
    functions = {work for readers in READERS.values() for work in readers if work.__module__.startswith("netrunner")}
    called = set()
    for run in played[1][::20]:
        subjects = [entity for kind in (Place, System) for entity, _ in run.world.each(kind)]
        for work, subject in ((work, subject) for work in functions for subject in subjects):
            watched = Watched(run.world)
            assert len(signature(work).parameters) >= 2
            # A function of deckers is also tried on systems, and the other way round.
            with suppress(KeyError):
                work(watched, subject)
                called.add(work)
                assert {kind for kind in watched.read if work not in READERS[kind]} == set(), work
    assert called == functions


def test_a_world_with_no_caches_gives_the_same_view_and_options(played):
    for run in played[1][::10]:
        fresh = Run(State(pickle.loads(pickle.dumps(run.world))))
        assert (fresh.view, fresh.options) == (run.view, run.options)


def test_the_waits_that_a_bot_holds_are_the_same_as_waits_taken_one_by_one(played):
    ending, runs = played
    assert "wait" in ending.actions
    assert list(runs[-1].world.changes_since(ending.run.world)) == []

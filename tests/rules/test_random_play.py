"""What holds at every turn of every run."""

import json
from functools import cache

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import RefusedError
from netrunner.rules.net.components import Place
from netrunner.rules.opponents.components import Mind, Standby
from netrunner.rules.state import State
from netrunner.rules.turns.actions import VERBS
from netrunner.rules.turns.components import Timer
from netrunner.session.journal.patches import patched_world, world_patch
from netrunner.text.narration import narrate
from netrunner.text.options import option_details
from netrunner.text.words import moment_text, refusal_text
from tests.rules.jobs.job_nets import NETS
from tests.rules.wandering import rummaged, run_options, wander
from tests.scenes import Table, guarded_net

WORDS = [*VERBS, *content.programs(), *content.rules().paces, "+", "lab", "step-1", "floor", "all", "log"]


def refused_exactly_when_blocked(steps, pace="normal"):
    for run, step in steps:
        first = step.action.split(" + ")[0]
        alone = [(option.text, option) for option in run.options_at(pace)]
        chained = [(f"{first} + {option.text}", option) for option in run.options_at(pace, first)]
        assert len(dict(alone)) == len(alone)
        for text, option in alone + chained[::4]:
            if option.blocked:
                with pytest.raises(RefusedError):
                    run.act(text)
            else:
                assert run.act(text).action == text


@settings(max_examples=3, phases=[Phase.generate])
@given(run_options, st.sampled_from(list(content.rules().paces)))
def test_an_option_is_refused_exactly_when_it_is_listed_as_blocked(options, pace):
    refused_exactly_when_blocked(wander(options, 40), pace)


@cache
def at_a_login():
    run = Table(guarded_net("alarm")).at_login().run
    return run, world_patch(run.world)


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join) | st.text())
def test_any_text_is_taken_or_refused_in_words_and_neither_changes_the_run(text):
    run, before = at_a_login()
    try:
        run.act(text)
    except RefusedError as refusal:
        assert refusal_text(refusal).isprintable()  # noqa: PT017
    assert world_patch(run.world) == before


@settings(max_examples=4, phases=[Phase.generate])
@given(run_options)
def test_acting_never_changes_an_earlier_run(options):
    history = [(run, run.view, run.options, step) for run, step in wander(options, 80)]
    for run, view, listed, step in history:
        again = Run(State(run.world))
        assert (again.view, again.options, again.act(step.action).events) == (view, listed, step.events)


def resumes_the_same(steps):
    layers, earlier = [], None
    for run, step in steps:
        layers.append(json.loads(json.dumps(world_patch(run.world, earlier))))
        resumed, earlier = Run(State(patched_world(layers))), run.world
        assert not [*resumed.world.changes_since(run.world), *run.world.changes_since(resumed.world)]
        again = resumed.act(step.action)
        assert (again.events, again.run.view) == (step.events, step.run.view)
        assert world_patch(again.run.world, resumed.world) == world_patch(step.run.world, run.world)


@settings(max_examples=4, phases=[Phase.generate])
@given(run_options)
def test_a_world_folded_from_its_stored_changes_is_the_same_and_goes_on_the_same(options):
    resumes_the_same(wander(options, 70))


def goes_forward_and_can_be_told(steps, options_every=1):
    for turn, (run, step) in enumerate(steps):
        view, world = step.run.view, step.run.world
        times = [run.view.clock_ms, *(event.at_ms for event in step.events), view.clock_ms]
        assert times == sorted(times)
        assert all(narrate(event).text for event in step.events)
        assert all(moment.at_ms >= view.clock_ms and moment_text(moment) for moment in view.timeline)
        assert turn % options_every or all(all(option_details(option)) for option in step.run.options)
        assert view.deck.memory_used <= view.deck.memory
        if step.run.outcome:
            assert step.events[-1].kind == "end"
            continue
        waiting = [timer.subject for _, timer in world.each(Timer) if timer.kind in ("turn", "chain")]
        awake = [each for each, _ in world.each(Mind) if world.has(each, Place) and not world.has(each, Standby)]
        assert sorted(waiting) == awake


@settings(max_examples=8, phases=[Phase.generate])
@given(run_options)
def test_time_runs_forward_nobody_stalls_and_all_of_it_can_be_told(options):
    goes_forward_and_can_be_told(wander(options, 200))


@pytest.mark.parametrize("job", NETS)
def test_all_of_that_holds_deep_inside_each_job(job):
    steps = rummaged(job)
    goes_forward_and_can_be_told(steps)
    refused_exactly_when_blocked(steps[::15])
    resumes_the_same(steps[50:80])


def rolls_as_shown(steps):
    """Returns how many rolls it could check."""
    shown, checked = {}, 0
    for run, step in steps:
        option = next(option for option in run.options if option.text == step.action)
        shown[option.action.program or option.action.verb, option.action.target] = option.odds
        for event in (event for event in step.events if event.roll and event.roll.mine):
            if (key := (event.facts["what"], event.facts.get("target", "none"))) in shown:
                assert event.roll.odds == shown[key]
                checked += 1
    return checked


@pytest.mark.parametrize("job", NETS)
def test_a_roll_is_made_at_the_odds_that_its_option_showed(job):
    assert rolls_as_shown(rummaged(job)) > 5

"""However black ice is wired, and whatever else holds or stuns you, there is a turn in which to save your Body."""

import random
from itertools import pairwise

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from netrunner import content
from netrunner.core.dice import MODELS
from tests.rules.wandering import wander_from
from tests.scenes import Table, add_ice, add_wire, guarded_net

KILLERS = [name for name, row in content.programs().items() if row.harms]


@st.composite
def lethal_tables(draw):
    """A Watchdog fires one killer, and a ring of Alarms keeps firing the rest."""
    net = guarded_net("watchdog", "alarm", "inner-alarm", skill=8)
    net.target.phase_ms = draw(st.sampled_from([100, 200, 500, 1000]))
    net.links[-1].hops = draw(st.sampled_from([1, 1, 8]))
    add_ice(net.target, "killer", draw(st.sampled_from(KILLERS)), "floor", 15)
    add_wire(net.target, "watchdog", "connect", launch="killer")
    add_wire(net.target, "watchdog", "connect", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="inner-alarm")
    add_wire(net.target, "inner-alarm", "sound", launch="alarm")
    for program in draw(st.lists(st.sampled_from([*KILLERS, "confuse", "snare", "sever"]), unique=True)):
        add_ice(net.target, program, program, "floor", 11)
        add_wire(net.target, draw(st.sampled_from(["alarm", "inner-alarm"])), "sound", launch=program)
    rig = draw(st.sampled_from(["trodes", "vr-jack", "immersion"]))
    dice, key = draw(st.sampled_from(list(MODELS))), draw(st.integers(0, 1000))
    skills = dict.fromkeys(("fuse", "evade", "swap", "armour"), 10)
    return Table(net, dice, key, skills=skills, wits=draw(st.sampled_from([10, 12])), rig=rig).at_login()


def surges(run):
    """When each piece's next surge shows on the timeline."""
    return {moment.name: moment.at_ms for moment in run.view.timeline if moment.kind == "surge"}


def body_after_one_action_and_unplugging(run):
    run = run.act("wait").run
    return (run if run.outcome else run.act("jack out").run).view.body


@settings(max_examples=40)
@given(lethal_tables(), st.integers(0, 1000))
def test_nobody_loses_body_without_a_turn_since_the_threat_showed(table, seed):
    harmed = False
    for run, step in wander_from(table.run, ("home", "step-1", "lab"), random.Random(seed), 40):
        if "wreck" in step.action or any(task.action.verb == "wreck" for task in step.run.view.tasks):
            break  # That burn is the decker's own doing, and its option says so.
        shown = surges(run)
        for roll, event in pairwise(step.events):
            if event.kind == "harmed":
                assert shown[roll.facts["ice"]] <= event.at_ms
                harmed = True
        lost = sum(event.facts["harm"] for event in step.events if event.kind == "harmed")
        assert step.run.view.body == max(0, run.view.body - lost)
        if surges(step.run) and not shown and not step.run.outcome:
            assert body_after_one_action_and_unplugging(step.run) == step.run.view.body
    assume(harmed)

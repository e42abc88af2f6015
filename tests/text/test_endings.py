"""The debrief's lesson and story."""

import pytest

from netrunner import content
from netrunner.netgen.plan import BeatPlan
from netrunner.text import endings
from netrunner.text.narration import NarratedEvent
from tests.scenes import Table, add_office, add_wire, guarded_net

NEVER_REACHED = "never reached the target"


def lesson_on_leaving(table, earlier=()):
    table.finish("jack out")
    return endings.lesson(table.run.outcome, table.view, table.run.state.stories(), [*earlier, *table.events])


def told(kind, **facts):
    return NarratedEvent(kind, 0, "", "info", facts)


def test_a_run_that_never_reached_the_target_is_told_so():
    assert NEVER_REACHED in lesson_on_leaving(Table(guarded_net()))
    assert NEVER_REACHED not in lesson_on_leaving(Table(guarded_net()).at_login())


@pytest.mark.parametrize(("order", "event"), [("erase-prize", "prize-erased"), ("move-prize", "prize-moved")])
def test_a_run_whose_prize_went_to_its_backup_did_reach_the_target(order, event):
    net = guarded_net()
    add_office(net, "annex")
    net.job.backup = "annex"
    add_wire(net.target, "front-door", "open", order=order)
    table = Table(net).on_floor()
    table.wait_for(event)
    lesson = lesson_on_leaving(table)
    assert (NEVER_REACHED in lesson, "backup" in lesson) == (False, True)


def test_a_run_that_followed_a_false_briefing_is_not_blamed_for_it():
    net = guarded_net()
    add_office(net, "annex")
    net.job.briefed = "annex"
    table = Table(net)
    table.enter("step-1", "annex")
    lesson = lesson_on_leaving(table)
    assert (NEVER_REACHED in lesson, "briefing" in lesson) == (False, True)


def test_a_prize_that_moved_in_an_earlier_net_is_no_excuse():
    assert NEVER_REACHED in lesson_on_leaving(Table(guarded_net()), [told("prize-moved"), told("briefing")])


def test_the_story_has_each_beat():
    net = guarded_net()
    net.job.schedule = [BeatPlan("wary", 1000), BeatPlan("hunting", 2000)]
    story = endings.turning_points(Table(net).wait_until(3000).events)
    assert [each.facts["beat"] for each in story] == ["wary", "hunting"]


def test_the_story_has_each_mod_that_was_found_and_the_first_splice_that_sprang():
    found = [told("mod-found", mod=name) for name in list(content.mods())[:2]]
    sprung = [told("splice-sprung", ice=name) for name in ("sever", "trace")]
    assert endings.turning_points([*found, told("mod-fired"), *sprung]) == [*found, sprung[0]]

"""Ice that a decker leaves behind."""

import pytest

from tests.scenes import RULES, Table, add_keeper, guarded_net, trapped_net


def kept(**skills):
    """The keeper comes to the control room at about 9 s, and then makes for the login and the vault."""
    net = guarded_net("doorbell")
    add_keeper(net)
    return Table(net, skills=skills).in_vault()


def test_a_codewall_lapses_in_time_and_lets_its_maker_through():
    table = Table(guarded_net(), skills={"codewall": 14}).on_floor().attempt("run codewall")
    assert [(each.system, each.toward) for each in table.view.dropped] == [("lab", "step-1")]
    assert table.enter("step-1").wait_for("dissolved").at_ms == table.times("dropped")[0] + RULES.codewall_ms


@pytest.mark.parametrize(("wall", "against"), [("run codewall", 14), ("jam step-1", 12)])
def test_a_trace_batters_a_wall_at_2_less_and_comes_when_the_screen_says(wall, against):
    table = Table(trapped_net("trace"), skills={"codewall": 14}).as_admin().attempt(wall).downloading()
    table.wait_for("trace-starts")
    (trace,) = table.view.traces
    assert table.wait_for("located").at_ms == trace.likely_ms
    assert (table.rolls("batter")[0].skill, table.rolls("batter")[0].against) == (10, against)


def test_you_have_one_of_each_and_the_option_says_so():
    table = Table(guarded_net(), skills={"codewall": 14}).enter("step-1").attempt("run codewall").as_admin()
    assert all("replaces" in table.notes(text) for text in ("run codewall", "jam step-1"))
    assert [each.system for each in table.attempt("jam step-1").view.dropped] == ["lab"]


@pytest.mark.parametrize(("skill", "tries"), [(12, 1), (14, 3)])
def test_a_keeper_must_beat_your_password_to_come_in(skill, tries):
    table = kept(password=skill).attempt("run password")
    table.wait_for("seen")
    assert ([roll.success for roll in table.rolls("force")], table.view.dropped) == ([False] * (tries - 1) + [True], ())


def test_a_password_goes_only_on_an_inner_door():
    assert not kept(password=14).attempt("go floor").offers("run password")


def test_an_alarm_draws_the_keeper_and_holds_it_for_12_of_its_phases():
    table = kept(alarm=14).attempt("go floor", "run alarm", "go vault")
    lured_ms = table.wait_for("lured").at_ms
    assert (table.coming("idle"), table.alert) == ([("", lured_ms + 12 * 400)], 0)

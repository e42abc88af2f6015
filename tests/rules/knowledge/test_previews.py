"""The worst case that an option names is what then happens, and when."""

import pytest

from tests.scenes import Table, add_wire, guarded_net


def comes_true(table, text, kind):
    option = table.option(text)
    lands_ms = table.now + option.time_ms
    table.act(text)
    assert table.wait_for(kind).at_ms == lands_ms + option.threat.in_ms
    return option.threat


def test_a_call_names_the_worst_run_of_wires():
    table = Table(guarded_net("caller-check"))
    table.act("go step-1")
    assert comes_true(table, "go lab", "cut-off").steps == ("alarm", "sever")


def test_a_miss_is_named_only_when_it_would_be_the_one_that_counts():
    table = Table(guarded_net("three-strikes"), skills={"webster": 5}).at_login()
    table.act("run recon password")
    assert table.option("run webster password").threat is None
    table.finish("run webster password")
    assert comes_true(table, "run webster password", "alarm").on_miss


def test_a_condition_that_you_have_not_read_is_taken_to_hold():
    assert Table(guarded_net("three-strikes")).at_login().option("run webster password").threat.steps == ("alarm",)


def test_damage_counts_the_look_and_the_rebuild():
    comes_true(Table(guarded_net("night-nurse")).at_login(), "run silence alarm", "alarm")


def test_an_unanswered_question_counts_the_corrosion():
    table = Table(guarded_net("dead-mans-switch", steps=6, trace="login")).at_login()
    comes_true(table, "run corrode trace", "alarm")


def test_an_alarm_is_followed_into_ice_that_listens_for_the_alert():
    net = guarded_net("alarm", "sleeper")
    add_wire(net.target, "front-door", "open", launch="alarm")
    add_wire(net.target, "sleeper", "alert", launch="sleeper")
    assert comes_true(Table(net).at_login(), "run webster password", "cut-off").steps == ("alarm", "sever")


def test_stopped_ice_threatens_nothing():
    table = Table(guarded_net("three-strikes")).at_login()
    table.act("run silence alarm")
    assert table.option("run webster password").threat is None


def test_a_wire_to_unfound_ice_is_named_as_unknown():
    table = Table(guarded_net("three-strikes", "mask"), skills={"recon": 12}).at_login()
    assert table.option("run webster password").threat.steps == ("?",)


@pytest.mark.parametrize("mods", [(), ("acid-bath",)])
def test_corrode_names_the_longest_that_a_piece_takes_to_die(mods):
    tables = [Table(guarded_net("alarm"), "3d6", key, skill=30, mods=mods).at_login() for key in range(40)]
    (shown_ms,) = (note.amount for note in tables[0].option("run corrode alarm").notes if note.kind == "dies-within")
    struck = [table for table in tables if "corroding" in table.act("run corrode alarm")]
    assert max(table.wait_for("corroded").at_ms - table.times("corroding")[0] for table in struck) == shown_ms

import pytest

from netrunner.netgen.plan import BeatPlan
from netrunner.protocol.view import UNKNOWN
from tests.scenes import (
    RULES,
    TIER,
    Table,
    add_ice,
    add_keeper,
    add_wire,
    guarded_net,
    leave_key,
    scheduled,
    with_backup,
)


def rising(levels, *parts):
    """Opening the login sounds this many Alarms at once."""
    net = with_backup(guarded_net(*parts))
    for number in range(levels):
        add_ice(net.target, f"bell-{number}", "alarm")
        add_wire(net.target, "front-door", "open", launch=f"bell-{number}")
    return net


def at_level(level, net, **rest):
    table = Table(net, **rest).on_floor()
    table.wait_for("alarm")
    assert table.alert == level
    return table


def test_one_alarm_raises_the_alert_at_most_once_in_each_cooldown():
    net = rising(1)
    add_wire(net.target, "bell-0", "sound", launch="bell-0")
    first, second, third = Table(net).on_floor().wait_until(3 * RULES.alert_cooldown_ms).times("alert-up")
    for gap_ms in (second - first, third - second):
        assert 0 <= gap_ms - RULES.alert_cooldown_ms < net.target.phase_ms


def test_lockdown_is_the_top():
    at_level(3, rising(5))


def test_wary_pages_the_keeper_and_wakes_dormant_ice():
    net = rising(1, "sleeper")
    add_keeper(net)
    assert Table(net).at_login().lab.piece("sever").state == "dormant"
    table = at_level(1, net)
    assert (table.coming("arrive"), table.lab.piece("sever").state) == ([("control", 9300)], "running")


def test_an_alert_is_shared_by_its_owners_systems_and_no_others():
    net = rising(1)
    add_ice(net.systems["step-1"], "sleeper", "sever", "floor", dormant=True)
    assert "woke" not in at_level(1, net).kinds
    net.systems["step-1"].owner = "Mark"
    assert "woke" in at_level(1, net).kinds


def test_hunting_changes_the_keys_and_traces_whoever_is_connected():
    net = rising(2, "trace")
    leave_key(net)
    table = Table(net)
    table.act("go step-1", "read password", "go lab", "unlock password")
    table.wait_for("trace-starts")
    assert not table.view.keys[0].held


def test_hunting_traces_each_new_connection_and_the_move_says_so():
    table = Table(rising(2, "trace")).at_login()
    table.finish("run webster password")
    table.act("go step-1")
    assert "trace-starts" not in table.wait_until(4000).kinds
    assert table.notes("go lab") == ["hunting"]
    table.at_login().wait_for("trace-starts")


def test_a_move_promises_no_trace_where_none_is_known():
    table = at_level(2, rising(2))
    table.act("go step-1")
    assert table.notes("go lab") == ["hunting-unsure"]


def test_lockdown_gives_ice_1():
    assert at_level(3, rising(3)).option("run corrode alarm").working.against == 13


def test_lockdown_moves_the_prize_on_a_clock_that_shows_from_anywhere():
    table = at_level(3, rising(3))
    table.act("go step-1")
    due_ms = table.times("alert-up")[-1] + TIER.move_prize_ms
    assert table.coming("order") == [("move-prize", due_ms)]
    assert (table.wait_for("prize-moved").at_ms, table.view.job.system) == (due_ms, "step-1")


def test_a_download_that_beats_the_move_calls_it_off():
    table = at_level(3, rising(3))
    table.act("go vault")
    table.finish("download prize")
    assert table.coming("order") == []


@pytest.mark.parametrize(
    ("net", "moves", "why"),
    [
        (rising(1), (), "(an Alarm on lab)"),
        (scheduled(guarded_net()), (), "(on schedule)"),
        (guarded_net("watchdog"), (), "(an audit found something)"),
        (guarded_net(), ("run promote lab", "purge log"), "(a log was purged)"),
    ],
)
def test_the_log_says_why_the_alert_rose(net, moves, why):
    table = Table(net).on_floor().attempt(*moves).wait_until(26_000)
    assert next(told.text for told in table.events if told.kind == "alert-up").endswith(why)


def test_a_system_that_you_do_not_know_is_not_named_as_the_cause():
    net = guarded_net(steps=6)
    net.systems["step-1"].owner = "Mark"
    net.job.schedule = [BeatPlan("wary", 1000)]
    table = Table(net)
    assert (table.wait_for("alert-up").facts["system"], "lab" in [each.name for each in table.view.systems]) == (
        UNKNOWN,
        False,
    )

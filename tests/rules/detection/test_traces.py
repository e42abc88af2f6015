import pytest

from tests.scenes import RULES, Table, add_ice, add_wire, guarded_net


def tracing_net(*parts, steps=2, skill=12):
    net = guarded_net("watchdog", "trace", *parts, steps=steps, trace="login", bloodhound="login")
    net.target.ice["trace"].skill = skill
    add_wire(net.target, "watchdog", "connect", launch="trace")
    return net


def traced(table):
    table.at_login()
    return table, table.wait_for("trace-starts").at_ms


def misdirected(net, **rest):
    table = Table(net, **rest)
    table.act("go step-1")
    table.finish("run misdirection")
    return traced(table)[0]


@pytest.mark.parametrize(("phase_ms", "hop_ms"), [(1000, 1000), (200, RULES.trace_hop_ms)])
def test_a_trace_moves_a_hop_a_phase_but_never_faster_than_the_limit(phase_ms, hop_ms):
    net = tracing_net()
    net.target.phase_ms, net.links[1].hops = phase_ms, 3
    table, start = traced(Table(net))
    (shown,) = table.view.traces
    assert shown.path == ("lab", "step-2", "step-1", "home")
    assert table.wait_for("located").at_ms == start + 5 * hop_ms == shown.earliest_ms == shown.likely_ms


@pytest.mark.parametrize(
    ("kind", "security", "cover"),
    [("academic", "public", 0), ("office", "normal", 2), ("bank", "secure", 4), ("onion-router", "public", 6)],
)
def test_a_step_takes_its_cover_from_the_check(kind, security, cover):
    net = tracing_net(steps=1)
    step = net.systems["step-1"]
    step.kind, step.security = kind, security
    add_ice(step, "door", "password", "floor", 5, guards="floor")
    table = Table(net)
    table.act("go step-1")
    table.finish("run webster password")
    assert traced(table)[0].wait_until(5000).rolls("trace")[0].skill == 12 - cover


def test_each_retry_costs_1_and_the_fourth_try_always_passes():
    table, start = traced(Table(tracing_net(steps=1, skill=3), "3d6"))
    assert table.wait_for("located").at_ms == start + 5 * RULES.trace_hop_ms
    assert [roll.skill for roll in table.rolls("trace")] == [3, 2, 1]


def test_without_dice_the_forecast_counts_the_misses_that_are_certain():
    table, start = traced(Table(tracing_net(skill=9)))
    (shown,) = table.view.traces
    assert table.wait_for("located").at_ms == shown.earliest_ms == shown.likely_ms == start + 7 * RULES.trace_hop_ms


def test_the_forecast_is_the_soonest_and_about_the_mean():
    waits = []
    for key in range(40):
        table, _ = traced(Table(tracing_net(steps=3, skill=10), "3d6", key))
        (shown,) = table.view.traces
        waits.append(table.wait_for("located").at_ms)
    assert min(waits) == shown.earliest_ms
    assert sum(waits) / len(waits) == pytest.approx(shown.likely_ms, abs=700)


def running_back(skill):
    net = tracing_net(steps=4, skill=skill)
    net.target.phase_ms = 1000
    table, _ = traced(Table(net))
    table.act("go step-4", "go step-3", "go step-2")
    return table.wait_until(12_000)


def test_trace_14_three_hops_behind_checks_at_11_12_and_13():
    assert [roll.skill for roll in running_back(14).rolls("trace")][:3] == [11, 12, 13]


def test_a_miss_while_you_are_out_of_its_sight_loses_you():
    table = running_back(13)
    assert "trace-lost" in table.kinds
    assert (table.view.traces, table.view.located) == ((), False)


def test_a_miss_within_two_hops_only_slows_it():
    table, _ = traced(Table(tracing_net(steps=4)))
    table.act("go step-4", "go step-3")
    table.wait_for("located")
    assert not table.rolls("trace")[0].success


def test_a_misdirection_holds_a_trace_at_its_step():
    table = misdirected(tracing_net()).wait_until(20_000)
    (shown,) = table.view.traces
    assert (shown.path[shown.step], shown.likely_ms, table.view.deck.memory_used) == ("step-1", None, 0)


def test_a_new_misdirection_lifts_the_old_one():
    table = misdirected(tracing_net())
    table.wait_for("trace-held")
    table.act("go step-2")
    assert "replaces" in table.notes("run misdirection")
    table.act("run misdirection")
    table.wait_for("located")


def test_a_misdirection_needs_a_system_that_routes_you():
    table = Table(tracing_net())
    assert table.why_not("run misdirection") == "at-home"
    assert table.at_login().why_not("run misdirection") == "no-route"


def test_a_bloodhound_frees_the_trace_when_the_forecast_said_and_uses_up_the_misdirection():
    table = misdirected(tracing_net("bloodhound"))
    (shown,) = table.view.traces
    assert table.wait_for("located").at_ms == shown.likely_ms
    assert [roll.success for roll in table.rolls("bloodhound")] == [False, False, False, True]
    assert table.view.deck.misdirection_at is None


@pytest.mark.parametrize(("erased_late", "ending"), [(True, "trace-cold"), (False, "located")])
def test_a_log_cleaned_after_the_trace_started_ends_it_there(erased_late, ending):
    table = Table(tracing_net(), skill=20)
    table.act("go step-1", "go step-2", "run erase log")
    traced(table)
    table.act("go step-2", "run erase log" if erased_late else "wait")
    assert {"trace-cold", "located"} & set(table.wait_until(8000).kinds) == {ending}


def test_a_trace_that_is_stopped_and_restored_resumes_where_it_was():
    table, _ = traced(Table(tracing_net(steps=7)))
    table.as_admin().act("disable trace")
    (stopped,) = table.view.traces
    assert stopped.step > 0
    assert stopped.earliest_ms is None
    table.wait_until(10_000).act("enable trace")
    assert table.wait_for("roll").facts["system"] == stopped.path[stopped.step]


def test_a_trace_under_way_is_not_launched_again():
    table, _ = traced(Table(tracing_net(steps=5)))
    table.act("go step-5", "go lab", "wait", "wait", "wait")
    assert table.coming("launch") == []


def test_erase_says_where_it_would_end_a_trace_and_the_forecast_then_shows_it_stopped():
    table = Table(tracing_net(steps=3), skill=20).enter("step-1", "step-2")
    assert "ends-trace" not in table.notes("run erase log")
    traced(table)[0].act("go step-3", "go step-2")
    assert ("ends-trace" in table.notes("run erase log"), table.view.traces[0].likely_ms is None) == (True, False)
    table.act("run erase log", "go step-1")
    assert ("ends-trace" in table.notes("run erase log"), table.view.traces[0].earliest_ms) == (False, None)
    assert "located" not in table.wait_until(10_000).kinds


def test_erasing_a_log_that_the_trace_has_passed_promises_nothing():
    table, _ = traced(Table(tracing_net(steps=4, skill=30), skill=20))
    table.act("go step-4")
    while table.view.traces[0].step < 2:
        table.act("wait")
    assert "ends-trace" not in table.notes("run erase log")

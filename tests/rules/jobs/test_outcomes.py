from tests.scenes import RULES, TIER, Table, add_wire, guarded_net, small_net


def with_prize(net):
    table = Table(net).in_vault()
    table.finish("download prize")
    return table


def unplugged(table, *first):
    table.act(*first, "jack out")
    return table.run.outcome


def traced_from_the_door():
    net = guarded_net("trace")
    add_wire(net.target, "front-door", "open", launch="trace")
    return net


def hunted():
    net = guarded_net("alarm", "inner-alarm")
    add_wire(net.target, "front-door", "open", launch="alarm")
    add_wire(net.target, "front-door", "open", launch="inner-alarm")
    return with_prize(net)


def test_unplugging_with_the_prize_wins():
    outcome = unplugged(with_prize(guarded_net()))
    assert (outcome.result, outcome.clean, outcome.pay) == ("won", False, 225_000)
    assert outcome.ranked_ms == outcome.clock_ms == 9200


def test_a_win_with_no_evidence_left_is_clean():
    assert unplugged(with_prize(guarded_net()), "go floor", "run erase log").clean


def test_being_located_halves_the_pay_adds_a_penalty_and_is_never_clean():
    outcome = unplugged(with_prize(traced_from_the_door()), "go floor", "run erase log")
    assert (outcome.result, outcome.clean, outcome.pay) == ("won", False, 112_500)
    assert outcome.ranked_ms == outcome.clock_ms + RULES.located_penalty_ms


def test_unplugging_without_the_prize_is_walking_away():
    table = Table(small_net())
    assert table.notes("jack out") == ["unfinished"]
    outcome = unplugged(table)
    assert (outcome.result, outcome.clean, outcome.pay, outcome.ranked_ms) == ("walked", False, 0, None)


def test_a_download_that_ends_while_you_unplug_counts():
    table = Table(guarded_net()).in_vault()
    table.act("download prize")
    assert unplugged(table.wait_until(7400)).result == "won"


def test_unplugging_ends_a_trace_that_has_not_arrived():
    table = Table(traced_from_the_door()).on_floor()
    table.wait_for("trace-starts")
    assert not unplugged(table).located


def test_the_raid_comes_7_seconds_after_you_are_located():
    table = Table(traced_from_the_door()).on_floor()
    located_ms = table.wait_for("located").at_ms
    table.wait_for("end")
    assert (table.run.outcome.result, table.run.outcome.clock_ms) == ("arrested", located_ms + 7000)


def test_the_window_must_still_be_open_when_you_have_unplugged():
    table = with_prize(guarded_net()).wait_until(TIER.window_ms - 1000)
    just_in_time = table.run.act("jack out").run.outcome
    assert (just_in_time.result, just_in_time.clock_ms) == ("won", TIER.window_ms)
    assert unplugged(table, "wait").result == "late"


def test_unplugging_inside_a_hunting_owners_system_leaves_your_line_standing():
    table = hunted()
    assert table.notes("jack out") == ["line-stands"]
    assert unplugged(table).located


def test_a_getaway_avoids_that():
    assert not unplugged(hunted(), "go floor", "go step-1").located


def test_nothing_can_be_done_after_the_end():
    table = Table(small_net())
    unplugged(table)
    assert (table.run.options, table.why_not("wait")) == ((), "over")

"""What each piece does by itself. Traces, Sever, Masks and Camouflage have files of their own topics."""

from tests.scenes import RULES, Table, add_ice, add_wire, guarded_net, with_backup


def wired(*parts, **wire):
    """The Watchdog fires this wire at 900 ms."""
    net = guarded_net("watchdog", *parts)
    add_wire(net.target, "watchdog", "connect", **wire)
    return net


def moat(lapse_ms=2000):
    net = guarded_net("moat")
    net.target.staff_offset_ms = lapse_ms - 1
    return Table(net).on_floor()


def test_a_watchdog_logs_you_and_fires_a_phase_later():
    table = Table(wired("alarm", launch="alarm")).at_login()
    assert (table.lab.log.evidence, table.coming("launch")) == (1, [("watchdog", 900)])
    assert table.wait_for("alarm").at_ms == 1400


def test_moving_back_along_your_line_is_no_new_connection():
    net = guarded_net()
    add_ice(net.systems["step-1"], "watchdog", "watchdog", "floor")
    table = Table(net).at_login()
    table.act("go step-1")
    assert table.times("logged") == [200]


def test_a_wire_can_need_an_alert_or_a_live_piece():
    assert "alarm" not in Table(wired("alarm", launch="alarm", min_alert=1)).at_login().wait_until(3000).kinds
    net = wired("alarm", "inner-alarm", launch="inner-alarm", alive="alarm")
    assert "alarm" in Table(net).at_login().wait_until(3000).kinds
    table = Table(net).at_login()
    table.act("run silence alarm")
    assert "alarm" not in table.wait_until(3000).kinds


def test_wires_may_form_a_cycle_and_each_takes_a_phase():
    net = wired("alarm", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="alarm")
    assert Table(net).at_login().wait_until(2400).times("alarm") == [1400, 1900, 2400]


def test_a_codewall_lasts_10_seconds_and_is_renewed_in_2_phases():
    table = moat().wait_until(14_000)
    assert (table.times("wall-lapses"), table.times("wall-renewed")) == ([2000, 13_000], [3000, 14_000])


def test_a_wall_that_comes_back_while_you_move_stops_you():
    assert moat(lapse_ms=1900).wait_until(2800).act("go vault") == ["wall-renewed", "blocked"]


def test_a_door_never_stops_you_leaving():
    table = moat().wait_until(2000)
    table.act("go vault")
    table.wait_for("wall-renewed")
    assert "entered" in table.act("go floor")


def test_a_codewall_on_a_line_shows_from_both_ends_until_it_lapses():
    net = wired("portcullis", "sever", launch="portcullis")
    add_wire(net.target, "watchdog", "connect", launch="sever")
    net.target.ice["sever"].skill = 14
    table = Table(net).at_login()
    table.wait_for("cut-off")
    table.act("go step-1")
    assert table.why_not("go lab") == "barred"
    assert table.wait_until(table.times("line-closed")[0] + RULES.codewall_ms).offers("go lab")


def test_a_datalock_bars_its_file_even_to_an_admin():
    table = Table(guarded_net("datalock")).as_admin()
    table.act("go vault")
    assert table.why_not("download prize") == "barred"
    table.act("disable datalock")
    assert table.offers("download prize")


def test_an_integral_datalock_takes_the_data_with_it_and_the_option_warns():
    net = with_backup(guarded_net("datalock"))
    net.target.ice["datalock"].integral = True
    table = Table(net).as_admin()
    assert all("integral" in table.notes(text) for text in ("run corrode datalock", "disable datalock", "disable all"))
    assert "prize-erased" in table.act("disable datalock")


def test_regenerate_looks_when_the_option_said_and_rebuilds_in_a_phase_per_complexity():
    table = Table(guarded_net("alarm", "sever", "nurse")).at_login()
    note = next(note for note in table.option("run silence alarm").notes if note.kind == "inspected")
    table.act("run silence alarm")
    assert table.wait_for("damage-found").at_ms == 600 + note.amount
    assert table.wait_for("rebuilt").at_ms == 600 + note.amount + 1000
    assert table.lab.piece("alarm").state == "running"


def test_regenerate_needs_a_check_to_see_damage_but_always_sees_the_dead():
    net = guarded_net("alarm", "nurse")
    net.target.ice["nurse"].skill = 10
    table = Table(net).at_login()
    table.act("run corrode alarm")
    table.wait_for("rebuilt")
    assert table.times("corroded") < table.times("damage-found")


def test_a_rebuild_cures_corrosion():
    table = Table(guarded_net("nurse")).at_login()
    table.act("run corrode password")
    assert "corroded" not in table.wait_until(8000).kinds
    assert not table.lab.piece("password").corroding


def test_regenerate_leaves_alone_what_an_admin_switches_off_even_in_mid_rebuild():
    table = Table(guarded_net("alarm", "nurse", alarm="floor")).as_admin()
    table.act("run corrode alarm")
    table.wait_for("damage-found")
    table.act("disable alarm")
    assert table.wait_until(10_000).lab.piece("alarm").state == "off"


def test_a_rebuild_stops_with_its_regenerate():
    table = Table(guarded_net("alarm", "nurse", alarm="floor")).as_admin()
    table.act("run silence alarm")
    table.wait_for("damage-found")
    table.act("disable regenerate")
    assert table.coming("rebuild") == []


def test_a_watchdog_that_comes_back_misses_a_trace_that_has_not():
    table = Table(guarded_net("dead-mans-switch"))
    table.act("go step-1")
    table.finish("run misdirection")
    table.as_admin().act("disable watchdog", "disable trace", "enable watchdog")
    table.wait_for("alarm")

"""The programs that strike at ice or fool it. The others are tested with the rules that they bend."""

import pytest

from tests.scenes import Table, add_wire, guarded_net, leave_key, lucky


def disguised(net, **rest):
    table = Table(net, **rest)
    table.act("run disguise", "go step-1")
    return table


def test_corrode_kills_in_1d_seconds():
    def delay_ms(key):
        table = Table(guarded_net(), "3d6", key, skill=40).at_login()
        table.act("run corrode password")
        shown = table.coming("corrode")
        assert shown == [("password", table.wait_for("corroded").at_ms)]
        return shown[0][1] - table.times("corroding")[0]

    assert {delay_ms(key) for key in range(30)} == set(range(1000, 7000, 1000))


def test_corrode_has_no_retry_penalty():
    table = Table(guarded_net(skill=40), "3d6").at_login()
    table.act("run corrode password")
    assert table.modifiers("run corrode password") == {}


def test_a_second_corrode_miss_on_one_system_trips_its_alarms():
    table = Table(guarded_net("alarm", "watchdog", skill=20)).at_login()
    assert "miss-trips" not in table.notes("run corrode password")
    assert "tripped" not in table.act("run corrode password")
    assert "miss-trips" in table.notes("run corrode watchdog")
    table.act("run corrode watchdog")
    table.wait_for("alarm")


def test_corroding_ice_works_until_it_dies():
    table = Table(guarded_net()).at_login()
    table.act("run corrode password")
    assert (table.why_not("go floor"), table.why_not("run corrode password")) == ("barred", "corroding")


def test_a_strike_at_ice_that_has_died_meanwhile_is_never_rolled():
    table = Table(guarded_net("alarm")).at_login()
    table.act("run corrode alarm")
    assert table.wait_until(3200).finish("run silence alarm patient") == ["corroded", "moot"]
    assert table.why_not("run silence alarm") == "stopped"


def test_silence_stops_an_alarm_that_is_about_to_sound():
    table = Table(guarded_net("caller-check")).at_login().wait_until(1000)
    assert ("alarm", 1400) in table.coming("launch")
    table.act("run silence alarm")
    assert "alarm" not in table.wait_until(3000).kinds


@pytest.mark.parametrize("critical", [True, False])
def test_only_a_critical_silence_leaves_nothing_for_regenerate(critical):
    def play(key):
        table = Table(guarded_net("alarm", "nurse"), "3d6", key, skill=18).at_login()
        table.act("run silence alarm")
        return table

    table = lucky(play, lambda roll: roll.success and roll.critical == critical)
    assert ("rebuilt" in table.wait_until(15_000).kinds) != critical


def test_crumble_destroys_a_codewall_at_once_and_for_good():
    net = guarded_net("moat")
    net.target.staff_offset_ms = 9000
    table = Table(net).on_floor()
    table.act("run crumble codewall")
    assert table.wait_until(22_000).offers("go vault")
    assert "wall-renewed" not in table.kinds


def test_skeleton_key_picks_a_datalock_that_webster_cannot_touch():
    table = Table(guarded_net("datalock")).in_vault()
    assert table.why_not("run webster datalock") == "no-target"
    assert table.option("run skeleton-key-i datalock").time_ms == 1000
    table.finish("run skeleton-key-i datalock")
    assert table.offers("download prize")


def test_disguise_does_nothing_without_a_profile():
    table = disguised(guarded_net("watchdog"))
    assert table.notes("go lab") == ["watched"]
    assert "logged" in table.act("go lab")


def test_a_profile_is_tailored_in_2_phases_at_hacking_less_1():
    table = disguised(guarded_net("watchdog"))
    assert (table.option("tailor lab").time_ms, table.modifiers("tailor lab")) == (400, {"tailoring": -1})
    table.finish("tailor lab")
    assert "logged" not in table.act("go lab")


def test_tailoring_takes_recon_first():
    table = Table(guarded_net("watchdog", security="secure")).at_login()
    table.act("go step-1")
    assert table.why_not("tailor lab") == "unscouted"


def test_a_found_profile_serves_and_the_move_shows_the_odds_of_the_disguise():
    net = guarded_net("watchdog")
    leave_key(net, "profile", opens="")
    table = disguised(net, dice="3d6", skills={"recon": 16})
    table.act("read profile")
    (note,) = table.option("go lab").notes
    table.act("go lab")
    assert note.amount == round(100 * table.rolls("disguise")[0].odds) == 64


def test_a_disguise_that_fails_is_logged_and_costs_3_next_time():
    net = guarded_net("watchdog", skill=40)
    leave_key(net, "profile", opens="")
    table = disguised(net, dice="3d6")
    table.act("read profile", "go lab", "go step-1", "go lab")
    assert ([roll.skill for roll in table.rolls("disguise")], table.lab.log.evidence) == ([14, 11], 2)


def test_a_disguise_raised_after_connecting_is_too_late():
    net = guarded_net("watchdog", "alarm")
    add_wire(net.target, "watchdog", "connect", launch="alarm")
    leave_key(net, "profile", opens="")
    table = Table(net)
    table.act("go step-1", "read profile", "go lab", "run disguise")
    table.wait_for("alarm")


def test_a_power_program_drops_stealth_and_says_so_first():
    table = Table(guarded_net("alarm")).at_login()
    table.act("run stealth")
    assert "closes" not in table.notes("run silence alarm")
    assert "closes" in table.notes("run corrode password")
    assert "closed" in table.act("run corrode password")

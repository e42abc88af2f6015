import pytest

from netrunner import content
from tests.scenes import Table, add_wire, guarded_net, leave_key, lucky


def guessing(net, **rest):
    def play(key):
        table = Table(net, "3d6", key, **rest).at_login()
        table.finish("run webster password")
        return table

    return play


def corroded_login(security):
    table = Table(guarded_net("trace", security=security)).at_login()
    table.act("run corrode password")
    table.wait_for("corroded")
    return table


def test_the_rungs_of_access():
    assert content.rules().access == {"denied": -8, "guest": -4, "user": 0, "admin": 4}


def test_webster_makes_you_a_user():
    table = Table(guarded_net()).at_login()
    assert table.why_not("go floor") == "barred"
    table.finish("run webster password")
    assert (table.lab.access, table.lab.log.evidence) == ("user", 0)
    assert table.why_not("run webster password") == "open"


def test_webster_takes_5_off_on_a_secure_system():
    assert Table(guarded_net(security="secure")).at_login().modifiers("run webster password") == {"secure": -5}


def test_a_critical_success_on_a_gate_makes_you_admin():
    table = lucky(guessing(guarded_net(), skill=16), lambda roll: roll.critical and roll.success)
    assert table.lab.access == "admin"


@pytest.mark.parametrize("critical", [True, False])
def test_only_a_critical_failure_trips_alarms_that_nothing_is_wired_to(critical):
    play = guessing(guarded_net("alarm", "inner-alarm"), skill=6)
    table = lucky(play, lambda roll: roll.critical == critical and not roll.success)
    assert len(table.wait_until(3000).times("alarm")) == (2 if critical else 0)


def test_destroying_a_login_makes_you_a_user_but_on_a_secure_system_a_guest():
    assert corroded_login("normal").lab.access == "user"
    assert corroded_login("secure").lab.access == "guest"
    assert "guest-only" in Table(guarded_net(security="secure")).at_login().notes("run corrode password")


def test_a_guest_walks_in_but_takes_nothing():
    assert corroded_login("secure").in_vault().why_not("download prize") == "needs-access"


def test_promote_is_a_check_less_complexity_that_makes_a_user_admin():
    table = Table(guarded_net()).at_login()
    assert table.why_not("run promote") == "needs-access"
    assert table.on_floor().modifiers("run promote lab") == {"complexity": -2}
    table.finish("run promote")
    assert table.lab.access == "admin"


def test_a_guest_climbs_one_rung_at_a_penalty():
    table = Table(guarded_net("trace", security="secure"), skills={"promote": 19}).at_login()
    table.act("run corrode password")
    table.wait_for("corroded")
    assert table.modifiers("run promote lab") == {"complexity": -2, "guest": -4, "secure": -2}
    table.finish("run promote")
    assert table.lab.access == "user"


def test_a_missed_promote_counts_as_a_wrong_password():
    table = Table(guarded_net("three-strikes"), skills={"promote": 5}).on_floor()
    table.finish("run promote")
    table.finish("run promote")
    table.wait_for("alarm")


@pytest.mark.parametrize(("security", "alert"), [("normal", 0), ("secure", 1)])
@pytest.mark.parametrize("meanwhile", ["wait", "go step-1"])
def test_leaving_no_ice_running_makes_you_admin_and_a_secure_owner_notices(security, alert, meanwhile):
    table = Table(guarded_net(security=security)).at_login()
    table.act("run corrode password", meanwhile)
    table.wait_until(5000).at_login()
    assert (table.lab.access, table.alert) == ("admin", alert)


def test_an_admin_passes_every_password_and_switches_ice_from_anywhere():
    table = Table(guarded_net("vault-door", "alarm", "inner-alarm")).as_admin()
    table.act("go vault", "disable alarm")
    assert [piece.name for piece in table.lab.ice if piece.state == "off"] == ["alarm"]
    table.act("disable all")
    assert {piece.state for piece in table.lab.ice} == {"off"}
    table.act("enable all")
    assert ({piece.state for piece in table.lab.ice}, table.alert) == ({"running"}, 0)


def test_switching_off_what_has_died_meanwhile_does_nothing():
    net = guarded_net("alarm", alarm="floor")
    net.target.phase_ms = 100
    table = Table(net).as_admin()
    table.act("run corrode alarm")
    ((_, dies_ms),) = table.coming("corrode")
    assert table.wait_until(dies_ms - 200).act("disable alarm") == ["corroded", "moot"]


def test_only_an_admin_switches_ice():
    assert Table(guarded_net("alarm")).on_floor().why_not("disable alarm") == "needs-access"


def test_a_wary_owner_notices_switching():
    net = guarded_net("alarm")
    add_wire(net.target, "front-door", "open", launch="alarm")
    table = Table(net).as_admin()
    assert table.notes("disable all") == ["raises-alert"]
    table.act("disable all")
    assert table.alert == 2


def test_tailgating_takes_stealth_and_waits_for_the_staff():
    net = guarded_net(security="secure")
    net.target.staff_offset_ms = 3000
    table = Table(net).at_login()
    assert table.why_not("tailgate") == "needs-up"
    table.act("run stealth")
    table.finish("tailgate")
    assert (table.times("access"), table.rolls()[0].against, table.lab.log.evidence) == ([3000], 12, 0)


def test_tailgating_shows_no_odds_until_the_login_is_measured():
    table = Table(guarded_net(), skills={"recon": 5, "stealth": 5}, looks=5).at_login()
    table.act("run stealth")
    assert table.option("tailgate password").odds is None
    table.finish("tailgate")
    assert (table.option("tailgate password").odds, table.lab.log.evidence) == (0, 1)


def test_you_stop_waiting_for_the_staff_once_you_are_in():
    table = Table(guarded_net()).at_login()
    table.act("run stealth", "tailgate", "run webster password", "wait")
    assert table.view.tasks == ()


def test_tailgating_comes_to_nothing_if_stealth_has_dropped():
    table = Table(guarded_net()).at_login()
    table.act("run stealth", "tailgate")
    assert "moot" in table.finish("close stealth")


@pytest.mark.parametrize(("kind", "slow"), [("password", "run webster password"), ("admin", "run promote")])
def test_a_try_for_what_you_have_since_got_is_never_rolled(kind, slow):
    net = guarded_net()
    leave_key(net, kind)
    table = Table(net)
    table.act("go step-1", f"read {kind}", "go lab")
    if kind == "admin":
        table.finish("run webster password")
    rolls = table.rolls()
    table.act(f"{slow} patient")
    assert "moot" in table.finish("unlock password")
    assert table.rolls() == rolls

import pytest

from tests.scenes import RULES, Table, add_wire, guarded_net


def severing(*parts, skill=12, steps=1):
    """Sever lands 1,500 ms after you connect."""
    net = guarded_net("watchdog", "sever", *parts, steps=steps)
    net.target.ice["sever"].skill = skill
    add_wire(net.target, "watchdog", "connect", launch="sever")
    return net


@pytest.mark.parametrize(("rig", "factor"), [("vr-jack", 1), ("immersion", 2)])
def test_sever_leaves_you_at_home_and_stunned(rig, factor):
    table = Table(severing(), rig=rig).at_login()
    cut_ms = table.wait_for("cut-off").at_ms
    assert (table.view.line, table.now) == (("home",), cut_ms + factor * RULES.stun_ms)


@pytest.mark.parametrize(("shield", "at"), [(11, "home"), (12, "lab")])
def test_a_shield_turns_the_check_into_a_contest(shield, at):
    table = Table(severing(), skills={"shield": shield}).at_login()
    table.act("run shield")
    assert table.wait_for("roll").roll.against == shield
    assert table.view.at == at


def test_sever_misses_one_who_has_left():
    table = Table(severing()).at_login()
    table.act("go step-1")
    assert table.wait_until(4000).view.at == "step-1"


def test_accounts_damage_and_a_partial_download_are_as_you_left_them():
    table = Table(severing("alarm", "inner-alarm")).at_login()
    table.act("run silence alarm")
    table.in_vault().act("download prize")
    table.wait_for("cut-off")
    table.act("run shield")
    assert (table.in_vault().lab.access, table.lab.piece("alarm").state) == ("user", "silenced")
    assert table.view.job.downloaded_ms == 1900 - table.times("downloading")[0] == 500
    assert table.option("download prize").time_ms == 6500


def test_a_trace_runs_on_along_the_old_line_with_no_lead_to_make_up():
    net = severing("trace", steps=4)
    add_wire(net.target, "watchdog", "connect", launch="trace")
    table = Table(net).at_login()
    table.wait_for("located")
    assert table.view.at == "home"
    assert {roll.skill for roll in table.rolls("trace")} == {12}


def test_being_cut_off_does_not_stop_you_unplugging():
    table = Table(severing()).at_login().wait_until(1400)
    assert table.act("jack out")[-2:] == ["cut-off", "end"]
    assert table.run.outcome.clock_ms == 2400


def shutting_down():
    """It shuts down 4,500 ms after you connect."""
    net = guarded_net("watchdog", "trace", "alarm", steps=6)
    add_wire(net.target, "watchdog", "connect", order="shut-down")
    add_wire(net.target, "watchdog", "connect", launch="trace")
    add_wire(net.target, "watchdog", "connect", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="alarm")
    table = Table(net).at_login()
    return table, table.wait_for("shut-down").at_ms


def test_a_shutdown_cuts_you_off_and_ends_its_own_trace_and_alarms():
    table, _ = shutting_down()
    assert (table.view.at, table.view.traces) == ("home", ())
    assert table.wait_until(20_000).alert == 1


def test_a_system_that_is_down_answers_again_after_a_reboot():
    table, down_ms = shutting_down()
    table.act(*(f"go step-{number}" for number in range(1, 7)))
    assert table.why_not("go lab") == "down"
    assert table.wait_for("rebooted").at_ms == down_ms + RULES.reboot_ms
    assert table.offers("go lab")


def test_a_system_that_went_down_behind_your_back_does_not_answer():
    net = guarded_net("watchdog")
    add_wire(net.target, "watchdog", "connect", order="shut-down")
    table = Table(net).at_login()
    table.act("go step-1")
    assert table.wait_until(5000).act("go lab") == ["no-answer"]

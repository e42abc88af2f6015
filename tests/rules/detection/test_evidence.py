import pytest

from tests.scenes import Table, guarded_net


def logged(**rest):
    """On the floor, where the log is, with the Watchdog's line in it."""
    return Table(guarded_net("watchdog"), **rest).on_floor()


def test_a_missed_try_is_evidence_and_the_option_says_so():
    table = Table(guarded_net(skill=20)).at_login()
    assert "miss-evidence" in table.notes("run webster password")
    table.finish("run webster password")
    assert table.lab.log.evidence == 1


def test_an_audit_raises_the_alert_for_evidence_and_the_next_lowers_it():
    table = logged()
    assert (table.wait_for("audit-finds").at_ms, table.alert) == (25_000, 1)
    assert (table.wait_for("alert-down").at_ms, table.alert) == (50_000, 0)
    assert table.lab.log.evidence == 1


@pytest.mark.parametrize(("strike", "alert"), [("run corrode alarm", 1), ("run silence alarm", 0)])
def test_an_audit_finds_dead_ice_but_not_silenced_ice(strike, alert):
    table = Table(guarded_net("alarm")).at_login()
    table.act(strike)
    assert table.wait_until(25_000).alert == alert


def test_erase_is_a_check_less_complexity_and_plus_access():
    assert logged().modifiers("run erase log") == {"complexity": -2}
    assert Table(guarded_net()).as_admin().modifiers("run erase log") == {"complexity": -2, "admin": 4}


@pytest.mark.parametrize(("skill", "finding", "alert"), [(13, "log-clean", 0), (12, "log-dirty", 1)])
def test_erase_shows_its_result_and_the_log_can_be_read_once_after_it(skill, finding, alert):
    table = logged(skills={"erase": skill})
    table.act("run erase log")
    assert (table.rolls("erase")[0].success, table.lab.log.evidence) == (not alert, alert)
    assert table.act("read log") == [finding]
    assert not table.offers("read log")
    assert table.wait_until(25_000).alert == alert


def test_a_log_is_cleaned_where_it_is_kept():
    net = guarded_net()
    net.target.areas += ("logs",)
    table = Table(net).on_floor()
    assert table.why_not("run erase log") == "elsewhere"
    table.act("go logs", "run erase log")


def test_deleting_a_log_is_sure_takes_an_admin_and_raises_the_alert():
    table = logged()
    assert table.why_not("purge log") == "needs-access"
    table.finish("run promote")
    table.act("purge log")
    assert (table.lab.log.evidence, table.alert) == (0, 1)


def test_a_printed_log_cannot_be_cleaned():
    net = guarded_net()
    net.target.kind = "bank"
    table = Table(net).as_admin()
    assert table.why_not("run erase log") == table.why_not("purge log") == "printed"

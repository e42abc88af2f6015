"""What an admin leaves behind, and bringing a system down."""

import pytest

from tests.scenes import RULES, TIER, Table, add_ice, add_keeper, add_office, add_wire, guarded_net, lucky, with_backup


def admin(net=None, **rest):
    return Table(net or guarded_net(), skills={"crash": 14, "monitor": 14}, **rest).as_admin()


def with_annex(*parts, **rest):
    """Calling the owner's annex sounds two Alarms, which brings Hunting."""
    net = guarded_net(*parts, **rest)
    annex = add_office(net, "annex", owner="Mark")
    add_ice(annex, "dog", "watchdog")
    for name in ("bell", "gong"):
        add_ice(annex, name, "alarm")
        add_wire(annex, "dog", "connect", launch=name)
    return net


def hunted(table):
    table.enter("step-1").attempt("go annex").wait_for("keys-changed")
    return table


@pytest.mark.parametrize("text", ["account", "backdoor", "wreck", "tap", "jam", "run crash", "run monitor"])
def test_a_user_has_none_of_these_powers(text):
    assert Table(guarded_net(), skills={"crash": 14, "monitor": 14}).on_floor().why_not(text) == "needs-access"


@pytest.mark.parametrize(("foothold", "access"), [("wait", "denied"), ("account", "user"), ("backdoor", "admin")])
def test_what_is_left_of_your_access_when_the_keys_change(foothold, access):
    table = admin(with_annex()).attempt("go control")
    table.finish(foothold)
    assert hunted(table).lab.access == access


def test_an_owner_who_is_hunting_may_find_a_false_account():
    tables = (hunted(admin(with_annex(), dice="3d6", key=key, skill=30).attempt("account lab")) for key in range(99))
    table = next(each for each in tables if "account-found" in each.kinds)
    assert (table.lab.access, table.lab.footholds) == ("denied", ())


def test_a_backdoor_is_programming_at_the_console_and_lets_you_past_the_watchdog():
    table = admin(guarded_net("watchdog"))
    assert (table.why_not("backdoor lab"), table.skill("backdoor lab")) == ("elsewhere", 12)
    table.attempt("go control", "backdoor lab").enter("step-1")
    assert table.notes("go lab") == []
    assert "logged" not in table.act("go lab")


@pytest.mark.parametrize("cleaning", ["run erase lab", "purge lab"])
def test_through_a_backdoor_a_steps_log_is_3_phases_away(cleaning):
    net = guarded_net()
    add_office(net, "annex", beyond="lab")
    assert not admin(net).enter("annex").offers(cleaning)
    table = admin(net).attempt("go control", "backdoor lab").enter("annex")
    assert table.option(cleaning).time_ms == 600
    assert table.attempt(cleaning).enter("lab").attempt("read log").lab.log.evidence == 0


def test_a_monitor_takes_2_phases_and_captures_the_key_of_a_system_that_trusts_its_own():
    net = guarded_net()
    add_office(net, "annex", trusts=["lab"])
    table = admin(net).attempt("go control")
    assert table.option("run monitor lab").time_ms == 400
    assert table.attempt("run monitor lab").wait_for("key-found").at_ms == TIER.staff_login_ms
    assert table.enter("step-1").attempt("go annex").offers("unlock password")


@pytest.mark.parametrize(("bug", "seen"), [("run monitor lab", 1), ("wait", 0)])
def test_a_monitor_shows_the_keeper_from_anywhere(bug, seen):
    net = guarded_net("doorbell")
    add_keeper(net)
    assert len(admin(net).attempt("go control", bug).enter("step-1", "home").wait_until(11_000).view.opponents) == seen


def test_crash_takes_600_ms_at_speed_index_5_on_trodes():
    assert admin(rig="trodes", speed_index=5).option("run crash lab").time_ms == 600


def test_crash_is_less_complexity_and_5_harder_each_retry():
    def missed(key):
        return admin(dice="3d6", key=key, skill=30).enter("step-1").attempt("run crash lab")

    assert lucky(missed, lambda roll: not roll.success).modifiers("run crash lab") == {"complexity": -2, "retry": -5}


def test_a_crashed_system_is_down_for_a_while_and_cuts_every_line_through_it():
    table = admin()
    assert "cuts-you-off" in table.notes("run crash lab")
    table.finish("run crash lab")
    assert (table.view.at, table.alert, table.enter("step-1").why_not("go lab")) == ("home", 1, "down")
    assert table.wait_for("rebooted").at_ms == table.times("cut-off")[0] + RULES.crash_ms


@pytest.mark.parametrize(("skill", "against"), [(14, 14), (3, None)])
def test_a_safety_net_pages_the_keeper_and_never_makes_crash_easier(skill, against):
    net = guarded_net("safety-net")
    add_keeper(net).target.ice["safety-net"].skill = skill
    table = admin(net, dice="3d6", skill=30)
    assert table.option("run crash lab").working.against == against
    assert "paged" in table.finish("run crash lab")


def test_a_safety_net_that_was_mended_out_of_sight_is_not_rolled_past():
    net = guarded_net("safety-net", "doorbell")
    add_keeper(net).target.ice["safety-net"].skill = 14
    table = admin(net).attempt("disable safety-net").enter("step-1").wait_until(20_000)
    assert not table.option("run crash lab").working.contest
    assert "blocked" in table.finish("run crash lab")
    assert (table.lab.down, table.option("run crash lab").working.contest) == (False, True)


@pytest.mark.parametrize(("hardened", "skill"), [(False, 9), (True, 6)])
def test_wrecking_is_hacking_less_5_or_8(hardened, skill):
    net = guarded_net()
    net.target.hardened = hardened
    assert admin(net).skill("wreck lab") == skill


def test_wrecking_burns_whoever_is_routed_through_and_is_for_good():
    table = admin(with_backup(guarded_net()), hacking=16)
    assert "burns-you" in table.notes("wreck lab")
    table.attempt("wreck lab").wait_until(30_000)
    assert (table.view.body, table.lab.wrecked, table.lab.down, table.view.job.system) == (7, True, True, "step-1")


def test_a_prize_does_not_turn_up_on_a_wrecked_system():
    net = guarded_net()
    net.job.backup = add_office(net, "annex").name
    table = admin(net, hacking=16).enter("step-1", "annex").promoted().enter("step-1")
    assert table.attempt("wreck annex", "wreck lab").run.outcome.result == "late"

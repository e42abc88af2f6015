import pytest

from tests.scenes import Table, add_keeper, guarded_net, lucky


def at_login(*parts, tuning="stock", **rest):
    net = guarded_net(*parts)
    net.target.tuning = tuning
    return Table(net, **rest).at_login()


def test_a_hole_climbs_one_rung_in_4_phases_with_no_program():
    table, rungs = at_login(hacking=17, carry=()), []
    while table.offers("hack lab"):
        option = table.option("hack lab")
        assert (option.time_ms, option.working.against, table.skill("hack lab")) == (800, 12, 13)
        table.finish("hack lab")
        rungs.append(table.lab.access)
    assert (rungs, table.now) == (["guest", "user", "admin"], 400 + 2400)


def test_a_secure_system_is_no_harder():
    assert Table(guarded_net(security="secure")).at_login().modifiers("hack lab") == {"rung": -4}


@pytest.mark.parametrize(("tuning", "skill"), [("stock", 10), ("tuned", 8), ("pirated", 14)])
def test_a_tuned_system_resists_at_2_more_and_a_pirated_one_at_4_less(tuning, skill):
    table = at_login(tuning=tuning)
    assert (table.lab.tuning, table.skill("hack lab")) == (tuning, skill)


def test_a_miss_is_evidence_and_costs_1():
    def play(key):
        table = at_login(dice="3d6", key=key)
        table.finish("hack lab")
        return table

    table = lucky(play, lambda roll: not roll.success)
    assert (table.modifiers("hack lab"), table.lab.log.evidence) == ({"rung": -4, "retry": -1}, 1)


@pytest.mark.parametrize(("hacking", "trips"), [(12, False), (11, True)])
def test_a_loss_by_5_trips_the_alarms(hacking, trips):
    table = at_login("alarm", hacking=hacking)
    assert ("tripped" in table.finish("hack lab")) == trips


def test_study_of_the_login_counts_3_and_with_loop_stops_at_4():
    table = at_login(skills={"loop": 14})
    table.act("run recon password")
    assert table.modifiers("hack lab") == {"rung": -4, "studied": 3}
    table.act("run loop")
    assert table.modifiers("hack lab") == {"rung": -4, "studied": 3, "loop": 1}


def test_a_hole_fires_no_wire_of_the_login():
    net = guarded_net("three-strikes", "doorbell")
    add_keeper(net)
    table = Table(net)
    while table.at_login().lab.access != "user":
        table.finish("hack lab")
    assert [roll.success for roll in table.rolls("hack")] == [False, False, False, True, True]
    assert not {"alarm", "paged"} & set(table.wait_until(8000).kinds)


def test_the_odds_show_once_the_login_is_measured():
    table = at_login(looks=5, skills={"recon": 5})
    assert table.option("hack lab").odds is None
    table.finish("hack lab")
    assert table.option("hack lab").odds == 0

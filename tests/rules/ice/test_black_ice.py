"""Wind-ups, surges, and the programs that answer them.

In `trapped_net` you touch the prize at 1,200 ms, the piece lands at 1,700, and your next turn is at 1,800.
"""

import pytest

from tests.scenes import Table, add_ice, add_system, add_wire, guarded_net, lucky, trapped_net


def wound_up(net, *first, **rest):
    table = Table(net, **rest)
    table.act(*first)
    table.downloading().wait_for("winds-up")
    return table


def fused(key=0, dice="none", fuse=14, program="black-ice", **rest):
    return wound_up(trapped_net(program), "run fuse", dice=dice, key=key, skills={"fuse": fuse}, **rest)


@pytest.mark.parametrize(("rig", "unplug_ms"), [("trodes", 1000), ("vr-jack", 1000), ("immersion", 3000)])
def test_a_wind_up_runs_from_your_next_turn_and_fits_one_action_and_unplugging(rig, unplug_ms):
    table = wound_up(trapped_net("black-ice"), rig=rig)
    assert table.coming("surge") == [("black-ice", table.now + table.view.deck.phase_ms + unplug_ms)]
    table.act("wait", "jack out")
    assert (table.run.outcome.result, table.view.body) == ("walked", 10)


def test_a_stun_puts_off_a_wind_up():
    net = trapped_net("black-ice")
    add_ice(net.target, "bell", "alarm")
    add_ice(net.target, "dazzle", "confuse")
    add_wire(net.target, "bell", "touch", launch="bell")
    add_wire(net.target, "bell", "sound", launch="dazzle")
    table = wound_up(net, wits=10)
    assert table.coming("surge") == [("black-ice", 3000)]
    table.wait_for("stunned")
    assert (table.coming("surge"), table.view.body) == ([("black-ice", 6000)], 10)


def test_it_surges_each_phase_of_its_system_until_your_body_of_10_is_gone():
    table = wound_up(trapped_net("black-ice"))
    outcome = table.play_through()
    assert (table.times("harmed"), table.facts("harmed", "body")) == ([3000, 3500, 4000, 4500], [7, 4, 1, 0])
    assert (outcome.result, outcome.clock_ms, outcome.pay) == ("flatlined", 4500, 0)


@pytest.mark.parametrize(("rig", "harms"), [("vr-jack", {1, 2, 3, 4, 5, 6}), ("trodes", {1, 2, 3})])
def test_a_surge_does_1d_and_trodes_halve_it(rig, harms):
    def harm(key):
        table = wound_up(trapped_net("black-ice", skill=16), dice="3d6", key=key, skill=40, rig=rig)
        return table.wait_for("harmed").facts["harm"]

    assert {harm(key) for key in range(30)} == harms


def test_a_surge_is_a_check():
    table = wound_up(trapped_net("black-ice", skill=10))
    assert (table.play_through().result, table.view.body) == ("won", 10)
    assert {(roll.skill, roll.against) for roll in table.rolls("surge")} == {(10, None)}


def test_a_200_ms_system_surges_5_times_while_you_unplug():
    net = trapped_net("black-ice", skill=10)
    net.target.phase_ms = 200
    table = wound_up(net, speed_index=4)
    table.wait_for("roll")
    assert table.act("jack out").count("roll") == 5


def test_nothing_hurts_you_at_a_terminal():
    table = Table(trapped_net("overwriter"), skill=16, rig="terminal")
    assert (table.play_through().result, table.view.body) == ("won", 10)
    assert "immune" in table.kinds


def test_it_reaches_you_beyond_its_system_but_not_once_you_fall_back():
    def body_at(system):
        net = trapped_net("black-ice")
        add_system(net, "annex", beyond="lab")
        table = wound_up(net)
        table.act("go floor", f"go {system}")
        return table.wait_until(3200).view.body

    assert (body_at("annex"), body_at("step-1")) == (7, 10)


def test_coming_back_brings_a_whole_new_wind_up():
    table = wound_up(trapped_net("black-ice"))
    table.wait_for("harmed")
    assert "out-of-reach" in table.act("go floor", "go step-1")
    table.downloading().wait_for("winds-up")
    assert table.coming("surge") == [("black-ice", table.now + 1200)]


def test_switching_it_off_ends_the_surges():
    table = Table(trapped_net("black-ice")).as_admin()
    table.downloading().wait_for("harmed")
    table.act("disable black-ice")
    assert (table.play_through().result, table.view.body) == ("won", 7)


def test_dormant_black_ice_is_armed_only_at_lockdown():
    net = guarded_net("dragon")
    for bell, trigger in (("first", "open"), ("second", "open"), ("third", "touch")):
        add_ice(net.target, bell, "alarm")
        add_wire(net.target, "front-door", trigger, launch=bell)
    table = Table(net).in_vault().wait_until(2000)
    assert (table.alert, table.lab.piece("black-ice").state) == (2, "dormant")
    table.downloading().wait_for("woke")
    assert (table.alert, table.lab.piece("black-ice").state) == (3, "running")


def test_3_hits_in_a_row_from_a_maimer_cost_2_hacking():
    table = wound_up(trapped_net("maimer"))
    table.wait_for("maimed")
    assert (len(table.times("harmed")), table.view.deck.hacking) == (3, 12)


def test_3_hits_in_a_row_from_an_overwriter_kill_whatever_body_is_left():
    table = wound_up(trapped_net("overwriter"))
    outcome = table.play_through()
    assert (outcome.result, outcome.cause, table.facts("harmed", "body")) == ("flatlined", "overwritten", [7, 4, 1])


def test_a_miss_starts_the_count_again():
    table = wound_up(trapped_net("overwriter"))
    table.wait_until(3600).act("run armour")
    table.wait_until(4000).act("close armour")
    table.wait_until(4600)
    assert (table.view.body, table.run.outcome) == (1, None)


@pytest.mark.parametrize(("armour", "body"), [(12, 10), (11, 7)])
def test_armour_makes_a_surge_a_contest_all_or_nothing(armour, body):
    table = wound_up(trapped_net("black-ice"), skills={"armour": armour})
    table.act("run armour")
    assert table.wait_until(3000).view.body == body


@pytest.mark.parametrize(("launched_ms", "body"), [(2400, 7), (2600, 10), (2800, 10)])
def test_evade_covers_the_one_phase_after_it_comes_up(launched_ms, body):
    table = wound_up(trapped_net("black-ice"), skills={"evade": 14})
    table.wait_until(launched_ms).act("run evade")
    assert table.coming("expire") == [("evade", launched_ms + 400)]
    assert table.wait_until(3200).view.body == body
    assert table.programs("up") == []


@pytest.mark.parametrize(("rig", "stun_ms"), [("vr-jack", 9000), ("immersion", 18_000)])
def test_a_fuse_that_wins_cuts_you_off_before_the_first_surge(rig, stun_ms):
    table = fused(rig=rig)
    ((_, surge_ms),) = table.coming("surge")
    assert table.wait_for("cut-off").at_ms == surge_ms
    assert (table.view.at, table.view.body, table.now) == ("home", 10, surge_ms + stun_ms)


def test_a_fuse_stuns_for_3d_seconds():
    def stun_s(key):
        return fused(key, "3d6", fuse=40, skill=40).wait_for("cut-off").facts["in_ms"] // 1000

    stuns = [stun_s(key) for key in range(40)]
    assert 3 <= min(stuns) < 7 < 14 < max(stuns) <= 18


@pytest.mark.parametrize(("fuse", "late_ms", "body"), [(12, 500, 7), (11, 500, 7), (10, 1000, 4), (9, 1500, 1)])
def test_a_fuse_that_loses_blows_a_phase_later_for_each_point(fuse, late_ms, body):
    table = fused(fuse=fuse)
    ((_, surge_ms),) = table.coming("surge")
    assert (table.wait_for("cut-off").at_ms, table.view.body) == (surge_ms + late_ms, body)


def test_closing_a_slow_fuse_calls_it_off():
    table = fused(fuse=10)
    table.wait_for("harmed")
    assert table.coming("fuse")
    table.act("close fuse", "run armour")
    assert (table.play_through().result, table.times("cut-off")) == ("won", [])


def test_a_fuse_that_fails_critically_never_blows():
    def play(key):
        net = trapped_net("black-ice", skill=16)
        table = wound_up(net, "run fuse", dice="3d6", key=key, skill=40, skills={"fuse": 3})
        table.wait_for("roll")
        return table

    assert lucky(play, lambda roll: not roll.success and not roll.critical, "fuse").coming("fuse")
    assert not lucky(play, lambda roll: not roll.success and roll.critical, "fuse").coming("fuse")

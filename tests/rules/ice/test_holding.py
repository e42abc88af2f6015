"""Ice that holds you or stuns you: Snare and Confuse."""

import pytest

from tests.scenes import Table, add_system, add_wire, guarded_net, lucky, trapped_net


def snared(net, **rest):
    table = Table(net, **rest).downloading()
    table.wait_for("snared")
    return table


def confused(*first, **rest):
    table = Table(trapped_net("confuse"), **rest)
    table.act(*first)
    return table.downloading().wait_until(2400)


def test_a_snare_stops_you_moving_but_not_running_programs_downloading_or_unplugging():
    table = snared(trapped_net("snare"))
    assert (table.view.snared, table.why_not("go floor")) == (True, "snared")
    assert "up" in table.act("run shield")
    assert (table.play_through().result, table.view.snared) == ("won", True)


@pytest.mark.parametrize(("place", "held"), [("login", True), ("step-1", False), ("annex", False)])
def test_a_snare_reaches_all_of_its_own_system_and_no_other(place, held):
    net = trapped_net("snare")
    net.target.phase_ms = 1000
    add_system(net, "annex", beyond="lab")
    table = Table(net).downloading()
    table.act("go floor", f"go {place}")
    assert table.wait_until(3000).view.snared == held


def test_struggling_is_hacking_against_the_snare_at_1_more_for_each_phase_held():
    table = snared(trapped_net("snare", skill=16))
    while table.view.snared:
        table.act("struggle")
    assert [(roll.skill, roll.against) for roll in table.rolls("struggle")] == [(14, 16), (15, 16), (16, 16), (17, 16)]
    assert table.offers("go floor")
    assert table.why_not("struggle") == "nothing-to-do"


def test_the_phases_count_whatever_you_do_with_them():
    table = snared(trapped_net("snare"))
    table.act("wait", "run shield", "wait")
    assert table.modifiers("struggle") == {"time": 3}


def test_a_critical_failure_against_a_snare_trips_the_alarms():
    def play(key):
        table = snared(trapped_net("snare", "alarm"), dice="3d6", key=key, skill=40, hacking=3)
        table.act("struggle")
        return table

    assert "tripped" in lucky(play, lambda roll: roll.critical and not roll.success).kinds


def test_killing_the_snare_frees_you():
    table = snared(trapped_net("snare", area="vault"))
    table.act("run corrode snare")
    table.wait_for("corroded")
    assert not table.view.snared


def test_being_cut_off_frees_you():
    net = trapped_net("snare", "sever")
    add_wire(net.target, "trap", "sound", launch="sever")
    table = snared(net)
    table.wait_for("cut-off")
    assert table.offers("go step-1")


def calling_out_of_a_tar_pit(waits):
    net = guarded_net("tar-pit")
    net.links[-1].hops = 8
    table = Table(net).at_login()
    table.act(*["wait"] * waits)
    return table


def test_a_snare_stops_a_long_call_in_its_first_phase_and_gives_back_the_other_hops():
    table = calling_out_of_a_tar_pit(waits=4)
    called_ms = table.now
    assert "aborted" in table.act("go step-1")
    assert (table.view.at, table.view.snared, table.now) == ("lab", True, called_ms + 200)


def test_a_snare_misses_one_who_is_more_than_a_phase_into_a_long_call():
    table = calling_out_of_a_tar_pit(waits=3)
    table.act("go step-1")
    assert (table.view.at, table.view.snared) == ("step-1", False)


@pytest.mark.parametrize(("evade", "held"), [(12, False), (11, True)])
def test_evade_makes_a_snare_a_contest(evade, held):
    table = Table(trapped_net("snare"), skills={"evade": evade}).downloading()
    table.act("run evade", "wait")
    assert table.view.snared == held


@pytest.mark.parametrize(("wits", "stuns"), [(11, []), (10, [3000])])
def test_confuse_stuns_you_unless_your_wits_hold(wits, stuns):
    assert confused(wits=wits).facts("stunned", "in_ms") == stuns


def test_confuse_stuns_for_1d_seconds():
    tables = (confused(dice="3d6", key=key, skill=40, wits=3) for key in range(30))
    assert {ms for table in tables for ms in table.facts("stunned", "in_ms")} == set(range(1000, 7000, 1000))


def test_a_download_goes_on_while_you_are_stunned():
    table = confused(wits=10)
    assert table.now == 4800
    assert table.wait_for("downloaded").at_ms == 8200


@pytest.mark.parametrize(("fuse", "stuns"), [(12, []), (11, [3000])])
def test_confuse_must_first_beat_a_fuse_which_it_never_blows(fuse, stuns):
    table = confused("run fuse", wits=10, skills={"fuse": fuse})
    assert (table.facts("stunned", "in_ms"), table.view.at) == (stuns, "lab")


def test_confuse_does_nothing_to_one_at_a_terminal():
    table = Table(trapped_net("confuse"), skill=16, wits=3, rig="terminal")
    table.play_through()
    assert ("immune" in table.kinds, "stunned" in table.kinds) == (True, False)


def test_a_stun_drops_a_chain_under_way():
    table = Table(trapped_net("confuse"), wits=10).downloading().wait_until(1600)
    assert "aborted" in table.act("run shield + run stealth")
    assert (table.programs("up"), table.now) == ([], 4700)

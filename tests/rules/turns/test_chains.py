import pytest
from attrs import evolve

from netrunner import content
from tests.scenes import RULES, Table, add_wire, guarded_net, leave_key, small_net

THREE = "run shield + run stealth + run disguise"


def test_three_actions_land_in_one_phase():
    table = Table(small_net(), hacking=16)
    table.act(THREE)
    assert table.times("up") == [200, 200, 200]
    assert table.now == 200


def test_each_extra_core_takes_one_more_action_free_of_penalty():
    def skills(cores):
        table = Table(small_net(), hacking=20, rig="terminal", cores=cores)
        table.act(THREE)
        return [roll.skill for roll in table.rolls()]

    assert [skills(cores) for cores in (1, 2, 3)] == [[18, 15, 12], [18, 18, 15], [18, 18, 18]]


def test_the_checks_are_14_11_and_8_before_relief(monkeypatch):
    rigs = content.gear().rigs
    monkeypatch.setitem(rigs, "vr-jack", evolve(rigs["vr-jack"], chain_relief=0))
    table = Table(small_net(), hacking=14)
    table.act(THREE)
    assert [roll.skill for roll in table.rolls()] == [14, 11, 8]


@pytest.mark.parametrize(
    ("rig", "skills"),
    [("trodes", [19, 17, 14]), ("vr-jack", [20, 19, 16]), ("full-vr", [20, 20, 17]), ("immersion", [20, 20, 19])],
)
def test_a_rig_relieves_the_penalty_and_no_more(rig, skills):
    table = Table(small_net(), hacking=20, rig=rig)
    table.act(THREE)
    assert [roll.skill for roll in table.rolls()] == skills


def test_the_deck_shows_the_odds_of_each_link():
    table = Table(small_net(), "3d6", hacking=16)
    shown = table.view.deck.chain_odds
    table.act(THREE)
    assert tuple(roll.odds for roll in table.rolls()) == shown


def test_a_miss_ends_the_chain_and_costs_the_next_phase():
    table = Table(small_net(), hacking=11)
    table.act(THREE)
    assert (len(table.rolls()), table.times("up"), table.now) == (2, [200], 400)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{THREE} + go step-1", "chain-long"),
        ("go step-1 + go lab", "chain-moves"),
        ("run shield + run shield", "chain-twice"),
        ("run shield + wait", "chain-idle"),
        ("jack out + run shield", "chain-slow"),
    ],
)
def test_what_a_chain_cannot_hold(text, reason):
    assert Table(small_net()).why_not(text) == reason


def test_a_move_of_several_hops_must_come_last():
    net = small_net()
    net.links[0].hops = 3
    table = Table(net)
    assert table.why_not("go step-1 + run shield") == "chain-slow"
    table.act("run shield + go step-1")
    assert (table.view.at, table.now) == ("step-1", 600)


def test_a_chain_cannot_hurry_the_staff():
    assert Table(guarded_net()).at_login().why_not("run stealth + tailgate password") == "chain-idle"


def test_an_earlier_link_can_clear_the_way_for_a_later_one():
    net = guarded_net()
    leave_key(net)
    table = Table(net)
    table.act("go step-1", "read password", "go lab", "unlock password + go floor")
    assert table.view.area == "floor"


def test_a_link_whose_way_was_not_cleared_is_dropped():
    table = Table(guarded_net()).at_login()
    assert "moot" in table.act("run shield + go floor")
    assert table.view.area == "login"


def test_a_move_that_adds_lag_does_not_make_the_next_link_too_slow():
    net = guarded_net(steps=3)
    leave_key(net)
    table = Table(net, hacking=16)
    table.act("go step-1", "read password", "go step-2", "go step-3", "go lab + unlock password + run shield")
    assert table.times("access") == table.times("up") == table.times("connected")[-1:]


def test_planning_a_chain_shows_nothing_of_a_system_that_you_have_not_seen():
    table = Table(guarded_net(security="secure"))
    table.act("go step-1")
    ahead = [option.text for option in table.run.options_at("normal", after="go lab")]
    assert not {"go vault", "run erase log"} & set(ahead)
    climbs = [each for each in table.run.options_at("normal", after="go lab") if each.action.verb == "hack"]
    assert [(each.odds, each.working.against) for each in climbs] == [(None, None)]
    assert table.refusal("go lab + go vault").reason == table.refusal("go lab + go attic").reason


@pytest.mark.parametrize("security", ["normal", "secure"])
def test_a_hole_can_be_chained_to_the_call_whether_or_not_the_system_is_scouted(security):
    table = Table(guarded_net(security=security), hacking=30)
    table.act("go step-1")
    table.finish("go lab + hack lab")
    assert table.lab.access == "guest"


def test_being_cut_off_drops_a_chain_under_way():
    net = guarded_net("watchdog", "sever")
    add_wire(net.target, "watchdog", "connect", launch="sever")
    table = Table(net).at_login().wait_until(1800)
    assert table.act("run stealth + run disguise")[-2:] == ["aborted", "cut-off"]
    assert (table.view.deck.memory_used, table.now) == (0, table.times("cut-off")[0] + RULES.stun_ms)


def test_a_system_chains_without_a_check_and_takes_the_penalty_on_the_skill():
    net = guarded_net("watchdog", "portcullis", "sever", skill=13)
    net.target.ice["portcullis"].skill = 14
    add_wire(net.target, "watchdog", "connect", launch="portcullis")
    add_wire(net.target, "watchdog", "connect", launch="sever")
    table = Table(net).at_login()
    assert table.wait_for("roll").roll.skill == 10
    assert table.lab.piece("codewall").skill == 14

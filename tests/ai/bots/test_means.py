"""The ways in, and the ways to buy time, that the expert takes when they are to hand."""

import pytest

from tests.ai.bots.scenes import (
    add_neighbour,
    expert_holding,
    expert_on,
    in_order,
    kinds,
    place_of,
    taking_over,
    tried,
    with_office,
)
from tests.scenes import Table, add_device, add_file, add_ice, add_keeper, add_wire, guarded_net, leave_key


def hard_net(**rest):
    """A secure lab whose login cannot be guessed, hacked or tailgated."""
    net = guarded_net(security="secure", skill=30, **rest)
    net.target.ice_skill = 30
    return net


def noisy_net(*parts, steps=4, **rest):
    """The prize fires an Alarm that nothing can reach."""
    net = guarded_net(*parts, steps=steps, **rest)
    add_ice(net.target, "alarm", "alarm", "control", 30)
    add_ice(net.target, "door", "password", "floor", 30, guards="control")
    add_wire(net.target, "alarm", "touch", launch="alarm")
    net.target.ice_skill = net.target.complexity = 30
    return net


def test_an_exploit_is_taken_on_the_way_and_spent_on_the_target():
    net = guarded_net(skill=16)
    add_file(net.systems["step-1"], "hole", kind="exploit", download_ms=700, exploit=2)
    assert in_order(expert_on(net), "download hole", "go lab", "exploit lab", "run webster")


def test_a_found_profile_is_made_into_a_counterfeit():
    net = hard_net()
    net.target.ice["front-door"].lock = "voice"
    leave_key(net, "profile", opens="")
    run = expert_on(net)
    assert (tried(run, "counterfeit password"), run.result) == (True, "won")


@pytest.mark.parametrize(
    ("device", "told"), [("door", "hindered"), ("turret", "distracted"), ("diagnostic", "diagnosed")]
)
def test_a_helpful_device_on_the_way_is_switched(device, told):
    net = guarded_net()
    add_device(with_office(net), device)
    assert told in kinds(expert_on(net))


def test_a_device_under_a_live_alarm_is_left_alone():
    net = guarded_net()
    desk = with_office(net)
    add_device(desk, "door")
    add_ice(desk, "alarm", "alarm", "floor", 30)
    assert not tried(expert_on(net), "switch")


def test_staff_are_followed_back_to_an_office():
    net = guarded_net()
    with_office(net).ice["front-door"].skill = 30
    add_device(net.systems["step-1"], "player", about="desk", grade="open")
    run = expert_on(net)
    assert in_order(run, "switch player", "go desk", "go lab")
    assert place_of("go lab", run) < place_of("run webster", run)


def test_an_outdial_goes_round_a_hard_front():
    net = guarded_net()
    front = with_office(net)
    front.security, front.ice["front-door"].skill, net.target.trusts = "secure", 30, []
    add_neighbour(net, "modems", "outdial")
    run = expert_on(net)
    assert in_order(run, "go modems", "dial lab", "go lab")
    assert (run.result, tried(run, "go desk")) == ("won", False)


def test_an_exchange_busies_the_pager_hears_the_password_and_rings_the_office():
    net = hard_net()
    with_office(net)
    add_neighbour(net, "telco", "telco", subscribers=["desk", "lab"])
    run = expert_on(net)
    assert in_order(run, "lookup telco", "busy lab", "tap lab", "forward desk", "unlock password")
    assert run.result == "won"


def test_a_monitor_on_a_trusted_peer_captures_a_hard_password():
    net = hard_net()
    with_office(net)
    run = expert_holding(net, skills={"monitor": 14})
    assert in_order(run, "run monitor desk", "go lab", "unlock password")
    assert run.result == "won"


def test_an_admin_next_door_poses_as_a_trusted_peer():
    net = hard_net()
    with_office(net)
    add_neighbour(net, "annex", "office", beside="desk", owner="Mark")
    net.target.trusts = ["annex"]
    run = expert_holding(net, skills={"monitor": 14})
    assert in_order(run, "tap lab", "pose lab", "go lab")
    assert run.result == "won"


def test_a_codewall_is_dropped_in_front_of_a_trace():
    net = noisy_net("trace")
    add_wire(net.target, "alarm", "sound", launch="trace")
    run = expert_holding(net, skills={"codewall": 14})
    assert in_order(run, "download prize", "run codewall")
    assert any(event.facts.get("what") == "batter" for event in run.events)


def test_an_admin_jams_the_line_instead():
    net = guarded_net("datalock", "trace", steps=4)
    net.target.ice["datalock"].integral = True
    add_wire(net.target, "trace", "touch", launch="trace")
    leave_key(net, "datakey", "datalock")
    assert in_order(expert_on(net), "download prize", "jam step-4")


def kept_net():
    net = noisy_net()
    net.prize.download_ms = 20_000
    return add_keeper(net)


def test_the_keeper_is_lured_away_from_a_long_download():
    run = expert_holding(kept_net(), skills={"alarm": 14})
    assert in_order(run, "download prize", "run alarm", "go login")
    assert "lured" in kinds(run)


def test_a_room_is_locked_against_a_keeper_that_there_is_no_time_to_dodge():
    table = Table(kept_net(), skills={"password": 14}).downloading()
    while not any(moment.kind == "patrol" and moment.danger for moment in table.view.timeline):
        table.act("wait")
    assert tried(taking_over(table), "run password")

import pytest

from netrunner.netgen.topology import join
from tests.scenes import Table, add_ice, guarded_net, leave_key, small_net


def known(table):
    return [system.name for system in table.view.systems]


def hidden_line(skill=12):
    """step-1 has an unlisted line straight to the lab."""
    net = guarded_net(steps=2)
    join(net, "step-1", "lab", kind="camouflaged")
    add_ice(net.systems["step-1"], "hide", "camouflage", "floor", skill, line_to="lab")
    return net


@pytest.mark.parametrize(("miles", "hops"), [(10, 1), (500, 1), (501, 2), (2300, 5)])
def test_a_link_is_a_hop_for_each_started_500_miles_and_a_hop_is_a_phase(miles, hops):
    net = small_net()
    join(net, "home", "lab", miles)
    table = Table(net)
    table.act("go lab")
    assert table.now == 200 * hops


def test_you_see_as_many_hops_as_your_complexity():
    assert known(Table(small_net(steps=5), complexity=2)) == ["home", "step-1", "step-2"]
    assert known(Table(small_net(steps=5), complexity=3))[-1] == "step-3"


def test_a_line_out_of_your_own_system_shows_however_long():
    net = small_net()
    net.links[0].hops = 5
    assert known(Table(net)) == ["home", "step-1"]


def test_you_neither_see_nor_route_past_a_login_until_you_are_in():
    net = guarded_net()
    step = net.systems["step-1"]
    step.security, step.areas = "normal", ("login", "floor")
    add_ice(step, "door", "password", guards="floor")
    table = Table(net)
    table.act("go step-1")
    assert "lab" not in known(table)
    table.finish("run webster password")
    assert table.offers("go lab")


def test_a_far_system_shows_only_its_front():
    lab = Table(guarded_net("alarm")).lab
    assert (lab.security, lab.ice, lab.phase_ms, lab.areas, lab.files) == ("normal", (), None, ("login",), ())


def test_the_line_grows_as_you_go_and_shortens_as_you_move_back():
    table = Table(small_net(steps=2)).at_login()
    assert table.view.line == ("home", "step-1", "step-2", "lab")
    table.act("go step-2")
    assert table.view.line == ("home", "step-1", "step-2")


def test_areas_open_on_the_floor_and_you_dial_from_there_or_the_login():
    table = Table(guarded_net()).in_vault()
    assert table.why_not("go control") == table.why_not("go step-1") == "elsewhere"
    table.act("go floor", "go step-1")


def test_you_act_on_the_ice_of_your_own_area_only():
    table = Table(guarded_net("alarm", alarm="floor")).at_login()
    assert table.why_not("run silence alarm") == "elsewhere"
    assert table.on_floor().offers("run silence alarm")


def test_a_system_may_answer_only_its_trusted_peer():
    net = guarded_net(steps=2)
    net.target.trusts, net.target.trusted_only = ["step-2"], True
    join(net, "step-1", "lab")
    table = Table(net)
    table.act("go step-1")
    assert table.why_not("go lab") == "untrusted"
    table.act("go step-2", "go lab")
    assert table.view.at == "lab"


def test_without_recon_you_learn_whom_it_trusts_by_being_refused():
    net = guarded_net(security="secure")
    net.target.trusts, net.target.trusted_only = ["home"], True
    table = Table(net)
    assert "call-refused" in table.act("go step-1", "go lab")
    assert (table.view.at, table.why_not("go lab")) == ("step-1", "untrusted")


def test_a_passworded_line_bars_the_way_out_but_never_the_way_back():
    net = guarded_net(steps=2)
    add_ice(net.systems["step-2"], "out", "password", "floor", guards="line", line_to="lab")
    add_ice(net.systems["step-2"], "back", "password", "floor", guards="line", line_to="step-1")
    table = Table(net)
    table.act("go step-1", "go step-2")
    assert table.why_not("go lab") == "barred"
    assert table.offers("go step-1")
    table.finish("run webster password")
    assert table.offers("go lab")


def test_a_line_password_rebuilt_during_the_call_stops_it():
    net = guarded_net()
    net.links[1].hops = 20
    add_ice(net.systems["step-1"], "out", "password", "floor", guards="line", line_to="lab")
    add_ice(net.systems["step-1"], "nurse", "regenerate", "floor", skill=5)
    table = Table(net)
    table.act("go step-1", "run corrode password")
    table.wait_for("corroded")
    assert table.act("go lab")[-2:] == ["rebuilt", "blocked"]


def test_searching_finds_a_camouflaged_line():
    table = Table(hidden_line())
    table.act("go step-1")
    assert table.why_not("go lab") == "no-target"
    assert "line-found" in table.act("search")
    assert table.offers("go lab")


def test_a_search_costs_1_a_retry():
    table = Table(hidden_line(skill=40), "3d6")
    table.act("go step-1", "search", "search")
    assert table.modifiers("search step-1") == {"retry": -2}


def test_a_missed_search_looks_like_an_empty_system_until_the_camouflage_is_found():
    tables = [Table(net, skills={"recon": 5}, looks=5) for net in (hidden_line(skill=20), guarded_net(steps=2))]
    for table in tables:
        table.act("go step-1", "search")
    assert tables[0].events == tables[1].events
    assert tables[0].run.options == tables[1].run.options


def test_a_search_for_a_line_that_has_shown_itself_meanwhile_is_never_rolled():
    net = hidden_line()
    net.systems["step-1"].phase_ms = 100
    table = Table(net)
    table.act("go step-1", "run corrode camouflage")
    assert table.wait_until(3200).act("search")[-1] == "moot"


def test_an_address_finds_the_line_with_no_roll():
    net = hidden_line(skill=40)
    leave_key(net, "address", opens="step-1")
    table = Table(net)
    table.act("go step-1", "read address", "go lab")
    assert table.view.line == ("home", "step-1", "lab")


def test_a_line_shows_once_its_camouflage_is_dead():
    table = Table(hidden_line())
    table.act("go step-1", "run corrode camouflage")
    table.wait_for("corroded")
    assert table.offers("go lab")

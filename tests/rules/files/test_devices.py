import pytest

from netrunner import content
from netrunner.netgen.topology import join
from tests.scenes import RULES, Table, add_device, add_ice, add_keeper, add_office, guarded_net


def beside(kind, net=None, **rest):
    net = net or guarded_net()
    add_device(net.target, "it", kind, **rest)
    return Table(net, carry=["webster"]).on_floor()


def with_effect(effect):
    return [name for name, row in content.devices().items() if row.effect == effect]


def known(table):
    return [system.name for system in table.view.systems]


@pytest.mark.parametrize("kind", content.devices())
def test_a_device_takes_a_phase_and_works_once(kind):
    table = beside(kind, about="step-1")
    assert table.option("switch it").time_ms == 200
    assert (table.attempt("switch it").lab.devices[0].used, table.offers("switch it")) == (True, False)


def test_a_device_has_a_grade():
    table = beside("door", grade="restricted")
    assert table.why_not("switch it") == "protected"
    assert table.attempt("crack it").offers("switch it")


def test_a_camera_maps_the_owners_systems():
    net = guarded_net()
    add_office(net, "gate")
    add_office(net, "annex", beyond="gate", owner="Mark")
    add_office(net, "other", beyond="gate")
    table = beside("camera", net)
    assert "annex" not in known(table)
    assert ("annex" in known(table.attempt("switch it")), "other" in known(table)) == (True, False)


@pytest.mark.parametrize("kind", with_effect("hinder"))
def test_a_door_holds_up_a_keeper_even_one_on_its_way(kind):
    net = guarded_net("doorbell")
    add_keeper(net)
    table = beside(kind, net).wait_until(2000)
    ((_, due_ms),) = table.coming("arrive")
    assert table.attempt("switch it").coming("arrive") == [("control", due_ms + RULES.keeper_hindrance_ms)]


@pytest.mark.parametrize("kind", with_effect("distract"))
def test_a_distracted_owner_skips_one_audit(kind):
    table = beside(kind, guarded_net("watchdog")).attempt("switch it")
    assert table.wait_for("audit-finds").at_ms == 50_000


@pytest.mark.parametrize(("line", "is_read"), [("open", True), ("camouflaged", False)])
def test_a_remote_program_reads_the_neighbours_but_gives_away_no_hidden_line(line, is_read):
    net = guarded_net()
    add_office(net, "annex")
    join(net, "lab", "annex", kind=line)
    add_ice(net.target, "cover", "camouflage", "floor", line_to="annex")
    assert bool(beside("diagnostic", net).attempt("switch it").view.system("annex").ice) == is_read


def test_following_a_player_makes_you_a_user_where_they_work():
    net = guarded_net()
    add_office(net, "gate")
    add_office(net, "work", beyond="gate")
    assert beside("player", net, about="work").attempt("switch it").view.system("work").access == "user"

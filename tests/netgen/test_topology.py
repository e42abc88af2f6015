from itertools import combinations

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.content.nets import Role
from netrunner.netgen import topology
from netrunner.netgen.options import RunOptions
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.rng import LoggedRng
from netrunner.netgen.topology import NetSpec, Trunk


def test_a_net_has_its_tiers_size_with_or_without_home(nets):
    for net in nets:
        least, most = content.tiers()[net.tier].systems
        assert least < len(net.systems) <= most


def test_there_are_two_to_four_cities_and_the_target_is_not_in_yours(nets):
    for net in nets:
        assert 2 <= len({system.city for system in net.systems.values()}) <= 4
        assert net.target.city != net.systems["home"].city


def test_two_to_four_owners_each_have_a_front_and_members(nets):
    for net in nets:
        members = [each for each in net.systems.values() if each.owner != each.label]
        fronts = [each for each in members if each.kind in ("gateway", "padlock", "outdial")]
        assert 2 <= len(fronts) <= 4
        assert all(sum(each.owner == front.owner for each in net.systems.values()) >= 2 for front in fronts)


def test_every_system_can_be_reached_without_a_hidden_line_or_the_target_unless_it_needs_a_driver(nets):
    for net in nets:
        plain = {each.name for each in net.systems.values() if not each.protocol and each is not net.target}
        assert set(Pathfinder(net).before(net.job.system)) == plain


def test_links_make_a_loop_besides_the_one_at_the_target_and_never_double(nets):
    for net in nets:
        pairs = {frozenset((link.source, link.to)) for link in net.links}
        assert len(pairs) == len(net.links) > len(net.systems)
        assert all(len(pair) == 2 for pair in pairs)


def test_a_trusted_peer_is_a_neighbour(nets):
    for net in nets:
        for system in net.systems.values():
            if system.trusted_only or system is net.target:
                assert set(system.trusts) <= dict(net.lines_of(system.name)).keys()


def test_a_seed_gives_one_net_for_every_kit_and_dice_model():
    plain, other = RunOptions("same", 3), RunOptions(" SAME ", 3, "breaker", "none")
    assert plain.net() == other.net()
    assert new_run(plain).view.job == new_run(other).view.job


def test_changing_one_table_leaves_the_rest_of_a_seed_alone(monkeypatch):
    before = RunOptions("steady", 3).net()
    monkeypatch.setitem(content.pattern_book().roles, "alarm", Role("alarm", ("vault",)))
    after = RunOptions("steady", 3).net()
    assert after.target.ice["alarm"] != before.target.ice["alarm"]
    assert (after.links, after.job) == (before.links, before.job)


def test_a_link_is_a_hop_for_each_started_500_miles_and_any_two_uplinks_are_one(nets):
    for net in nets:
        assert all(link.hops == -(-link.miles // 500) for link in net.links if link.carrier != "uplink")
        uplinks = [each for each in net.systems.values() if each.kind == "uplink"]
        assert len({each.city for each in uplinks}) != 1
        for this, that in combinations(uplinks, 2):
            assert dict(net.lines_of(this.name))[that.name].hops == 1


def test_2300_miles_is_5_hops_or_3_by_uplinks():
    shape, sites = NetSpec("steal", None, "Prize", 2, 4, ()), Trunk(("Here", "There"), (2300,), "There")
    net = topology.lay_backbone(LoggedRng(0, ("far",)), 2, shape, sites)
    near, far = list(net.systems)[1:3]
    up, down = (each.name for each in net.systems.values() if each.kind == "uplink")
    hops = [sum(link.hops for link in Pathfinder(net).links(way)) for way in ([near, far], [near, up, down, far])]
    assert hops == [5, 3]


def test_an_onion_router_and_a_gateway_both_lead_somewhere(nets):
    for net in nets:
        for system in (each for each in net.systems.values() if each.kind in ("onion-router", "gateway")):
            assert len(net.lines_of(system.name)) >= 2

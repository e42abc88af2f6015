"""A net is a map of forks."""

from itertools import combinations

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.content.nets import Role
from netrunner.netgen.options import RunOptions
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.topology import bands_of

SIZES = {1: (6, 8), 2: (8, 11), 3: (10, 13), 4: (12, 16), 5: (14, 18)}


def ends(net, link):
    return sorted((net.systems[name].band, net.systems[name].lane) for name in (link.source, link.to))


def test_a_net_has_its_tiers_size(nets):
    least, most = SIZES[nets[0].tier]
    sizes = {len(net.systems) for net in nets}
    assert least <= min(sizes) < max(sizes) <= most


def test_up_to_four_bands_of_two_to_four_lie_between_home_and_the_target(nets):
    for net in nets:
        home, *between, target = bands_of(net)
        assert (home, target) == ([net.systems["home"]], [net.target])
        assert 2 <= len(between) <= 4
        assert all(2 <= len(band) <= 4 for band in between)
        assert all([each.lane for each in band] == list(range(len(band))) for band in bands_of(net))


def test_cities_follow_the_bands_and_the_target_is_not_in_yours(nets):
    for net in nets:
        assert all(len({each.city for each in band}) == 1 for band in bands_of(net))
        cities = [band[0].city for band in bands_of(net)]
        assert cities == sorted(cities, key=cities.index)
        assert cities[0] != cities[-1]


def test_a_link_joins_neighbours_unless_it_is_camouflaged_and_runs_along_an_edge(nets):
    for net in nets:
        bands = bands_of(net)
        assert len({frozenset((link.source, link.to)) for link in net.links}) == len(net.links)
        for link in net.links:
            (band, lane), (far_band, far_lane) = ends(net, link)
            if band == far_band:
                assert far_lane == lane + 1
            elif far_band > band + 1:
                assert link.kind == "camouflaged"
                assert (lane, far_lane) in ((0, 0), (len(bands[band]) - 1, len(bands[far_band]) - 1))


def test_no_two_links_cross(nets):
    for net in nets:
        for (a, b), (c, d) in combinations((ends(net, link) for link in net.links), 2):
            if a[0] == c[0] == b[0] - 1 == d[0] - 1:
                assert (a[1] - c[1]) * (b[1] - d[1]) >= 0


def test_every_system_is_on_a_way_in_and_the_target_has_two_or_more(nets):
    for net in nets:
        ways = Pathfinder(net).ways_in()
        assert {name for way in ways for name in way} == net.systems.keys()
        assert len({way[-2] for way in ways}) >= 2
        assert {way[-1] for way in ways} == {net.job.system}


def test_the_last_band_is_the_owners_and_from_tier_2_a_hidden_line_leads_to_it(nets):
    for net in nets:
        members = [each.name for each in bands_of(net)[-2]]
        assert [name for name, each in net.systems.items() if each.owner == net.target.owner][:-1] == members
        assert any(link.kind == "camouflaged" and link.to in members for link in net.links) == (net.tier > 1)


def test_a_trusted_peer_is_a_neighbour(nets):
    for net in nets:
        for system in net.systems.values():
            assert set(system.trusts) <= dict(net.lines_of(system.name)).keys()


def test_the_whole_map_comes_with_the_briefing_unless_the_twist_says_not(rolled_nets):
    assert {(net.job.twist == "no-map", net.job.charted) for net in rolled_nets} == {(True, False), (False, True)}
    assert min(net.tier for net in rolled_nets if not net.job.charted) == 3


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

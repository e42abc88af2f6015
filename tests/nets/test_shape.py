import re

from netrunner import content
from netrunner.content.nets import Role
from netrunner.netgen.searching import reachable
from netrunner.play import RunOptions, new_run

SIZES = {1: (8, 12), 2: (12, 18), 3: (18, 26), 4: (24, 34), 5: (30, 44)}


def test_a_net_has_its_tiers_size_with_or_without_home(nets):
    for net in nets:
        least, most = SIZES[net.tier]
        assert least < len(net.systems) <= most


def test_there_are_two_to_four_cities_and_the_target_is_not_in_yours(nets):
    for net in nets:
        assert 2 <= len({system.city for system in net.systems.values()}) <= 4
        assert net.target.city != net.systems["home"].city


def test_two_to_four_owners_each_have_a_front_and_members(nets):
    for net in nets:
        fronts = [
            each for each in net.systems.values() if each.kind in ("gateway", "padlock") and each.owner != each.label
        ]
        assert 2 <= len(fronts) <= 4
        assert all(sum(each.owner == front.owner for each in net.systems.values()) >= 2 for front in fronts)


def test_every_system_can_be_reached_without_a_hidden_line_or_the_target(nets):
    for net in nets:
        assert set(reachable(net, without=net.job.system)) == set(net.systems) - {net.job.system}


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


def test_no_name_can_be_taken_for_another_word_of_an_action():
    tables, names = content.system_tables(), content.names()
    systems = [
        *(name for kind in tables.kinds.values() for name, _ in kind.names),
        *(f"{owner}-{kind.member[0]}" for owner, _ in names.owners for kind in tables.kinds.values() if kind.member),
        *(name.lower() for name in names.staff),
        "home",
    ]
    papers = (*names.clue_papers, *(paper for papers in names.key_papers.values() for paper in papers))
    files = [*(paper.name for paper in papers), *(prize.lower() for prize in names.prizes)]
    reserved = [*content.tiers()[5].target_areas, *content.rules().paces, *content.programs(), "all", "log"]
    for words in (systems + reserved, files + reserved):
        assert len(set(words)) == len(words)
        assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", word) for word in words)


def test_no_two_nets_are_alike(all_nets):
    assert len({tuple((link.source, link.to) for link in net.links) for net in all_nets}) == len(all_nets)


def test_every_kind_of_system_and_line_turns_up(all_nets):
    systems = [system for net in all_nets for system in net.systems.values()]
    assert {system.kind for system in systems} == set(content.system_tables().kinds)
    assert {link.kind for net in all_nets for link in net.links} == {"open", "passworded", "camouflaged"}
    assert any(system.trusted_only for system in systems)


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

"""Who is in a net."""

from collections import Counter

from netrunner import content
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.place_opponents import BOX, POLICE, RIVAL
from netrunner.netgen.plan import HOME

BOOK = content.opponents()


def of_kind(net, *kinds):
    return [each for each in net.opponents if each.kind in kinds]


def team(net):
    posted = (each.kind for each in net.opponents if each.system == net.job.system)
    return [kind for kind in posted if kind not in (POLICE, RIVAL) and not BOOK.kinds[kind].drone]


def rivals(nets):
    return [(net, rival) for net in nets for rival in of_kind(net, RIVAL)]


def wanted(net, rival):
    return next(file for file in net.systems[rival.system].files if file.name == (rival.file or net.prize.name))


def test_the_targets_keepers_are_those_of_its_tier(nets):
    teams = {tuple(team(net)) for net in nets if net.job.kind != "liberate"}
    assert teams == set(map(tuple, content.tiers()[nets[0].tier].keepers))


def test_the_free_ai_takes_the_place_of_any_other_and_only_in_liberate(nets):
    for net in nets:
        ais = [each.kind for each in net.opponents if BOOK.kinds[each.kind].will]
        assert ais == ["free-ai"] if net.job.kind == "liberate" else "free-ai" not in ais


def test_every_other_kept_system_has_a_box(nets):
    for net in nets:
        kept = {name for name, system in net.systems.items() if system.keeper} - {net.job.system}
        assert {box.system for box in of_kind(net, BOX)} - {net.job.system} == kept


def test_police_answer_the_furthest_government_system_from_their_tier(nets):
    for net in nets:
        has_police = net.tier >= content.fights().police_tier
        guarded = [name for name, system in net.systems.items() if system.row.government and has_police]
        assert [each.system for each in of_kind(net, POLICE)] == guarded[-1:]


def test_an_owner_has_at_most_one_drone_and_of_a_kind_that_its_tier_allows(nets):
    for net in nets:
        drones = [each for each in net.opponents if BOOK.kinds[each.kind].drone]
        assert len(drones) <= 1
        for drone in drones:
            post = net.systems[drone.system]
            assert drone.kind in content.tiers()[net.tier].drones
            assert (post.owner, drone.area in post.areas) == (net.target.owner, True)


def test_every_kind_of_opponent_temper_and_rivals_kit_turns_up(rolled_nets):
    everyone = [each for net in rolled_nets for each in net.opponents]
    assert {each.kind for each in everyone} == {name for name, kind in BOOK.kinds.items() if kind.names}
    assert {each.temper for each in everyone if each.kind == "sysop"} == set(BOOK.tempers)
    assert {each.temper for each in everyone if each.kind == RIVAL} == set(content.kits())


def test_two_sysops_never_share_a_temper(all_nets):
    tempers = [[sysop.temper for sysop in of_kind(net, "sysop")] for net in all_nets]
    assert {len(set(each)) for each in tempers if len(each) == 2} == {2}


def test_nobody_shares_his_name_with_anything_in_his_net(nets):
    for net in nets:
        things = {name for system in net.systems.values() for name in (system.name, *system.names_taken())}
        names = Counter([*things, *(each.name for each in net.opponents)])
        assert [name for name, count in names.items() if count > 1] == []


def test_a_rival_comes_when_the_job_asks_for_one_and_otherwise_only_from_tier_3(nets):
    for net in nets:
        is_due = net.job.kind == "unmask" or net.job.twist == "rival"
        assert len(of_kind(net, RIVAL)) in ({1} if is_due else {0, 1} if net.tier >= 3 else {0})


def test_a_rival_is_after_the_prize_only_with_the_twist(all_nets):
    for net, rival in rivals(all_nets):
        assert (wanted(net, rival) is net.prize) == (net.job.twist == "rival")


def test_some_rivals_rob_the_target_and_some_go_elsewhere(rolled_nets):
    assert {rival.system == net.job.system for net, rival in rivals(rolled_nets) if rival.file} == {True, False}


def test_a_rivals_file_is_one_that_a_user_can_download(all_nets):
    for net, rival in rivals(all_nets):
        file = wanted(net, rival)
        assert (file.kind, file.state, file.admins_only) == ("data", "intact", False)


def test_a_rival_can_reach_his_file_and_his_drop_and_neither_way_is_through_your_home(all_nets):
    for net, rival in rivals(all_nets):
        paths = Pathfinder(net)
        for start in (rival.beside, rival.drop):
            assert (net.systems[start].security, start == HOME) == ("public", False)
            assert paths.cheapest(start, rival.system, shunned=HOME)


def test_every_target_has_a_keeper_who_is_not_there_until_he_logs_on(nets):
    for net in nets:
        assert any(not BOOK.kinds[kind].resident for kind in team(net))


def test_from_tier_3_every_keeper_and_rival_carries_a_mod_but_no_drone_or_box(nets):
    for net in nets:
        for each in net.opponents:
            assert bool(each.mod) == (net.tier >= 3 and each.kind != BOX and not BOOK.kinds[each.kind].drone)
            assert not each.mod or content.mods()[each.mod].for_opponents

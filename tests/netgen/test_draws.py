"""What each system offers, and how that makes a fork a choice."""

from collections import defaultdict
from statistics import mean
from typing import get_args

import pytest

from netrunner import content
from netrunner.netgen import draws
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.topology import bands_of
from netrunner.protocol.view import DrawKind
from tests.netgen.visiting import Visit

DRAWN = [name for name, row in content.holdings().items() if row.draw]


def drawn(net):
    return [each for band in bands_of(net)[1:-1] for each in band]


def things(system):
    return [each for each in (*system.files, *system.devices) if each.name in draws.things_of(system)]


def test_every_system_but_home_and_the_target_has_a_draw_of_real_things(nets):
    for net in nets:
        assert (net.systems["home"].draw, net.target.draw) == (None, None)
        assert all(len(things(each)) == 1 + (each.draw == "mod") for each in drawn(net))


def test_tier_1_has_only_keys_mods_and_cash_and_the_rest_have_all_eight(nets):
    kinds = {each.draw for net in nets for each in drawn(net)}
    assert kinds == ({"key", "mod", "cash"} if nets[0].tier == 1 else set(get_args(DrawKind)))


def test_every_holding_that_can_be_a_draw_suits_some_kind_of_system():
    assert {name for kind in content.system_tables().kinds.values() for name in kind.draws} == set(DRAWN)


def test_no_two_branches_of_a_fork_offer_the_same(nets):
    for net in nets:
        assert all(len({each.draw for each in band}) == len(band) for band in bands_of(net))


def test_better_draws_are_usually_better_guarded(rolled_nets):
    dangers = defaultdict(list)
    for system in (each for net in rolled_nets if net.tier > 1 for each in drawn(net)):
        dangers[content.system_tables().worth[system.draw]].append(system.danger)
    assert mean(dangers[1]) < mean(dangers[2]) < mean(dangers[3])


def test_a_draw_takes_half_a_second_to_two_or_must_be_cracked_and_is_never_read_in_passing(nets):
    for net in nets:
        for thing in (each for system in drawn(net) for each in things(system)):
            grade, size_ms = content.rules().grades[thing.grade], getattr(thing, "download_ms", 0)
            assert not grade.guests
            assert 500 <= size_ms <= 2000 if size_ms else grade.crack is not None or net.tier == 1


def test_a_system_holds_little_besides_its_draw(nets):
    extras = [len(each.names_taken()) - len(things(each)) for net in nets for each in drawn(net)]
    assert mean(extras) < 0.4


def test_a_mod_draw_is_a_choice_between_two_families_of_what_the_tier_has(nets):
    for net in nets:
        for mods in ([file.mod for file in things(each)] for each in drawn(net) if each.draw == "mod"):
            assert len({content.mods()[name].family for name in mods}) == 2
            assert set(mods) <= set(draws.findable_mods(net.tier))


def test_tier_1_has_at_most_one_mod_draw_and_from_tier_2_most_ways_pass_one(nets):
    for net in nets:
        holders, ways = {each.name for each in drawn(net) if each.draw == "mod"}, Pathfinder(net).ways_in()
        assert len(holders) <= 1 if net.tier == 1 else 2 * sum(bool(holders & set(way)) for way in ways) > len(ways)


def test_the_threat_is_in_the_target_and_two_different_ways_answer_it(nets):
    for net in nets:
        assert net.job.threat in [piece.program for piece in net.target.ice.values()]
        first, second = (each.name for each in drawn(net) if each.answers_threat)
        ways = {(first in way, second in way) for way in Pathfinder(net).ways_in()}
        assert {(True, False), (False, True)} <= ways


def test_a_kill_switch_stops_the_threat_only_where_it_is_marked_as_its_answer(nets):
    for net in nets:
        for system, switch in ((each, device) for each in drawn(net) for device in each.devices if device.piece):
            assert (net.target.ice[switch.piece].program == net.job.threat) == system.answers_threat


@pytest.mark.parametrize("kind", get_args(DrawKind))
def test_each_kind_of_draw_can_be_taken_by_the_action_that_the_map_shows(kind, rolled_nets):
    plain = (net for net in rolled_nets if net.tier == 3 and not net.job.twist)
    holders = [(net, each) for net in plain for each in drawn(net) if each.draw == kind and each.kind != "bank"]
    assert len(holders) >= 6
    for net, system in holders[:6]:
        visit = Visit(net, system.name)
        action = visit.view.here.reward.actions[0]
        assert not visit.view.here.reward.gone
        visit.attempt(f"crack {action.target}").finish(action.text)
        assert visit.view.here.reward.gone

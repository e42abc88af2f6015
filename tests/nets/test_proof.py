from itertools import pairwise

import pytest

from netrunner import netgen
from netrunner.netgen import proof
from netrunner.netgen.searching import calls_from
from tests.scenes import guarded_net, leave_key


def test_there_is_a_short_way_and_a_longer_one_past_the_key_with_an_even_chance(nets):
    for net in nets:
        force, key = net.ways
        assert force.hops < key.hops
        assert net.job.heading[0].kept_at in key.systems
        assert key.chance_ppm >= 500_000


def test_both_ways_run_from_home_to_the_target_over_lines_that_answer(nets):
    for net in nets:
        for way in net.ways:
            assert (way.systems[0], way.systems[-1]) == ("home", net.job.system)
            assert all(that in dict(calls_from(net, this)) for this, that in pairwise(way.systems))


def with_a_key_off_the_way(*parts, **rest):
    net = guarded_net(*parts, steps=2, **rest)
    netgen.backbone.join(net, "home", "step-2")
    net.job.heading.append(leave_key(net))
    return net


def test_the_key_makes_a_hopeless_login_certain():
    force, key = proof.prove(with_a_key_off_the_way(skill=40))
    assert (force.chance_ppm, key.chance_ppm) == (0, 1_000_000)


def test_a_net_with_one_road_to_the_targets_owner_fails_the_proof():
    net = with_a_key_off_the_way()
    del net.links[1]
    assert proof.prove(net) == []


def test_a_hopeless_gate_with_no_key_fails_the_proof():
    assert proof.prove(with_a_key_off_the_way("vault-door", skill=40)) == []


def test_a_way_too_long_for_the_window_fails_the_proof():
    net = with_a_key_off_the_way("vault-door")
    assert proof.prove(net)
    net.links[2].hops = 500
    assert proof.prove(net) == []


def test_rolling_again_is_bounded(monkeypatch):
    monkeypatch.setattr(proof, "prove", lambda _net: [])
    with pytest.raises(RuntimeError, match="no provable net in 50 rolls"):
        netgen.generate(0, 1)

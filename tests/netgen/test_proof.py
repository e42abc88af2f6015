from itertools import pairwise

import pytest

from netrunner import content
from netrunner.netgen import generator, job_setup, proof, topology
from netrunner.netgen.pathfinding import Pathfinder
from netrunner.netgen.plan import KeyPlan
from tests.scenes import add_file, guarded_net, leave_key


def test_one_way_forces_the_login_and_one_passes_its_key_and_one_of_them_has_an_even_chance(nets):
    for net in nets:
        force, key = net.ways
        assert net.job.heading[0].kept_at in key.systems
        assert max(force.chance_ppm, key.chance_ppm) >= 500_000


def test_both_ways_run_from_home_to_the_jobs_last_step_over_lines_that_answer(nets):
    for net in nets:
        job, calls = net.job, Pathfinder(net).calls
        last = job.fence or job.mirror or (job.office if job.cues else job.system)
        for way in net.ways:
            assert (way.systems[0], way.systems[-1]) == ("home", last)
            assert all(that in calls[this] for this, that in pairwise(way.systems))


def test_what_the_job_cannot_do_without_comes_before_the_target_on_both_ways(all_nets):
    seen = set()
    for net in all_nets:
        job, vital = net.job, {key.kind: key.kept_at for key in net.job.heading if net.is_vital(key)}
        assert ("driver" in vital, "cipher" in vital) == (
            job.twist == "odd-protocol",
            bool(net.prize and net.prize.pad),
        )
        errands = vital | {part: getattr(job, part) for part in ("briefed", "fence", "mirror") if getattr(job, part)}
        seen |= errands.keys()
        for way in net.ways:
            before = way.systems[: way.systems.index(job.system)]
            assert set(errands.values()) <= set(before)
    assert seen == {"driver", "cipher", "briefed", "fence", "mirror"}


def test_only_the_short_way_forces_the_targets_login(nets):
    for net in nets:
        force, key = (list(way.systems) for way in net.ways)
        fetched = [each for each in net.job.heading if net.is_login(each) or net.is_vital(each)]
        # A skill that no other lock has marks it out.
        login = net.target.ice["front-door"]
        skill, login.skill = login.skill, 99
        forced = [lock.skill for lock in proof.gates_to_force(net, force, [])]
        keyed = [lock.skill for lock in proof.gates_to_force(net, key, fetched)]
        login.skill = skill
        assert (99 in forced, 99 in keyed) == (True, False)


def with_a_key_off_the_way(*parts, **rest):
    net = guarded_net(*parts, steps=2, **rest)
    topology.join(net, "home", "step-2")
    net.job.heading.append(leave_key(net))
    return net


def test_the_key_makes_a_hopeless_login_certain():
    force, key = proof.prove(with_a_key_off_the_way(skill=40))
    assert (force.chance_ppm, key.chance_ppm) == (0, 1_000_000)


def test_a_hopeless_gate_with_no_key_fails_the_proof():
    assert proof.prove(with_a_key_off_the_way("vault-door", skill=40)) == []


def test_a_way_too_long_for_the_window_fails_the_proof():
    net = with_a_key_off_the_way("vault-door")
    assert proof.prove(net)
    net.links[2].hops = 500
    assert proof.prove(net) == []


def test_lag_and_old_switches_count_against_the_window():
    net = with_a_key_off_the_way()
    net.links[2].hops, net.target.ice["front-door"].skill = 330, 40
    assert proof.prove(net)
    net.systems["step-1"].kind = "onion-router"
    assert proof.prove(net) == []
    net.systems["step-1"].kind, net.links[2].delay = "academic", 100
    assert proof.prove(net) == []


def test_an_odd_protocol_with_no_driver_fails_the_proof():
    net = with_a_key_off_the_way()
    net.target.protocol = "Heron"
    assert proof.prove(net) == []
    net.job.heading.append(KeyPlan("driver", "lab", "login", "", "step-2"))
    add_file(net.systems["step-2"], "driver", keys=net.job.heading[-1:])
    assert proof.prove(net)


def test_a_job_that_needs_an_admin_fails_the_proof_where_nobody_could_become_one():
    net = with_a_key_off_the_way()
    net.target.complexity = net.target.ice_skill = 40
    assert proof.prove(net)
    net.job.kind = "plant"
    assert proof.prove(net) == []


def test_a_fence_too_far_to_reach_before_the_recall_fails_the_proof():
    net = with_a_key_off_the_way()
    net.job.kind, net.job.fence = "divert", "step-2"
    assert proof.prove(net)
    net.links[2].hops = 70
    assert proof.prove(net) == []


@pytest.mark.parametrize("job", content.jobs())
@pytest.mark.parametrize("tier", [2, 5])
def test_every_job_can_be_proved_in_a_short_window(job, tier, monkeypatch):
    monkeypatch.setattr(job_setup, "roll_twist", lambda *_: "short-window")
    assert generator.generate(0, tier, job).ways


def test_rolling_again_is_bounded(monkeypatch):
    monkeypatch.setattr(proof, "prove", lambda _net: [])
    monkeypatch.setattr(generator, "MOST_ROLLS", 5)
    with pytest.raises(RuntimeError, match="no provable net in 5 rolls"):
        generator.generate(0, 1)

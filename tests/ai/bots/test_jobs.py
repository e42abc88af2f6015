"""Each kind of job and each twist, as the bots carry it out."""

import pytest

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.netgen.topology import join
from tests.ai.bots.scenes import (
    add_neighbour,
    expert_holding,
    expert_on,
    in_order,
    job_net,
    keep_key,
    kinds,
    novice_on,
    place_of,
    taking_over,
    tried,
)
from tests.scenes import USUAL_PROGRAMS, Table, add_file, add_ice, add_system, add_wire


def sealed_net(pad=False):
    net = job_net("steal")
    net.prize.cipher, net.prize.pad = 6, pad
    return net


def beyond_admin(net):
    net.target.ice_skill = net.target.complexity = 30
    return net


def with_lasting_alarm(job):
    """An integral Datalock rules out `disable all`, and a Wary owner would notice one piece going."""
    net = job_net(job, "datalock")
    add_file(net.target, "prize", "vault", download_ms=4000)
    add_ice(net.target, "alarm", "alarm", "control", 30)
    net.target.ice["datalock"].integral, net.job.twist = True, "wary-owner"
    return net


BOTH = pytest.mark.parametrize("bot_on", [novice_on, expert_on])


@BOTH
@pytest.mark.parametrize("job", content.jobs())
def test_a_bot_carries_out_every_kind_of_job(bot_on, job):
    assert bot_on(job_net(job), carry=(*content.jobs()[job].programs, *USUAL_PROGRAMS)).result == "won"


@BOTH
def test_an_unlisted_prize_is_sifted_for_and_cracked(bot_on):
    net = beyond_admin(job_net("steal"))
    net.prize.grade = "no-such-file"
    run = bot_on(net)
    assert in_order(run, "sift lab", "crack prize", "download prize")
    assert run.result == "won"


@BOTH
def test_a_one_time_pad_is_fetched(bot_on):
    net = sealed_net(pad=True)
    keep_key(net, add_neighbour(net, "flat", "personal"), "cipher", door="prize")
    run = bot_on(net)
    assert in_order(run, "read cipher", "unlock prize")
    assert run.result == "won"


@BOTH
def test_a_driver_is_fetched_for_an_odd_protocol(bot_on):
    net = job_net("steal")
    net.job.twist, net.target.protocol = "odd-protocol", "Semaphore"
    keep_key(net, add_neighbour(net, "shop", "small-business"), "driver")
    run = bot_on(net)
    assert in_order(run, "read driver", "go lab")
    assert run.result == "won"


@BOTH
def test_a_false_briefing_is_followed_until_it_is_seen_through(bot_on):
    net = job_net("steal")
    net.job.twist, net.job.briefed = "false-briefing", add_neighbour(net, "shop", "small-business").name
    run = bot_on(net)
    assert in_order(run, "go shop", "go lab", "download prize")
    assert run.result == "won"


def test_the_expert_decrypts_on_a_campus_machine():
    net = sealed_net()
    net.systems["step-1"].complexity, net.systems["step-1"].cores = 4, 8
    run = expert_holding(net, skills={"decrypt": 14})
    assert run.actions[place_of("run decrypt prize", run) - 1] == "go step-1"
    assert run.result == "won"


@pytest.mark.parametrize(("transfer", "sending"), [(14, "run transfer board"), (3, "deliver board")])
def test_the_expert_opens_the_fence_first_and_sends_by_the_better_way(transfer, sending):
    run = expert_holding(job_net("divert"), skills={"transfer": transfer})
    assert in_order(run, "go board", "unlock password", "lift prize", sending)
    assert run.result == "won"


def test_the_expert_deletes_the_copy_so_that_it_restores_nothing():
    run = expert_on(job_net("scrub"))
    assert in_order(run, "delete prize-copy", "wipe prize", "wipe prize-copy")
    assert "restored" not in kinds(run)


def test_the_expert_erases_after_a_forgery():
    net = job_net("forge")
    net.target.ice_skill = 30
    run = expert_holding(net, skills={"promote": 1})
    assert in_order(run, "alter prize", "run erase log")
    assert run.result == "won"


def test_an_admin_purges_the_log_instead():
    assert in_order(expert_on(job_net("forge")), "alter prize", "purge log", "jack out")


def test_the_expert_does_not_switch_off_the_ice_of_a_wary_owner_that_must_stay_calm():
    net = job_net("plant", "trace")
    add_ice(net.target, "alarm", "alarm", "logs")
    add_wire(net.target, "alarm", "touch", launch="alarm")
    net.job.twist, net.target.areas = "wary-owner", (*net.target.areas, "logs")
    run = expert_holding(net, skills={"monitor": 14})
    assert in_order(run, "run promote lab", "run monitor lab", "jack out")
    assert (run.result, tried(run, "disable")) == ("won", False)


def test_the_expert_waits_outside_for_a_hunting_owner_to_calm():
    table = Table(job_net("plant")).as_admin()
    table.act("purge log", "purge log")
    run = taking_over(table)
    assert (run.result, run.run.view.at) == ("won", "step-1")
    assert "alert-down" in kinds(run)


def test_the_expert_digs_in_and_steps_out_before_a_crash():
    run = expert_holding(job_net("crash"), skills={"crash": 14})
    assert in_order(run, "backdoor lab", "go step-1", "run crash lab")
    assert run.result == "won"


def test_the_expert_wrecks_what_its_crash_cannot_bring_down():
    run = expert_holding(job_net("crash"), skills={"crash": 3})
    assert (run.result, run.run.view.system("lab").wrecked) == ("won", True)


def test_the_expert_makes_an_account_where_a_backdoor_would_fire_an_alarm():
    run = expert_on(with_lasting_alarm("crash"))
    assert (tried(run, "account lab"), tried(run, "backdoor")) == (True, False)


def test_the_expert_opens_every_way_before_it_starts_a_team():
    run = expert_on(beyond_admin(job_net("overwatch", "vault-door", "moat")))
    assert in_order(run, "crack camera", "crack turret", "switch door")
    assert in_order(run, "run crumble codewall", "switch door")
    assert (run.result, run.actions.count("switch door")) == ("won", 1)


def test_the_expert_taps_under_a_live_alarm_only_as_the_call_is_due():
    run = expert_on(with_lasting_alarm("wiretap"), hacking=18)
    tapped_ms = next(event.at_ms for event in run.events if event.kind == "foothold")
    assert 0 < content.jobs()["wiretap"].calls.first_ms - tapped_ms < 2000
    assert run.result == "won"


def test_the_expert_waits_for_the_audit_rather_than_retry_a_hopeless_tap():
    table = Table(job_net("wiretap"), dice="3d6", hacking=2, skills={"webster": 30, "promote": 30}).as_admin()
    run = taking_over(table)
    audit_ms = next(event.at_ms for event in run.events if event.kind == "audit")
    taps = [event.at_ms for event in run.events if event.facts.get("what") == "tap"]
    assert min(taps) > audit_ms


def test_the_expert_searches_for_a_prize_that_its_tier_hides_while_it_works_on_the_ice():
    net = job_net("steal", "vault-door")
    net.tier, net.prize.grade = 5, "no-such-file"
    run = expert_on(net)
    assert place_of("sift lab", run) < place_of("go floor", run)
    assert run.result == "won"


def test_the_expert_opens_the_office_before_the_target_even_if_it_is_off_the_way():
    net = job_net("overwatch")
    join(net, "step-1", "lab")
    net.target.trusts.append("step-1")
    run = expert_on(net)
    assert place_of("go desk", run) < place_of("go lab", run)
    assert run.result == "won"


def test_the_expert_finishes_under_armour_when_a_wall_bars_the_way_back():
    net = job_net("forge", "portcullis", alarm="control")
    add_ice(net.target, "door", "password", "floor", 30, guards="control")
    add_ice(net.target, "killer", "black-ice", "control", 12)
    add_wire(net.target, "alarm", "touch", launch="alarm")
    add_wire(net.target, "alarm", "sound", launch="killer")
    net.target.ice_skill, net.target.ice["alarm"].skill = 30, 30
    run = expert_holding(net, skills={"promote": 1})
    assert {"line-closed", "winds-up"} <= set(kinds(run))
    assert run.result == "won"


def test_the_expert_reads_a_pad_that_lies_beside_the_prize():
    net = sealed_net(pad=True)
    keep_key(net, net.target, "cipher", door="prize")
    assert in_order(run := expert_on(net), "download prize", "read cipher", "unlock prize")
    assert run.result == "won"


def test_the_expert_dials_an_uplink_from_a_dish():
    net = job_net("steal")
    net.systems["step-1"].kind = "uplink"
    add_system(net, "sky", beyond="step-1")
    net.systems["sky"].kind = "uplink"
    table = Table(net)
    table.act("fit satellite", "wait")
    assert in_order(run := taking_over(table), "dial sky", "go sky")
    assert run.result == "won"


@pytest.mark.parametrize("tier", content.tiers())
def test_a_plant_has_three_beats_at_which_its_owner_can_calm(tier):
    view = new_run(RunOptions("1", tier, job="plant")).view
    assert sum(beat.at_ms + 1000 < view.job.window_ms for beat in view.schedule) >= 3

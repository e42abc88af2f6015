"""What the expert takes that the job does not need."""

from netrunner import content
from netrunner.netgen.plan import KeyPlan
from netrunner.session.simulation import summarise
from tests.ai.bots.scenes import (
    add_neighbour,
    booby_trapped,
    expert_holding,
    expert_on,
    in_order,
    job_net,
    keep_key,
    kinds,
    place_of,
    taking_over,
    tried,
)
from tests.scenes import Table, add_file, add_program, guarded_net


def with_richer_file(net):
    add_file(net.target, "ledger", "vault", download_ms=3000, value=500)
    return net


def test_the_expert_takes_the_richer_file_after_the_prize_and_sim_scores_it():
    run = expert_on(with_richer_file(guarded_net()))
    assert place_of("download prize", run) < place_of("download ledger", run)
    assert summarise("1", run).score == content.tiers()[3].pay + 500


def test_the_expert_leaves_a_file_that_a_live_alarm_watches():
    net = with_richer_file(booby_trapped("alarm"))
    run = expert_on(net)
    assert (run.result, run.run.outcome.loot) == ("won", 0)


def test_the_expert_loads_a_better_program_that_it_finds():
    net = guarded_net(skill=19)
    add_program(net.systems["step-1"], "webster", 25)
    run = expert_on(net)
    assert place_of("download build", run) < place_of("load webster", run) < place_of("run webster", run)


def passing(name, **file):
    """A net with a file on the first Step."""
    net = guarded_net()
    add_file(net.systems["step-1"], name, download_ms=1000, **file)
    return net


def beside_the_prize(name, **file):
    net = guarded_net()
    add_file(net.target, name, "vault", download_ms=1000, value=500, **file)
    return net


def test_a_restricted_file_is_cracked():
    table = Table(beside_the_prize("secrets", grade="restricted")).downloading()
    run = taking_over(table)
    assert (tried(run, "crack secrets"), run.run.outcome.loot) == (True, 500)


def test_a_commodity_is_sent_home_after_the_job():
    run = expert_holding(beside_the_prize("till", kind="commodity"), skills={"transfer": 14})
    assert in_order(run, "download prize", "lift till", "run transfer home")
    assert run.run.outcome.loot == 500


def test_encrypted_loot_is_opened_after_the_job():
    run = expert_holding(beside_the_prize("locker", cipher=3), skills={"decrypt": 14})
    assert in_order(run, "download prize", "download locker", "run decrypt locker")
    assert run.run.outcome.loot == 500


def test_loot_is_parked_in_a_haven_on_the_way():
    net = passing("ledger", value=500)
    net.systems["step-1"].kind = "data-haven"
    table = Table(net).enter("step-1")
    table.finish("download ledger")
    assert taking_over(table).run.view.parked == 500


def test_the_case_file_is_spoilt_in_passing():
    run = expert_on(passing("case", kind="record", edits=("alter",), raid_ms=6000))
    assert "case-lost" in kinds(run)


def test_an_admin_key_that_was_thrown_away_is_dug_up():
    net = job_net("plant")
    flat = add_neighbour(net, "flat", "personal")
    keep_key(net, flat, "password", opens="front-door")
    add_file(flat, "folder", state="deleted", keys=[KeyPlan("admin", "lab", "login", "front-door", "flat")])
    net.target.security, net.target.ice_skill = "secure", 30
    run = expert_on(net)
    assert in_order(run, "sift flat", "recover folder", "read folder", "unlock password")
    assert run.result == "won"


def test_money_is_passed_over_until_the_job_is_done():
    run = expert_on(passing("ledger", value=500))
    assert not in_order(run, "download ledger", "download prize")
    assert run.result == "won"

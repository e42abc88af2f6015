"""Racing, robbing, riding, framing, tracing and trading with a rival."""

import pytest

from netrunner.ai.run import Run
from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.opponents.components import Contract, Persona, Riding
from netrunner.rules.state import State
from netrunner.rules.turns.components import Timer
from tests.rules.opponents.staging import (
    contested,
    deeds,
    entity,
    kept,
    opponent,
    rigged,
    truth,
    wait_till,
    whereabouts,
)
from tests.scenes import FIGHTS, Table, add_system, add_wire


def at_the_drop(net=None, **table):
    """He has the file, and has just started to hand it over."""
    seated = Table(net or contested(), **table)
    seated.act("go step-1")
    return wait_till(seated, lambda: seated.coming("handover"))


def at_the_login(net=None, **table):
    """He has just come, and is still outside."""
    seated = Table(net or contested(), **table).at_login()
    return wait_till(seated, lambda: (rival := opponent(seated, "rival")) and rival.close)


def test_he_takes_the_prize_first_if_you_dawdle():
    table = Table(contested())
    taken = table.wait_for("rival-has-it")
    assert table.view.job.next_goal.kind == "rob"
    wait_till(table, lambda: table.run.outcome)
    assert (table.run.outcome.result, table.run.outcome.cause) == ("late", "rival")
    assert table.now >= taken.at_ms + FIGHTS.handover_ms


def test_he_gives_up_if_you_get_there_first():
    table = Table(contested()).downloading()
    table.wait_for("downloaded")
    wait_till(table, lambda: truth(table, "rival", Persona).fate == "left")
    assert table.result() == "won"


def test_on_a_job_of_his_own_he_finishes_it_and_the_run_goes_on():
    table = Table(contested(own_job=True))
    wait_till(table, lambda: truth(table, "rival", Contract).done)
    assert [file.name for file in table.in_vault().lab.files] == ["prize"]
    assert table.play_through().result == "won"


def test_he_trips_alarms_and_what_he_kills_stays_dead():
    net = contested("alarm", own_job=True)
    net.target.ice["front-door"].lock = "dna"
    net.target.ice_skill, net.target.ice["alarm"].skill = 30, 30
    add_wire(net.target, "alarm", "touch", launch="alarm")
    table = Table(net)
    table.act("go step-1")
    table.wait_for("alert-up")
    table.act("go lab")
    assert (table.lab.piece("password").state, table.lab.access) == ("dead", "user")


def test_his_evidence_does_not_spoil_a_clean_win():
    table = Table(contested("watchdog", own_job=True))
    wait_till(table, lambda: truth(table, "rival", Contract).done)
    table.downloading().wait_for("downloaded")
    table.act("go floor")
    table.finish("run erase log")
    assert (table.result(), table.run.outcome.clean) == ("won", True)


def test_he_can_be_robbed_of_it_and_a_snare_takes_him_off_his_guard():
    table = at_the_drop(hacking=15, skills={"snare": 20})
    assert table.modifiers("rob rival") == {"on guard": -4}
    table.act("run snare rival")
    assert table.modifiers("rob rival") == {}
    table.act("rob rival")
    assert (table.coming("handover"), table.result()) == ([], "won")


def test_severing_him_buys_time():
    table = at_the_drop(skills={"sever": 20, "shield": 30})
    table.act("run shield")
    ((_, first_ms),) = table.coming("handover")
    table.finish("run sever rival")
    wait_till(table, lambda: table.coming("handover"))
    assert table.coming("handover")[0][1] > first_ms + 2000


def test_he_robs_you_of_a_prize_that_is_still_encrypted():
    net = contested()
    net.prize.cipher, net.prize.download_ms = 9, 1000
    table = Table(net, hacking=8).downloading()
    table.wait_for("robbed")
    assert (table.view.cargo, table.view.job.next_goal.kind) == ((), "rob")


def test_traced_home_he_unplugs_and_the_prize_goes_back():
    table = at_the_drop(skills={"trace": 30, "shield": 30})
    table.act("run shield", "run trace rival")
    table.wait_for("file-returned")
    assert (table.facts("your-trace", "news")[-1], table.view.job.next_goal.kind) == ("home", "download")


def unmasking(**table):
    net = contested(own_job=True)
    net.job.kind, net.target.files = "unmask", net.target.files[1:]
    return Table(net, **table)


def test_unmask_is_won_when_your_trace_gets_home():
    table = unmasking(skills={"trace": 30})
    table.act("go step-1")
    wait_till(table, lambda: table.coming("handover")).act("run trace rival")
    assert opponent(table, "rival").trace_hops == 1 + 2, "his old cable adds two"
    table.wait_for("mark-found")
    assert table.result() == "won"


def test_unmask_is_lost_when_he_has_made_his_sale_and_his_file_cannot_be_taken_from_under_him():
    table = unmasking().in_vault()
    assert table.why_not("download ledgers") == "bait"
    wait_till(table, lambda: table.run.outcome)
    assert table.run.outcome.cause == "mark-gone"


def test_a_mark_who_is_driven_off_comes_back():
    table = unmasking()
    table.wait_for("rival-has-it")
    world = table.run.world.copy()
    world.spawn(Timer("raid", entity(table, "rival"), table.now + 100, 0))
    table.run = Run(State(world))
    returned = table.wait_for("file-returned")
    assert table.wait_for("rival-online").at_ms == returned.at_ms + FIGHTS.rival_returns_ms


def test_hailed_he_trades_his_map_and_his_keys_until_you_cross_him():
    net = contested(own_job=True)
    add_system(net, "far", beyond="lab")
    table = Table(net, skills={"snare": 14})
    table.act("go step-1")
    wait_till(table, lambda: whereabouts(table, "rival") == ("lab", "vault"))
    assert table.why_not("trade rival") == "no-truce"
    assert "truce" in table.act("hail rival")
    table.act("trade rival")
    assert [system.name for system in table.view.systems] == ["home", "step-1", "lab", "far"]
    wait_till(table, lambda: table.offers("run snare rival")).act("run snare rival", "hail rival")
    assert table.wait_until(table.now + 2000).facts("says", "why")[-1] in ("attack", "spurn")
    assert table.kinds.count("truce") == 1


def test_a_willing_rival_carries_you_through_his_gates():
    net = contested("vault-door", own_job=True)
    table = at_the_login(net, skills={"webster": 3})
    table.act("hail rival")
    wait_till(table, lambda: opponent(table, "rival").truce)
    assert table.option("ride rival").odds == 1
    table.act("ride rival")
    wait_till(table, lambda: table.view.area == "vault")
    assert (table.view.riding, table.offers("download prize")) == ("rival", True)


def test_you_must_be_as_fast_as_he_is():
    assert at_the_login(contested(kit="sprinter")).why_not("ride rival") == "too-fast"


def test_unaware_is_minus_8_snared_is_minus_4_and_one_who_sees_you_cannot_be_ridden():
    table = Table(kept(), skills={"stealth": 20, "snare": 20}).on_floor()
    table.act("run stealth")
    wait_till(table, lambda: table.offers("ride sysop"))
    assert table.modifiers("ride sysop") == {"unaware": -8}
    table.act("close stealth")
    assert table.why_not("ride sysop") == "unwilling"
    table.act("run snare sysop")
    assert table.modifiers("ride sysop") == {"snared": -4}


def test_a_sysop_who_does_not_know_carries_you_into_the_vault():
    table = Table(kept("sysop", "vault-door"), skills={"stealth": 20}, hacking=22).on_floor()
    table.act("run stealth")
    wait_till(table, lambda: table.offers("ride sysop")).act("ride sysop")
    wait_till(table, lambda: table.view.area == "vault")
    assert "seen" not in table.kinds
    assert "dismounted" in table.act("go floor")


def ridden_unawares(hacking):
    table = Table(contested(kit="ghost"), hacking=hacking).at_login().wait_until(FIGHTS.rival_starts_ms)
    rigged(table, "rival", Loadout, up=("stealth",))
    rigged(table, "rival", Decker, hacking=14)
    return wait_till(table, lambda: truth(table, "rival", Riding))


def test_a_rival_rides_you_unseen_and_comes_in_behind_you():
    table = ridden_unawares(hacking=5)
    table.on_floor()
    assert (whereabouts(table, "rival"), table.view.opponents, table.view.ridden_by) == (("lab", "floor"), (), ())


@pytest.mark.parametrize("action", ["run recon password", "sweep"])
def test_recon_or_a_sweep_brings_a_new_contest_at_no_penalty(action):
    table = rigged(ridden_unawares(hacking=5), "stranger", Decker, hacking=14)
    assert "rider-thrown" in table.act(action)
    assert opponent(table, "rival").close


def test_under_a_truce_he_rides_you_openly():
    net = contested(own_job=True)
    net.target.ice["front-door"].skill = 30
    table = Table(net)
    table.act("go step-1")
    table.wait_for("hailed")
    table.act("hail rival", "go lab")
    table.wait_for("ridden")
    assert table.view.ridden_by == ("rival",)


def test_a_duelist_snares_you_to_ride_you():
    net = contested(own_job=True, kit="duelist")
    # From this tier his rig lets him improvise a Snare.
    net.tier, net.target.ice["front-door"].skill = 4, 30
    table = Table(net, hacking=5).at_login()
    table.wait_for("ridden")
    assert (table.view.snared, table.view.ridden_by) == (True, ("rival",))


def test_framing_gives_him_your_evidence_and_your_trace():
    net = contested("trace", own_job=True)
    net.links[-1].hops = 8
    add_wire(net.target, "trace", "touch", launch="trace")
    table = Table(net, hacking=16).in_vault()
    wait_till(table, lambda: whereabouts(table, "rival") == ("lab", "login"))
    table.act("copy prize", "go floor")
    table.wait_for("trace-starts")
    table.act("frame rival")
    assert (table.view.traces, table.lab.log.evidence, table.facts("turns-on", "who")) == ((), 0, ["rival"])


def test_ice_goes_for_whoever_is_last_in_the_log():
    net = contested("trace", own_job=True)
    add_wire(net.target, "trace", "touch", launch="trace")
    net.target.ice_skill = net.target.complexity = 30
    table = Table(net).in_vault()
    assert table.wait_for("turns-on").facts == {"ice": "trace", "who": "rival"}
    assert table.view.traces == ()


@pytest.mark.parametrize("own_job", [True, False])
@pytest.mark.parametrize("doing", ["break-in", "work", "carry", "hand-over"])
def test_he_answers_a_hail_whatever_he_is_busy_with(doing, own_job):
    table = Table(contested(own_job=own_job)).enter("step-1")
    wait_till(table, lambda: deeds(table, "rival")[-1:] == [doing] and table.offers("hail rival"))
    table.act("hail rival")
    assert "truce" in table.wait_until(table.now + 1000).kinds

"""The expert against gates and ice."""

from itertools import count, product

import pytest

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import as_chain
from tests.ai.bots.scenes import booby_trapped, expert_holding, expert_on, kinds, place_of, taking_over
from tests.scenes import RULES, Table, add_ice, add_wire, guarded_net, leave_key


def test_the_expert_uses_a_key_that_lies_on_its_way():
    net = guarded_net(security="secure")
    leave_key(net)
    run = expert_on(net)
    assert place_of("read password", run) < place_of("unlock password", run)
    assert run.result == "won"


def test_the_expert_fools_a_watchdog_and_cleans_the_log():
    run = expert_on(guarded_net("caller-check"))
    assert place_of("tailor lab", run) < place_of("run disguise", run) < place_of("go lab", run)
    assert run.run.outcome.clean


def test_the_expert_tailgates_a_login_that_webster_cannot_guess():
    net = guarded_net(security="secure")
    net.target.tuning, net.target.staff_offset_ms = "tuned", 3000
    run = expert_on(net, skills={"webster": 3})
    assert place_of("run stealth", run) < place_of("tailgate password", run)
    assert run.result == "won"


def test_the_expert_copies_a_prize_that_may_be_erased():
    net = guarded_net("scorched-earth", alarm="control", sever="control")
    run = expert_on(net, skills={"promote": 3})
    assert place_of("run shield", run) < place_of("copy prize", run)
    assert run.result == "won"


@pytest.mark.parametrize(("tier", "kit"), list(product(content.tiers(), content.kits())))
def test_the_expert_jacks_in_with_the_pack_of_its_kit(tier, kit):
    steals = (RunOptions(str(seed), tier, kit, job="steal") for seed in count())
    plain = next(each for each in steals if not (each.net().programs_needed or each.net().prize.cipher))
    run, play = new_run(plain), BOTS["expert"]("1")
    for _ in range(40):
        if (after := run.play(*as_chain(play(run.view, run.menu))).run).view.clock_ms:
            break
        run = after
    deck, pack = run.view.deck, content.kits()[kit].pack(tier)
    assert after.view.clock_ms
    assert [slot.program for slot in deck.programs if slot.state != "spare"] == pack[: -RULES.carried_spares]
    assert (deck.connection, deck.rig != "immersion") == ("optic" if tier >= 2 else "wireless", True)


def test_the_expert_stands_weak_black_ice_under_armour():
    run = expert_on(booby_trapped("black-ice"))
    assert "winds-up" in kinds(run)
    assert place_of("run armour", run) < place_of("download prize", run)
    assert (run.result, run.run.view.body, run.actions.count("download prize")) == ("won", content.rules().body, 1)


@pytest.mark.parametrize("program", ["black-ice", "maimer", "overwriter"])
def test_the_expert_falls_back_from_black_ice_that_it_cannot_stand(program):
    run = expert_on(booby_trapped(program, skill=25))
    assert "out-of-reach" in kinds(run)
    assert run.result == "won"


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_snared_bot_struggles_free(bot):
    table = Table(booby_trapped("snare")).in_vault()
    table.act("download prize")
    table.wait_for("snared")
    run = taking_over(table, bot)
    assert (run.actions[0], run.result, run.run.view.snared) == ("struggle", "won", False)


def test_the_expert_studies_a_bluff_of_black_ice_and_sits_it_out():
    net = booby_trapped("alarm")
    add_ice(net.target, "straw", "bluff", "floor", 10, guise="black-ice")
    add_wire(net.target, "trap", "sound", launch="straw")
    run = expert_on(net)
    straw = run.run.view.system("lab").piece("black-ice")
    assert (straw.studied, straw.state) == (True, "fake")
    assert not any(action.startswith(("run corrode black-ice", "run armour")) for action in run.actions)
    assert (run.result, run.actions.count("download prize")) == ("won", 1)


def test_the_expert_hacks_round_a_login_that_nothing_else_opens():
    net = guarded_net(security="secure", skill=30)
    net.target.ice_skill, net.target.tuning, net.target.staff_offset_ms = 12, "pirated", 14_000
    run = expert_holding(net, skills={"loop": 14})
    assert place_of("run loop", run) < place_of("hack lab", run)
    assert run.result == "won"


def test_the_expert_swaps_in_a_spare_for_a_datalock():
    net = guarded_net("datalock", skill=11)
    net.tier, net.target.ice_skill = 2, 30
    run = expert_holding(net, carry=("recon", "webster"), spares=("skeleton-key-i",))
    assert place_of("load skeleton-key-i", run) < place_of("run skeleton-key-i", run)
    assert run.result == "won"

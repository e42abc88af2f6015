"""The style bots, and the expert's fights and drones, which the kits other than the Ghost's bring out."""

import pytest

from netrunner.ai.bots import BOTS, KITS
from netrunner.ai.bots.playing import play_out
from tests.ai.bots.scenes import booby_trapped, expert_holding, taking_over, tried
from tests.scenes import USUAL_PROGRAMS, Table, add_file, add_keeper, add_system, guarded_net


def played_by(bot, net):
    return play_out(Table(net).run, BOTS[bot]("1"))


@pytest.mark.parametrize("bot", KITS)
def test_each_wins_and_takes_no_loot(bot):
    net = guarded_net()
    add_file(net.target, "ledger", "vault", download_ms=1000, value=500)
    assert played_by("expert", net).run.outcome.loot == 500
    run = played_by(bot, net)
    assert (run.result, run.run.outcome.loot) == ("won", 0)


@pytest.mark.parametrize(("bot", "is_disguised"), [("ghost", True), ("breaker", False), ("sprinter", False)])
def test_only_the_ghost_fools_a_watchdog(bot, is_disguised):
    assert tried(played_by(bot, guarded_net("guest-book")), "run disguise") == is_disguised


def caught_downloading(**table):
    """The touch of the prize sounds an Alarm, which brings a sysop."""
    seated = Table(add_keeper(booby_trapped("alarm"), "sysop", temper="by-the-book", delay_ms=0), **table).downloading()
    return taking_over(seated)


def test_the_expert_stuns_a_sysop_whom_it_cannot_sever():
    run = caught_downloading(carry=("webster", "shield"), skills={"confuse": 20, "sever": 3})
    assert tried(run, "run confuse sysop")


def test_the_expert_sends_a_decoy_to_draw_him_off():
    assert tried(caught_downloading(carry=(*USUAL_PROGRAMS, "decoy")), "run decoy")


def test_the_expert_scouts_only_for_a_target_that_is_off_its_map():
    near, far = guarded_net(), guarded_net(steps=6)
    add_system(far, "dead-end", beyond="step-1")
    runs = [expert_holding(net, carry=(*USUAL_PROGRAMS, "scout")) for net in (near, far)]
    assert [tried(run, "run scout") for run in runs] == [False, True]

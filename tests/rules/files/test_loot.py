"""What you pick up on the way, the spares that you bring, and the score."""

import pytest

from tests.scenes import TIER, Table, add_file, add_program, guarded_net, small_net, trapped_net


def with_loot(net):
    add_file(net.systems["step-1"], "prices", download_ms=1000, value=2000)
    return net


def looted(net, **rest):
    return Table(with_loot(net), **rest).attempt("go step-1", "download prices")


def with_spares(net):
    table = Table(net, carry=("webster", "stealth", "shield"), spares=("fuse", "armour", "evade"))
    table.act("go step-1")
    return table


def loadable(table):
    return [option.action.program for option in table.run.options if option.action.verb == "load"]


def test_loot_shows_its_worth_leaves_evidence_and_is_taken_once():
    table = Table(with_loot(small_net())).attempt("go step-1")
    assert [(file.name, file.value) for file in table.view.here.files] == [("prices", 2000)]
    table.finish("download prices")
    assert (table.times("looted"), table.view.loot, table.view.here.log.evidence) == ([1200], 2000, 1)
    assert (table.view.here.files, table.view.job.done) == ((), False)


def test_half_a_file_is_worth_nothing_but_its_progress_is_kept():
    table = Table(with_loot(small_net()))
    table.act("go step-1", "download prices", "go home", "go step-1")
    assert (table.view.loot, table.option("download prices").time_ms) == (0, 600)


def test_the_richer_file_trips_what_the_prize_does_and_waits_its_turn():
    net = trapped_net("alarm")
    add_file(net.target, "ledger", "vault", download_ms=9000, value=300_000)
    table = Table(net).in_vault()
    assert table.option("download ledger").threat.steps == ("alarm",)
    table.act("download ledger")
    assert table.why_not("download prize") == "under-way"
    assert table.wait_until(2000).alert == 1


def test_the_score_is_the_pay_and_the_loot():
    outcome = looted(guarded_net()).play_through()
    assert (outcome.pay, outcome.loot, outcome.score) == (225_000, 2000, 227_000)


def test_being_located_halves_the_pay_but_not_the_loot():
    table = looted(trapped_net("trace"), connection="old-cable")
    assert table.play_through().score == 112_500 + 2000


def test_walking_away_keeps_the_loot():
    table = looted(guarded_net())
    table.act("jack out")
    assert (table.run.outcome.result, table.run.outcome.score) == ("walked", 2000)


@pytest.mark.parametrize(
    ("ice", "result", "score"), [("black-ice", "flatlined", 0), ("trace", "arrested", 0), ("alarm", "late", 2000)]
)
def test_only_death_and_arrest_lose_the_loot(ice, result, score):
    outcome = looted(trapped_net(ice)).downloading().wait_until(TIER.window_ms).run.outcome
    assert (outcome.result, outcome.score) == (result, score)


def test_two_spares_come_along():
    table = with_spares(small_net())
    assert (loadable(table), table.why_not("load evade")) == (["fuse", "armour"], "not-carried")


def test_ranking_a_spare_up_brings_it_along():
    table = Table(small_net(), spares=("fuse", "swap", "evade"))
    table.act("raise evade", "wait")
    assert loadable(table) == ["fuse", "evade"]


def test_a_phase_swaps_a_spare_for_the_lowest_ranked_program_and_the_option_says_which():
    table = with_spares(small_net())
    assert [(note.kind, note.name) for note in table.option("load fuse").notes] == [("swaps-out", "shield")]
    table.act("load fuse")
    assert (table.now, table.programs("idle")) == (400, ["webster", "stealth", "fuse"])
    assert loadable(table) == ["shield", "armour"]


def test_a_program_in_memory_keeps_its_slot():
    table = with_spares(small_net())
    table.act("run shield", "load fuse")
    assert (table.programs("up"), table.programs("idle")) == (["shield"], ["webster", "fuse"])


def test_a_found_program_comes_along_besides_the_two_spares():
    net = small_net()
    add_program(net.systems["step-1"], "loop", 16)
    table = with_spares(net).attempt("download build")
    assert loadable(table) == ["loop", "fuse", "armour"]
    table.act("load loop")
    assert (table.skill("run loop"), loadable(table)) == (16, ["shield", "fuse", "armour"])


def test_a_better_copy_takes_the_slot_of_the_old_one_once_that_is_idle():
    net = small_net()
    add_program(net.systems["step-1"], "stealth", 16)
    table = with_spares(net).attempt("run stealth", "download build")
    assert table.why_not("load stealth") == "running"
    table.act("close stealth", "load stealth")
    slots = [(slot.program, slot.skill) for slot in table.view.deck.programs if slot.state == "idle"]
    assert slots == [("webster", 14), ("stealth", 16), ("shield", 14)]

import pytest

from tests.scenes import Table, add_file, add_office, guarded_net, trapped_net


def lifted(net=None, **rest):
    net = net or guarded_net()
    add_file(net.target, "bonds", kind="commodity", download_ms=400, value=1000)
    add_office(net, "haven", kind="data-haven")
    return Table(net, **{"skills": {"transfer": 14}, **rest}).on_floor().attempt("lift bonds")


@pytest.mark.parametrize(("hacking", "cargo"), [(11, 1), (10, 0)])
def test_lifting_is_a_hacking_check(hacking, cargo):
    table = lifted(hacking=hacking)
    assert (len(table.view.cargo), table.offers("lift bonds"), table.view.loot) == (cargo, not cargo, 0)


def test_a_fence_takes_a_fifth_and_pays_once():
    table = lifted().enter("step-1", "haven").attempt("deliver haven", "deliver haven")
    assert (table.view.loot, table.view.cargo, table.lab.log.evidence) == (800, (), 1)


@pytest.mark.parametrize("way", [("run transfer home",), ("go step-1", "go home", "deliver home")])
def test_home_takes_nothing_and_leaves_evidence_at_the_source(way):
    table = lifted().attempt(*way)
    assert (table.view.loot, table.lab.log.evidence) == (1000, 2)


def test_transfer_needs_a_route_that_you_have_opened():
    table = lifted()
    assert table.why_not("run transfer haven") == "no-open-route"
    assert table.enter("step-1", "haven", "step-1", "lab").attempt("run transfer haven").view.loot == 800


def test_from_a_login_you_can_hand_nothing_over_but_can_send_it_back_along_your_line():
    table = lifted().enter("step-1").attempt("go haven")
    assert (table.why_not("deliver haven"), table.offers("run transfer home")) == ("needs-access", True)


def test_a_missed_transfer_sends_nothing():
    table = lifted(skills={"transfer": 10}).attempt("run transfer home")
    assert (len(table.view.cargo), table.view.loot) == (1, 0)


def test_parked_loot_survives_a_raid():
    table = lifted(trapped_net("trace")).enter("step-1", "haven").attempt("deliver haven", "park haven")
    assert not table.offers("park haven")
    outcome = table.enter("step-1").downloading().wait_until(30_000).run.outcome
    assert (outcome.result, outcome.score) == ("arrested", 800)

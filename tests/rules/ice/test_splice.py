"""Splice turns a wired piece on a keeper, a rival or nobody."""

import pytest

from netrunner.rules.detection.components import Tracing
from tests.rules.opponents.staging import entity, opponent, wait_till, whereabouts
from tests.scenes import Table, add_keeper, add_rival, add_wire, trapped_net

SPLICE = {"splice": 20}


def with_a_sysop(program):
    """He is on, and you are hidden in the vault, where touching the prize fires `program`."""
    net = add_keeper(trapped_net(program, "doorbell", on="front-door"), "sysop", temper="hunter", delay_ms=500, skill=5)
    table = Table(net, skills=SPLICE | {"stealth": 30}).attempt("run stealth").in_vault()
    return wait_till(table, lambda: opponent(table, "sysop"))


def test_only_a_piece_that_a_known_wire_launches_can_be_spliced():
    table = Table(trapped_net("sever", "alarm", on="front-door"), skills=SPLICE).at_login()
    assert [each.text for each in table.run.menu.of("run", "splice")] == ["run splice sever"]
    blind = Table(trapped_net("sever", on="front-door"), skills=SPLICE | {"recon": 1}, looks=1).at_login()
    assert not blind.run.menu.of("run", "splice")


def test_a_spliced_sever_throws_the_sysop_out_who_drops_nothing():
    table = with_a_sysop("sever")
    assert table.option("run splice sever").notes[0].name == "sysop"
    table.finish("run splice sever")
    table.act("download prize")
    table.wait_for("splice-sprung")
    assert (whereabouts(table, "sysop"), table.view.at, table.view.keys) == (None, "lab", ())


def test_it_works_once():
    table = Table(trapped_net("sever", on="front-door"), skills=SPLICE).in_vault().attempt("run splice sever")
    table.act("copy prize")
    assert table.wait_for("splice-sprung").facts["on"] == "nobody"
    assert not table.lab.piece("sever").spliced
    table.act("download prize")
    table.wait_for("cut-off")


def test_a_spliced_alarm_raises_nothing_and_fires_no_wires_and_the_preview_knows():
    net = trapped_net("alarm", "trace", on="front-door")
    add_wire(net.target, "trap", "sound", launch="trace")
    table = Table(net, skills=SPLICE).in_vault().attempt("run splice alarm")
    option = table.option("download prize")
    assert ([each.target for each in option.firings], option.threat.danger) == (["alarm"], 0)
    table.finish("download prize")
    assert (table.alert, table.view.traces) == (0, ())


def test_spliced_black_ice_surges_once():
    table = with_a_sysop("black-ice").attempt("run splice black-ice")
    table.act("download prize")
    table.wait_until(table.now + 6000)
    assert (table.facts("other-harmed", "who"), table.view.body) == (["sysop"], 10)


def test_a_spliced_trace_goes_after_the_rival():
    net = add_rival(trapped_net("trace", on="front-door"))
    table = Table(net, skills=SPLICE).in_vault()
    wait_till(table, lambda: (rival := opponent(table, "rival")) and rival.system == "lab")
    table.attempt("run splice trace").act("copy prize")
    assert table.wait_for("splice-sprung").facts["who"] == "rival"
    assert table.view.traces == ()
    assert [each.quarry for _, each in table.run.world.each(Tracing)] == [entity(table, "rival")]


@pytest.mark.parametrize(("mods", "held"), [((), ["trace"]), (("junction-box",), ["sever", "trace"])])
def test_one_splice_holds_at_a_time(mods, held):
    net = trapped_net("sever", "trace", on="front-door")
    add_wire(net.target, "front-door", "miss", launch="trace")
    table = Table(net, skills=SPLICE, mods=mods).at_login().attempt("run splice sever")
    assert ("lifts-splice" in table.notes("run splice trace")) == (not mods)
    table.attempt("run splice trace")
    assert sorted(each.name for each in table.lab.ice if each.spliced) == held


def test_regenerate_does_not_notice_it():
    table = Table(trapped_net("sever", "night-nurse", on="front-door"), skills=SPLICE).at_login()
    table.attempt("run splice sever").wait_until(20_000)
    assert table.lab.piece("sever").spliced
    assert "damage-found" not in table.kinds


def test_a_second_splice_does_not_lift_one_that_is_on_its_way():
    net = trapped_net("sever", "alarm", on="front-door")
    add_wire(net.target, "front-door", "miss", launch="alarm")
    net.target.phase_ms = 3000
    table = Table(net, skills=SPLICE).in_vault().attempt("run splice sever")
    table.act("download prize", "run splice alarm", "wait", "wait")
    assert "splice-sprung" not in table.kinds
    assert sorted(piece.name for piece in table.lab.ice if piece.spliced) == ["alarm", "sever"]

"""Draws, open papers, and the devices that act on the target."""

import pytest

from netrunner.netgen.draws import mod_file
from tests.scenes import RULES, Table, add_device, add_file, add_ice, add_wire, guarded_net, leave_key, trapped_net


def offering(draw, net=None):
    net = net or guarded_net()
    net.systems["step-1"].draw = draw
    return net, net.systems["step-1"]


def with_two_mods(**table):
    net, step = offering("mod")
    step.files += [mod_file(mod, "floor", 600) for mod in ("carrion", "express")]
    seated = Table(net, **table)
    seated.act("go step-1")
    return seated


def test_a_draw_shows_from_outside_with_what_it_gives():
    net, step = offering("cash")
    add_file(step, "ledger", download_ms=500, value=900)
    table = Table(net)
    system = table.view.system("step-1")
    assert (system.draw, system.reward.gives[0].amount, system.files) == ("cash", 900, ())
    table.act("go step-1")
    table.finish(system.reward.actions[0].text)
    assert (table.view.loot, table.view.here.reward.gone) == (900, True)


def test_taking_one_mod_loses_the_other():
    table = with_two_mods().attempt("download express")
    assert (table.view.deck.mods, table.view.here.files) == (("express",), ())


def test_with_full_sockets_one_must_be_ejected_first():
    table = with_two_mods(mods=("rust", "seep", "keyhole"))
    assert table.why_not("download express") == "sockets-full"
    before_ms = table.now
    table.act("eject seep")
    assert table.now == before_ms
    assert table.attempt("download express").view.deck.mods == ("rust", "keyhole", "express")


def test_touching_a_draw_fires_the_wires_which_can_erase_it():
    net, step = offering("cash")
    add_file(step, "ledger", download_ms=3000, value=900)
    add_ice(step, "alarm", "alarm", "floor")
    add_wire(step, "alarm", "touch", order="erase-draw")
    table = Table(net)
    table.act("go step-1")
    assert table.option("download ledger").threat.steps == ("erase-draw",)
    assert "draw-erased" in table.finish("download ledger")
    assert (table.view.loot, table.view.here.reward.gone) == (0, True)


@pytest.mark.parametrize(("grade", "is_read"), [("open", True), ("confidential", False)])
def test_an_open_paper_is_read_on_arrival_and_read_still_takes_it_once(grade, is_read):
    net = guarded_net()
    leave_key(net)
    net.systems["step-1"].files[0].grade = grade
    table = Table(net)
    assert ("key-found" in table.act("go step-1"), "read" in table.kinds) == (is_read, False)
    table.act("read password")
    assert table.view.keys[0].held
    assert not table.offers("read password")


def switched(net, kind, **rest):
    add_device(net.systems["step-1"], kind, **rest)
    table = Table(net, skills={"recon": 1}, looks=1)
    table.act("go step-1", f"switch {kind}")
    return table


def test_a_scrambler_holds_a_trace_as_long_as_the_forecast_says():
    def forecast_and_trip_ms(table):
        started_ms = table.downloading().wait_for("trace-starts").at_ms
        return table.view.traces[0].earliest_ms - started_ms, table.wait_for("located").at_ms - started_ms

    plain = forecast_and_trip_ms(Table(trapped_net("trace")))
    held = forecast_and_trip_ms(switched(trapped_net("trace"), "scrambler"))
    assert held == tuple(each + RULES.scrambler_ms for each in plain)


def test_a_power_cut_slows_the_targets_ice():
    assert switched(guarded_net(), "breaker-panel", about="lab").at_login().lab.phase_ms == 1000


def test_a_kill_switch_stops_one_piece_and_regenerate_finds_nothing():
    table = switched(trapped_net("sever", "nurse"), "kill-switch", about="lab", piece="trap")
    assert table.play_through().result == "won"
    assert not {"cut-off", "damage-found"} & set(table.kinds)


def test_a_piece_that_a_kill_switch_names_has_its_area_on_a_system_not_yet_reached():
    lab = switched(trapped_net("sever", "nurse"), "kill-switch", about="lab", piece="trap").lab
    assert not lab.visited
    assert {each.area for each in lab.ice} - {"login"}
    assert {each.area for each in lab.ice} <= set(lab.areas)


def test_a_remote_program_can_read_out_the_target():
    table = switched(trapped_net("sever"), "diagnostic", about="lab")
    assert [each.name for each in table.lab.ice if each.mapped] == ["password", "sever"]

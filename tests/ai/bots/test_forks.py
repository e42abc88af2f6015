"""The expert at a fork: which way it takes, and which draws."""

import pytest

from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.planner.context import Blackboard
from netrunner.netgen.draws import mod_file
from netrunner.netgen.topology import join
from tests.ai.bots.scenes import expert_holding, in_order, taking_over, tried
from tests.scenes import Table, add_ice, add_office, add_wire, guarded_net, scheduled

SIDES = pytest.mark.parametrize(("this", "other"), [("left", "right"), ("right", "left")])


def forked():
    """Two like offices lie between step-1 and the lab."""
    net = scheduled(guarded_net())
    net.links.pop()
    for name in ("left", "right"):
        add_office(net, name, danger=1)
        join(net, name, "lab")
    for name, place in {"home": (0, 0), "step-1": (1, 0), "left": (2, 0), "right": (2, 1), "lab": (3, 0)}.items():
        net.systems[name].band, net.systems[name].lane = place
    net.job.charted = True
    return net


def offering(net, name, *mods):
    net.systems[name].draw = "mod"
    net.systems[name].files += [mod_file(mod, "floor", 600) for mod in mods]
    return net


def way_of(run):
    assert run.result == "won"
    return [name for name in ("left", "right") if tried(run, f"go {name}")]


@SIDES
def test_it_takes_the_safer_of_two_ways_that_offer_the_same(this, other):
    net = forked()
    net.systems[other].danger = 3
    assert way_of(expert_holding(net)) == [this]


@SIDES
@pytest.mark.parametrize(("danger", "is_worth_it"), [(1, True), (3, False)])
def test_a_draw_decides_the_way_unless_its_danger_costs_more(this, other, danger, is_worth_it):
    net = offering(forked(), this, "express")
    net.systems[this].danger = danger
    run = expert_holding(net)
    assert (way_of(run), bool(run.run.view.deck.mods)) == ([this if is_worth_it else other], is_worth_it)


@SIDES
def test_it_keeps_clear_of_a_watchdog_that_starts_a_trace(this, other):
    net = forked()
    for program in ("watchdog", "trace"):
        add_ice(net.systems[other], program, program)
    add_wire(net.systems[other], "watchdog", "connect", launch="trace")
    assert way_of(expert_holding(net)) == [this]


@pytest.mark.parametrize("offered", [("express", "felt-soles"), ("felt-soles", "express")])
def test_it_takes_the_better_of_two_mods(offered):
    assert expert_holding(offering(forked(), "step-1", *offered)).run.view.deck.mods == ("express",)


def test_with_full_sockets_it_ejects_the_mod_that_is_worth_least():
    run = expert_holding(offering(forked(), "step-1", "express"), mods=("keyhole", "war-cry", "soft-step"))
    assert in_order(run, "eject war-cry", "download express")


def test_late_in_the_window_it_passes_a_draw_by():
    run = taking_over(Table(offering(forked(), "step-1", "express")).wait_until(24_000))
    assert (run.result, tried(run, "download express")) == ("won", False)


@SIDES
def test_a_habit_can_price_the_ways_in_its_place_and_pass_up_draws(this, other):
    net = offering(offering(forked(), other, "express"), "step-1", "keyhole")
    habit = Blackboard(way_toll_ms=lambda _ctx, system: 9000 * (system.name == other), passed_up=["step-1"])
    habit.keeps_its_gear = True
    run = play_out(Table(net).run, expert.taking_over(habit))
    assert (way_of(run), run.run.view.deck.mods) == ([this], ())

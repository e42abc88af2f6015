"""The cards of a fork, a draw, a gate and a splice: which are dealt, and what they say."""

import re
from itertools import count

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.protocol.routes import neighbours, routes_onward
from netrunner.session.game import Game
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.targets import Target, bound_for
from tests.scenes import (
    add_file,
    add_ice,
    add_keeper,
    add_program,
    add_system,
    add_wire,
    leave_key,
    scheduled,
    small_net,
    trapped_net,
)
from tests.ui.tui.seats import (
    TO_THE_LOGIN,
    card_of,
    cards,
    choose,
    guarded_net,
    labels,
    menu,
    pane_of,
    quiet_net,
    screen_of,
    taken,
    turns_of,
    ui_of,
    with_mods,
)


def forked():
    """step-1 offers two mods, and leads to step-2 and to side."""
    net = with_mods(small_net(steps=2), "express", "contagion")
    add_system(net, "side", beyond="step-1")
    for name, place in {"home": (0, 0), "step-1": (1, 0), "step-2": (2, 0), "side": (2, 1), "lab": (3, 0)}.items():
        net.systems[name].band, net.systems[name].lane = place
    net.systems["side"].danger, net.systems["side"].draw, net.job.charted = 2, "program", True
    add_program(net.systems["side"], "loop", 16)
    return scheduled(net)


def test_a_systems_cards_are_its_draw_and_the_ways_on(tmp_path):
    ui = ui_of(forked(), tmp_path, "go step-1")
    assert cards(ui) == ["Take Express", "Take Contagion", "Go to step-2", "Go to side"]
    assert card_of(ui, "Go to side")[::2] == ["4 Go to side ▲▲", "Loop 16"]
    assert content.mods()["express"].text in " ".join(screen_of(ui).split())
    ui.pick(0)
    assert (ui.view.deck.mods, cards(ui)[:2]) == (("express",), ["Go to step-2", "Go to side"])


def test_with_full_sockets_the_card_swaps_a_mod_out_and_the_list_has_the_other_swaps(tmp_path):
    ui = ui_of(forked(), tmp_path, "go step-1", mods=["soft-step", "riposte", "slipstream"])
    assert ("drops Riposte" in card_of(ui, "Take Express"), labels(ui).count("Take Express")) == (True, 3)
    choose(ui, "Take Express")
    assert ui.view.deck.mods == ("soft-step", "slipstream", "express")


def test_a_program_that_is_drawn_is_loaded_too(tmp_path):
    ui = ui_of(forked(), tmp_path, "go step-1", "go side")
    shown_ms, start_ms = ui.hand.cards[0].item.time_ms, ui.view.clock_ms
    choose(ui, "Take Loop")
    assert (taken(ui, 2), ui.view.clock_ms - start_ms) == (["download build", "load loop"], shown_ms)


def test_a_quiet_draw_leads_straight_on_where_there_is_one_way(tmp_path):
    net = small_net(steps=6)
    add_file(net.systems["step-1"], "prices", download_ms=1000, value=2000)
    net.systems["step-1"].draw = "cash"
    ui = ui_of(net, tmp_path, "go step-1")
    assert card_of(ui, "Take the cash, go on")[2] == "1.2 s, $2,000"
    choose(ui, "Take the cash, go on")
    assert (ui.view.loot, ui.view.at) == (2000, "step-2")


def test_known_ice_in_an_unseen_vault_does_not_hide_the_way_in(tmp_path):
    net = guarded_net()
    add_ice(net.target, "snare", "snare", "vault")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, "run webster password", "wait")
    assert (ui.cursor.target.name, cards(ui)[0]) == ("snare", "Go to vault")


def test_back_at_home_one_card_travels_to_the_furthest_system_reached_on_the_way_to_the_job(tmp_path):
    net = forked()
    add_system(net, "beyond", beyond="side")
    net.systems["beyond"].band, net.systems["beyond"].lane = 4, 0
    there_and_back = "go step-1", "go side", "go beyond", "go side", "go step-1", "go home"
    assert cards(ui_of(net, tmp_path, *there_and_back)) == ["Travel to side", "Go to step-1"]


def test_noise_is_priced_on_the_card(tmp_path):
    ui = ui_of(scheduled(guarded_net()), tmp_path, *TO_THE_LOGIN, dice="3d6")
    assert card_of(ui, "Webster")[-1] == "Miss: 0.5 s of noise"


def test_a_card_that_is_no_better_in_any_way_stays_in_the_list(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, dice="3d6", skills={"webster": 16, "icepick": 13})
    assert ("Webster" in cards(ui), "Icepick" in cards(ui), "Icepick" in labels(ui)) == (True, False, True)


def test_a_slower_pace_has_a_card_only_where_it_changes_the_outcome(tmp_path):
    def hand(skill):
        (tmp_path / str(skill)).mkdir()
        return cards(ui_of(guarded_net(), tmp_path / str(skill), *TO_THE_LOGIN, skills={"webster": skill}))

    assert ["Webster, careful" in hand(skill) for skill in (12, 13)] == [True, False]


def test_odds_that_rest_on_an_unseen_skill_are_a_range(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, dice="3d6", looks=0, skills={"recon": 0})
    assert ui.view.here.piece("password").skill is None
    assert re.search(r"\d+–\d+%", card_of(ui, "Webster")[0])


def test_splice_is_offered_against_what_the_prize_would_fire_and_then_reads_as_a_weapon(tmp_path):
    net = scheduled(add_keeper(trapped_net("sever"), "sysop", name="brandt"))
    way = "go step-1", "go lab", "run webster password", "wait", "go floor", "go vault"
    ui = ui_of(net, tmp_path, *way, skills={"splice": 20})
    assert card_of(ui, "Splice Sever")[1:] == ["0.4 s, works once", "Next Sever hits", "Brandt"]
    choose(ui, "Splice Sever")
    assert cards(ui) == ["Download, then out", "Download, and stay"]
    assert "Sever hits Brandt" in pane_of(ui, "controls")
    assert "Fires" not in pane_of(ui, "controls")
    ui.type_action("download prize")
    assert ("Sever hits Brandt" in pane_of(ui, "outlook"), ui.result.met_danger, "Shield" in cards(ui)) == (
        True,
        False,
        False,
    )


def test_a_mod_that_is_used_has_a_card_only_when_it_would_help(tmp_path):
    net = guarded_net()
    add_ice(net.target, "sever", "sever", "control")
    add_wire(net.target, "door", "open", launch="sever")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, mods=["overdrive"])
    assert "Use Overdrive" not in cards(ui)
    choose(ui, "Webster")
    assert "Use Overdrive" in cards(ui)


def test_most_first_tier_runs_are_won_by_the_card_in_focus_alone():
    def result(seed):
        ui = RunUI(Game.unsaved(RunOptions(f"digits {seed}", 1)), set())
        for _ in range(40):
            if ui.game.outcome is None:
                ui.confirm()
        return ui.game.outcome and ui.game.outcome.result

    assert list(map(result, range(12))).count("won") > 6


def test_a_mod_that_needs_a_program_says_that_it_brings_one_to_a_decker_with_none(tmp_path):
    def remarks(**table):
        net = with_mods(small_net(), "express", "meltdown")
        (folder := tmp_path / str(len(table))).mkdir()
        return ["Splice" in card.item.remark for card in ui_of(net, folder, "go step-1", **table).hand.cards[:2]]

    assert (remarks(), remarks(skills={"splice": 14})) == ([False, True], [False, False])


@pytest.mark.parametrize("seed", range(4))
def test_with_no_map_each_fork_still_has_cards_for_the_ways_on(seed):
    steals = (RunOptions(f"no map {seed} {number}", 3, job="steal") for number in count())
    forks = 0
    for ui in turns_of(next(each for each in steals if each.net().job.twist == "no-map")):
        view = ui.view
        onward = {name for name, _ in neighbours(view, view.at) if view.system(name).band > view.here.band}
        is_calm = not (view.traces or view.opponents or view.tasks or view.job.done)
        if is_calm and onward and routes_onward(view.here) and bound_for(view) not in (*view.line, *onward):
            ui.cursor.point_at(Target("system", view.at))
            called = {item.option.action.target for item in menu(ui) if item.option and not item.rare}
            assert called & onward or any(item.gifts and "to go on to" in item.gifts[0] for item in menu(ui))
            forks += 1
    assert forks


def test_an_answer_to_a_draws_trap_takes_the_draw_too(tmp_path):
    net = small_net(steps=3)
    step = net.systems["step-1"]
    add_file(step, "prices", download_ms=1000, value=2000)
    add_ice(step, "sever", "sever", "floor")
    add_wire(step, "sever", "touch", launch="sever")
    step.draw = "cash"
    ui = ui_of(net, tmp_path, "go step-1", looks=18, skills={"splice": 20})
    assert "Fires Sever" not in card_of(ui, "Splice Sever, take")
    choose(ui, "Splice Sever, take")
    assert (ui.view.loot, ui.view.at, taken(ui, 1)[0]) == (2000, "step-1", "run splice sever")


def test_a_key_that_opens_the_target_leads_on_to_the_vault(tmp_path):
    net = quiet_net()
    leave_key(net, opens="door")
    ui = ui_of(net, tmp_path, "go step-1", "read password", "go step-2", "go lab", "go step-2", looks=18)
    choose(ui, "Get into lab")
    assert taken(ui)[-4:] == ["go lab", "unlock password", "go floor", "go vault"]

"""Every kind of job, and every option, through the cards and the list of an 80×24 screen."""

import pytest

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.text import codex, endings
from netrunner.text.words import duration
from netrunner.ui.tui.action_list import lines_for
from netrunner.ui.tui.panes.controls import draw_controls
from netrunner.ui.tui.targets import Target
from tests.scenes import RULES, add_device, add_file, add_ice, small_net
from tests.ui.tui.seats import (
    TO_THE_VAULT,
    cards,
    choose,
    every_target,
    guarded_net,
    help_of,
    labels,
    pane_of,
    screen_of,
    text_of,
    turns_of,
    ui_of,
)


@pytest.mark.parametrize("job", content.jobs())
def test_through_a_whole_job_every_open_option_is_on_a_card_or_in_the_list(job):
    looked_at = set()
    for ui in turns_of(RunOptions("menus", 3, job=job)):
        view = ui.view
        state = view.at == view.job.system, view.here.access, sum(goal.done for goal in view.job.goals)
        if state not in looked_at:
            looked_at.add(state)
            look_everywhere(ui)
    assert endings.lesson(ui.game.run.outcome, ui.view)


def look_everywhere(ui):
    """Wherever the cursor is, each card shows its name, and the cards and the list leave out nothing legal."""
    legal = {each.text for each in ui.options if not each.blocked and each.about != "slot"}
    for target in every_target(ui.view):
        ui.cursor.point_at(target)
        assert help_of(ui).text
        assert len(ui.hand.cards) <= 4
        drawn = text_of(draw_controls(ui, 80, 5))
        for card in ui.hand.cards:
            assert f" {card.digit + 1}  {card.item.label.split()[0]}" in drawn
        items = [*(card.item for card in ui.hand.cards), *ui.other_items]
        assert legal <= {item.option.text for item in items if item.option and item.macro}, target
    assert all(line.head.strip() for line in lines_for(ui.view, ui.other_items))


def test_rare_verbs_stay_in_the_list(tmp_path):
    ui = ui_of(small_net(), tmp_path, "go step-1", "go lab", "hack lab", hacking=30, skills={"crash": 14})
    while ui.view.here.access != "admin":
        ui.game.act("wait" if ui.view.tasks else "hack lab")
    ui.cursor.point_at(Target("system", "lab"))
    rare = {"Crash", "Wreck", "Change keys", "Sweep", "Plant tripwire"}
    assert not rare & set(cards(ui))
    assert rare <= {item.label for item in ui.other_items}


def test_a_protected_file_is_cracked_as_part_of_its_download(tmp_path):
    net = small_net()
    add_file(net.systems["step-1"], "ledger", download_ms=1000, value=2000, grade="top-secret")
    ui = ui_of(net, tmp_path, "go step-1")
    ui.cursor.point_at(Target("file", "step-1", "ledger", "floor"))
    assert (cards(ui), "Crack" in labels(ui)) == (["Download"], True)
    assert "cracks its protection" in screen_of(ui)
    ui.confirm()
    assert ui.view.loot == 2000


def test_a_device_says_what_it_does_and_is_used_once(tmp_path):
    net = small_net()
    add_device(net.systems["step-1"], "door")
    ui = ui_of(net, tmp_path, "go step-1")
    ui.cursor.point_at(Target("system", "step-1"))
    assert f"keepers come {duration(RULES.keeper_hindrance_ms)} later" in screen_of(ui)
    choose(ui, "Switch door")
    assert "Switch door" not in labels(ui)


def test_a_chain_can_be_planned_from_home_into_a_login(tmp_path):
    ui = ui_of(small_net(steps=0), tmp_path)
    ui.toggle_chain()
    choose(ui, "Go to lab")
    ui.cursor.point_at(Target("system", "lab"))
    assert "Chain: go lab" in screen_of(ui)


def test_the_codex_covers_every_job_twist_kind_of_system_and_device():
    rows = (content.jobs(), content.job_book().twists, content.system_tables().kinds, content.devices())
    assert {row.label for table in rows for row in table.values()} <= {entry.title for entry in codex.entries()}


def test_a_chain_takes_no_option_that_needs_a_walk_first(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT)
    ui.toggle_chain()
    ui.cursor.point_at(Target("ice", "lab", "alarm", "floor"))
    choose(ui, "Silence")
    assert (ui.chain, ui.notice) == ([], "Silence: go to the main floor first.")


def test_a_typed_action_walks_to_its_area_as_the_menu_does(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT)
    assert ui.type_action("Run  Silence alarm")
    assert ui.view.here.piece("alarm").state == "silenced"


def test_a_word_of_the_menus_is_answered_with_its_verb(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    assert not ui.type_action("take prize")
    assert ui.notice.endswith("Try: download.")


def test_an_alarm_that_is_launching_can_be_silenced_from_any_target(tmp_path):
    net = guarded_net()
    add_device(net.target, "door")
    ui = ui_of(net, tmp_path, *TO_THE_VAULT, "go floor", "switch door")
    ui.cursor.point_at(Target("deck", "lab"))
    assert "Silence Alarm" in cards(ui)


def test_corroding_an_unread_datalock_warns_that_it_may_erase_the_file(tmp_path):
    net = guarded_net()
    add_ice(net.target, "lock", "datalock", "vault", guards="prize")
    ui = ui_of(net, tmp_path, *TO_THE_VAULT, looks=0, skills={"recon": 0})
    ui.cursor.point_at(Target("ice", "lab", "datalock", "vault"))
    assert "may ERASE the file" in pane_of(ui, "controls")

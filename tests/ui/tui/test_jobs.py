"""Every kind of job, and every option, through the menus of an 80×24 screen."""

import pytest
from netrunner.ui.tui.cursor_help import entry_under_cursor
from netrunner.ui.tui.run_layout import RunLayout
from rich.cells import cell_len

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session.game import Game
from netrunner.text import codex, endings
from netrunner.ui.tui.cursor import Target, deck_programs, deckers_in_order, target_of, targets_inside
from netrunner.ui.tui.run_ui import RunUI
from tests.scenes import add_device, add_file, add_ice, small_net
from tests.ui.tui.seats import choose, guarded_net, labels, screen_of, text_of, ui_of
from tests.ui.tui.test_run_ui import TO_THE_VAULT

ELSEWHERE = ("wait", "go")
"""Waiting has a key of its own, and a far area is walked to by way of the floor."""


def pages_of(ui, layout=None):
    """Turns through a menu, leaving each page showing in turn."""
    seen, layout = [], layout or RunLayout(ui)
    while (page := [(each.label, each.option) for each in ui.choices]) not in seen:
        seen.append(page)
        yield text_of(layout.draw(80, 24, None)), ui.choices
        ui.more()


def every_target(view):
    yield from (Target("deck", view.at, name) for name in ("", *deck_programs(view)))
    yield from targets_inside(view.here)
    yield from (target_of(view, other) for other in deckers_in_order(view))
    yield from (Target("system", system.name) for system in view.systems)


@pytest.mark.parametrize("job", content.jobs())
def test_through_a_whole_job_every_open_option_has_a_line_of_its_own_in_some_menu(job):
    with Game.start(RunOptions("menus", 3, job=job)) as game:
        ui, play, looked_at = RunUI(game, set()), BOTS["expert"]("menus"), set()
        while not game.run.outcome:
            view = ui.view
            if (
                state := (view.at == view.job.system, view.here.access, sum(goal.done for goal in view.job.goals))
            ) not in looked_at:
                looked_at.add(state)
                look_everywhere(ui)
            action = chain_text(play(view, game.run.menu))
            assert ui.do(lambda _game, action=action: iter([action]))
        assert endings.lesson(game.run.outcome, game.run.view)


def look_everywhere(ui):
    offered, layout = set(), RunLayout(ui)
    for target in every_target(ui.view):
        ui.cursor.point_at(target)
        if target.kind != "system" or target.system == ui.view.at:
            assert entry_under_cursor(ui).text
        for screen, choices in pages_of(ui, layout):
            lines = screen.split("\n")
            assert [cell_len(line) for line in lines] == [80] * 24
            for place, choice in enumerate(choices, start=1):
                assert any(line.startswith(f" {place} {choice.label}") for line in lines), screen
            offered |= {choice.option.text for choice in choices if choice.option and choice.macro}
    open_now = (each for each in ui.options if not each.blocked and each.about != "slot")
    # A Snare or a surge clears the menus for its answers.
    if not (ui.view.snared or any(moment.kind == "surge" for moment in ui.view.timeline)):
        assert {each.text for each in open_now if each.action.verb not in ELSEWHERE} <= offered


def test_rare_verbs_stay_behind_the_key_for_more(tmp_path):
    ui = ui_of(small_net(), tmp_path, "go step-1", "go lab", "hack lab", hacking=30)
    while ui.view.here.access != "admin":
        ui.game.act("wait" if ui.view.tasks else "hack lab")
    ui.cursor.point_at(Target("system", "lab"))
    first, *later = ([choice.label for choice in choices] for _, choices in pages_of(ui))
    for label in ("Wreck", "Change keys", "Sweep", "Plant tripwire"):
        assert label not in first
        assert any(label in page for page in later)
    choose(ui, "More")
    ui.wait()
    assert "Crash" not in labels(ui)


def test_a_protected_file_offers_its_crack_first_and_says_why(tmp_path):
    net = small_net()
    add_file(net.systems["step-1"], "ledger", download_ms=1000, value=2000, grade="top-secret")
    ui = ui_of(net, tmp_path, "go step-1")
    ui.cursor.point_at(Target("file", "step-1", "ledger", "floor"))
    assert labels(ui) == ["Crack", "Download"]
    assert "it is top secret: crack it" in screen_of(ui)


def test_a_device_says_what_it_does_and_is_used_once(tmp_path):
    net = small_net()
    add_device(net.systems["step-1"], "door")
    ui = ui_of(net, tmp_path, "go step-1")
    ui.cursor.point_at(Target("system", "step-1"))
    assert "keepers come 5 s later" in screen_of(ui)
    choose(ui, "Switch door")
    assert "Switch door" not in labels(ui)


def test_a_chain_can_be_planned_from_home_into_a_login(tmp_path):
    ui = ui_of(small_net(steps=0), tmp_path)
    ui.toggle_chain()
    choose(ui, "Go to lab")
    ui.cursor.point_at(Target("system", "lab"))
    assert "Chain (3 free): go lab" in screen_of(ui)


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


def test_an_alarm_that_is_launching_can_be_silenced_from_any_menu(tmp_path):
    net = guarded_net()
    add_device(net.target, "door")
    ui = ui_of(net, tmp_path, *TO_THE_VAULT, "go floor", "switch door")
    ui.cursor.point_at(Target("deck", "lab"))
    assert "Silence" in labels(ui)


def test_corroding_an_unread_datalock_warns_that_it_may_erase_the_file(tmp_path):
    net = guarded_net()
    add_ice(net.target, "lock", "datalock", "vault", guards="prize")
    ui = ui_of(net, tmp_path, *TO_THE_VAULT, looks=0, skills={"recon": 0})
    ui.cursor.point_at(Target("ice", "lab", "datalock", "vault"))
    assert "may ERASE the file" in screen_of(ui)

"""Seeing opponents, and dealing with them, on an 80×24 screen. You have skill 14, and a keeper 13."""

import re

import pytest
from attrs import evolve

from netrunner import content
from netrunner.protocol.opponents import OpponentView
from netrunner.session.preferences import Preferences
from netrunner.text import codex, endings, opponents
from netrunner.text.words import words
from netrunner.ui.plain import run, situation
from netrunner.ui.plain.narrator import Narrator
from netrunner.ui.tui.appearance import default_appearance, glyph
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.panes import status
from netrunner.ui.tui.panes.caption import draw_caption
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage.picture import target_toward
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests.rules.opponents.staging import contested, kept
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of, cards, choose, help_of, labels, pane_of, screen_of, text_of, ui_of
from tests.ui.tui.test_jobs import look_everywhere

TO_THE_FLOOR = ("go step-1", "go lab", "run webster password", "wait", "go floor")
ARMED = {"sever": 15, "derez": 14, "snare": 14}


def seated(net, folder, skills=ARMED, **table):
    return ui_of(net, folder, *TO_THE_FLOOR, skills=skills, **table)


def waited(ui, condition):
    while not condition(ui.view):
        assert ui.view.clock_ms < 40_000
        ui.wait_a_phase()
    return ui


def is_seen(view):
    return any(each.sees_you for each in view.opponents)


def is_attacked(view):
    return any(each.kind == "attack" for each in view.timeline)


def test_the_cursor_goes_to_whoever_sees_you_and_one_key_severs_him(tmp_path):
    ui = waited(seated(kept(), tmp_path), is_seen)
    screen = screen_of(ui)
    assert ui.result.met_danger
    for part in ("&  Sysop", "@  you", "sees you", "By the book", " 1  Sever"):
        assert part in screen
    for part in ("Runs Trace", "Skill 13, a move in 0.4 s, Body 10"):
        assert part in help_of(ui).text
    ui.pick(0)
    waited(ui, lambda view: not view.opponents)
    assert "Sysop is thrown off the net." in [told.text for told in ui.game.history]
    assert ui.cursor.target.kind != "decker"


@pytest.mark.parametrize(("temper", "guard"), [("by-the-book", "Shield"), ("hunter", "Armour"), ("trapper", "Evade")])
def test_wherever_the_cursor_is_an_attack_brings_its_guard_a_strike_and_a_way_out(tmp_path, temper, guard):
    ui = waited(seated(kept(temper=temper), tmp_path), is_attacked)
    for target in (ui.cursor.target, Target("system", "home"), Target("ice", "lab", "password", "login")):
        ui.cursor.point_at(target)
        screen = screen_of(ui)
        assert "at YOU" in screen
        assert "Body 10" in screen.splitlines()[0]
        assert {guard, "Go to step-1"} <= set(cards(ui))
        assert any(label.startswith("Sever") for label in cards(ui))


@pytest.mark.parametrize("net", [kept(), contested()], ids=["sysop", "rival"])
def test_face_to_face_and_as_admin_every_open_option_is_on_a_card_or_in_the_list(tmp_path, net):
    skills = ARMED | dict.fromkeys(("decoy", "scout", "sentry", "tracker", "sprint", "burnout"), 14)
    ui = ui_of(net, tmp_path, *TO_THE_FLOOR, "hack lab", hacking=30, skills=skills)
    waited(ui, is_seen)
    assert ui.view.here.access == "admin"
    look_everywhere(ui)


def test_a_rival_who_has_not_crossed_you_is_hailed_by_enter_and_then_ridden(tmp_path):
    ui = waited(seated(contested(own_job=True), tmp_path), is_seen)
    assert "%  Rival" in screen_of(ui)
    ui.confirm()
    assert ui.view.opponents[0].truce
    choose(ui, "Ride")
    assert "riding Rival" in screen_of(ui)


def test_once_a_rival_has_your_prize_his_menu_starts_with_robbing_him(tmp_path):
    ui = ui_of(contested(), tmp_path, "go step-1", skills=ARMED, hacking=20)
    waited(ui, lambda view: view.job.next_goal.kind == "rob" and any(each.close for each in view.opponents))
    assert "Rob Rival at step-1" in screen_of(ui)
    assert labels(ui)[0] == "Rob, then out"
    ui.confirm()
    assert ui.view.job.done


def test_plain_mode_describes_him_and_ends_with_his_story(tmp_path, capsys, monkeypatch):
    ui = waited(seated(kept(temper="hunter"), tmp_path), is_seen)
    monkeypatch.setattr(run, "typed_lines", lambda _prompt: ["who", "jack out", *["wait"] * 10])
    run.play(ui.game, Narrator(Preferences()), print)
    out = capsys.readouterr().out
    assert out.isascii()
    for part in (
        "Sysop (Hunter): here with you; attacks; sees you",
        "Hunter: Tracks",
        "attacks; saw you at lab floor.",
    ):
        assert part in out


def test_waiting_runs_on_through_a_patrol_and_stops_when_it_turns_your_way(tmp_path):
    ui = waited(ui_of(kept("sysop-in-a-box"), tmp_path, *TO_THE_FLOOR, "go step-1"), lambda view: view.opponents)
    audit_ms = next(each.at_ms for each in ui.view.timeline if each.kind == "audit")
    ui.wait()
    assert "until: audit" in ui.question[0]
    ui.question[1]()
    assert ui.view.clock_ms >= audit_ms
    (tmp_path / "inside").mkdir()
    ui = waited(seated(kept("sysop-in-a-box"), tmp_path / "inside"), lambda view: view.opponents)
    assert re.search(r"Box +comes to you +1\.5 s", pane_of(ui, "outlook"))
    assert "Box here in 1.5 s" in pane_of(ui, "stage")


def test_one_who_is_out_of_sight_stays_on_the_map_with_his_age(tmp_path):
    ui = waited(seated(kept("sysop-in-a-box"), tmp_path), lambda view: view.opponents)
    for action in ("go step-1", "go home", *["wait"] * 10):
        ui.type_action(action)
    ui.cursor.point_at(Target("system", "home"))
    assert "? Box" in screen_of(ui)
    ui.next_decker()
    assert "last seen at lab control, 2.2 s ago" in screen_of(ui)
    assert "last seen at lab control" in str([*situation.surroundings(ui.view, default_appearance().module)])


def test_somebody_last_seen_off_the_map_can_still_be_picked(tmp_path):
    lost = OpponentView("wren", "rival", "far-away", "", 12, 300, side="intruder", temper="ghost")
    view = evolve(seated(kept(), tmp_path).view, last_seen=(lost,))
    cursor = Cursor(view)
    cursor.next_decker(view)
    assert cursor.target.name == "wren"
    assert "last seen at far-away, 1 s ago" in text_of([draw_caption(view, cursor.target, 80)])
    spots = Stage().spots(Sight(view, cursor), 80, 11)
    assert target_toward(spots, cursor.target, 0, 1).kind != "decker"


def test_a_decoy_is_sent_from_the_room_that_it_is_to_ring_in(tmp_path):
    ui = seated(kept(), tmp_path, {"decoy": 14})
    ui.cursor.point_at(Target("area", "lab", "control", "control"))
    choose(ui, "Decoy to control")
    assert "+  Decoy" in pane_of(ui, "stage", 140, 45)


def test_a_worn_program_is_marked_and_reloaded_from_the_deck(tmp_path):
    ui = seated(kept("mid-range-ai", area="floor"), tmp_path, {"shield": 10})
    ui.type_action("run shield")
    waited(ui, lambda view: any(slot.worn for slot in view.deck.programs))
    ui.cursor.point_at(Target("deck", "lab"))
    assert re.search(r"Shield \d+ [\w ]+ worn −\d", pane_of(ui, "stage"))
    assert labels(ui)[0] == "Reload Shield"
    assert "Worn, until you load it again: Shield by" in str([*situation.status(ui.view)])


def test_wits_show_only_once_they_are_hurt(tmp_path):
    view = seated(kept(), tmp_path).view
    assert "Wits" not in text_of([status.draw_status(view, 80)[0]])
    assert "Wits 7" in text_of([status.draw_status(evolve(view, wits=7), 80)[0]])


async def test_the_debrief_names_who_beat_you_and_tells_what_he_did_and_knew(tmp_path):
    ui = seated(kept(temper="hunter"), tmp_path)
    waited(ui, lambda _view: ui.game.run.outcome)
    stories = opponents.who_came(ui.game.run.state.stories())
    assert endings.lesson(ui.game.run.outcome, ui.view, stories).startswith("Sysop ")
    async with app_of().run_test() as pilot:
        pilot.app.show_ending(ui.game)
        await pilot.see("o what they did and knew: Sysop")
        await pilot.press("o")
        page = shown(pilot.app)
    for part in ("Sysop (Hunter) of lab", "knew nothing of you", "lab floor: attacks", "saw you at lab floor"):
        assert part in page


def test_the_key_for_help_explains_the_opponent_under_the_cursor(tmp_path):
    entry = help_of(waited(seated(kept(temper="trapper"), tmp_path), is_seen))
    assert entry.title.split() == ["&", "Sysop"]
    assert all(part in entry.text for part in ("Trapper", "Lays tripwires"))
    assert content.opponents().kinds["sysop"].detail in entry.text


def test_every_kind_and_temper_is_in_the_codex_and_every_sort_has_its_own_sign():
    book, titles = content.opponents(), [entry.title for entry in codex.entries()]
    rows = [*(kind for kind in book.kinds.values() if kind.mind), *book.tempers.values()]
    assert all(row.label in titles for row in rows)
    sorts = {words().roles[kind.mind] for kind in book.kinds.values() if kind.mind} | {
        "own-drone",
        "last-seen",
    }
    assert len({glyph(sort) for sort in sorts}) == len(sorts) == 7

"""The tutorial, played with cards alone."""

import random

import pytest

from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.ui.tui.panes.controls import draw_lesson
from netrunner.ui.tui.run_ui import RunUI
from tests.ui.tui.seats import app_of, cards, prose

SMALL = (80, 24)
BY_THE_KEY = ("Go to barber", "Webster", "Take the key")
UNDER_COVER = ("Go to relay", "Take cover")
WITH_A_MOD = ("Go to arcade", "Take Grudge")
WAITS = ("Wait for download",) * 2
FIGHTING = ("Shield", "Go to vault", "Sever", "Wait for Sever", "Sever", "Go to vault")
TO_THE_VAULT = ("Go to vault",) * 2


def card_for(ui, label):
    found = [card for card in ui.hand.cards if card.item.label.startswith(label)]
    assert found, f"{label} is not among {cards(ui)}"
    return found[0]


def lesson_after(name, *labels):
    ui = RunUI(Game.unsaved(drills.options_for(name)), set())
    for label in labels:
        ui.pick(card_for(ui, label).digit)
    return ui


def finished(ui):
    """Waits out the download, and takes the first way out."""
    while not ui.game.run.outcome:
        ui.pick(card_for(ui, "" if ui.view.job.done else "Wait for download").digit)
    return ui.game.run.outcome


def tip(ui):
    return drills.tip_for(ui.drill, ui.view)


def kinds(ui):
    return {told.kind for told in ui.game.history}


async def test_the_tutorial_is_offered_at_first_start_and_each_lesson_leads_to_the_next():
    lessons = {
        "You are @": (*BY_THE_KEY, "Get into lab", "Download"),
        "marks lab's threat": (*UNDER_COVER, "Corrode", "Download", *WAITS, "Get clear"),
        "a live sysop": (*WITH_A_MOD, *FIGHTING, "Download", "Wait for download", "Get clear"),
    }
    app = app_of()
    async with app.run_test(size=SMALL) as pilot:
        assert "New here?" in prose(app)
        for opening, labels in lessons.items():
            await pilot.press("enter")
            assert opening in prose(app)
            for label in labels:
                await pilot.press(str(card_for(app.screen.ui, label).digit + 1))
            await pilot.see("Gold medal.")
        await pilot.press("t")
        await pilot.see("3 of ")
        await pilot.press("q")
        await pilot.see("New run")
    assert set(drills.best_times()) == set(drills.syllabus().lessons)


@pytest.mark.parametrize(("at_depot", "wakes"), [("Take the cash", True), ("Get into lab", False)])
def test_the_cash_costs_enough_time_to_wake_the_vaults_password(at_depot, wakes):
    ui = lesson_after("forks", *BY_THE_KEY, at_depot)
    assert ("woke" in kinds(ui), "woke a Password" in tip(ui)) == (wakes, wakes)


@pytest.mark.parametrize(("at_the_login", "is_located"), [("Webster", True), ("Corrode", False)])
def test_the_best_odds_on_the_board_are_a_trap(at_the_login, is_located):
    ui = lesson_after("board", *UNDER_COVER)
    assert card_for(ui, "Webster").item.option.odds > card_for(ui, "Corrode").item.option.odds
    ui = lesson_after("board", *UNDER_COVER, at_the_login, "Download")
    assert (finished(ui).located, "trace-starts" in kinds(ui)) == (is_located, True)


@pytest.mark.parametrize(
    ("labels", "happens", "mods"),
    [
        (("Stealth", *TO_THE_VAULT, "Splice Sever", "Download"), {"splice-sprung", "gone"}, 2),
        (("Shield", *TO_THE_VAULT, "Download"), {"seen", "mod-fired", "gone"}, 3),
        ((*FIGHTING, "Download"), {"seen", "gone"}, 3),
    ],
)
def test_the_duel_has_several_ways_to_win_and_only_a_fight_wins_his_mod(labels, happens, mods):
    ui = lesson_after("showdown", *WITH_A_MOD, *labels)
    assert (finished(ui).result, len(ui.view.deck.mods)) == ("won", mods)
    assert happens <= kinds(ui)


def test_an_unguarded_download_is_cut_off_and_the_tip_says_how_to_go_on():
    ui = lesson_after("showdown", *WITH_A_MOD, *TO_THE_VAULT, "Download", "Wait for download")
    assert (ui.view.at, "is kept" in tip(ui)) == ("home", True)


@pytest.mark.parametrize("name", drills.syllabus().lessons)
@pytest.mark.parametrize("seed", range(3))
def test_any_cards_bring_a_lesson_to_an_end_with_a_short_tip_at_every_turn(name, seed):
    ui, luck = lesson_after(name), random.Random(seed)
    for _ in range(300):
        if not ui.game.run.outcome:
            assert tip(ui) != ui.drill.teaches
            assert len(draw_lesson(ui, SMALL[0])) == 2
            ui.pick(luck.choice([card.digit for card in ui.hand.cards if card.item.macro]))
            if ui.question:
                (_, go_ahead), ui.question = ui.question, None
                go_ahead()
    assert ui.game.run.outcome


def test_the_duel_is_lost_by_never_answering_him():
    ui = lesson_after("showdown", *WITH_A_MOD)
    while not ui.game.run.outcome:
        onward = ("Download", "Wait for download", "Travel to lab", "Go to lab", "Go to vault", "Webster")
        ui.pick(card_for(ui, onward).digit)
    assert ui.game.run.outcome.result != "won"
